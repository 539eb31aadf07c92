import { describe, it } from 'node:test';
import { expect } from 'chai';
import { withoutFiles } from '../../src/workers/features/playtest/measure.ts';
import { APPLIED, STEPS, preview } from './support/samples.ts';
import { World } from './support/world.ts';

const ARGS = { label: 'Dash', steps: [{ op: 'expect', object: 'Player', property: 'x', min: 5 }] };
const check = (passed) => ({ step: 0, frame: 0, passed, measured: passed ? '6' : '2' });
const outcome = (passed, more = {}) => ({
  ...{ frames: 1, errors: [], notes: [], shots: [], samples: 'file', profile: null, ...more },
  checks: [check(passed)],
  failure: passed ? null : { cause: 'check', step: 0, frame: 0, detail: '' },
});

function start(settings = { autoApprove: 'unity' }) {
  const world = World.inTurnWith(settings);
  world.results = {
    measurePlaytest: ({ outcome }) => ({ result: withoutFiles(outcome), images: [] }),
    savePlaytest: ({ name }) => ({
      name,
      checkpoint: { path: `/home/u/Game/Playtests/${name}.json`, before: null, after: 'a' },
    }),
  };
  return world;
}

function play(world, id, passed, args = {}) {
  world.call(id, 'uap_playtest', { ...ARGS, ...args });
  world.outcome(`use-${id}`, outcome(passed));
}

function editScene(world, id) {
  world.call(id, 'uap_edit', STEPS);
  for (const result of [preview('f'), APPLIED])
    world.outcome(
      JSON.parse(
        world.done('callEditor').findLast(({ body }) => /"(previewEdit|edit)"/.test(body)).body,
      ).id,
      result,
    );
}

const proofs = ({ rows }) => rows.filter(({ kind }) => kind === 'proof');
const runs = (world) => world.editorCalls.filter((call) => call.startsWith('playtest')).length;

describe('a playtest', () => {
  it('waits for its card, and a denial runs and saves nothing', () => {
    const world = start({ autoApprove: 'undoable' });
    world.call('a', 'uap_playtest', { ...ARGS, save: 'Dash' });
    expect(world.summary.permission).to.include({
      kind: 'playtest',
      savesTo: 'Playtests/Dash.json',
    });
    world.user({ type: 'deny', permission: 'use-a', reason: '' });
    expect([runs(world), world.done('savePlaytest'), world.chat.playtest.runs]).to.eql([0, [], []]);
    expect(world.repliesTo('a')[0]).to.match(/^error The user denied/);
  });

  it('waits for a reload that is under way, and runs in the next domain', () => {
    const world = start();
    world.facts({ compiling: true });
    world.editor({ type: 'reloading' });
    world.call('a', 'uap_playtest', ARGS);
    expect([runs(world), world.repliesTo('a')]).to.eql([0, []]);
    world.back();
    world.outcome('use-a', outcome(true));
    expect(world.repliesTo('a')[0]).to.match(/^ok Passed/);
  });

  it('raises no card for a bad step, for compile errors, or where Play would restart the agent', () => {
    const world = start({ onReload: 'restart' });
    world.call('a', 'uap_playtest', { steps: [{ op: 'key', key: 'Jump' }] });
    world.call('b', 'uap_playtest', ARGS);
    world.facts({ compileFailed: true });
    world.call('c', 'uap_playtest', ARGS);
    expect(['a', 'b', 'c'].map((id) => world.repliesTo(id)[0]).join('\n')).to.match(
      /no key.*\n.*"start" first.*\n.*Compile errors/,
    );
    expect([world.summary.permission, runs(world)]).to.eql([null, 0]);
  });

  it('is not started if Unity has begun to compile while its card waited', () => {
    const world = start({});
    world.call('a', 'uap_playtest', ARGS);
    world.facts({ compiling: true });
    world.user({ type: 'allow', permission: 'use-a' });
    expect([world.repliesTo('a')[0], runs(world)]).to.eql([
      'error Unity is compiling. uap_compile waits for that; then try again.',
      0,
    ]);
  });

  it('is on the receipt once for each label, and out of date after a later change', () => {
    const world = start();
    editScene(world, 'e1');
    play(world, 'a', false);
    play(world, 'b', true, { label: 'Jump' });
    editScene(world, 'e2');
    play(world, 'c', true);
    play(world, 'd', true, { label: 'Slide', save: 'Slide' });
    world.idle();
    expect(world.repliesTo('a')[0]).to.match(
      /^ok Failed at step 1 \(expect\), frame 0: Player x is 2, wanted at least 5/,
    );
    expect(proofs(world).map(({ stale }) => stale)).to.eql([true, true, false, false]);
    const receipt = world.rows.find(({ kind }) => kind === 'receipt');
    expect([receipt.proofs, receipt.files]).to.eql([
      ['use-b.proof', 'use-c.proof', 'use-d.proof'],
      ['Playtests/Slide.json'],
    ]);
  });

  for (const [what, change] of [
    ['an edit in Unity', (world) => world.editor({ type: 'projectEdited' })],
    [
      'a compile',
      (world) =>
        world.editor({
          type: 'compiled',
          result: { at: 5, success: true, errors: [], errorCount: 0 },
        }),
    ],
    ['a restart', (world) => world.event({ type: 'hostStarted' })],
  ]) {
    it(`is out of date after ${what}, also one that came while another chat was open`, () => {
      const world = start();
      play(world, 'a', true);
      world.idle();
      world.user({ type: 'newChat' });
      world.exit();
      change(world);
      world.user({ type: 'openChat', conversation: 'first' });
      expect(proofs(world)[0].stale).to.equal(true);
    });
  }

  it('is out of date at once if the project changed while it ran', () => {
    const world = start();
    world.call('a', 'uap_playtest', ARGS);
    world.editor({ type: 'projectEdited' });
    world.outcome('use-a', outcome(true));
    expect(proofs(world)[0].stale).to.equal(true);
  });

  it('that the user runs again says so if the host is lost, and can then be run again', () => {
    const world = start();
    play(world, 'a', true);
    world.idle();
    world.user({ type: 'runPlaytest', row: 'use-a.proof' });
    world.user({ type: 'runPlaytest', row: 'use-a.proof' });
    expect([proofs(world).length, runs(world)]).to.eql([2, 2]);
    world.event({ type: 'hostStarted' });
    world.back();
    expect(proofs(world)[1].error).to.contain('restarted');
    world.user({ type: 'runPlaytest', row: 'use-a.proof' });
    expect(runs(world)).to.equal(3);
  });
});

describe('a profile', () => {
  const profile = (ms) => ({
    frames: 9,
    medianMs: ms,
    p95Ms: ms,
    worstMs: ms,
    bytes: 0,
    markers: [{ name: `M${ms}`, ms, bytes: 0 }],
  });

  it('is compared with the last of its label, and refuses a label that there is none of', () => {
    const world = start();
    for (const [id, label, ms] of [
      ['a', 'Menu', 8],
      ['b', 'Fight', 20],
      ['c', 'Menu', 2],
    ]) {
      world.call(id, 'uap_profile', { label });
      world.outcome(`use-${id}`, { ...outcome(true, { profile: profile(ms) }), checks: [] });
    }
    expect(world.repliesTo('c')[0]).to.match(
      /median 2 ms \(was 8\).*1\. M2: 2 ms\nNo longer ranked: M8 \(was 8\)/s,
    );
    world.call('d', 'uap_profile', { compareTo: 'Boss' });
    expect(world.repliesTo('d')[0]).to.match(/^error .*There are: Menu, Fight/);
  });
});
