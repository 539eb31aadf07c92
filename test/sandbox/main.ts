// `npm start`: the real package, host, browser and CLI, on a simulated editor. See docs/development.md.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import open from 'open';
import { dotnetRootFor } from '../../scripts/dotnet-roots.ts';
import { errorText, parseObjectFile } from '../../src/workers/base/parse-json.ts';
import { startSimulatedEditor, type SimulatedEditor } from './editor/simulated-editor.ts';
import { demoScript } from './model/demo-script.ts';
import { startMessagesApi } from './model/messages-api.ts';
import { parseOptions, type SandboxOptions } from './options.ts';
import { createWorkspace, isolatedEnvironment, liveEnvironment } from './workspace.ts';

const WINDOW_READY_MS = 30_000;
const HOST_EXIT_MS = 5000;

async function run(options: SandboxOptions, cleanUps: (() => unknown)[]): Promise<void> {
  if (options.settings) await checkSettings(options.settings);
  const workspace = await createWorkspace(options);
  cleanUps.push(workspace.remove);

  let env = liveEnvironment(workspace);
  if (!options.live) {
    const api = options.apiUrl ? null : await startMessagesApi(demoScript(workspace.project));
    cleanUps.push(() => api?.close());
    env = isolatedEnvironment(workspace, options.apiUrl ?? api?.url ?? '');
  }

  const { packageDir, unity } = options;
  const dotnetRoot = dotnetRootFor(unity);
  const { project } = workspace;
  const editor = await startSimulatedEditor({ project, packageDir, unity, dotnetRoot, env });
  const { state } = await ask<{ state: string }>(editor, 'paths');
  cleanUps.push(() => quit(editor, state));
  if (options.settings) {
    await mkdir(state, { recursive: true, mode: 0o700 });
    await copyFile(options.settings, join(state, 'settings.json'));
  }

  await ask(editor, 'open');
  const { url } = await ask<{ url: string }>(editor, 'tab');
  await until(() => windowIsSettled(editor), WINDOW_READY_MS);
  console.log(`Panel: ${url}`);
  if (options.open) await open(url);

  const interrupted = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  await Promise.race([relayCommands(editor), editor.exited, interrupted]);
}

async function checkSettings(file: string): Promise<void> {
  try {
    parseObjectFile(await readFile(file, 'utf8'));
  } catch (error) {
    throw new Error(`--settings: ${file} must be a JSON object in UTF-8. ${errorText(error)}`, {
      cause: error,
    });
  }
}

async function ask<Answer>(editor: SimulatedEditor, command: string): Promise<Answer> {
  const answer = await editor.command(command);
  if (!answer.startsWith('ok')) throw new Error(`${command}: ${answer}`);
  return JSON.parse(answer.slice(2) || '{}') as Answer;
}

async function relayCommands(editor: SimulatedEditor): Promise<void> {
  let hadCommand = false;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (!line.trim()) continue;
    hadCommand = true;
    const answer = editor.command(line.trimStart());
    console.log(await answer.catch((error: unknown) => `error ${errorText(error)}`));
  }
  // Started with no input at all, as in the background, it runs until it gets a signal.
  if (!hadCommand) await editor.exited;
}

/** Input sent before the first frame would be lost. A failed window offers several buttons. */
async function windowIsSettled(editor: SimulatedEditor): Promise<boolean> {
  const { frame, buttons } = await ask<{ frame: boolean; buttons: string[] }>(editor, 'window');
  return frame || buttons.length > 1;
}

/** Waits for the host too, which still uses the folders that are removed next. */
async function quit(editor: SimulatedEditor, state: string): Promise<void> {
  await Promise.allSettled([editor.command('quit'), editor.exited]);
  await until(() => !existsSync(join(state, 'host.json')), HOST_EXIT_MS);
}

async function until(condition: () => boolean | Promise<boolean>, limitMs: number): Promise<void> {
  const deadline = Date.now() + limitMs;
  while (!(await condition()) && Date.now() < deadline) await sleep(50);
}

const cleanUps: (() => unknown)[] = [];
try {
  await run(parseOptions(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd()), cleanUps);
} catch (error) {
  console.error(errorText(error));
  process.exitCode = 1;
}
for (const cleanUp of cleanUps.reverse()) await cleanUp();
process.exit();
