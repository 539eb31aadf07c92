// `npm test`: every check, quickest first. `npm test -- lint browser` runs only those named.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { errorText } from '../src/workers/base/parse-json.ts';
import { checkPackageIsCurrent, checkToolsDoc, checkTranslations } from './check-generated.ts';
import { ROOT, runTool } from './repository.ts';

const SOLUTION = 'AgentPanel.slnx';
/** Ends an end-to-end test file that hangs where no wait of its own has a limit. */
const HUNG_FILE_MS = 20 * 60_000;

function run(program: string, ...args: string[]): void {
  const env = { ...process.env, MSBUILDDISABLENODEREUSE: '1' };
  execFileSync(program, args, { cwd: ROOT, env, stdio: ['ignore', 'inherit', 'inherit'] });
}

const CHECKS: Record<string, () => void | Promise<void>> = {
  lint() {
    runTool('prettier', ['--check', '--log-level', 'warn', '.']);
    runTool('eslint', ['--max-warnings', '0', '.']);
    runTool('tsc', []);
  },
  async generated() {
    checkTranslations();
    await checkToolsDoc();
    await checkPackageIsCurrent();
  },
  browser: () => runTool('wtr', []),
  dotnet() {
    // With the analysers, and the Editor code under both Unity versions' defines.
    run('dotnet', 'build', SOLUTION, '--disable-build-servers', '--verbosity', 'quiet');
    run('dotnet', 'format', SOLUTION, '--verify-no-changes', '--no-restore');
    run('dotnet', 'test', SOLUTION, '--no-build', '--maxcpucount:1');
  },
  e2e() {
    const files = readdirSync(`${ROOT}/test/e2e`).filter((name) => name.endsWith('.test.ts'));
    const options = ['--test', '--test-concurrency=2', '--test-reporter=spec'];
    run(
      process.execPath,
      '--import',
      'tsx',
      ...options,
      `--test-timeout=${HUNG_FILE_MS}`,
      ...files.map((name) => `test/e2e/${name}`),
    );
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const failed: string[] = [];
for (const name of names) {
  const start = Date.now();
  console.log(`\n== ${name}`);
  try {
    const check = CHECKS[name];
    if (!check) throw new Error(`No such check. There are: ${Object.keys(CHECKS).join(', ')}.`);
    await check();
  } catch (error) {
    console.error(errorText(error));
    failed.push(name);
  }
  console.log(`== ${name} took ${Math.round((Date.now() - start) / 1000)} s`);
}
if (failed.length > 0) console.error(`\nFailed: ${failed.join(', ')}`);
console.log(`checks: ${names.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
