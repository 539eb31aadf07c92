import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MAX_RUNNING_CHATS } from '../../src/bridge/chats.ts';
import { LONGEST_WAIT_MS } from '../../src/workers/core/editor/patience.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { APPLIED, CLEAN, STEPS, preview, restoresAll } from './support/samples.ts';
import { StagingWorld } from './support/staging-world.ts';
import { FACTS, World } from './support/world.ts';

function beginBeside(world, text = 'second') {
  const chat = world.user({ type: 'newChat' });
  world.initialized();
  world.begin(world.user({ type: 'send', text }));
  return chat;
}

const strip = (world) => world.summary.chats.map(({ title, state }) => `${title} ${state}`);
const said = (world, chat) => world.rowsOf(chat).map((row) => row.text ?? row.code);
const asked = (world) => world.done('callEditor').map(({ body }) => JSON.parse(body).id);
const twoAt = (autoApprove, setUp = {}) => {
  const world = World.inTurn({ settings: { ...DEFAULT_SETTINGS, autoApprove }, ...setUp });
  return [world, beginBeside(world)];
};

describe('a chat that is put aside', () => {
  it('goes on with its turn, and its CLI ends with that', () => {
    const [world, second] = twoAt('ask');
    world.in('first', () => world.block('m', { type: 'text', text: 'one' }));
    world.block('m', { type: 'text', text: 'two' });
    expect([strip(world), world.done('stop')]).to.eql([['hello working', 'second working'], []]);
    world.in('first', () => world.idle());
    world.exit();
    expect([said(world, 'first'), said(world, second)]).to.eql([
      ['hello', 'one'],
      ['second', 'two'],
    ]);
    expect([strip(world), world.done('stop').length]).to.eql([['hello done', 'second working'], 1]);
  });

  it('stays in the strip until it has been seen and left', () => {
    const [world, second] = twoAt('ask');
    world.in('first', () => world.idle());
    world.user({ type: 'openChat', conversation: 'first' });
    expect(strip(world)).to.eql(['hello idle', 'second working']);
    world.user({ type: 'openChat', conversation: second });
    expect(strip(world)).to.eql(['second working']);
  });

  it('keeps its card, and shows that it waits', () => {
    const [world] = twoAt('ask');
    world.in('first', () => world.ask('a'));
    expect([world.summary.permission, strip(world)[0]]).to.eql([null, 'hello waiting']);
    world.user({ type: 'stop' });
    world.user({ type: 'openChat', conversation: 'first' });
    world.user({ type: 'allow', permission: world.summary.permission.id });
    expect(world.answersTo('a')[0].behavior).to.equal('allow');
  });

  it('does not pass for finished when its turn failed', () => {
    const [world] = twoAt('ask');
    world.in('first', () => {
      world.cli({ type: 'result', is_error: true, result: 'Overloaded' });
      world.idle();
    });
    expect(strip(world)[0]).to.equal('hello waiting');
  });

  it('loses its leave to play when the level changes', () => {
    const world = World.inTurn();
    world.ask(
      'p',
      'mcp__unity__uap_play_mode',
      { action: 'start' },
      { mcp_server: { source: 'sdk' } },
    );
    world.user({ type: 'allow', permission: world.summary.permission.id, forChat: true });
    expect(world.chat.chat.playAllowedAt).not.to.equal(null);
    beginBeside(world);
    world.user({ type: 'settingsChanged', settings: { autoApprove: 'ask' }, settingsError: null });
    expect(world.state.chats.first.chat.playAllowedAt).to.equal(null);
  });
});

