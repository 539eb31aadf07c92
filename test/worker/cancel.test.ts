import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FACTS, World } from './support/world.ts';

const cancels = (world) =>
  world
    .done('callEditor')
    .flatMap(({ body }) => (JSON.parse(body).method === 'cancel' ? JSON.parse(body) : []));
const stillRunning = { facts: FACTS, sinceTickMs: 10, started: true };

function testing(settings = {}, mode = 'EditMode') {
  const world = World.inTurnWith(settings);
  world.editor({ type: 'methods', names: ['cancel'] });
  world.facts({ hasTests: true });
  world.call('t', 'uap_run_tests', { mode });
  return world;
}

/** Unity keeps ticking, and says so whenever it is asked. */
function runFor(world, ms, meanwhile = () => {}) {
  for (let passed = 0; passed < ms && world.repliesTo('t').length === 0; passed += 1000) {
    meanwhile();
    world.wait(1000);
    if (world.chat.tools.calls[0]?.request.watch.state === 'withdrawing')
      world.outcome('withdraw:use-t', stillRunning);
  }
}

describe('a long call', () => {
  it('is cancelled when the CLI gives it up after Stop, also across a reload', () => {
    const world = testing();
    world.user({ type: 'stop' });
    world.mcp('x', { method: 'notifications/cancelled', params: { requestId: 'rpc-t' } });
    world.editor({ type: 'reloading' });
    world.back();
    const [first, again] = cancels(world);
    expect([first.args, again]).to.eql([{ call: 'use-t' }, first]);
    world.outcome(first.id, stillRunning);
    world.back();
    expect(cancels(world)).to.have.length(2);
  });

  it('is cancelled at the longest wait if it makes no progress, and its end can be read', () => {
    const world = testing();
    runFor(world, 599_000);
    expect(cancels(world)).to.eql([]);
    runFor(world, 2000);
    expect([cancels(world).length, /told to stop it/.test(world.repliesTo('t')[0])]).to.eql([
      1,
      true,
    ]);
    world.editor({
      type: 'outcome',
      id: 'use-t',
      status: 'cancelled',
      value: 'The run was stopped.',
    });
    world.call('s', 'uap_job_status', { job_id: 'use-t' });
    expect(world.repliesTo('s')).to.eql(['error The call was cancelled. The run was stopped.']);
  });

  it('goes on past the longest wait while it makes progress, until Stop', () => {
    const world = testing();
    const progress = { done: 1, total: 2, current: 'A' };
    runFor(world, 601_000, () => world.editor({ type: 'progress', id: 'use-t', progress }));
    expect([cancels(world), /uap_job_status/.test(world.repliesTo('t')[0])]).to.eql([[], true]);
    world.user({ type: 'stop' });
    expect(cancels(world).map(({ args }) => args.call)).to.eql(['use-t']);
  });

  it('keeps an outdated host for its result, but no longer than the longest wait', () => {
    const world = testing({ onReload: 'restart' }, 'PlayMode');
    world.idle();
    world.answerPanelCalls();
    world.facts({ hasTests: true, hostOutdated: true });
    world.wait(599_999);
    expect(world.editorCalls).not.to.include('replaceHost');
    world.wait(1);
    expect(world.editorCalls.at(-1)).to.equal('replaceHost');
  });

  it('is not cancelled by the reload that a PlayMode run brings in "restart" mode', () => {
    const world = testing({ onReload: 'restart' }, 'PlayMode');
    world.editor({ type: 'reloading' });
    world.exit();
    world.back();
    expect([cancels(world), world.state.project.tools.lateCalls[0].outcome]).to.eql([[], null]);
  });
});
