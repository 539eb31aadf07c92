// `npm test`: every check. `npm test -- lint browser` runs only those named, and `--quick` the quick ones.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkDotnet } from './check-dotnet.ts';
import { checkEndToEnd, checkOneTurn } from './check-e2e.ts';
import { ONE_CHECK, runChecks } from './check-runner.ts';
import { CACHE_DIR, ROOT, runTool } from './repository.ts';

const cacheOf = (tool: string): string => join(CACHE_DIR, 'lint', tool);
const cached = (tool: string): string[] => [
  '--cache',
  '--cache-strategy=content',
  `--cache-location=${cacheOf(tool)}`,
];

/** Quickest first. A check fails by throwing. */
const CHECKS: Record<string, () => void | Promise<void>> = {
  lint() {
    runTool('prettier', ['--check', '--log-level=warn', ...cached('prettier'), '.', '!.cache/**']);
    runTool('eslint', ['--max-warnings=0', ...cached('eslint'), '.']);
    runTool('tsc', ['--incremental', '--tsBuildInfoFile', cacheOf('tsc')]);
    runTool('depcruise', ['src']);
  },
  async generated() {
    // It loads Vite and the Worker's tools, which no other check should wait for.
    const generated = await import('./check-generated.ts');
    generated.checkTranslations();
    await generated.checkToolsDoc();
    await generated.checkPackageIsCurrent();
  },
  worker() {
    const args = ['--import', 'tsx', '--test-reporter=spec', 'test/worker/all.ts'];
    execFileSync(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] });
  },
  turn: checkOneTurn,
  browser: () => runTool('wtr', []),
  dotnet: checkDotnet,
  e2e: checkEndToEnd,
};
const QUICK = ['lint', 'worker', 'turn', 'browser'];
/** `turn` is left out, because `e2e` includes it. */
const COMPLETE = Object.keys(CHECKS).filter((name) => name !== 'turn');

async function runOne(name = ''): Promise<void> {
  try {
    const check = CHECKS[name];
    if (!check) throw new Error(`No such check. There are: ${Object.keys(CHECKS).join(', ')}.`);
    await check();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

async function runAll(names: string[]): Promise<void> {
  const failed = await runChecks(fileURLToPath(import.meta.url), names);
  if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
  console.log(`checks: ${names.length - failed.length} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}

const args = process.argv.slice(2);
if (args[0] === ONE_CHECK) {
  await runOne(args[1]);
} else if (args[0] === '--quick') {
  await runAll(QUICK);
} else if (args.length > 0) {
  await runAll(args);
} else {
  // ESLint's cache overlooks what a changed type does to the files that use it.
  rmSync(cacheOf('eslint'), { force: true });
  await runAll(COMPLETE);
}
