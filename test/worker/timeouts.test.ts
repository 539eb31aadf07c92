import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FACTS, World } from './support/world.ts';

const SIZE = { width: 1, height: 2 };
const pulse = (started, sinceTickMs = 15_000) => ({ facts: FACTS, sinceTickMs, started });
const isProbed = (world) => world.editorCalls.includes('withdraw use-a');

function calling(facts = {}) {
  const world = World.inTurn();
  world.facts(facts);
  world.call('a', 'uap_game_view_size');
  return world;
}

describe('a call that Unity does not answer', () => {
  for (const [when, facts, patience] of [
    ['at rest', {}, 15_000],
    ['playing unfocused', { playing: true, focused: false }, 8000],
    [
      'playing unfocused with Run In Background',
      { playing: true, focused: false, runInBackground: true },
      15_000,
    ],
    ['compiling', { compiling: true }, 600_000],
    ['entering Play', { switching: true }, 600_000],
  ]) {
    it(`waits ${patience / 1000} s with the editor ${when}`, () => {
      const world = calling(facts);
      world.wait(patience - 1);
      expect(isProbed(world)).to.equal(false);
      world.wait(1);
      expect(isProbed(world)).to.equal(true);
    });
  }

  for (const [what, jump] of [
    ['a night’s sleep', 28_800_000],
    ['the clock going back', -3_600_000],
  ]) {
    it(`gets its usual time after ${what}`, () => {
      const world = calling();
      world.wait(2000);
      world.now += jump;
      world.user({ type: 'tick' });
      world.wait(10_000);
      expect([world.repliesTo('a'), world.summary.stalled]).to.eql([[], false]);
      world.wait(10_000);
      expect(world.repliesTo('a')[0]).to.contain('did not answer within 18');
    });
  }

  it('counts from the end of a reload, once the new main thread has spoken', () => {
    const world = calling();
    world.editor({ type: 'reloading' });
    world.wait(60_000);
    world.event({ type: 'editorConnected', session: 'editor-1' });
    world.wait(60_000);
    world.facts();
    world.wait(14_000);
    expect([isProbed(world), world.repliesTo('a')]).to.eql([false, []]);
  });

  it('is shown to the user early, until the editor ticks again', () => {
    const world = calling();
    world.wait(3000);
    world.outcome('ping:use-a', pulse(undefined, 3000));
    expect(world.summary.editor.stall).to.equal('blocked');
    world.facts();
    expect(world.summary.editor.stall).to.equal(null);
  });

  it('is never asked again if it had not started', () => {
    const world = calling();
    world.wait(15_000);
    world.outcome('withdraw:use-a', pulse(false));
    const asked = world.done('callEditor').length;
    world.back();
    expect(world.repliesTo('a')[0]).to.match(
      /^error .*last ticked 15.0 s ago.*dialog.*did not start/,
    );
    expect([world.done('callEditor').length, world.state.project.tools.lateCalls]).to.eql([
      asked,
      [],
    ]);
  });

  it('goes on waiting if it has started and Unity still ticks', () => {
    const world = calling();
    world.wait(15_000);
    world.outcome('withdraw:use-a', pulse(true, 10));
    world.wait(14_000);
    world.outcome('use-a', SIZE);
    expect(world.repliesTo('a')).to.eql(['ok The Game view renders at 1x2.']);
  });

  it('becomes a job if it has started, whose result can be read in a later turn', () => {
    const world = calling();
    world.wait(15_000);
    world.outcome('withdraw:use-a', pulse(true));
    expect(world.repliesTo('a')[0]).to.match(/has started.*uap_job_status, job_id "use-a"/);
    world.idle();
    world.call('b', 'uap_job_status', { job_id: 'use-a' });
    world.outcome('use-a', SIZE);
    world.call('c', 'uap_job_status', { job_id: 'use-a' });
    world.call('d', 'uap_job_status', { job_id: 'other' });
    expect(world.repliesTo('b')[0]).to.contain('still running');
    expect(world.repliesTo('c')).to.eql(['ok The Game view renders at 1x2.']);
    expect(world.repliesTo('d')[0]).to.match(/^error job_id.*use-a: uap_game_view_size, ended/s);
  });

  it('claims nothing of a process that stands still, and learns the truth later', () => {
    const world = calling();
    world.wait(18_000);
    expect(world.repliesTo('a')[0]).to.contain('may have started');
    world.outcome('withdraw:use-a', pulse(false));
    world.call('b', 'uap_job_status', { job_id: 'use-a' });
    expect(world.repliesTo('b')[0]).to.contain('did not start');
  });

  it('is withdrawn when the turn is stopped', () => {
    const world = calling();
    world.idle();
    expect(isProbed(world)).to.equal(true);
  });

  it('is, for uap_ping in a reload, answered after 15 s', () => {
    const world = World.inTurn();
    world.editor({ type: 'reloading' });
    world.ping('a');
    world.wait(14_999);
    expect(world.repliesTo('a')).to.eql([]);
    world.wait(1);
    expect(world.repliesTo('a')[0]).to.match(/^ok .*reloading/);
  });
});