describe('the running chats', () => {
  function four() {
    const world = World.inTurnWith({ autoContinueInterruptedTurn: true });
    for (let count = 1; count < MAX_RUNNING_CHATS; count++) beginBeside(world, `more ${count}`);
    return world;
  }

  it('are at most four, and a fifth starts when one has finished', () => {
    const world = four();
    const fifth = world.user({ type: 'newChat' });
    world.user({ type: 'send', text: 'fifth' });
    expect([world.rows[0].held, strip(world).at(-1)]).to.eql(['noRoom', 'fifth queued']);
    world.user({ type: 'openChat', conversation: 'first' });
    expect(world.done('spawn')).to.have.length(MAX_RUNNING_CHATS);
    world.idle();
    world.exit();
    world.in(fifth, () => world.initialized());
    expect(world.sent.at(-1)).to.equal('fifth');
  });

  it('each go on from their own session after the host is lost', () => {
    const world = four();
    const chats = world.summary.chats.map(({ id }) => id);
    for (const id of chats)
      world.in(id, () => world.cli({ type: 'system', subtype: 'init', session_id: `of-${id}` }));
    world.event({ type: 'hostStarted' });
    world.back();
    const resumed = world
      .done('spawn')
      .flatMap(({ args }) => args.filter((arg) => /^--resume/.test(arg)));
    expect(resumed).to.have.members(chats.map((id) => `--resume=of-${id}`));
    for (const id of chats) expect(said(world, id)).to.include('interrupted');
  });

  it('each hear what Unity says of its errors, when they go on together', () => {
    const world = four();
    const chats = world.summary.chats.map(({ id }) => id);
    world.event({ type: 'hostStarted' });
    world.back();
    for (const id of chats) world.in(id, () => world.initialized());
    world.answerPanelCalls();
    for (const id of chats) expect(said(world, id)).to.include('autoContinued');
  });

  it('never share a session, though it was opened twice from History', () => {
    const world = World.ready({
      slowJobs: ['loadSession'],
      results: { loadSession: { rows: [], error: null } },
    });
    for (let click = 0; click < 2; click++) world.user({ type: 'openSession', sessionId: 'old' });
    expect(world.summary.openingSession).to.equal(true);
    for (let click = 0; click < 2; click++) world.finish('loadSession');
    expect(world.summary.openingSession).to.equal(false);
    expect(Object.values(world.state.chats).map(({ chat }) => chat.sessionId)).to.eql([
      null,
      'old',
    ]);
  });

  it('are not suspended for dying together, and one that keeps dying stops no other', () => {
    const world = four();
    for (const { id } of world.summary.chats) world.in(id, () => world.exit(9));
    expect(world.summary.setup).to.equal(null);
    for (let death = 0; death < 3; death++) world.in('first', () => world.exit(1));
    expect([world.summary.setup, world.in('first', () => world.summary.setup.kind)]).to.eql([
      null,
      'suspended',
    ]);
  });
});

