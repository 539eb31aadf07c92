import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { changedByCommands } from '../../src/workers/features/receipts/command-files.ts';
import { scanProjectFilesJob } from '../../src/workers/features/receipts/commands.ts';
import { Disk } from './support/disk.ts';
import { NULL, endRun, logError, playRun, startRun } from './support/errors.ts';
import { APPLIED, CHANGE, STEPS, preview, restoresAll } from './support/samples.ts';
import { WINDOWS, World } from './support/world.ts';
import { initialState, wire } from '../../src/workers/app/wiring.ts';

const receiptsOf = (world) => world.rows.filter(({ kind }) => kind === 'receipt');
const receiptOf = (world) => receiptsOf(world).at(-1);
const lastCall = (world) => JSON.parse(world.done('callEditor').at(-1).body);
const answer = (world, value) => world.outcome(lastCall(world).id, value);
const at = (place) => `${NULL} (Assets/${place})`;
const compiled = (world, ...messages) => {
  const errors = messages.map((message) => ({ file: 'A.cs', line: 1, column: 1, message }));
  const result = {
    at: ++world.now,
    success: errors.length === 0,
    errors,
    errorCount: errors.length,
  };
  world.editor({ type: 'compiled', result });
};

const inTurn = () => World.inTurn({ settings: { ...DEFAULT_SETTINGS, autoApprove: 'undoable' } });
const nextTurn = (world) => world.begin(world.user({ type: 'send', text: 'more' }));

function edit(world, change = {}) {
  world.now += 1000;
  world.call(`e${world.journal.length}`, 'uap_edit', STEPS);
  answer(world, preview('one'));
  answer(world, { ...APPLIED, changes: [{ ...CHANGE, ...change }] });
}

function write(world, file_path) {
  world.now += 1000;
  world.hook('Write', { file_path }, file_path);
  world.toolResult(file_path, 'ok');
}

/** After a run with these errors, and then a turn that set the speed from 4 to 6. */
function fixed(...places) {
  const world = inTurn();
  if (places.length > 0) playRun(world, ...places);
  edit(world);
  world.idle();
  return world;
}

function revert(world, receipt = receiptOf(world)) {
  world.now += 1000;
  world.user({ type: 'revertChange', receipt: receipt.id, change: 0 });
  answer(world, { reverted: true, now: '4' });
}

describe('the errors on a receipt', () => {
  it('are gone only at the end of a run without them, and new as soon as they come', () => {
    const world = fixed('Player.Awake:5', 'Enemy.Update:9');
    startRun(world);
    expect(receiptOf(world)).to.deep.include({ played: true, goneErrors: [] });
    // The fix has moved its line.
    logError(world, 'Enemy.Update:11');
    logError(world, 'Door.Open:2');
    expect(receiptOf(world)).to.deep.include({ newErrors: [at('Door.cs:2')], goneErrors: [] });
    endRun(world);
    expect(receiptOf(world).goneErrors).to.eql([at('Player.cs:5')]);
    startRun(world, 'Player.Awake:5');
    expect(receiptOf(world)).to.deep.include({ newErrors: [at('Door.cs:2')], goneErrors: [] });
  });

  it('are not gone because a number in them changed, the log was cleared or the host died', () => {
    const world = inTurn();
    startRun(world);
    logError(world, 'Enemy.Update:9', { message: 'Bad position -1.25' });
    endRun(world);
    edit(world);
    world.idle();
    startRun(world);
    const lastId = logError(world, 'Enemy.Update:9', { message: 'Bad position 7' });
    world.editor({ type: 'logCleared', lastId });
    world.event({ type: 'hostStarted' });
    world.event({ type: 'editorConnected', session: 'editor-1' });
    endRun(world);
    expect(receiptOf(world)).to.deep.include({ played: true, newErrors: [], goneErrors: [] });
  });

  it('leave out one that a first change brought and a second removed', () => {
    const world = inTurn();
    edit(world);
    playRun(world, 'Door.Open:2');
    edit(world);
    world.idle();
    expect(receiptOf(world).newErrors).to.eql([at('Door.cs:2')]);
    playRun(world);
    expect(receiptOf(world).newErrors).to.eql([]);
  });

  it('are not gone while another compile error may hide them', () => {
    const world = inTurn();
    compiled(world, 'CS0103');
    write(world, 'Assets/A.cs');
    world.idle();
    compiled(world, 'CS1002');
    expect(receiptOf(world)).to.deep.include({ newErrors: ['A.cs: CS1002'], goneErrors: [] });
    compiled(world);
    expect(receiptOf(world)).to.deep.include({ newErrors: [], goneErrors: ['A.cs: CS0103'] });
  });

  it('stay through a restart of Unity, whose first run then counts', () => {
    const world = fixed('Player.Awake:5');
    logError(world, 'Door.OnGUI:2');
    world.back('editor-2');
    expect(receiptOf(world)).to.deep.include({ played: false, newErrors: [at('Door.cs:2')] });
    playRun(world);
    expect(receiptOf(world)).to.deep.include({ played: true, goneErrors: [at('Player.cs:5')] });
  });
});

