import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MAX_RECENT } from '../../src/workers/core/chat/switching.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { APPLIED, COMMIT_RESULTS, PLAN, STEPS, preview, restoresAll } from './support/samples.ts';
import { World } from './support/world.ts';

const receiptsIn = (world, chat) => world.rowsOf(chat).filter(({ kind }) => kind === 'receipt');
const notesIn = (world, chat) => world.rowsOf(chat).flatMap(({ code }) => code ?? []);
const checkpointsIn = (world, chat) =>
  world.state.chats[chat].rewind.checkpoints.map(({ path }) => path);

function allowCommit(world, id) {
  world.call(id, 'uap_scripts_commit');
  world.outcome(`use-${id}/plan`, PLAN);
  world.user({ type: 'allow', permission: `use-${id}` });
  world.idle();
}

function newChatWithTurn(world) {
  world.idle();
  const chat = world.user({ type: 'newChat' });
  world.exit();
  world.initialized();
  world.begin(world.user({ type: 'send', text: 'another thing' }));
  return chat;
}

describe('a commit that waits for the end of Play', () => {
  function waiting() {
    const world = World.inTurn({ results: { ...COMMIT_RESULTS, rewind: restoresAll } });
    world.facts({ playing: true });
    allowCommit(world, 'c');
    return world;
  }

  it('leaves its receipt and its checkpoint in the chat that made it', () => {
    const world = waiting();
    const second = newChatWithTurn(world);
    world.idle();
    world.facts({ playing: false });
    world.editor({
      type: 'compiled',
      result: { at: world.now, success: true, errors: [], errorCount: 0 },
    });
    expect(receiptsIn(world, 'first')).to.have.length(1);
    expect(receiptsIn(world, 'first')[0]).to.deep.include({
      files: ['Assets/A.cs'],
      compiled: 'succeeded',
    });
    expect(checkpointsIn(world, 'first')).to.eql(['/home/u/Game/Assets/A.cs']);
    expect([receiptsIn(world, second), checkpointsIn(world, second)]).to.eql([[], []]);
    expect(world.editorCalls.at(-1)).to.equal('compile');
    world.answerPanelCalls();
    expect(world.state.project.chat.awake).to.eql([]);
  });

  it('tells its own chat of a conflict, and no other', () => {
    const world = waiting();
    world.results.apply = { refusal: 'Conflict' };
    const second = newChatWithTurn(world);
    world.facts({ playing: false });
    expect([notesIn(world, 'first'), notesIn(world, second)]).to.eql([
      ['commitDeferred', 'commitFailed'],
      [],
    ]);
    expect(world.state.chats.first.chat.news).to.contain('Conflict');
    expect(world.chat.chat.news).to.equal(null);
  });

  it('outlives a rewind in another chat', () => {
    const world = waiting();
    newChatWithTurn(world);
    world.rewindAll();
    world.exit();
    world.facts({ playing: false });
    expect(checkpointsIn(world, 'first')).to.have.length(1);
  });

  it('keeps its chat from being forgotten', () => {
    const world = waiting();
    for (let count = 0; count <= MAX_RECENT; count++) newChatWithTurn(world);
    world.facts({ playing: false });
    expect([world.done('apply').length, world.summary.recent.at(-1).id]).to.eql([1, 'first']);
  });
});

