// A world whose guard and script jobs really run, on files in memory, with a CLI that really edits them.
import { createHash } from 'node:crypto';
import { runJob } from '../../../src/workers/app/slow-work.ts';
import { REDIRECT_REASON } from '../../../src/workers/claude/redirects.ts';
import { DEFAULT_SETTINGS } from '../../../src/workers/core/settings/settings.ts';
import { Disk } from './disk.ts';
import { CLEAN, PLAN } from './samples.ts';
import { World } from './world.ts';

const REAL_JOBS = ['judge', 'freeze', 'apply', 'listStaged', 'discardStaged', 'readMentions'];
const COMPILED = { compiled: true, result: { success: true, errors: [], errorCount: 0, at: 0 } };

class HashedDisk extends Disk {
  readBytes(args) {
    const file = super.readBytes(args);
    if (file.status !== 'ok') return file;
    return { ...file, sha256: createHash('sha256').update(file.base64, 'base64').digest('hex') };
  }
}

export class StagingWorld extends World {
  slowJobs = REAL_JOBS;
  results = { checkScripts: CLEAN, rewind: { restored: [], resumeAt: 'row-1' } };
  answered = new Set();
  uses = 0;

  static async start(files, settings = {}) {
    const world = new StagingWorld();
    world.disk = new HashedDisk({ ...files });
    world.settings = { ...DEFAULT_SETTINGS, ...settings };
    world.event({ type: 'hostStarted' });
    world.back();
    world.initialized();
    await world.say('hello');
    return world;
  }

  /** Runs the jobs, and answers as an editor whose compiles succeed, until nothing is left to do. */
  async settled(stopsEarly = () => false) {
    while (!stopsEarly()) {
      const [job] = this.openJobs;
      const call = this.done('callEditor')
        .map(({ body }) => JSON.parse(body))
        .find(({ id }) => !this.answered.has(id));
      if (job) {
        this.effects.push(job);
        const body = JSON.stringify(await runJob(this.scope, job, this.disk, null));
        this.event({ id: job.id, type: 'recorded', body });
      } else if (call) {
        this.answered.add(call.id);
        const diagnostics = { compile: null, consoleErrors: [] };
        this.outcome(call.id, { assemblies: PLAN, compile: COMPILED, diagnostics }[call.method]);
      } else return;
    }
  }

  async act(intent) {
    const id = this.user(intent);
    await this.settled();
    return id;
  }

  setLevel(autoApprove) {
    this.settings = { ...this.settings, autoApprove };
    this.user({ type: 'settingsChanged', settings: this.settings, settingsError: null });
  }

  async say(text) {
    const id = await this.act({ type: 'send', text });
    if (this.agent.phase === 'starting') this.initialized();
    this.begin(id);
    return id;
  }

  /** Runs one of the CLI's own tools through its hook, and gives what that answered. */
  async use(name, input) {
    const id = `tool-${++this.uses}`;
    this.writeCall(id, name, input);
    this.hook(name, input, id);
    await this.settled();
    const answer = this.answersTo(`hook-${id}`)[0].hookSpecificOutput ?? {};
    const { permissionDecision: decision, updatedInput: used = input } = answer;
    if (decision === 'ask') {
      const request = { tool_name: name, input: used, tool_use_id: id };
      const why = { decision_reason: REDIRECT_REASON, decision_reason_type: 'hook' };
      this.request(`ask-${id}`, { subtype: 'can_use_tool', ...request, ...why });
    }
    if (decision !== 'deny' && name !== 'Read' && name !== 'Bash') this.change(used);
    this.toolResult(id, '', decision === 'deny');
    await this.settled();
    return { ...answer, path: used.file_path };
  }

  change({ file_path, content, old_string: find, new_string: text }) {
    const before = this.disk.text(file_path);
    if (find && !before?.includes(find)) throw new Error(`${file_path} does not hold ${find}.`);
    this.save(file_path, content ?? (find ? before.replace(find, text) : text));
  }

  save(path, text) {
    this.disk.files[this.disk.keyOf(path)] = text;
  }

  edit(file_path, old_string, new_string) {
    return this.use('Edit', { file_path, old_string, new_string });
  }

  write(file_path, content) {
    return this.use('Write', { file_path, content });
  }

  async commit(args = {}) {
    this.lastCommit = `commit-${++this.uses}`;
    this.call(this.lastCommit, 'uap_scripts_commit', args);
    await this.settled();
  }

  /** The answer to the last commit. */
  get reply() {
    return this.repliesTo(this.lastCommit)[0];
  }

  answer(type, more = {}) {
    return this.act({ type, permission: this.summary.permission.id, ...more });
  }

  /** Gives the reminder, after which the turn goes on, or null if it has ended. */
  async endTurn() {
    const id = `stop-${++this.uses}`;
    this.request(id, { subtype: 'hook_callback', callback_id: 'stop', input: {} });
    await this.settled();
    const reminder = this.answersTo(id)[0].hookSpecificOutput?.additionalContext ?? null;
    if (reminder === null) this.idle();
    await this.settled();
    return reminder;
  }

  /** Ends the turn, whatever the model is reminded of. */
  async leave() {
    if (await this.endTurn()) await this.endTurn();
  }

  async leaveChat(intent) {
    await this.act(intent);
    this.exit();
    await this.settled();
  }

  get cardFiles() {
    return this.summary.permission?.files.map(({ path }) => path) ?? null;
  }

  /** By path, how each change of the bar stands. */
  get bar() {
    const files = this.summary.unapplied?.files ?? [];
    return Object.fromEntries(files.map(({ path, state }) => [path, state]));
  }

  chosen(...paths) {
    return this.summary.unapplied.files
      .filter(({ path }) => paths.includes(path))
      .map(({ path, sha256 }) => ({ path, sha256 }));
  }
}