describe('"Played"', () => {
  it('waits for a game that stands still unfocused to move', () => {
    const world = fixed('Player.Awake:5');
    world.facts({ playing: true, playRun: 2, playedRun: 1, focused: false });
    expect(receiptOf(world)).to.include({ played: false, stoodStill: true });
    endRun(world);
    expect(receiptOf(world)).to.deep.include({ played: false, goneErrors: [] });
    startRun(world);
    expect(receiptOf(world)).to.include({ played: true }).and.not.have.property('stoodStill');
  });

  it('is not earned by Play mode tests, or by a run before the scripts were imported', () => {
    const world = inTurn();
    write(world, 'Assets/A.cs');
    playRun(world);
    world.idle();
    compiled(world);
    world.editor({ type: 'context', context: { selection: null, scene: 'InitTestScene638' } });
    playRun(world);
    expect(receiptOf(world)).to.include({ played: false }).and.not.have.property('stoodStill');
  });

  it('goes with a Revert, as do the errors that were gone, until the next run', () => {
    const world = fixed('Player.Awake:5');
    playRun(world);
    revert(world);
    expect(receiptOf(world)).to.deep.include({ played: false, goneErrors: [] });
    playRun(world);
    expect(receiptOf(world)).to.deep.include({ played: true, goneErrors: [at('Player.cs:5')] });
  });

  it('goes from the latest receipt too when an earlier one’s change is reverted', () => {
    const world = fixed();
    playRun(world);
    nextTurn(world);
    edit(world, { property: 'Player.m_Jump' });
    world.idle();
    playRun(world);
    revert(world, receiptsOf(world)[0]);
    expect(receiptsOf(world).map(({ played }) => played)).to.eql([false, false]);
  });

  it('goes when the files are rewound', () => {
    const world = World.inTurn({ results: { rewind: restoresAll } });
    write(world, 'Assets/a.txt');
    world.idle();
    playRun(world);
    expect(receiptOf(world).played).to.equal(true);
    world.rewindAll();
    world.exit();
    expect([world.notes, receiptOf(world).played]).to.eql([['rewound'], false]);
  });
});

