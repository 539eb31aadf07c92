// Runs the end-to-end tests: all of them, or one turn.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { openDotnetSdk } from '../test/sandbox/editor/dotnet-sdk.ts';
import { installUnity } from '../test/sandbox/editor/unity-installation.ts';
import { canProvideDotnet6, dotnetRootFor } from './dotnet-roots.ts';
import { CACHE_DIR, PACKAGE_DIR, ROOT } from './repository.ts';

const FOLDER = join(ROOT, 'test/e2e');
const SUFFIX = '.test.ts';
/** Ends a test file that hangs where no wait of its own has a limit. */
const HUNG_FILE_MS = 20 * 60_000;
/** Long files go first and short ones last, so that neither core is left idle at the end. */
const FIRST = [
  'kills',
  'installation',
  'recovery',
  'belongings',
  'checking',
  'scenes',
  'soak',
  'script-gate',
];
const LAST = ['history', 'first-run', 'context', 'main-turn', 'limits', 'safety'];

/** `node --test` would sort the files by name. */
async function runInOrder(names: string[]): Promise<void> {
  const files = names.map((name) => join(FOLDER, name + SUFFIX));
  let failures = 0;
  const tests = run({ files, concurrency: 2, timeout: HUNG_FILE_MS });
  tests.on('test:fail', () => failures++);
  await pipeline(tests, new spec(), process.stdout, { end: false });
  if (failures > 0) throw new Error('An end-to-end test failed.');
}

/** On a new machine, two files would otherwise fetch and build the same things at once. */
async function prepareEditors(): Promise<void> {
  if (canProvideDotnet6()) dotnetRootFor('2022.3');
  await installUnity(await openDotnetSdk(dotnetRootFor('6000.5')), '6000.5', PACKAGE_DIR);
}

export async function checkEndToEnd(): Promise<void> {
  await prepareEditors();
  const others = readdirSync(FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length))
    .filter((name) => !FIRST.includes(name) && !LAST.includes(name));
  await runInOrder([...FIRST, ...others, ...LAST]);
}

/** Runs on a copy of the package with a freshly built page, since `Web~` may be behind `src/`. */
export async function checkOneTurn(): Promise<void> {
  const copy = join(CACHE_DIR, 'one-turn/unity-webview-host');
  rmSync(copy, { recursive: true, force: true });
  cpSync(PACKAGE_DIR, copy, { recursive: true });
  const { buildPackage } = await import('./build-package.ts');
  await buildPackage(copy);
  process.env.PACKAGE_UNDER_TEST = copy;
  await runInOrder(['main-turn']);
}