describe('uap_play_mode', () => {
  for (const [action, facts, expected] of [
    ['status', { playing: true, paused: true, playRun: 2 }, /^ok .*Play mode \(run 2\), paused/],
    ['start', { playing: true }, /^ok .*nothing to do/],
    ['stop', {}, /^ok .*nothing to do/],
    ['start', { compiling: true }, /^error .*compiling.*uap_compile/],
    ['stop', { playing: true, switching: true }, /^error .*already switching.*uap_ping/],
    ['start', { compileFailed: true }, /^error Compile errors/],
    ...['pause', 'resume', 'step'].map((other) => [other, {}, /^error .*"start"/]),
  ]) {
    it(`answers ${action} at once with ${JSON.stringify(facts)}`, () => {
      const world = World.inTurn();
      world.facts(facts);
      world.call('a', 'uap_play_mode', { action });
      expect(world.repliesTo('a')[0]).to.match(expected);
      expect(world.editorCalls).to.eql([]);
    });
  }

  it('replies first in "restart" mode, and switches a quarter of a second later', () => {
    const world = World.inTurnWith({ onReload: 'restart' });
    world.call('a', 'uap_play_mode', { action: 'start' });
    expect(world.repliesTo('a')[0]).to.match(/Requested: start.*Edit mode.*uap_ping.*"status"/s);
    expect(world.effects.slice(-2).map(({ type }) => type)).to.eql(['write', 'callEditor']);
    expect(world.editorCalls.at(-1)).to.equal('play start 250');
  });
});

describe('uap_run_tests', () => {
  it('makes a PlayMode run a job in "restart" mode, so that its result outlives the CLI', () => {
    const world = World.inTurnWith({ onReload: 'restart' });
    world.facts({ hasTests: true });
    world.call('a', 'uap_run_tests', { mode: 'PlayMode' });
    expect(world.repliesTo('a')[0]).to.match(/^ok .*uap_job_status, job_id "use-a"/s);
    expect(world.editorCalls.at(-1)).to.equal('runTests PlayMode');
    world.editor({ type: 'reloading' });
    world.exit();
    world.back();
    world.initialized();
    world.outcome('use-a', { passed: 2, failed: 0, skipped: 0, failures: [] });
    world.call('b', 'uap_job_status', { job_id: 'use-a' });
    expect(world.repliesTo('b')).to.eql(['ok PlayMode tests: 2 passed, 0 failed, 0 skipped.']);
  });
});

describe('uap_console_logs', () => {
  it('tells of a failure that no compile reported, as with a broken assembly definition', () => {
    const world = World.inTurn();
    const result = { at: 1, success: true, errors: [], errorCount: 0 };
    world.editor({ type: 'compiled', result });
    world.facts({ compileFailed: true });
    world.call('a', 'uap_console_logs');
    expect(world.done('reply')[0].compile).to.include({ success: false, errorCount: 0 });
  });
});
