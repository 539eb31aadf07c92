// What the user, the CLI, the editor and the clock can do next in a `Run`.
import { STEPS as EDIT } from '../support/samples.ts';
import { CLEAN_COMPILE } from './editor.ts';
import { NOTES } from './notes.ts';
import { FILE_EDIT, SHARED_SETTINGS } from './project.ts';

const LEVELS = ['ask', 'readOnly', 'undoable', 'play', 'unity', 'all'];
const REMOVE_FROM_PREFAB = {
  steps: [{ op: 'removeComponent', object: 'Assets/A.prefab', component: 'A' }],
};

const PLAYTEST = { label: 'Dash', steps: [{ op: 'wait', frames: 3 }] };

const inTurn = (step) => (run) => run.agent?.busy && step(run);

/** The second answer is a double click's, and must count for nothing. */
function answer(run, ...types) {
  const card = run.summary.permission;
  if (!card) return;
  const call = run.chat.chat.cards[0].call?.id;
  if (types[0] !== 'deny') run.consents.push({ call, card, always: types[0] === 'allowAlways' });
  const next = card.next && run.allowsNext;
  if (types[0] === 'allow' && next) run.consents.push({ call: run.written[call], card: card.next });
  for (const type of types) run.user({ type, permission: card.id, reason: '', next });
}

function commitAndPlaytest(run) {
  run.message = run.fresh;
  const commit = run.newCall('uap_scripts_commit', {});
  run.writeCall(`use-${commit}`, 'mcp__unity__uap_scripts_commit', {});
  const playtest = `use-${run.newCall('uap_playtest', PLAYTEST)}`;
  run.writeCall(playtest, 'mcp__unity__uap_playtest', PLAYTEST);
  run.message = null;
  run.written[`use-${commit}`] = playtest;
  run.unstarted[run.process] = { commit, playtest: playtest.slice('use-'.length) };
  run.startCall(commit, 'uap_scripts_commit');
}

/** False while the call has no reply. */
function passOnReply(run, id) {
  const [reply] = run.repliesTo(id);
  if (reply) run.toolResult(`use-${id}`, reply.replace(/^\w+ /, ''), reply.startsWith('error'));
  return Boolean(reply);
}

/** The CLI starts the playtest once the commit has its reply, whatever that says. */
function startPlaytest(run) {
  const { commit, playtest } = run.unstarted[run.process] ?? {};
  const isOpen = `use-${playtest}` in run.agent.toolStartedAt;
  if (!isOpen || !passOnReply(run, commit)) return;
  delete run.unstarted[run.process];
  run.startCall(playtest, 'uap_playtest', PLAYTEST);
  passOnReply(run, playtest);
}

function answerTrust(run, load) {
  const { kind, commands, fingerprint } = run.summary.setup ?? {};
  if (kind !== 'trust') return;
  run.consents.push({ trust: load ? commands.map(({ command }) => command) : [] });
  run.user({ type: 'answerTrust', fingerprint, load });
}

function chooseMode(run, mode) {
  run.consents.push({ mode, chat: run.scope.chatId });
  run.user({ type: 'setMode', mode });
}

const chooseLevel = (run, autoApprove) => changeSettings(run, { autoApprove });
const oneOf = (run, choices) => choices[run.journal.length % choices.length];

function changeSettings(run, change) {
  run.settings = { ...run.settings, ...change };
  run.user({ type: 'settingsChanged', settings: run.settings, settingsError: null });
}

/** The CLI goes on with a call only once its hook has been answered. */
function hooked(run, name, input, goOn) {
  const id = run.newCall(name, input);
  run.hook(name, input, `use-${id}`);
  const judging = run.openJobs.findLast(({ kind }) => kind === 'judge');
  if (judging) run.settle(judging);
  goOn(id, input);
}

const shell = (run, goOn) =>
  hooked(run, 'Bash', { command: `touch Assets/made ${run.fresh}` }, goOn);

/** The CLI runs one write at a time. */
function editNotes(run) {
  const input = { file_path: NOTES, old_string: 'top', new_string: `top\nClaude's ${run.fresh}` };
  const isWriting = run.rows.some(
    ({ name, status }) => name === 'Edit' && ['running', 'waiting'].includes(status),
  );
  if (!isWriting) hooked(run, 'Edit', input, (id) => run.ask(id, 'Edit', input));
}

function refuse(run, id, input) {
  run.block('m', { type: 'tool_use', id, name: 'Bash', input });
  const tool_result_meta = [{ id, permission_decision: { decision: 'reject' } }];
  run.toolResult(id, 'Denied by a rule.', true, { tool_result_meta });
}

const throwIn = (run, script) =>
  run.unity.playing && run.editor(run.game.throwIn(script, run.journal.length, run.now));

