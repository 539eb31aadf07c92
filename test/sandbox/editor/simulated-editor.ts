import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { openDotnetSdk } from './dotnet-sdk.ts';
import { installUnity, type UnityVersion } from './unity-installation.ts';

export interface SimulatedEditorOptions {
  project: string;
  packageDir: string;
  unity: UnityVersion;
  /** A folder with dotnet, sdk/ and shared/. It plays the .NET inside Unity. */
  dotnetRoot: string;
  /** The editor's whole environment. Its PATH must lead to `mono`. */
  env: Record<string, string>;
}

export interface SimulatedEditor {
  pid: number;
  /** Gives the answer line, `ok [json]` or `error <why>`. Commands run in order. */
  command(line: string): Promise<string>;
  exited: Promise<number | null>;
}

/** The assemblies that Unity compiles only in a project with this package. */
const OPTIONAL_ASSEMBLIES = {
  'AgentPanel.TestRunner.dll': '"com.unity.test-framework"',
  'AgentPanel.InputSystem.dll': '"com.unity.inputsystem"',
  'AgentPanel.UGui.dll': '"com.unity.ugui"',
};
const GONE = 'error the editor has exited';

/** Resolves once the package is loaded. Its window is closed, and it has started nothing. */
export async function startSimulatedEditor(
  options: SimulatedEditorOptions,
): Promise<SimulatedEditor> {
  const packageDir = resolve(options.packageDir);
  const sdk = await openDotnetSdk(resolve(options.dotnetRoot));
  const unity = await installUnity(sdk, options.unity, packageDir);
  const manifest = join(options.project, 'Packages/manifest.json');
  const packages = existsSync(manifest) ? readFileSync(manifest, 'utf8') : '';
  const isLeftOut = (path: string): boolean =>
    Object.entries(OPTIONAL_ASSEMBLIES).some(
      ([file, name]) => path.endsWith(file) && !packages.includes(name),
    );
  const editor = spawn(
    'mono',
    [
      '--debug',
      ...[unity.program, resolve(options.project), packageDir, unity.contents],
      ...[sdk.dotnet, join(sdk.roslyn, 'csc.dll'), unity.scriptOptions],
      ...unity.packageAssemblies.filter((path) => !isLeftOut(path)),
    ],
    { env: options.env, stdio: ['pipe', 'pipe', 'inherit'] },
  );
  const exited = new Promise<number | null>((done) => editor.once('exit', done));
  const answers = createInterface({ input: editor.stdout })[Symbol.asyncIterator]();
  // A write to a dead editor fails, and its command is answered with GONE.
  editor.stdin.on('error', () => undefined);
  await once(editor, 'spawn');

  async function nextAnswer(): Promise<string> {
    const answer = await answers.next();
    return answer.done ? GONE : answer.value;
  }

  if ((await nextAnswer()) !== 'ok' || editor.pid === undefined) {
    throw new Error('The simulated editor did not start. Its output above says why.');
  }
  return {
    pid: editor.pid,
    exited,
    command(line) {
      if (/[\r\n]/.test(line)) return Promise.resolve('error a command must be one line');
      editor.stdin.write(`${line}\n`);
      // Mono's exit waits for the thread that reads commands, and may fail to interrupt its read.
      if (/^\s*quit( |$)/i.test(line)) editor.stdin.end();
      return nextAnswer();
    },
  };
}
