// Runs the host's Windows code under Wine, on Microsoft's .NET runtime. Wine is not Windows.
// The tests use .NET 10, because .NET 6 crashes under Wine 8 when it throws an exception.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/repository.ts';

const LIMIT_MS = 15 * 60_000;

function build(output: string): void {
  const project = join(ROOT, 'test/windows/Windows.Tests.csproj');
  const options = ['--output', output, '--verbosity', 'quiet', '--disable-build-servers'];
  execFileSync('dotnet', ['build', project, ...options], { stdio: 'inherit' });
}

function runUnderWine(folder: string, filter: string): number {
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: 'C.UTF-8',
    // Not in the repository: it has a link to the root, which tools that walk the tree would follow.
    WINEPREFIX: join(folder, 'wine'),
    WINEDEBUG: '-all',
    // No download of Gecko, no desktop menus, and no debugger that would keep a crashed program waiting.
    WINEDLLOVERRIDES: 'mshtml=;winemenubuilder.exe=;winedbg.exe=',
  };
  const options = { cwd: folder, env, stdio: 'inherit', timeout: LIMIT_MS } as const;
  const set = (key: string, name: string, value: string) =>
    execFileSync('wine', ['reg', 'add', key, '/v', name, '/d', value, '/f'], options);
  try {
    set('HKCU\\Software\\Wine', 'Version', 'win10');
    // With this driver a program can have a window though there is no display.
    set('HKCU\\Software\\Wine\\Drivers', 'Graphics', 'null');
    spawnSync('wineserver', ['--wait'], options);
    const program = join(folder, 'bin/Windows.Tests.exe');
    return spawnSync('wine', [program, 'tests', filter], options).status ?? 1;
  } finally {
    // It ends only this prefix's processes.
    spawnSync('wineserver', ['--kill'], options);
  }
}

if (spawnSync('wine', ['--version']).error) {
  console.error('This needs Wine. On Debian: apt-get install wine wine64');
  process.exit(1);
}
const folder = mkdtempSync(join(tmpdir(), 'パネル の test '));
try {
  build(join(folder, 'bin'));
  process.exitCode = runUnderWine(folder, process.argv[2] ?? '');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
