// A `World` whose CLI, editor and user keep their own accounts. Invariants compare the Worker with those.
import { COMMIT_RESULTS, frozenCommit, restoresAll } from '../support/samples.ts';
import { World } from '../support/world.ts';
import { Editor } from './editor.ts';
import { FileTimes } from './file-times.ts';
import { Game } from './game.ts';
import { NOTES, Notes } from './notes.ts';
import { Project } from './project.ts';
import { STEPS } from './steps.ts';

const OURS = { mcp_server: { source: 'sdk' } };

export class Run extends World {
  /** By chat: the messages that the user sent and did not withdraw, and those that a CLI ran. */
  typed = {};
  ran = {};
  /** By tool-use id: the chat whose CLI made the call. */
  chatOfCall = {};
  /** By tool-use id: each call's `name` and `input`. */
  calls = {};
  /** What the user said yes to: a `card`, the `trust` card's list, or a `mode` for a `chat`. */
  consents = [];
  /** Whether the user leaves the playtest on a commit's card ticked. */
  allowsNext = true;
  /** By a commit's tool-use id: the playtest that was written after it. By process: such a pair, until the playtest starts. */
  written = {};
  unstarted = {};
  /** What took place, in order: a `call` with what it changed, a CLI's `start`, a rule `saved`, or a token `reverted`. */
  happened = [];
  /** By process: its permission mode, whether it reads the project's settings, and how many effects it has `read`. */
  clis = {};
  unity = new Editor();
  game = new Game();
  files = new Project();
  times = new FileTimes();
  notes = new Notes();
  /** By the id of a user's message: the step at which a CLI took it up. */
  takenUpAt = {};
  givenBack = [];
  rewindsAsked = 0;
  results = {
    ...COMMIT_RESULTS,
    freeze: ({ call }) => frozenCommit(`Assets/${call}.cs`),
    vetRewind: ({ calls }) => ({ calls, removed: [], rewritten: [] }),
    listProject: (input) => this.times.list(input, this.now),
    scanProjectFiles: (input) => this.times.scan(input),
    preview: ({ change }) => this.files.preview(change),
    previewAgain: ({ change }) => (change ? this.files.preview(change) : {}),
  };

  get mode() {
    return this.clis[this.process]?.mode;
  }

  get loadsProject() {
    return this.clis[this.process]?.loadsProject ?? true;
  }

  chatRunning(process) {
    const { chats } = this.state;
    return Object.keys(chats).find((id) => chats[id].claude.cli.process === process);
  }

  get fresh() {
    return `n${this.journal.length}`;
  }

  facts(change = {}) {
    super.facts({ playing: this.unity.playing, ...this.game.facts, ...change });
  }

  back(session) {
    super.back(session);
    this.editor({ type: 'methods', names: ['readChanges'] });
  }

  setPlaying(playing) {
    this.unity.playing = playing;
    if (playing) this.game.begin(this.journal.length);
    else this.game.end();
  }

  answerPanelCalls() {
    for (let call; (call = this.editorState.panelCalls[0]?.call);) {
      if (call.method === 'rewind') {
        this.rewindInUnity(this.editorState.panelCalls[0]);
        continue;
      }
      const isOfValues = ['readChanges', 'revertChange'].includes(call.method);
      const value = isOfValues
        ? this.unity.answer(call)
        : call.method === 'diagnostics'
          ? { compile: null }
          : null;
      if (value?.reverted)
        this.happened.push({ reverted: call.args.revert, step: this.journal.length });
      this.outcome(call.id, value);
    }
  }

  rewindInUnity({ call, chat, about }) {
    const callOf = ({ step }) => this.happened.find((one) => one.editedAt === step).call;
    const open = this.unity.edits.map((edit) => ({ step: edit.step, call: callOf(edit) }));
    const given = call.args.calls.map(({ wayBack }) => Number(wayBack));
    this.happened.push({
      rewoundInUnity: { chat, since: this.takenUpAt[about.message], given, open },
    });
    this.outcome(call.id, this.unity.rewind(call.args));
    this.editor({ type: 'objectsChanged' });
  }

  /** What the jobs find in the notes, and do to them. */
  resultOnNotes({ id, kind, chat, input }, usual) {
    if (kind === 'rewind') {
      const { undone, left } = this.notes.rewind(input.checkpoints);
      const since = this.takenUpAt[input.message];
      this.happened.push({ rewound: { chat, since, left, text: this.notes.text } });
      return { ...restoresAll(input), undone, left };
    }
    if (![input.path, input.call?.input?.file_path].includes(NOTES)) return usual;
    if (kind === 'checkpoint') return { ...input, after: this.notesAt[parseInt(id)] };
    return { ...usual, saved: this.notes.file };
  }

  /** A moment apart from whatever else happens. */
  writeFile(path) {
    this.times.written[path] = this.now += 100;
    this.now += 100;
  }

  /** A job reads the settings file, or the notes after a write, as it starts, however late it ends. */
  event(event) {
    this.settingsAt ??= [];
    this.settingsAt[this.journal.length + 1] = this.settings;
    (this.notesAt ??= [])[this.journal.length + 1] = this.notes?.text;
    super.event(event);
  }

  resultFor(job) {
    this.project = this.files.scan();
    const settings = job.kind === 'checkLaunch' && { settings: this.settingsAt[parseInt(job.id)] };
    return settings
      ? { ...super.resultFor(job), ...settings }
      : this.resultOnNotes(job, super.resultFor(job));
  }

