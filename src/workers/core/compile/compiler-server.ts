// A compiler server of this project's own, never Unity's. If it cannot start, csc compiles by itself.
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import type { HostAccess } from '../../base/host-channel.ts';

export const SERVER_IDLE_SECONDS = 900;
const TIMEOUT_MS = 300_000;

/** .NET's defaults suit a server that runs for days. These halve the first compile. Numbers are in hex. */
const QUICK_START = {
  // Nothing is measured in order to optimise it later.
  DOTNET_TieredPGO: '0',
  // Only the hottest methods are compiled again, and at once.
  DOTNET_TC_CallCountThreshold: '2000',
  DOTNET_TC_CallCountingDelayMs: '0',
  DOTNET_gcConcurrent: '0',
  DOTNET_GCgen0size: '4000000',
};

/** Throws when there is no answer in time. */
export async function runOnServer(
  host: HostAccess,
  { dotnet: file, csc, env }: AssemblyPlan['compiler'],
  project: string,
  responseFile: string,
): Promise<{ code: number; stdout: string; stderr: string }> {
  const { code, ...output } = await host.request('run', {
    file,
    args: [
      'exec',
      csc,
      `-shared:agent-panel-${project}`,
      `-keepalive:${SERVER_IDLE_SECONDS}`,
      '-noconfig',
      '-utf8output',
      '-preferreduilang:en-US',
      `@${responseFile}`,
    ],
    env: { ...QUICK_START, ...env, DOTNET_HOST_PATH: file },
    inProject: true,
    leavesServer: true,
    timeoutMs: TIMEOUT_MS,
  });
  if (code === null) throw new Error(`no answer in ${TIMEOUT_MS / 1000} s`);
  return { code, ...output };
}