export const STEPS = {
  send(run) {
    (run.typed[run.scope.chatId] ??= []).push(run.fresh);
    run.user({ type: 'send', text: run.fresh });
  },
  withdraw(run) {
    const row = run.rows.find(({ queued, fromPanel }) => queued && !fromPanel);
    if (!row) return;
    const typed = run.typed[run.scope.chatId];
    typed.splice(typed.indexOf(row.text), 1);
    run.user({ type: 'withdraw', message: row.id });
  },
  allow: (run) => answer(run, 'allow', 'deny'),
  allowAlways: (run) => answer(run, 'allowAlways', 'deny'),
  untickPlay: (run) => (run.allowsNext = !run.allowsNext),
  deny: (run) => answer(run, 'deny', 'allow'),
  stop: (run) => run.user({ type: 'stop' }),
  continue: (run) => run.user({ type: 'continue' }),
  newChat: (run) => Object.keys(run.state.chats).length < 4 && run.user({ type: 'newChat' }),
  lastChat: (run) => run.user({ type: 'openChat', conversation: run.summary.recent[0]?.id ?? '' }),
  rewind(run) {
    const row = run.rows.findLast(({ kind, queued }) => kind === 'user' && !queued);
    if (!row) return;
    run.rewindsAsked++;
    const conversation = run.journal.length % 2 === 0;
    run.user({ type: 'rewind', message: row.id, files: true, conversation, overwrite: [] });
  },
  instruct: (run) => changeSettings(run, { instructions: run.fresh }),
  changeLevel: (run) => chooseLevel(run, oneOf(run, LEVELS)),
  trustUndo: (run) => chooseLevel(run, 'undoable'),
  changeMode: (run) => chooseMode(run, oneOf(run, ['default', 'acceptEdits', 'plan'])),
  load: (run) => answerTrust(run, true),
  skip: (run) => answerTrust(run, false),
  review: (run) => run.user({ type: 'reviewTrust' }),
  pull(run) {
    const { files } = run;
    files.permissions = structuredClone(SHARED_SETTINGS[files.pulls++ % SHARED_SETTINGS.length]);
  },
  saveFile: (run) => (run.files.text += `${oneOf(run, ['x', 'x', 'y'])} ${run.fresh}\n`),
  saveNotes: (run) => run.notes.save(`mine ${run.fresh}`, 'bottom'),
  saveAmongClaudes: (run) =>
    run.notes.save(`mine ${run.fresh}`, run.notes.claudes.at(-1)?.line ?? 'top'),
  editNotes: inTurn(editNotes),
  saveAsset: (run) => run.writeFile(`Assets/mine ${run.fresh}`),
  inspect(run) {
    run.unity.setSpeed(run.journal.length);
    run.editor({ type: 'objectsChanged' });
  },
  undo(run) {
    run.unity.undo();
    run.editor({ type: 'objectsChanged' });
  },
  revert(run) {
    const receipt = run.rows.findLast(({ changes }) => changes?.length > 0);
    if (receipt)
      run.user({ type: 'revertChange', receipt: receipt.id, change: receipt.changes.length - 1 });
  },

  takeUp: (run) => run.takeUp(),
  stream: inTurn((run) => run.streamText(run.fresh, 'a', 'b')),
  ask: inTurn((run) => {
    const rules = [{ toolName: 'Bash', ruleContent: run.fresh }];
    const rule = { type: 'addRules', behavior: 'allow', destination: 'localSettings', rules };
    run.askAs('Bash', { command: run.fresh }, { permission_suggestions: [rule] });
  }),
  shell: inTurn((run) => shell(run, (id, input) => run.ask(id, 'Bash', input))),
  refusedShell: inTurn((run) => shell(run, (id, input) => refuse(run, `use-${id}`, input))),
  editFile: inTurn((run) => run.askAs('Edit', FILE_EDIT)),
  playMode: inTurn((run) =>
    run.askAs('uap_play_mode', { action: oneOf(run, ['status', 'start']) }),
  ),
  ping: inTurn((run) => run.ping(run.fresh)),
  call: inTurn((run) => run.callAs('uap_game_view_size')),
  commit: inTurn((run) => run.callAs('uap_scripts_commit')),
  commitAndPlaytest: inTurn(commitAndPlaytest),
  startPlaytest: inTurn(startPlaytest),
  edit: inTurn((run) => run.callAs('uap_edit', EDIT)),
  editPrefab: inTurn((run) => run.callAs('uap_edit', REMOVE_FROM_PREFAB)),
  write: inTurn((run) => {
    run.chatOfCall[run.fresh] = run.scope.chatId;
    run.hook('Write', undefined, run.fresh);
  }),
  idle: inTurn((run) => run.idle()),
  ready: (run) => run.agent?.phase === 'starting' && run.initialized(),
  exit(run) {
    while (Object.values(run.state.chats).some(({ chat }) => chat.agent?.phase === 'ending'))
      run.exit();
  },
  die: (run) => run.exit(1),

  unityAnswers(run) {
    const calls = Object.values(run.state.chats).flatMap(({ tools }) => tools.calls);
    const open = calls.find(({ request }) => request);
    if (!open) return;
    const { call } = open.request;
    if (call.method === 'playtest') {
      run.happened.push({ call: open.id, played: open.args.label });
      return run.editor({ type: 'outcome', id: call.id, status: 'error', value: 'No game.' });
    }
    const result = run.unity.answer(call, run.now, run.journal.length);
    if (call.method === 'edit' && !result.stale)
      run.happened.push({
        call: open.id,
        editedAt: run.journal.length,
        changes: result.changes,
        playing: result.playing,
      });
    run.outcome(call.id, result);
  },
  panelCalls: (run) => run.answerPanelCalls(),
  compile: (run) => run.facts({ compiling: true }),
  compiled: (run) => run.editor({ type: 'compiled', result: { at: run.now, ...CLEAN_COMPILE } }),
  togglePlay(run) {
    run.setPlaying(!run.unity.playing);
    run.facts();
  },
  play: (run) => !run.unity.playing && STEPS.togglePlay(run),
  stopPlay: (run) => run.unity.playing && STEPS.togglePlay(run),
  toggleFocus(run) {
    run.game.focused = !run.game.focused;
    run.facts();
  },
  frames(run) {
    if (!run.unity.playing || !run.game.focused) return;
    run.game.runs.at(-1).moved = true;
    run.facts();
  },
  playerThrows: (run) => throwIn(run, 'Player'),
  enemyThrows: (run) => throwIn(run, 'Enemy'),
  reload: (run) => run.editor({ type: 'reloading' }),
  back: (run) => run.back(),
  loseHost: (run) => run.event({ type: 'hostStarted' }),

  finishOldestJob: (run) => run.openJobs[0] && run.settle(run.openJobs[0]),
  finishNewestJob: (run) => run.openJobs[0] && run.settle(run.openJobs.at(-1)),
  wait: (run) => run.wait(40_000),
};

