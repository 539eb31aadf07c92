// Plays host and CLI for the reducer: settles its effects, and keeps the journal.
import { LONGEST_GAP_MS, nextDeadline } from '../../../src/workers/app/clock.ts';
import { recordOfIntent, recordOfResult } from '../../../src/workers/app/records.ts';
import { reduce } from '../../../src/workers/app/reduce.ts';
import { runQuery } from '../../../src/workers/app/slow-work.ts';
import { Snapshots, snapshotText } from '../../../src/workers/app/snapshots.ts';
import { summarize } from '../../../src/workers/app/view.ts';
import { initialState, scopeOver, wire } from '../../../src/workers/app/wiring.ts';
import { previewChange } from '../../../src/workers/base/file-diff.ts';
import { DEFAULT_SETTINGS } from '../../../src/workers/core/settings/settings.ts';
import { pendingJobs } from '../../../src/workers/kernel/outbox.ts';
import './browser-globals.ts';

export const LINUX = {
  platform: 'linux',
  projectPath: '/home/u/Game',
  userPath: '/home/u',
  panelPath: '/home/u/.local/state/agent-panel',
  settingsFile: '/home/u/.local/state/agent-panel/projects/k/settings.json',
  build: 'build-1',
  simulated: 'nothing',
};
export const WINDOWS = {
  ...LINUX,
  platform: 'windows',
  projectPath: 'D:\\Games\\テスト project (1)',
  userPath: 'C:\\Users\\ユーザー 1',
  panelPath: 'C:\\Users\\ユーザー 1\\AppData\\Local\\AgentPanel',
};
export const MACOS = {
  ...LINUX,
  platform: 'macos',
  projectPath: '/Users/u/ゲーム',
  userPath: '/Users/u',
  panelPath: '/Users/u/Library/Application Support/AgentPanel',
};

export const FACTS = {
  unityVersion: '2022.3.22f1',
  projectName: 'Game',
  skin: 'dark',
  language: 'en',
  playing: false,
  paused: false,
  switching: false,
  focused: true,
  runInBackground: false,
  playRun: 0,
  hasTests: false,
  compiling: false,
  compileFailed: false,
  playModeOptions: { enabled: false, disableDomainReload: false, disableSceneReload: false },
  hostOutdated: false,
};

export const fold = (state, events, wiring) =>
  events.reduce((before, event) => reduce(before, event, wiring), state);

const previewOfNew = ({ change }) => ({
  path: 'a',
  ...previewChange(change, { status: 'missing' }),
});

const USUAL_RESULTS = {
  checkLaunch: (_input, { found: cli, project, settings }) => ({
    cli,
    project,
    settings,
    settingsError: null,
    settingsFiles: null,
  }),
  scanProject: (_input, { project }) => project,
  preview: previewOfNew,
  previewAgain: (input) => (input.change ? previewOfNew(input) : {}),
  judge: ({ hook, call: { tool, input } }, { verdict }) => ({
    call: hook.call,
    tool,
    verdict,
    bases: {},
    saved:
      tool === 'Write' ? { path: `/home/u/Game/${input.file_path}`, before: 'old' } : undefined,
  }),
  findSaved: ({ messages }, { forgotten }) => ({
    messages,
    saved: messages.filter((id) => !forgotten.includes(id)),
  }),
  checkpoint: ({ path, before }) => ({ path, before, after: 'new' }),
  listStaged: { scripts: [], copies: [] },
  discardStaged: { error: null },
  listProject: null,
  scanProjectFiles: { files: [], unchanged: [], complete: true, run: 0, upTo: 0 },
  reply: { text: 'A reply' },
  storeBlob: null,
  recogniseProject: null,
  readTranscript: null,
  checkAhead: null,
  warmCompiler: null,
};

export class World {
  wiring = wire(LINUX);
  state = initialState(this.wiring);
  journal = [];
  effects = [];
  /** Far ahead, so that no deadline has passed for a page on the real clock. */
  now = Date.UTC(2100, 0);
  /** The chat whose CLI speaks, and whose slices are looked at. By default the open one. */
  speaker = null;
  found = { file: 'claude', args: [], path: 'claude', version: '2.1.358' };
  project = { commands: [], fingerprint: 'none' };
  settings = DEFAULT_SETTINGS;
  /** Ids of messages that a lost CLI had not saved. */
  forgotten = [];
  verdict = { decision: 'pass' };
  /** By job kind: its result, or a function of its input that gives it. */
  results = {};
  /** The kinds of job that stay open until `finish` ends them. */
  slowJobs = [];
  /** The id of the message that calls are written in. Without one, each has a message of its own. */
  message = null;

  static ready(setUp = {}) {
    const world = Object.assign(new World(), setUp);
    world.event({ type: 'hostStarted' });
    world.event({ type: 'editorConnected', session: 'editor-1' });
    world.facts();
    world.initialized();
    return world;
  }

