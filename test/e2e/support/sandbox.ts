// Drives `npm start` through its public interface, with a model scripted by the test.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PNG } from 'pngjs';
import { CACHE_DIR, ROOT } from '../../../scripts/repository.ts';
import { startMessagesApi } from '../../sandbox/model/messages-api.ts';
import { readTurn } from '../../sandbox/model/turn.ts';
import { lastingFolderFor } from '../../sandbox/workspace.ts';
import { followJournal } from './journal.ts';
import { closeTabs, openTab } from './tab.ts';
import { PATIENCE_MS, eventually, until } from './waiting.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'agent-panel-test-'));
export const STATE = join(scratch, 'ユーザー state');
export const HOME = join(lastingFolderFor(STATE), 'home');
// A host's folder is named by its content, so one build serves all tests.
mkdirSync(join(CACHE_DIR, 'hosts'), { recursive: true });
mkdirSync(STATE);
symlinkSync(join(CACHE_DIR, 'hosts'), join(STATE, 'hosts'));
export const forgetHostBuilds = () => rmSync(join(STATE, 'hosts'), { recursive: true });

process.on('exit', () => {
  for (const folder of [scratch, dirname(HOME)]) rmSync(folder, { recursive: true, force: true });
});

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const text =
      typeof content === 'string' || content instanceof Uint8Array
        ? content
        : JSON.stringify(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, {
      mode: String(text).startsWith('#!') ? 0o755 : 0o644,
    });
  }
}

export function copySample(project, files = {}) {
  cpSync(join(ROOT, 'test/sandbox/sample'), project, { recursive: true });
  writeFiles(project, files);
}

export function newProject(files = {}, name = 'テスト project (1)') {
  const project = join(mkdtempSync(join(scratch, 'p')), name);
  copySample(project, files);
  return project;
}

/** A sandbox for this test alone. See `launchSandbox` for the options. */
export async function startSandbox(test, options) {
  const launched = launchSandbox(options);
  test.after(async () => {
    await closeTabs(test);
    await (await launched.catch(() => null))?.stop();
  });
  return launched;
}

/** `script` gets where the turn stands, and gives the model's reply. Without one the demo plays. */
export async function launchSandbox({
  script,
  project = newProject(),
  settings,
  args = [],
  keepsRequests = true,
} = {}) {
  const requests = [];
  const api = await startMessagesApi((request) => {
    if (keepsRequests) requests.push(request);
    return script(readTurn(request), project, request);
  });
  const options = ['--no-open', '--project', project, '--state', STATE, ...args];
  if (script) options.push('--api-url', api.url);
  if (settings) {
    writeFiles(dirname(project), { 'settings.json': settings });
    options.push('--settings', join(dirname(project), 'settings.json'));
  }
  const child = spawn(process.execPath, ['--import', 'tsx', 'test/sandbox/main.ts', ...options], {
    cwd: ROOT,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value ?? 'error the sandbox has exited';
  let journal = null;
  async function stop() {
    child.kill();
    const giveUp = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
    const [, signal] = await exited;
    clearTimeout(giveUp);
    api.close();
    journal?.close();
    assert.notEqual(signal, 'SIGKILL', 'The sandbox did not quit.');
  }

  const url = /^Panel: (\S+)$/.exec(await nextLine())?.[1];
  if (!url) await stop();
  assert.ok(url, 'The sandbox did not start.');
  /** What the editor had counted before this test, beyond what a new one has. */
  let earlier = { domains: 0, refreshes: 0, steps: 0, opened: 0, urls: 0 };

  const sandbox = {
    project,
    url,
    requests,
    exited,
    stop,
    get prompts() {
      return requests
        .map(readTurn)
        .flatMap(({ prompt, results }) => (results.length ? [] : prompt));
    },
    /** The tool results of the latest request's turn. */
    get results() {
      return readTurn(requests.at(-1)).results;
    },
    /** For the next test: its script, and logs and counts as in a new sandbox. */
    async startOver(nextScript) {
      const { domains, refreshes, steps, opened } = await sandbox.run('editor');
      const { urls } = await sandbox.run('window');
      earlier = {
        domains: domains - 1,
        refreshes,
        steps,
        opened: opened.length,
        urls: urls.length - 1,
      };
      script = nextScript;
      requests.length = 0;
      journal.forget();
    },
    editorIs: (expected) =>
      eventually(async () => {
        const state = await sandbox.run('editor');
        for (const count of ['domains', 'refreshes', 'steps']) state[count] -= earlier[count];
        state.opened.splice(0, earlier.opened);
        assert.deepEqual({ ...state, ...expected }, state);
      }),
    windowHas: (expected) =>
      eventually(async () => {
        const state = await sandbox.run('window');
        // The first is the tab's own address.
        state.urls.splice(1, earlier.urls);
        assert.deepEqual(state, { ...state, ...expected });
      }),
    answerTo(command) {
      child.stdin.write(`${command}\n`);
      return nextLine();
    },
    /** Runs the commands in order, and gives the last one's value. */
    async run(...commands) {
      let answer;
      for (const command of commands) {
        answer = await sandbox.answerTo(command);
        assert.match(answer, /^ok\b/, `${command}: ${answer}`);
      }
      return JSON.parse(answer.slice(2) || 'null');
    },
    async shot(file = join(dirname(project), 'window.png')) {
      await sandbox.run(`shot ${file}`);
      return PNG.sync.read(readFileSync(file));
    },
    /** The docked page's composer has the caret only while that page is the active one. */
    windowIs: (state) =>
      eventually(async () => {
        const { ime } = await sandbox.run('window');
        assert.equal(ime ? 'active' : 'standby', state);
      }),
    stateFile: (name) => readFileSync(join(state, name), 'utf8'),
    clis: () =>
      JSON.parse(sandbox.stateFile('children.json')).children.flatMap(({ role, pid }) =>
        role === 'cli' ? pid : [],
      ),
    stateFileHas: (name, text) => until(() => sandbox.stateFile(name).includes(text)),
    /** Every event so far, whether or not the journal has been cut since. */
    journal: () => journal.events(),
    /** Waits until the editor has sent a report with the text, and gives that event. */
    editorReported: (text) =>
      eventually(() => {
        const report = sandbox
          .journal()
          .findLast(({ type, body }) => type === 'editorReport' && body.includes(text));
        assert.ok(report, `The editor has not reported ${text}.`);
        return report;
      }),
    /** Waits until the CLI has printed this many lines with the text. */
    journalHas: (text, count = 1) =>
      until(() => sandbox.journal().filter(({ line }) => line?.includes(text)).length >= count),
    openTab: (options) => openTab(url, options),
    read: (file) => readFileSync(join(project, file), 'utf8'),
  };
  const { state } = await sandbox.run('paths');
  journal = followJournal(state);
  return Object.assign(sandbox, { state });
}