  settle(effect) {
    const { type, kind, args, input, process, line } = effect;
    if (type === 'spawn') this.in(this.chatRunning(effect.id), () => this.start(args));
    if (kind === 'apply') this.happened.push({ call: input.call });
    super.settle(effect);
    const reader = type === 'write' && this.chatRunning(process);
    if (reader) this.in(reader, () => this.hear(JSON.parse(line)));
  }

  start(args) {
    const { permissions, grants } = this.files;
    const given = args.find((arg) => arg.startsWith('--permission-mode='))?.split('=')[1];
    const extra = args.includes('--settings') && JSON.parse(args[args.indexOf('--settings') + 1]);
    const loads = !args.includes('--setting-sources');
    const mode = given ?? (loads ? permissions.defaultMode : null) ?? 'default';
    this.clis[this.process] = { mode, loadsProject: loads, read: 0 };
    const start = {
      chat: this.scope.chatId,
      mode: this.mode,
      grants: loads ? grants : [],
      denied: loads ? permissions.deny : (extra.permissions?.deny ?? []),
      projectDenies: permissions.deny,
    };
    this.happened.push({ start });
  }

  /** The CLI reads a line of the Worker's. */
  hear({ request_id, request, response }) {
    const unread = request?.cancel_queued
      ? (this.agent?.handedOver ?? [])
      : [request?.message_uuid];
    for (const uuid of [...unread].filter((id) => id && !(id in this.takenUpAt))) {
      this.givenBack.push(uuid);
      this.cli({ type: 'command_lifecycle', command_uuid: uuid, state: 'cancelled' });
    }
    if (request?.subtype === 'set_permission_mode') {
      this.clis[this.process].mode = request.mode;
      this.cli({ type: 'control_response', response: { subtype: 'success', request_id } });
    }
    if (response?.response?.behavior !== 'allow') return;
    for (const { destination, rules } of response.response.updatedPermissions ?? []) {
      const rule = `Bash(${rules[0].ruleContent})`;
      if (destination !== 'session') this.files.permissions.allow.push(rule);
      this.happened.push({ saved: rule, holds: destination === 'session' || this.loadsProject });
    }
    const call = `use-${response.request_id}`;
    const { name, input } = this.calls[call];
    if (input.file_path === NOTES) {
      this.notes.edit(input, call, this.journal.length);
      this.happened.push({ call });
      return this.toolResult(call, '');
    }
    const wrote = input.command?.startsWith('touch ') && input.command.slice('touch '.length);
    const replaced = name === 'Edit' && { replaced: this.files.edit(input) };
    this.happened.push({ call, wrote, ...replaced });
    if (!wrote) return;
    this.writeFile(wrote);
    this.toolResult(call, '');
  }

  /** The CLI names its mode when it starts, and with each turn. */
  cli(frame) {
    if (frame.subtype === 'init') frame.permissionMode = this.mode;
    if (frame.response?.request_id === 'initialize')
      frame.response.response.current_permission_mode = this.mode;
    super.cli(frame);
  }

  /** Takes up the next message on the present process's stdin. */
  takeUp() {
    if (this.agent?.phase !== 'ready') return false;
    const cli = this.clis[this.process];
    for (; cli.read < this.effects.length; cli.read++) {
      const { type, process, line } = this.effects[cli.read];
      const message = type === 'write' && process === this.process && JSON.parse(line);
      if (message?.type !== 'user' || this.givenBack.includes(message.uuid)) continue;
      cli.read++;
      const { content } = message.message;
      (this.ran[this.scope.chatId] ??= []).push(content.at(-1).text ?? content);
      this.takenUpAt[message.uuid] = this.journal.length;
      this.begin(message.uuid);
      return true;
    }
    return false;
  }

  newCall(name, input) {
    const id = this.fresh;
    this.chatOfCall[`use-${id}`] = this.scope.chatId;
    this.calls[`use-${id}`] = { name, input };
    return id;
  }

  /** A call of a Unity tool that the CLI lets through. */
  callAs(name, args) {
    this.call(this.newCall(name, args), name, args);
  }

  /** A call that the CLI asks about. */
  askAs(name, input, extra) {
    const id = this.newCall(name, input);
    if (name.startsWith('uap_')) this.ask(id, `mcp__unity__${name}`, input, OURS);
    else this.ask(id, name, input, extra);
  }

  /** Brings everything to rest, in every chat. */
  settleAll() {
    this.slowJobs = [];
    this.setPlaying(false);
    this.back(this.editorState.session);
    // One may have to wait for another's turn at the editor.
    const chats = Object.keys(this.state.chats);
    for (const conversation of [...chats, ...chats]) {
      this.user({ type: 'openChat', conversation });
      for (let round = 0; round < 3; round++) this.settleOpenChat();
    }
  }

  settleOpenChat() {
    if (this.summary.setup) this.user({ type: 'checkAgain' });
    for (const { id: message } of this.rows.filter(({ paused }) => paused))
      this.user({ type: 'sendQueued', message });
    for (const name of ['exit', 'load', 'ready', 'panelCalls']) STEPS[name](this);
    while (this.takeUp());
    while (this.summary.permission) STEPS.allow(this);
    this.idle();
    this.answerPanelCalls();
  }
}