describe('a value on a receipt', () => {
  function followed() {
    const world = fixed();
    world.editor({ type: 'methods', names: ['readChanges'] });
    answer(world, [{ holds: 'after', now: '6' }]);
    return world;
  }
  function reads(world, holds, now) {
    world.editor({ type: 'objectsChanged' });
    expect(lastCall(world).method).to.equal('readChanges');
    answer(world, [{ holds, now }]);
    return receiptOf(world).changes[0];
  }

  it('follows Unity’s Undo of a Revert, and so does the model', () => {
    const world = followed();
    revert(world);
    answer(world, [{ holds: 'before', now: '4' }]);
    world.editor({ type: 'undone', step: 'Revert Player.m_Speed', isRedo: false });
    answer(world, [{ holds: 'after', now: '6' }]);
    expect(receiptOf(world).changes[0].state).to.equal('applied');
    nextTurn(world);
    expect(JSON.stringify(world.sent[1])).to.match(
      /It is 4 again\.\\nYour change[^\\]*in force again\. It is 6\./,
    );
  });

  it('follows an edit by hand, which the model hears of once', () => {
    const world = followed();
    playRun(world);
    answer(world, [{ holds: 'after', now: '6' }]);
    reads(world, 'other', '8');
    const change = reads(world, 'other', '9');
    expect(change).to.include({ state: 'overwritten', detail: '9' });
    expect([receiptOf(world).played, world.chat.chat.news]).to.eql([
      false,
      'Player.m_Speed on Player has been changed since you set it. Read it again before you rely on it.',
    ]);
  });

  it('is not read from a running game, or once Claude has set it again', () => {
    const world = followed();
    startRun(world);
    world.editor({ type: 'objectsChanged' });
    expect(world.editorState.panelCalls).to.eql([]);
    nextTurn(world);
    edit(world, { oldValue: '6', newValue: '8', revert: 'second' });
    endRun(world);
    expect(lastCall(world).args).to.eql({ reverts: ['second'] });
  });

  it('loses its proof when a step that made an object is undone', () => {
    const world = inTurn();
    edit(world, { action: 'create', revert: null });
    world.idle();
    playRun(world);
    world.editor({ type: 'undone', step: 'Add a door', isRedo: false });
    expect([receiptOf(world).played, world.chat.chat.news]).to.eql([
      false,
      'The user has used Unity\'s Undo on your step "Add a door".',
    ]);
  });
});

describe('a receipt’s files', () => {
  for (const [path, listed] of [
    ['C:\\Users\\ユーザー 1\\.claude\\plans\\brave-fox.md', false],
    ['D:\\Games\\テスト project (1)\\.claude\\plans\\level.md', true],
    ['C:\\Users\\ユーザー 1\\Documents\\plans\\level.md', true],
  ]) {
    it(`${listed ? 'include' : 'leave out'} ${path}`, () => {
      const wiring = wire(WINDOWS);
      const results = { checkpoint: { path, before: null, after: 'new' } };
      const world = World.inTurn({ wiring, state: initialState(wiring), results });
      write(world, 'plan');
      world.idle();
      expect(receiptsOf(world)).to.have.length(listed ? 1 : 0);
    });
  }
});