describe('the one editor', () => {
  it('makes a change wait, with the name of the chat that has it, and lets a read through', () => {
    const [world] = twoAt('unity');
    world.in('first', () => world.call('c', 'uap_compile'));
    world.call('e', 'uap_edit', STEPS);
    world.call('r', 'uap_game_view_size');
    expect(asked(world)).to.eql(['use-c', 'use-r']);
    expect(world.rows.find(({ id }) => id === 'use-e').waitsFor).to.equal('hello');
    expect(world.summary.chats[1]).to.deep.include({
      state: 'queued',
      waitsFor: { id: 'first', title: 'hello' },
    });
    world.editor({ type: 'outcome', id: 'use-c', status: 'error', value: 'No' });
    expect(asked(world).at(-1)).to.equal('use-e/0');
    expect(world.rows.find(({ id }) => id === 'use-e')).not.to.have.property('waitsFor');
  });

  it('is free while a card waits, and the allowed call then waits for it', () => {
    const [world] = twoAt('ask');
    world.call('e', 'uap_edit', STEPS);
    world.outcome('use-e/0', preview('one'));
    world.in('first', () => world.call('c', 'uap_compile'));
    world.user({ type: 'allow', permission: world.summary.permission.id });
    expect(asked(world)).to.eql(['use-e/0', 'use-c']);
    world.editor({ type: 'outcome', id: 'use-c', status: 'error', value: 'No' });
    world.outcome('use-e/1', APPLIED);
    expect(world.repliesTo('e')[0]).to.match(/^ok/);
  });

  it('goes to the chat that has waited longest', () => {
    const [world, second] = twoAt('unity');
    beginBeside(world, 'third');
    world.in('first', () => world.call('a', 'uap_compile'));
    world.call('b', 'uap_compile');
    world.in(second, () => world.call('c', 'uap_compile'));
    for (const id of ['use-a', 'use-b'])
      world.editor({ type: 'outcome', id, status: 'error', value: 'No' });
    expect(asked(world)).to.eql(['use-a', 'use-b', 'use-c']);
  });

  it('stays with the chat that started Play, until its turn ends', () => {
    const [world] = twoAt('unity');
    world.in('first', () => world.call('p', 'uap_play_mode', { action: 'start' }));
    world.facts({ playing: true });
    world.outcome('use-p', { facts: { ...FACTS, playing: true }, logsBefore: 0 });
    world.call('s', 'uap_play_mode', { action: 'stop' });
    expect([world.repliesTo('p').length, asked(world)]).to.eql([1, ['use-p']]);
    world.in('first', () => world.idle());
    expect(asked(world)).to.eql(['use-p', 'use-s']);
  });

  it('never gets a waiting call that was stopped', () => {
    const [world] = twoAt('unity');
    world.in('first', () => world.call('a', 'uap_compile'));
    world.call('b', 'uap_compile');
    world.user({ type: 'stop' });
    world.editor({ type: 'outcome', id: 'use-a', status: 'error', value: 'No' });
    world.idle();
    expect([asked(world), world.rows.at(-1).status]).to.eql([['use-a'], 'stopped']);
  });

  it('makes a rewind wait, which ends no other chat’s turn', () => {
    const [world] = twoAt('unity', { results: { rewind: restoresAll } });
    world.in('first', () => world.call('a', 'uap_compile'));
    world.rewindAll();
    world.exit();
    expect([world.done('rewind'), strip(world)]).to.eql([[], ['hello working', 'second queued']]);
    world.editor({ type: 'outcome', id: 'use-a', status: 'error', value: 'No' });
    expect(world.notes).to.include('rewound');
    expect(world.state.chats.first.chat.agent).to.include({ busy: true, outdated: false });
  });

  it('keeps the Game view’s size until no chat works with it', () => {
    const [world] = twoAt('unity');
    const size = { width: 640, height: 480 };
    world.in('first', () => world.call('v', 'uap_game_view_size', size));
    world.outcome('use-v', size);
    world.in('first', () => world.idle());
    world.exit();
    expect(world.editorCalls).not.to.include('restoreGameViewSize');
    world.idle();
    expect(world.editorCalls).to.include('restoreGameViewSize');
  });

  it('makes a rewind wait for a compile to end, so that it can be checked', () => {
    const world = World.inTurn({ results: { rewind: restoresAll } });
    world.facts({ compiling: true });
    world.rewindAll();
    world.exit();
    expect(world.done('rewind')).to.eql([]);
    world.facts();
    expect(world.notes).to.include('rewound');
  });

  it('imports a finished chat’s files once no other has it', () => {
    const [world] = twoAt('unity');
    world.call('p', 'uap_play_mode', { action: 'start' });
    world.in('first', () => {
      world.hook('Write');
      world.idle();
    });
    expect(world.editorCalls).not.to.include('refresh');
    world.editor({ type: 'outcome', id: 'use-p', status: 'error', value: 'No' });
    expect(world.editorCalls).to.include('refresh');
  });
});

