import { describe, it } from 'node:test';
import { expect } from 'chai';
import { produce } from 'immer';
import { MAX_RECENT } from '../../src/workers/core/chat/switching.ts';
import { restoresAll } from './support/samples.ts';
import { StagingWorld } from './support/staging-world.ts';
import { World } from './support/world.ts';

const giveBack = (world, command_uuid) =>
  world.cli({ type: 'command_lifecycle', command_uuid, state: 'cancelled' });
const recalled = (world) => world.stdin.flatMap(({ request }) => request?.message_uuid ?? []);
const queue = (world) =>
  world.rows.filter(({ queued }) => queued).map(({ text, held }) => `${text} ${held}`);

describe('a message sent during a turn', () => {
  function sent() {
    const world = World.inTurn();
    return [world, world.user({ type: 'send', text: 'old' })];
  }

  it('is asked back to be edited, and only the new text is left to run', () => {
    const [world, message] = sent();
    const edited = world.user({ type: 'editQueued', message, text: 'new' });
    expect([recalled(world), world.sent]).to.eql([[message], ['hello', 'old']]);
    giveBack(world, message);
    expect([world.sent.at(-1), world.agent.handedOver]).to.eql(['new', [edited]]);
  });

  it('is withdrawn once it is back, and stays if Claude had taken it', () => {
    for (const [answer, texts] of [
      [giveBack, ['hello']],
      [(world, message) => world.begin(message), ['hello', 'old']],
    ]) {
      const [world, message] = sent();
      world.user({ type: 'withdraw', message });
      answer(world, message);
      expect([world.rows.map(({ text }) => text), world.chat.chat.recalls]).to.eql([texts, {}]);
    }
  });

  it('waits after Stop, through a restart, until the user sends it', () => {
    const [world, message] = sent();
    world.user({ type: 'stop' });
    expect(world.stdin.at(-1).request).to.eql({ subtype: 'interrupt', cancel_queued: true });
    giveBack(world, message);
    world.idle();
    world.event({ type: 'hostStarted' });
    world.back();
    world.initialized();
    expect([queue(world), world.summary.activity]).to.eql([['old paused'], 'idle']);
    world.user({ type: 'sendQueued', message });
    expect(world.sent).to.eql(['hello', 'old', 'old']);
  });

  it('waits after a rewind, which has ended the turn that it was meant for', () => {
    const [world] = sent();
    world.results = { rewind: restoresAll };
    world.rewindAll({ conversation: true });
    world.exit();
    world.initialized();
    expect([world.notes.at(-1), queue(world)]).to.eql(['rewound', ['old paused']]);
    expect(world.sent).to.eql(['hello', 'old']);
  });

  it('does not keep the news from a message that passes it', () => {
    const world = World.inTurn();
    world.state = produce(world.state, ({ chats }) => void (chats.first.chat.news = 'Reverted'));
    const message = world.user({ type: 'send', text: 'old' });
    world.user({ type: 'stop' });
    giveBack(world, message);
    world.idle();
    world.user({ type: 'send', text: 'new' });
    world.user({ type: 'sendQueued', message });
    const hasNews = (content) => JSON.stringify(content).includes('Reverted');
    expect(world.sent.map(hasNews)).to.eql([false, true, true, false]);
  });

  it('leaves the chat idle if Stop came before its turn began', () => {
    const world = World.ready();
    const message = world.user({ type: 'send', text: 'old' });
    world.user({ type: 'stop' });
    giveBack(world, message);
    expect([queue(world), world.summary.activity]).to.eql([['old paused'], 'idle']);
  });
});

describe('a message that the panel holds', () => {
  it('is not sent by the end of a compile while it is being edited', () => {
    const world = World.ready();
    world.facts({ compiling: true });
    const message = world.user({ type: 'send', text: 'old' });
    world.user({ type: 'pauseQueued', message });
    world.facts();
    expect(world.sent).to.eql([]);
    world.user({ type: 'editQueued', message, text: 'new' });
    expect(world.sent).to.eql(['new']);
  });

  it('is not sent when its chat is opened again, if it could not go when that was left', () => {
    const world = World.ready({ found: { kind: 'cliMissing', setting: '', searched: [] } });
    world.user({ type: 'send', text: 'old' });
    world.user({ type: 'newChat' });
    world.found = new World().found;
    world.user({ type: 'checkAgain' });
    world.user({ type: 'openChat', conversation: 'first' });
    world.initialized();
    expect([world.sent, queue(world)]).to.eql([[], ['old paused']]);
  });
});

describe('a chat that was put aside', () => {
  it('is kept, however many follow, while it holds a draft or an unsent message', () => {
    const world = World.ready();
    world.facts({ compiling: true });
    world.user({ type: 'pauseQueued', message: world.user({ type: 'send', text: 'old' }) });
    const drafted = [world.user({ type: 'newChat' })];
    for (let count = 0; count < 2 * MAX_RECENT; count++) {
      world.exit();
      world.user({ type: 'newChat', drafted });
    }
    expect(world.summary.recent.slice(-2).map(({ id }) => id)).to.eql([...drafted, 'first']);
    expect(world.summary.recent.length).to.be.within(MAX_RECENT + 2, MAX_RECENT + 4);
  });
});

describe('a mentioned file', () => {
  const FILES = {
    'Assets/C# 入門.txt': '\uFEFFsharp',
    'Assets/A.txt': 'plain',
    'Assets/B.txt': 'x'.repeat(100_001),
  };
  const lastSent = (world) => [world.sent.at(-1)].flat().map((block) => block.text ?? block);

  it('goes with a message in mid-turn, unless it is too long or not there', async () => {
    const world = await StagingWorld.start(FILES);
    await world.act({
      type: 'send',
      text: 'See @Assets/A.txt @Assets/B.txt @nobody a@Assets/A.txt',
    });
    const [first, second, ...rest] = lastSent(world);
    expect(first).to.equal('<attachment source="file" label="Assets/A.txt">\nplain\n</attachment>');
    expect([second.includes('Read it yourself'), rest.length]).to.eql([true, 1]);
  });

  it('is left to the CLI at the start of a turn, unless its name has a #', async () => {
    const world = await StagingWorld.start(FILES);
    await world.leave();
    await world.act({ type: 'send', text: '@"Assets/C# 入門.txt" @Assets/A.txt' });
    expect(lastSent(world)).to.have.length(2);
    expect(lastSent(world)[0]).to.contain('>\nsharp\n<');
  });
});
