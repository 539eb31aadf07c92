// A `World` whose CLI, editor and user keep their own accounts, and the steps that they can take.
import {
  APPLIED,
  COMMIT_RESULTS,
  PLAN,
  STEPS as EDIT,
  frozenCommit,
  preview,
  restoresAll,
} from './samples.ts';
import { FACTS, World } from './world.ts';

const CLEAN_COMPILE = { success: true, errors: [], errorCount: 0 };
const ANSWERS = {
  ping: { facts: FACTS, sinceTickMs: 0 },
  gameViewSize: { width: 1, height: 1 },
  assemblies: PLAN,
  previewEdit: preview('same'),
  edit: APPLIED,
};

export class Run extends World {
  /** By chat: the messages that the user sent and did not withdraw, and those that a CLI ran. */
  typed = {};
  ran = {};
  /** By tool-use id: the chat whose CLI made the call. */
  chatOfCall = {};
  /** The tool-use ids of the commits and edits that the user allowed, or that their level did. */
  allowed = new Set();
  rewindsAsked = 0;
  playing = false;
  read = 0;
  results = {
    ...COMMIT_RESULTS,
    freeze: ({ call }) => frozenCommit(`Assets/${call}.cs`),
    rewind: restoresAll,
  };

  get fresh() {
    return `n${this.journal.length}`;
  }

  facts(change = {}) {
    super.facts({ playing: this.playing, ...change });
  }

  /** A job reads the settings file as it starts, however late it ends. */
  event(event) {
    this.settingsAt ??= [];
    this.settingsAt[this.journal.length + 1] = this.settings;
    super.event(event);
  }

  resultFor(job) {
    const settings = job.kind === 'checkLaunch' && { settings: this.settingsAt[parseInt(job.id)] };
    return settings ? { ...super.resultFor(job), ...settings } : super.resultFor(job);
  }

  /** Takes up the next message on the present process's stdin. */
  takeUp() {
    if (this.agent?.phase !== 'ready') return false;
    for (; this.read < this.effects.length; this.read++) {
      const { type, process, line } = this.effects[this.read];
      const message = type === 'write' && process === this.process && JSON.parse(line);
      if (message?.type !== 'user') continue;
      this.read++;
      const { content } = message.message;
      (this.ran[this.scope.chatId] ??= []).push(content.at(-1).text ?? content);
      this.begin(message.uuid);
      return true;
    }
    return false;
  }

  callAs(name, args) {
    const id = this.fresh;
    this.chatOfCall[`use-${id}`] = this.scope.chatId;
    this.call(id, name, args);
  }

  /** Brings everything to rest, in every chat. */
  settleAll() {
    this.slowJobs = [];
    this.playing = false;
    this.back(this.editorState.session);
    for (const conversation of Object.keys(this.state.chats)) {
      this.user({ type: 'openChat', conversation });
      for (let round = 0; round < 3; round++) this.settleOpenChat();
    }
  }

  settleOpenChat() {
    if (this.summary.setup) this.user({ type: 'checkAgain' });
    for (const name of ['exit', 'ready', 'panelCalls']) STEPS[name](this);
    while (this.takeUp());
    while (this.summary.permission) STEPS.allow(this);
    this.idle();
    this.answerPanelCalls();
  }
}

const inTurn = (step) => (run) => run.agent?.busy && step(run);

function answer(run, ...types) {
  const permission = run.summary.permission?.id;
  if (!permission) return;
  if (types[0] === 'allow') run.allowed.add(permission.replace(/\/\d+$/, ''));
  for (const type of types) run.user({ type, permission, reason: '' });
}

function changeSettings(run, change) {
  run.settings = { ...run.settings, ...change };
  run.user({ type: 'settingsChanged', settings: run.settings, settingsError: null });
}

export const STEPS = {
  send(run) {
    (run.typed[run.scope.chatId] ??= []).push(run.fresh);
    run.user({ type: 'send', text: run.fresh });
  },
  withdraw(run) {
    const row = run.rows.find(({ held, fromPanel }) => held && !fromPanel);
    if (!row) return;
    const typed = run.typed[run.scope.chatId];
    typed.splice(typed.indexOf(row.text), 1);
    run.user({ type: 'withdraw', message: row.id });
  },
  allow: (run) => answer(run, 'allow', 'deny'),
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
  changeLevel: (run) =>
    changeSettings(run, { autoApprove: run.settings.autoApprove === 'ask' ? 'readOnly' : 'ask' }),

  takeUp: (run) => run.takeUp(),
  stream: inTurn((run) => run.streamText(run.fresh, 'a', 'b')),
  ask: inTurn((run) => run.ask(run.fresh)),
  ping: inTurn((run) => run.ping(run.fresh)),
  call: inTurn((run) => run.callAs('uap_game_view_size')),
  commit: inTurn((run) => run.callAs('uap_scripts_commit')),
  edit: inTurn((run) => run.callAs('uap_edit', EDIT)),
  write: inTurn((run) => {
    run.chatOfCall[run.fresh] = run.scope.chatId;
    run.hook('Write', undefined, run.fresh);
  }),
  idle: inTurn((run) => run.idle()),
  ready: (run) => run.agent?.phase === 'starting' && run.initialized(),
  exit: (run) =>
    Object.values(run.state.chats).some(({ chat }) => chat.agent?.phase === 'ending') && run.exit(),
  die: (run) => run.exit(1),

  unityAnswers(run) {
    const { id, method } = run.chat.tools.calls.find(({ request }) => request)?.request.call ?? {};
    const compiled = { compiled: true, result: { at: run.now, ...CLEAN_COMPILE } };
    if (id) run.outcome(id, ANSWERS[method] ?? compiled);
  },
  panelCalls: (run) => run.answerPanelCalls(),
  compile: (run) => run.facts({ compiling: true }),
  compiled: (run) => run.editor({ type: 'compiled', result: { at: run.now, ...CLEAN_COMPILE } }),
  togglePlay(run) {
    run.playing = !run.playing;
    run.facts();
  },
  reload: (run) => run.editor({ type: 'reloading' }),
  back: (run) => run.back(),
  loseHost: (run) => run.event({ type: 'hostStarted' }),

  finishOldestJob: (run) => run.openJobs[0] && run.settle(run.openJobs[0]),
  finishNewestJob: (run) => run.openJobs[0] && run.settle(run.openJobs.at(-1)),
  wait: (run) => run.wait(40_000),
};

/** Steps that lead somewhere. A run takes the start of one, or most would never get past a turn's beginning. */
export const STORIES = [
  ['finishOldestJob', 'exit', 'back', 'finishOldestJob', 'ready', 'panelCalls', 'send', 'takeUp'],
  ['commit', 'finishOldestJob', 'unityAnswers', 'finishOldestJob', 'allow'],
  ['edit', 'unityAnswers', 'allow', 'unityAnswers'],
  ['write', 'finishOldestJob', 'idle'],
  ['rewind', 'exit'],
];