describe('what ends after New chat', () => {
  it('a file write still gets its checkpoint and its receipt', () => {
    const world = World.inTurn({ slowJobs: ['checkpoint'] });
    world.hook('Write');
    const second = world.user({ type: 'newChat' });
    world.in('first', () => world.idle());
    world.finish('checkpoint');
    expect([receiptsIn(world, 'first')[0].files, world.rowsOf(second)]).to.eql([['a.txt'], []]);
  });

  it('a rewind that had begun cuts its own chat, and holds up no other', () => {
    const world = World.inTurn({ slowJobs: ['rewind'], results: { rewind: restoresAll } });
    world.rewindAll({ conversation: true });
    world.exit();
    const second = world.user({ type: 'newChat' });
    expect(world.done('spawn')).to.have.length(2);
    world.finish('rewind');
    expect([world.rowsOf('first').map(({ code }) => code), world.rowsOf(second)]).to.eql([
      ['rewound'],
      [],
    ]);
    expect(world.done('spawn')[1].args.join(' ')).not.to.contain('--resume');
  });

  it('a revert is marked on the receipt that asked for it', () => {
    const world = World.inTurnWith({ autoApprove: 'undoable' });
    world.call('e', 'uap_edit', STEPS);
    world.outcome('use-e/0', preview('one'));
    world.outcome('use-e/1', APPLIED);
    world.idle();
    world.user({ type: 'revertChange', receipt: receiptsIn(world, 'first')[0].id, change: 0 });
    world.user({ type: 'newChat' });
    world.outcome(world.editorState.panelCalls[0].call.id, { reverted: true, now: '4' });
    expect(receiptsIn(world, 'first')[0].changes[0].state).to.equal('reverted');
  });

  it('a message goes to the chat that it was written in', () => {
    const world = World.ready();
    newChatWithTurn(world);
    world.user({ type: 'send', text: 'for the first' }, 'first');
    expect(world.sent).to.eql(['another thing']);
    world.in('first', () => world.initialized());
    expect(world.sent).to.eql(['another thing', 'for the first']);
  });
});

describe('the import of a commit', () => {
  const refreshes = (world) =>
    world.editorCalls.filter((call) => ['compile', 'refresh'].includes(call));
  const restarting = (setUp) =>
    World.inTurn({
      results: { ...COMMIT_RESULTS, rewind: restoresAll },
      settings: { ...DEFAULT_SETTINGS, onReload: 'restart' },
      ...setUp,
    });

  it('waits for a rewind that came during the move', () => {
    const world = restarting({ slowJobs: ['apply', 'rewind'] });
    allowCommit(world, 'c');
    world.rewindAll();
    world.exit();
    world.finish('apply');
    expect(refreshes(world)).to.eql([]);
    world.finish('rewind');
    expect([refreshes(world).length, world.chat.rewind.checkpoints]).to.eql([1, []]);
  });

  it('is asked for again after an update, if the editor had not answered', () => {
    const world = restarting();
    allowCommit(world, 'c');
    world.update();
    world.back();
    expect(refreshes(world)).to.eql(['refresh']);
  });

  it('keeps no update waiting once a later commit has failed', () => {
    const world = restarting();
    world.call('c', 'uap_scripts_commit');
    world.outcome('use-c/plan', PLAN);
    world.user({ type: 'allow', permission: 'use-c' });
    world.facts({ playing: true });
    allowCommit(world, 'd');
    world.results.apply = { refusal: 'Conflict' };
    world.facts({ hostOutdated: true });
    world.answerPanelCalls();
    expect(world.editorCalls.at(-1)).to.equal('replaceHost');
  });

  it('is not taken to be a compile that comes long after its chat was put aside', () => {
    const world = restarting();
    allowCommit(world, 'c');
    world.user({ type: 'newChat' });
    world.wait(3_600_000);
    world.editor({
      type: 'compiled',
      result: { at: world.now, success: false, errors: [], errorCount: 0 },
    });
    expect(receiptsIn(world, 'first')[0].compiled).to.equal('notYet');
  });
});

describe('a change of settings while the CLI is being checked', () => {
  it('is not undone by what the check had read', () => {
    const world = World.ready({ slowJobs: ['checkLaunch'] });
    const [stale] = world.openJobs;
    world.user({ type: 'settingsChanged', settings: { autoApprove: 'ask' }, settingsError: null });
    world.settle(stale);
    expect([world.summary.settings.autoApprove, world.done('spawn')]).to.eql(['ask', []]);
    expect(world.openJobs.map(({ kind }) => kind)).to.eql(['checkLaunch']);
  });
});