describe('a change that the panel makes for itself', () => {
  const fail = (world, id) => world.editor({ type: 'outcome', id, status: 'error', value: 'No' });
  const methods = (world) => world.editorCalls.map((call) => call.split(' ')[0]);
  const receipt = (world) => world.rowsOf('first').find(({ kind }) => kind === 'receipt');

  /** The first chat has finished a turn with a change, and the second is at work. */
  function afterAChange() {
    const [world, second] = twoAt('unity');
    world.in('first', () => {
      world.call('e', 'uap_edit', STEPS);
      world.outcome('use-e/0', preview('one'));
      world.outcome('use-e/1', APPLIED);
      world.hook('Write');
      world.idle();
    });
    world.exit();
    return [world, second];
  }

  const CHANGES = {
    revertChange: (world) =>
      world.user({ type: 'revertChange', receipt: receipt(world).id, change: 0 }, 'first'),
    answerTuned: (world) => world.user({ type: 'answerTuned', keep: ['a'], discard: [] }, 'first'),
  };
  const pending = (world, method) =>
    world.editorState.panelCalls.find(({ call }) => call.method === method).call.id;

  for (const [method, ask] of Object.entries(CHANGES)) {
    it(`${method} waits for another chat’s play, also through a reload`, () => {
      const [world] = afterAChange();
      fail(world, pending(world, 'refresh'));
      world.call('p', 'uap_play_mode', { action: 'start' });
      ask(world);
      world.editor({ type: 'reloading' });
      world.back();
      expect(methods(world)).not.to.include(method);
      expect(world.summary.chats.find(({ id }) => id === 'first').waitsFor.title).to.equal(
        'second',
      );
      fail(world, 'use-p');
      expect(methods(world)).to.include(method);
    });
  }

  for (const method of ['refresh', ...Object.keys(CHANGES)]) {
    it(`${method} keeps another chat’s play waiting until it is answered`, () => {
      const [world] = afterAChange();
      if (method !== 'refresh') fail(world, pending(world, 'refresh'));
      CHANGES[method]?.(world);
      world.call('p', 'uap_play_mode', { action: 'start' });
      expect(asked(world)).not.to.include('use-p');
      fail(world, pending(world, method));
      expect(asked(world)).to.include('use-p');
    });
  }

  it('gives the editor up if that never answers', () => {
    const [world] = afterAChange();
    world.call('p', 'uap_play_mode', { action: 'start' });
    world.wait(LONGEST_WAIT_MS - 1000);
    expect(asked(world)).not.to.include('use-p');
    world.wait(1000);
    expect(asked(world)).to.include('use-p');
  });
});