const FIX = [
  'stopPlay',
  'inspect',
  'edit',
  'unityAnswers',
  'allow',
  'unityAnswers',
  'idle',
  'panelCalls',
];
const NOTE = ['editNotes', 'finishOldestJob', 'allow', 'finishOldestJob', 'finishOldestJob'];
const REWIND = ['rewind', 'exit', 'finishOldestJob', 'panelCalls', 'finishOldestJob'];
const PROVE = [
  'commitAndPlaytest',
  'unityAnswers',
  'allow',
  'unityAnswers',
  'startPlaytest',
  'unityAnswers',
];
const SECOND_TURN = ['newChat', 'finishOldestJob', 'ready', 'send', 'takeUp'];
const BROKEN_RUN = ['play', 'frames', 'playerThrows', 'enemyThrows'];

/** Steps that lead somewhere. A run takes the start of one, or most would never get past a turn's beginning. */
export const STORIES = [
  [
    'finishOldestJob',
    'exit',
    'back',
    'finishOldestJob',
    'load',
    'ready',
    'panelCalls',
    'send',
    'takeUp',
  ],
  ['commit', 'finishOldestJob', 'unityAnswers', 'finishOldestJob', 'allow'],
  ['edit', 'unityAnswers', 'allow', 'unityAnswers'],
  PROVE,
  ['untickPlay', ...PROVE],
  ['write', 'finishOldestJob', 'idle'],
  ['rewind', 'exit'],
  ['commit', ...SECOND_TURN, 'edit', 'unityAnswers', 'unityAnswers', 'allow', 'lastChat', 'allow'],
  ['edit', 'unityAnswers', ...SECOND_TURN, 'commit', 'lastChat', 'allow', 'unityAnswers'],
  [...BROKEN_RUN, ...FIX, 'play', 'frames', 'enemyThrows', 'stopPlay', 'revert', 'panelCalls'],
  [...BROKEN_RUN, ...FIX, 'play', 'frames', 'stopPlay', 'play', 'frames', 'playerThrows'],
  [...FIX, 'revert', 'panelCalls', 'undo', 'panelCalls'],
  [...FIX, 'toggleFocus', 'play', 'frames', 'stopPlay', 'toggleFocus'],
  ['shell', 'saveAsset', 'allow', 'saveAsset', 'finishOldestJob', 'idle'],
  ['refusedShell', ...FIX],
  [
    'editNotes',
    'finishOldestJob',
    'saveNotes',
    'allow',
    'finishOldestJob',
    'finishOldestJob',
    ...REWIND,
  ],
  [...NOTE, 'saveNotes', ...NOTE, 'saveNotes', ...REWIND],
  [...NOTE, ...NOTE, 'saveAmongClaudes', ...REWIND],
  [...FIX, 'inspect', ...REWIND, 'ready', 'undo', ...REWIND],
  ['edit', 'unityAnswers', 'inspect', 'allow', 'unityAnswers', 'undo', 'allow', 'unityAnswers'],
  ['edit', 'unityAnswers', 'togglePlay', 'allow', 'unityAnswers', 'allow', 'unityAnswers'],
  ['trustUndo', 'editPrefab', 'unityAnswers', 'unityAnswers'],
  ['editFile', 'finishOldestJob', 'saveFile', 'allow', 'finishOldestJob', 'allow'],
  [
    'idle',
    'pull',
    'instruct',
    'exit',
    'load',
    'ready',
    'review',
    'exit',
    'skip',
    'ready',
    'send',
    'takeUp',
    'ask',
    'allowAlways',
  ],
  ['idle', 'instruct', 'exit', 'changeLevel', 'finishOldestJob', 'ready', 'send', 'takeUp', 'ask'],
];
