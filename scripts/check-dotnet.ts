// Builds, formats and tests the C#.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { dotnetRootFor } from './dotnet-roots.ts';
import { ROOT } from './repository.ts';

const SOLUTION = 'AgentPanel.slnx';
/** These runs are too short to repay the profiling of hot code. */
const TOOL_ENVIRONMENT = { DOTNET_TieredPGO: '0' };

function dotnet(args: string[], variables = {}): void {
  const env = { ...process.env, MSBUILDDISABLENODEREUSE: '1', ...variables };
  execFileSync('dotnet', args, { cwd: ROOT, env, stdio: ['ignore', 'inherit', 'inherit'] });
}

/** One compiler serves all projects, so the analysers warm up once. It is this run's own, and ends with it. */
function build(): void {
  const pipe = `agent-panel-check-${process.pid}`;
  const options = ['--verbosity', 'quiet', '--maxcpucount:1', `-p:SharedCompilationId=${pipe}`];
  try {
    dotnet(['build', SOLUTION, ...options], TOOL_ENVIRONMENT);
  } finally {
    const version = execFileSync('dotnet', ['--version'], { cwd: ROOT, encoding: 'utf8' }).trim();
    const server = join(dotnetRootFor('6000.5'), 'sdk', version, 'Roslyn/bincore/VBCSCompiler.dll');
    spawnSync('dotnet', ['exec', server, `-pipename:${pipe}`, '-shutdown']);
  }
}

export function checkDotnet(): void {
  // The build runs the analysers, and compiles the Editor code under both Unity versions' defines.
  build();
  // This checks only white space and the order of usings, since the analysers have just run.
  const format = ['--verify-no-changes', '--no-restore', '--diagnostics', 'IMPORTS'];
  dotnet(['format', SOLUTION, ...format], TOOL_ENVIRONMENT);
  // Building the tests for Wine would download a Windows runtime, so they are read as plain files.
  dotnet(['format', 'whitespace', 'test/windows', '--folder', '--verify-no-changes']);
  dotnet(['test', SOLUTION, '--no-build', '--maxcpucount:1']);
}