describe('two chats that change scripts', () => {
  const [A, B] = ['Assets/A.cs', 'Assets/B.cs'];
  const TEXT = 'one\ntwo\nthree\nfour\n';

  async function both(autoApprove, [path, from, to], settings = {}) {
    const world = await StagingWorld.start({ [A]: TEXT, [B]: TEXT }, { autoApprove, ...settings });
    await world.edit(A, 'one', '1');
    await world.act({ type: 'newChat' });
    await world.say('second');
    await world.edit(path, from, to);
    return world;
  }

  it('stage apart, and get a merge', async () => {
    const world = await both('unity', [A, 'four', '4']);
    expect(
      [`UapStaging/${A}`, `UapStaging/chat-2/${A}`].map((path) => world.disk.text(path)),
    ).to.eql(['1\ntwo\nthree\nfour\n', 'one\ntwo\nthree\n4\n']);
    await world.in('first', () => world.commit());
    expect(world.reply).not.to.contain('Left out');
    await world.commit();
    expect(world.disk.text(A)).to.equal('1\ntwo\nthree\n4\n');
  });

  it('get a conflict on the same line, in the second one’s own copy', async () => {
    const world = await both('unity', [A, 'one', 'uno']);
    await world.in('first', () => world.commit());
    await world.commit();
    expect(world.reply).to.contain(`UapStaging/chat-2/${A} now has both versions`);
    expect(world.disk.text(A)).to.equal('1\ntwo\nthree\nfour\n');
  });

  it('cannot reach each other’s copies', async () => {
    const world = await both('unity', [B, 'one', '1']);
    const written = await world.write(`uapstaging/${A}`, 'mine');
    expect(written.path).to.match(/UapStaging\/chat-2\/Assets\/A.cs$/);
    for (const [tool, input] of [
      ['Read', { file_path: `UapStaging/${A}` }],
      ['Bash', { command: `echo x > UapStaging/${A}` }],
      ['Bash', { command: 'rm -rf UapStaging' }],
    ])
      expect((await world.use(tool, input)).permissionDecisionReason).to.contain('another chat');
    expect(world.disk.text(`UapStaging/${A}`)).to.equal('1\ntwo\nthree\nfour\n');
  });

  it('are checked again if the other’s landed while the card waited', async () => {
    for (const [check, text] of [
      [CLEAN, '1\ntwo\nthree\nfour\n'],
      [{ ...CLEAN, newErrors: [{ file: B, line: 1, column: 1, message: 'CS0117' }] }, TEXT],
    ]) {
      const world = await both('ask', [B, 'one', '1']);
      await world.commit();
      await world.in('first', () => world.commit().then(() => world.answer('allow')));
      world.results.checkScripts = check;
      await world.answer('allow');
      expect([world.disk.text(B), world.summary.permission]).to.eql([text, null]);
      expect(world.done('checkScripts')).to.have.length(3);
    }
  });

  it('show the merged text before it goes in, if the card had shown another', async () => {
    const world = await both('ask', [A, 'four', '4']);
    await world.commit();
    await world.in('first', () => world.commit().then(() => world.answer('allow')));
    await world.answer('allow');
    expect(world.summary.permission.merged).to.eql([A]);
    await world.answer('allow');
    expect(world.disk.text(A)).to.equal('1\ntwo\nthree\n4\n');
  });

  it('both land when Play ends, if both waited for that', async () => {
    const world = await both('unity', [B, 'four', '4']);
    world.facts({ playing: true });
    await world.in('first', () => world.commit().then(() => world.leave()));
    await world.commit();
    await world.leave();
    world.facts({ playing: false });
    await world.settled();
    expect([A, B].map((path) => world.disk.text(path))).to.eql([
      '1\ntwo\nthree\nfour\n',
      'one\ntwo\nthree\n4\n',
    ]);
  });

  for (const [how, noted, end] of [
    ['the host is lost', 1, (world) => world.event({ type: 'hostStarted' })],
    [
      'the check fails',
      1,
      (world) => {
        world.results.checkScripts = {
          ...CLEAN,
          newErrors: [{ file: A, line: 1, column: 1, message: 'CS0246' }],
        };
      },
    ],
    ['nothing goes wrong', 0, () => {}],
  ]) {
    it(`${noted ? 'note the lapse of' : 'carry out'} a deletion, if ${how} while one is checked again`, async () => {
      const world = await both('unity', [B, 'four', '4']);
      world.save('Assets/Old.cs', TEXT);
      world.facts({ playing: true });
      await world.in('first', () => world.commit().then(() => world.leave()));
      await world.commit({ delete: ['Assets/Old.cs'] });
      await world.leave();
      world.facts({ playing: false });
      await world.settled(() => world.chat.scripts.commit?.overtaken);
      end(world);
      await world.settled();
      const notes = world.rows.filter(({ code }) => code === 'scriptsDiscarded');
      expect(notes.map(({ detail }) => detail)).to.eql(Array(noted).fill('Assets/Old.cs'));
      expect(world.disk.text('Assets/Old.cs') === TEXT).to.equal(noted === 1);
    });
  }

  it('both go on with the compile’s result, if both waited for Play to end', async () => {
    const world = await both('unity', [B, 'four', '4'], { autoContinueAfterCompile: true });
    const chats = world.summary.chats.map(({ id }) => id);
    world.facts({ playing: true });
    for (const id of chats) await world.in(id, () => world.commit().then(() => world.leave()));
    world.exit();
    world.facts({ playing: false });
    await world.settled();
    world.in('first', () => world.initialized());
    for (const id of chats) expect(said(world, id), id).to.include('autoContinued');
  });

  it('keep their copies when the lane that one had is taken', async () => {
    const world = await StagingWorld.start({ [A]: TEXT }, { autoApprove: 'unity' });
    await world.edit(A, 'one', '1');
    await world.leave();
    await world.leaveChat({ type: 'newChat' });
    await world.say('second');
    await world.edit(A, 'four', '4');
    await world.act({ type: 'openChat', conversation: 'first' });
    expect(world.disk.text(`UapStaging/chat-2/${A}`)).to.equal('1\ntwo\nthree\nfour\n');
    expect(world.disk.text(`UapStaging/${A}`)).to.equal('one\ntwo\nthree\n4\n');
    expect(world.chat.chat.news).to.contain('UapStaging/chat-2/');
  });
});
