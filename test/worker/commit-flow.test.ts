import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';
import { CLEAN, COMMIT_RESULTS, PLAN } from './support/samples.ts';

const compiled = (world, success = true) => ({ at: world.now, success, errors: [], errorCount: 0 });

function checked(settings = {}, check = {}) {
  const world = World.inTurnWith(settings);
  world.results = {
    ...COMMIT_RESULTS,
    checkScripts: { ...CLEAN, ...check },
    apply: { checkpoints: [], scripts: ['Assets/A.cs'] },
  };
  world.call('c', 'uap_scripts_commit');
  world.outcome('use-c/plan', PLAN);
  return world;
}

describe('the commit call', () => {
  it('moves only after its card, imports once, and answers in the next domain', () => {
    const world = checked();
    expect([world.summary.permission.kind, world.done('apply')]).to.eql(['commit', []]);
    world.user({ type: 'allow', permission: 'use-c' });
    world.editor({ type: 'reloading' });
    world.back();
    world.outcome('use-c', { compiled: true, result: compiled(world) });
    world.idle();
    expect(world.repliesTo('c')).to.eql([
      "ok Committed:\n- added: Assets/A.cs\nUnity's latest compile succeeded.",
    ]);
    expect([world.editorCalls, world.notes]).to.eql([['assemblies Assets/A.cs', 'compile'], []]);
  });

  for (const [how, end] of Object.entries({
    denied: (world) => world.user({ type: 'deny', permission: 'use-c', reason: '' }),
    cancelled: (world) =>
      world.mcp('x', { method: 'notifications/cancelled', params: { requestId: 'rpc-c' } }),
    'lost with its CLI': (world) => world.exit(1),
  })) {
    it(`moves nothing once it is ${how}`, () => {
      const world = checked();
      end(world);
      world.user({ type: 'allow', permission: 'use-c' });
      expect([world.summary.permission, world.done('apply')]).to.eql([null, []]);
    });
  }

  it('raises no card for new errors, and always one for code that was not checked', () => {
    const broken = checked(
      {},
      { newErrors: [{ file: 'A.cs', line: 1, column: 2, message: 'CS1' }] },
    );
    expect([broken.summary.permission, broken.repliesTo('c')[0].includes('A.cs(1,2): CS1')]).to.eql(
      [null, true],
    );
    expect(checked({ autoApprove: 'unity' }).done('apply')).to.have.length(1);
    const unchecked = checked(
      { autoApprove: 'all' },
      { caveats: [{ code: 'checkFailed', detail: '' }] },
    );
    expect(unchecked.summary.permission.caveats).to.have.length(1);
  });

  it('in "restart" mode imports after the turn, and a failed compile is sent on too', () => {
    const world = checked({
      onReload: 'restart',
      autoApprove: 'unity',
      autoContinueAfterCompile: true,
    });
    expect(world.editorCalls).not.to.include('compile');
    world.idle();
    expect(world.editorCalls.at(-1)).to.equal('compile');
    world.editor({ type: 'compiled', result: compiled(world, false) });
    expect(world.sent.at(-1)).to.contain('compile failed');
  });

  it('still reports the compile of an earlier commit when a later one meets a conflict', () => {
    const world = checked({
      onReload: 'restart',
      autoApprove: 'unity',
      autoContinueAfterCompile: true,
    });
    world.results.apply = { refusal: 'Conflict' };
    world.call('d', 'uap_scripts_commit');
    world.outcome('use-d/plan', PLAN);
    world.idle();
    world.editor({ type: 'compiled', result: compiled(world) });
    expect(world.sent.at(-1)).to.contain('compile succeeded');
  });

  for (const [how, end] of Object.entries({
    'a Stop': (world) => {
      world.mcp('x', { method: 'notifications/cancelled', params: { requestId: 'rpc-c' } });
      world.idle();
    },
    'a crash': (world) => world.exit(1),
  })) {
    it(`still imports what it moved when ${how} withdraws its compile`, () => {
      const world = checked({ autoApprove: 'unity' });
      end(world);
      expect(world.editorCalls.slice(-2)).to.eql(['withdraw use-c', 'refresh']);
    });
  }
});
