import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';

describe('a message sent while Unity compiles', () => {
  it('is held, can be edited or withdrawn, and goes out in order after the reload', () => {
    const world = World.ready();
    world.facts({ compiling: true });
    const [one, two] = ['one', 'two', 'three'].map((text) => world.user({ type: 'send', text }));
    expect(world.rows.map(({ held }) => held)).to.eql(['compiling', 'compiling', 'compiling']);
    const edited = world.user({ type: 'editQueued', message: one, text: 'first' });
    world.user({ type: 'withdraw', message: two });
    world.editor({ type: 'reloading' });
    expect(world.sent).to.eql([]);
    world.back();
    world.user({ type: 'withdraw', message: edited });
    expect(world.sent).to.eql(['first', 'three']);
    expect(world.rows.map(({ held }) => held)).to.eql([null, null]);
  });

  it('is not held by a compile that waits for the end of Play, or that never ends', () => {
    const world = World.ready();
    world.facts({ compiling: true, playing: true });
    world.user({ type: 'send', text: 'playing' });
    world.facts({ compiling: true });
    world.user({ type: 'send', text: 'locked' });
    expect(world.sent).to.eql(['playing']);
    world.wait(120_000);
    expect(world.sent).to.eql(['playing', 'locked']);
  });
});

describe('the end of a turn', () => {
  for (const [how, end] of Object.entries({
    idle: (world) => world.idle(),
    crash: (world) => world.exit(1),
    'idle in a chat that was put aside'(world) {
      world.user({ type: 'newChat' });
      world.in('first', () => world.idle());
    },
    reload(world) {
      world.editor({ type: 'reloading' });
      world.exit();
      world.back();
    },
  })) {
    it(`by ${how} lets go of auto-refresh, and then refreshes once`, () => {
      const world = World.inTurnWith({ onReload: 'restart' });
      world.answerPanelCalls();
      world.hook('Write', undefined, 'a');
      world.hook('Bash', { command: 'make' }, 'b');
      world.cli({ type: 'result', is_error: false });
      expect(world.editorCalls).to.eql(['holdRefresh true']);
      end(world);
      expect(world.editorCalls).to.eql(['holdRefresh true', 'holdRefresh false', 'refresh']);
    });
  }

  it('still refreshes after a lost host, whose hold the editor has dropped', () => {
    const world = World.inTurn();
    world.hook('Edit');
    world.event({ type: 'hostStarted' });
    world.back();
    expect(world.editorCalls).to.eql(['refresh']);
  });

  it('does not refresh when nothing was written', () => {
    const world = World.inTurn();
    world.hook('Read');
    for (const id of ['denied', 'dropped']) {
      world.hook('Bash', { command: 'make' }, `use-${id}`);
      world.ask(id);
    }
    world.user({ type: 'deny', permission: 'denied', reason: '' });
    world.exit(1);
    expect(world.editorCalls).to.eql([]);
  });

  it('is when an outdated host is replaced', () => {
    const world = World.inTurn();
    world.facts({ hostOutdated: true });
    expect(world.editorCalls).to.eql([]);
    world.idle();
    world.answerPanelCalls();
    expect(world.editorCalls).to.eql(['replaceHost']);
  });
});