describe('the files that changed while commands ran', () => {
  const REJECTED = {
    tool_result_meta: [{ id: 'use-c', permission_decision: { decision: 'reject' } }],
  };
  const found =
    (...paths) =>
    ({ spans }) => ({
      files: paths.map((path) => ({ path, removed: false, at: spans[0].from })),
      unchanged: [],
      complete: true,
      run: spans[0].run,
      upTo: 0,
    });

  /** Its card waits for a minute, and it runs for a second. Gives when it began. */
  function shell(world, input = { command: 'make' }) {
    const id = `c${world.journal.length}`;
    world.hook('Bash', input, `use-${id}`);
    world.ask(id, 'Bash', input);
    const from = (world.now += 60_000);
    world.user({ type: 'allow', permission: id });
    world.now += 1000;
    world.toolResult(`use-${id}`, 'Exit code 1', true);
    return from;
  }

  it('are sought from the card’s answer on, and the receipt waits for them', () => {
    const results = { scanProjectFiles: found('Assets/A.cs', 'Assets/b.txt') };
    const world = World.inTurn({ results, slowJobs: ['scanProjectFiles'] });
    const from = shell(world);
    write(world, 'Assets/b.txt');
    compiled(world);
    world.idle();
    expect([world.openJobs[0].input.spans, receiptOf(world)]).to.eql([
      [{ from, to: from + 1000, run: 0 }],
      undefined,
    ]);
    world.finish('scanProjectFiles');
    expect(receiptOf(world)).to.deep.include({
      files: ['Assets/b.txt'],
      ranCommands: true,
      byCommands: { files: [{ path: 'Assets/A.cs', removed: false }], complete: true },
      compiled: 'succeeded',
    });
  });

  it('do not cost a run that began after the command but before the scan ended', () => {
    const results = { scanProjectFiles: found('Assets/a.txt') };
    const world = World.inTurn({ results, slowJobs: ['scanProjectFiles'] });
    shell(world);
    startRun(world);
    world.finish('scanProjectFiles');
    world.idle();
    expect(receiptOf(world).played).to.equal(true);
  });

  it('are sought until the turn ends for a command in the background', () => {
    const world = World.inTurn();
    const from = shell(world, { command: 'make', run_in_background: true });
    world.now += 9000;
    world.idle();
    expect(world.done('scanProjectFiles').map(({ spans }) => spans)).to.eql([
      [{ from, to: from + 10_000, run: 0 }],
    ]);
  });

  it('make no receipt if a later command removed them again', () => {
    const world = World.inTurn({ results: { scanProjectFiles: found('a.tmp') } });
    shell(world);
    world.results.scanProjectFiles = (input) => ({ ...found()(input), unchanged: input.listed });
    shell(world);
    world.idle();
    expect(receiptOf(world)).to.equal(undefined);
  });

  it('are not sought for a command or a menu item that was refused, which did not run', async () => {
    const world = inTurn();
    edit(world);
    world.block('m', { type: 'tool_use', id: 'use-c', name: 'Bash', input: { command: 'rm a' } });
    world.hook('Bash', { command: 'rm a' }, 'use-c');
    world.toolResult('use-c', 'Permission to use Bash has been denied.', true, REJECTED);
    world.call('m', 'uap_menu', { item: 'Edit/Undo' });
    world.editor({ type: 'outcome', id: 'use-m', status: 'error', value: 'It is refused.' });
    world.idle();
    expect([receiptOf(world).ranCommands, world.done('scanProjectFiles')]).to.eql([false, []]);
    const { notUndone } = await world.query(
      'previewRewind',
      { message: world.rows[0].id },
      new Disk({}),
    );
    expect(notUndone.filter(({ kind }) => kind === 'shell')).to.eql([]);
  });

  const ASKED = {
    base: '1',
    firstAt: 5000,
    spans: [{ from: 5000, to: 6000, run: 0 }],
    listed: ['a.tmp', 'written'],
  };

  it('are told from the user’s by their time', () => {
    const change = (path, modifiedAt, folderAt = 0, isNew = false) => ({
      path,
      modifiedAt,
      folderAt,
      isNew,
    });
    const changes = [
      change('written', 5500),
      change('saved while the card waited', 4000, 5500, true),
      change('saved afterwards', 6500),
      change('moved', 10, 5500, true),
      change('removed', null, 5500),
      change('removed earlier', null, 4000),
      change('removed.meta', null, 5500),
      change('Folder.meta', 5500, 5500, true),
      change('import settings.png.meta', 5500),
      change('Assembly-CSharp.csproj', 5500),
    ];
    const { files, ...rest } = changedByCommands({ changes, baseAt: 1000, more: false }, ASKED);
    expect(files.map(({ path, removed }) => (removed ? `-${path}` : path))).to.eql([
      'written',
      'moved',
      '-removed',
      'import settings.png.meta',
    ]);
    expect(rest).to.eql({ unchanged: ['a.tmp'], complete: true });
  });

  for (const [why, request] of Object.entries({
    'the host has lost its list': async () => ({ changes: [], baseAt: null, more: false }),
    'the list was not ready for the first command': async () => ({
      changes: [],
      baseAt: 5001,
      more: false,
    }),
    'there are too many': async () => ({ changes: [], baseAt: 1, more: true }),
    'the scan fails': () => Promise.reject(new Error('No')),
  })) {
    it(`are said to be incomplete if ${why}`, async () => {
      const result = await scanProjectFilesJob.run(ASKED, { host: { request } });
      expect(result).to.deep.include({ complete: false, unchanged: [] });
    });
  }
});
