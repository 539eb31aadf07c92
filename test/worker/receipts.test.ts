import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';
import { APPLIED, STEPS, preview } from './support/samples.ts';

const lastCall = (world) => JSON.parse(world.done('callEditor').at(-1).body);
const receiptOf = (world) => world.rows.findLast(({ kind }) => kind === 'receipt');

function previewed(settings = {}) {
  const world = World.inTurnWith(settings);
  world.call('e', 'uap_edit', STEPS);
  world.outcome(lastCall(world).id, preview('one'));
  return world;
}

describe('a scene edit', () => {
  it('asks again when a value has changed, and the first answer does not count for that card', () => {
    const world = previewed();
    const first = world.summary.permission;
    world.user({ type: 'allow', permission: first.id });
    expect([first.kind, lastCall(world).method, lastCall(world).args.fingerprint]).to.eql([
      'edit',
      'edit',
      'one',
    ]);
    world.outcome(lastCall(world).id, { stale: preview('two') });
    world.user({ type: 'allow', permission: first.id });
    expect([world.summary.permission.askedAgain, world.repliesTo('e')]).to.eql(['unseen', []]);
    world.user({ type: 'deny', permission: world.summary.permission.id, reason: '' });
    world.idle();
    expect(world.repliesTo('e')[0]).to.contain('Nothing was changed');
    expect(receiptOf(world)).to.equal(undefined);
  });

  it('needs no card from the level "undoable" up, and gives up on values that never rest', () => {
    const world = previewed({ autoApprove: 'undoable' });
    for (let round = 0; round < 3; round++)
      world.outcome(lastCall(world).id, { stale: preview(`${round}`) });
    expect([world.summary.permission, world.repliesTo('e').length, world.chat.scene.edits]).to.eql([
      null,
      1,
      [],
    ]);
  });
});

describe('a receipt', () => {
  function afterTurn() {
    const world = previewed({ autoApprove: 'undoable' });
    world.outcome(lastCall(world).id, APPLIED);
    world.hook('Write', { file_path: 'Assets/A.cs' }, 'w');
    world.toolResult('w', 'ok');
    world.hook('Write', { file_path: 'refused.txt' }, 'x');
    world.toolResult('x', 'no', true);
    expect(receiptOf(world)).to.equal(undefined);
    world.idle();
    return world;
  }

  it('follows the compile and the Play run that come after its turn', () => {
    const world = afterTurn();
    expect(receiptOf(world)).to.deep.include({
      files: ['Assets/A.cs'],
      compiled: 'notYet',
      played: false,
    });
    world.editor({
      type: 'compiled',
      result: { at: world.now - 1, success: false, errors: [], errorCount: 0 },
    });
    expect(receiptOf(world).compiled).to.equal('notYet');
    world.editor({
      type: 'compiled',
      result: { at: world.now + 1, success: true, errors: [], errorCount: 0 },
    });
    world.facts({ playing: true, playRun: 1 });
    expect(receiptOf(world)).to.include({ compiled: 'succeeded', played: true });
  });

  for (const [answer, state] of [
    [{ reverted: true, now: '4' }, 'reverted'],
    [{ reverted: false, now: '9' }, 'changedSince'],
    ['gone', 'failed'],
  ]) {
    it(`marks a revert as ${state}`, () => {
      const world = afterTurn();
      for (let click = 0; click < 2; click++)
        world.user({ type: 'revertChange', receipt: receiptOf(world).id, change: 0 });
      expect(world.editorCalls.filter((call) => call.startsWith('revertChange'))).to.have.length(1);
      world.outcome(lastCall(world).id, answer);
      expect(receiptOf(world).changes[0].state).to.equal(state);
    });
  }
});

describe('a project’s own tool', () => {
  const tool = {
    name: 'bake',
    description: 'Bakes',
    parameters: [{ name: 'size', type: 'string', choices: ['Small'], required: true }],
  };

  it('is checked, called, and approved only from the level "unity" up', () => {
    const world = World.inTurnWith({ autoApprove: 'undoable' });
    world.editor({ type: 'projectTools', tools: [tool] });
    world.call('a', 'project_bake', { size: 'Huge' });
    world.call('b', 'project_bake', { size: 'Small' });
    world.outcome('use-b', 'Baked');
    expect([world.repliesTo('a')[0].includes('"Small"'), world.repliesTo('b')]).to.eql([
      true,
      ['ok Baked'],
    ]);
    world.ask('c', 'mcp__unity__project_bake', {}, { mcp_server: { source: 'sdk' } });
    expect(world.summary.permission.tool).to.equal('project_bake');
  });
});