  static inTurn(setUp = {}) {
    const world = World.ready(setUp);
    world.begin(world.user({ type: 'send', text: 'hello' }));
    return world;
  }

  static inTurnWith(settings) {
    return World.inTurn({ settings: { ...DEFAULT_SETTINGS, ...settings } });
  }

  get scope() {
    const scope = scopeOver(this.state, this.wiring);
    return { ...scope, chatId: this.speaker ?? scope.chatId };
  }

  get process() {
    return this.chat.claude.cli.process;
  }

  /** Plays steps as another chat, which stays where it is. */
  in(chat, steps) {
    const { speaker } = this;
    this.speaker = chat;
    const result = steps();
    const back = () => void (this.speaker = speaker);
    if (result instanceof Promise) return result.finally(back);
    back();
    return result;
  }

  /** The open chat's slices, by feature. */
  get chat() {
    return this.state.chats[this.scope.chatId];
  }

  get agent() {
    return this.chat.chat.agent;
  }

  get editorState() {
    return this.state.project.editor;
  }

  rowsOf(chat) {
    return this.state.chats[chat].chat.rows;
  }

  query(name, args, host) {
    return runQuery(this.scope, name, args, host, null);
  }

  /** Goes on as another build, from what this one has journalled since `snapshot`. */
  update(wiring = wire({ ...LINUX, build: `after ${this.wiring.host.build}` }), snapshot = null) {
    this.wiring = wiring;
    this.state = fold(new Snapshots(null, wiring).open(snapshot), this.journal, wiring);
    this.effects = [];
    this.event({ type: 'hostStarted' });
  }

  snapshot() {
    return { seq: this.state.seq, state: snapshotText(this.scope) };
  }

  /** Lets time pass, with a tick at each deadline on the way, as the active page gives. */
  wait(ms) {
    const end = this.now + ms;
    for (let due; (due = nextDeadline(this.scope)) !== null;) {
      due = Math.min(due, this.state.now + LONGEST_GAP_MS);
      if (due > end) break;
      this.now = due;
      this.user({ type: 'tick' });
    }
    this.now = end;
  }

  facts(change = {}) {
    this.editor({ type: 'facts', facts: { ...FACTS, ...change } });
  }

  back(session = 'editor-1') {
    this.event({ type: 'editorConnected', session });
    this.facts();
  }

  /** Answers all that the panel has asked of the editor for itself. */
  answerPanelCalls(diagnostics = { compile: null }) {
    for (const { id, method } of this.editorState.panelCalls.map(({ call }) => call)) {
      this.editor({
        type: 'outcome',
        id,
        status: 'ok',
        value: method === 'diagnostics' ? diagnostics : null,
      });
    }
  }

  get editorCalls() {
    const calls = new Map(this.done('callEditor').map(({ body }) => [body, JSON.parse(body)]));
    return [...calls.values()].map(({ method, args }) =>
      [method, ...Object.values(args)].join(' '),
    );
  }

  hook(tool_name, tool_input = { file_path: 'a.txt' }, tool_use_id = 'use') {
    const input = { tool_name, tool_input, tool_use_id };
    this.request(`hook-${tool_use_id}`, { subtype: 'hook_callback', callback_id: 'tool', input });
  }

  get summary() {
    return summarize(this.scope);
  }

  get rows() {
    return this.chat.chat.rows;
  }

  get notes() {
    return this.rows.filter((row) => row.kind === 'note').map((row) => row.code);
  }

  get stdin() {
    return this.done('write').map(({ line }) => JSON.parse(line));
  }

  get sent() {
    return this.stdin.filter(({ type }) => type === 'user').map(({ message }) => message.content);
  }

  /** The effects of this type, or the inputs of the jobs of this kind. */
  done(type) {
    return this.effects.flatMap((effect) =>
      effect.kind === type ? [effect.input] : effect.type === type ? [effect] : [],
    );
  }

  answersTo(id) {
    const responses = this.stdin.flatMap(({ response }) => response ?? []);
    return responses.filter((r) => r.request_id === id).map((r) => r.response ?? r.error);
  }

  event(event) {
    const build = event.type === 'hostStarted' && { build: this.wiring.host.build };
    const stamped = { seq: this.journal.length + 1, at: this.now, ...build, ...event };
    this.journal.push(stamped);
    this.state = reduce(this.state, stamped, this.wiring);
    const effect = this.state.outbox.find(({ kind }) => !this.slowJobs.includes(kind));
    if (effect) this.settle(effect);
  }

  get openJobs() {
    return pendingJobs(this.state);
  }

  /** Ends the oldest open job of this kind. */
  finish(kind) {
    this.settle(this.openJobs.find((job) => job.kind === kind));
  }

  settle(effect) {
    const { id, type } = effect;
    this.effects.push(effect);
    if (type !== 'job')
      return this.event(type === 'spawn' ? { id, type: 'spawned', pid: 1 } : { id, type: 'done' });
    const body = JSON.stringify(recordOfResult(effect, this.resultFor(effect)));
    this.event({ id, type: 'recorded', body });
  }

  resultFor({ kind, input }) {
    const result = this.results[kind] ?? USUAL_RESULTS[kind];
    return typeof result === 'function' ? result(input, this) : result;
  }

  user(intent, chat = this.scope.chatId) {
    const id = `intent-${this.journal.length}`;
    const body = JSON.stringify(recordOfIntent(this.wiring.features, chat, intent));
    this.event({ type: 'recorded', id, body });
    return id;
  }

  /** Rewinds the files to the open chat's first message. */
  rewindAll({ conversation = false } = {}) {
    const message = this.rows[0].id;
    this.user({ type: 'rewind', message, files: true, conversation, overwrite: [] });
  }

  cli(frame) {
    const line = typeof frame === 'string' ? frame : JSON.stringify(frame);
    this.event({ type: 'output', process: this.process, line });
  }

  editor(report) {
    this.event({ type: 'editorReport', body: JSON.stringify(report) });
  }

  /** A process that was told to end goes before one that was not. */
  exit(code = 0, stderr = '') {
    const ending = Object.values(this.state.chats).find(
      ({ chat }) => chat.agent?.phase === 'ending',
    );
    const { process } = (ending ?? this.chat).claude.cli;
    this.event({ type: 'exited', process, code, stderr });
  }

  initialized(account = { tokenSource: 'none', apiKeySource: 'KEY', apiProvider: 'firstParty' }) {
    const response = { subtype: 'success', request_id: 'initialize', response: { account } };
    this.cli({ type: 'control_response', response });
  }

  begin(uuid) {
    this.cli({ type: 'system', subtype: 'session_state_changed', state: 'running' });
    this.cli({ type: 'command_lifecycle', command_uuid: uuid, state: 'started' });
    this.cli({ type: 'system', subtype: 'init', session_id: 'session-1', model: 'model-1' });
  }

  idle() {
    this.cli({ type: 'system', subtype: 'session_state_changed', state: 'idle' });
  }

  stream(event, extra = {}) {
    this.cli({ type: 'stream_event', parent_tool_use_id: null, event, ...extra });
  }

  streamText(messageId, ...pieces) {
    this.stream({ type: 'message_start', message: { id: messageId } });
    this.stream({
      type: 'content_block_start',
      index: 0,
      content_block: { type: 'text', text: '' },
    });
    for (const text of pieces) this.delta(text);
  }

  delta(text) {
    this.stream({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } });
  }

  block(messageId, block, extra = {}) {
    this.cli({ type: 'assistant', message: { id: messageId, content: [block] }, ...extra });
  }

  toolResult(id, content, is_error = false, extra = {}) {
    const result = { type: 'tool_result', tool_use_id: id, content, is_error };
    this.cli({ type: 'user', message: { content: [result] }, ...extra });
  }

  request(request_id, request) {
    this.cli({ type: 'control_request', request_id, request });
  }

  ask(id, name = 'Bash', input = { command: 'make' }, extra = {}) {
    const tool_use_id = `use-${id}`;
    this.writeCall(tool_use_id, name, input);
    this.request(id, { subtype: 'can_use_tool', tool_name: name, input, tool_use_id, ...extra });
  }

  mcp(id, message) {
    this.request(id, { subtype: 'mcp_message', server_name: 'unity', message });
  }

  call(id, name, args = {}) {
    this.writeCall(`use-${id}`, `mcp__unity__${name}`, args);
    this.startCall(id, name, args);
  }

  writeCall(id, name, input, extra) {
    this.block(this.message ?? `message-${id}`, { type: 'tool_use', id, name, input }, extra);
  }

  startCall(id, name, args = {}) {
    const params = { name, arguments: args, _meta: { 'claudecode/toolUseId': `use-${id}` } };
    this.mcp(id, { id: `rpc-${id}`, method: 'tools/call', params });
  }

  ping(id) {
    const params = { name: 'uap_ping', _meta: { 'claudecode/toolUseId': `use-${id}` } };
    this.mcp(id, { id: `rpc-${id}`, method: 'tools/call', params });
  }

  /** The replies to a tool call, each as its text after `ok` or `error`. */
  repliesTo(id) {
    return this.answersTo(id).map(
      ({ mcp_response: { result } }) =>
        `${result.isError ? 'error' : 'ok'} ${result.content[0].text}`,
    );
  }

  outcome(id, value) {
    this.editor({ type: 'outcome', id, status: 'ok', value });
  }
}
