import { z } from 'zod';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { loadSettings } from '../../core/settings/settings-file.ts';
import { StoredLoadedSettings } from '../../core/settings/settings.ts';
import { SettingsFiles } from '../grants.ts';
import { ProjectScan } from './project-commands.ts';
import { scanProject } from './scan-project.ts';
import { settingsFilesOf } from './settings-places.ts';

/** The oldest CLI on which the panel's fail-closed hooks have been seen to work. */
export const MINIMUM_CLI_VERSION = '2.1.358';
const VERSION_TIMEOUT_MS = 30_000;

const text = z.string();

export const LaunchCheck = StoredLoadedSettings.extend({
  cli: z.union([
    z.object({ kind: z.literal('cliMissing'), setting: text, searched: z.array(text) }),
    z.object({ kind: z.literal('cliTooOld'), path: text, version: text, minimum: text }),
    z.object({ kind: z.literal('cliBroken'), path: text, detail: text }),
    /** `path` is what to call it: the script, where `file` is Node. */
    z.object({ file: text, args: z.array(text), path: text, version: text }),
  ]),
  project: ProjectScan,
  settingsFiles: SettingsFiles.nullable(),
});
export type LaunchCheck = z.infer<typeof LaunchCheck>;

export async function checkLaunch(host: HostAccess): Promise<LaunchCheck> {
  const loaded = await loadSettings(host);
  const cli = await findCli(host, loaded.settings.cliPath);
  const settingsFiles = await settingsFilesOf(host).catch(() => null);
  // Last, so that as little time as possible passes between this look and the CLI's own.
  return { ...loaded, cli, settingsFiles, project: await scanProject(host) };
}

async function findCli(host: HostAccess, setting: string): Promise<LaunchCheck['cli']> {
  let path = setting;
  try {
    const { found, searched } = await host.request('findCli', { setting });
    if (!found) return { kind: 'cliMissing', setting, searched };
    path = found.args[0] ?? found.file;
    const version = await versionOf(host, found);
    const minimum = MINIMUM_CLI_VERSION;
    const tooOld = version.localeCompare(minimum, 'en', { numeric: true }) < 0;
    return tooOld ? { kind: 'cliTooOld', path, version, minimum } : { ...found, path, version };
  } catch (error) {
    return { kind: 'cliBroken', path, detail: errorText(error) };
  }
}

async function versionOf(host: HostAccess, cli: { file: string; args: string[] }): Promise<string> {
  const { code, stdout, stderr } = await host.request('run', {
    file: cli.file,
    args: [...cli.args, '--version'],
    timeoutMs: VERSION_TIMEOUT_MS,
  });
  const version = /(\d+\.\d+\.\d+)\S* \(Claude Code\)/.exec(stdout)?.[1];
  if (code === 0 && version) return version;
  const end = code === null ? `timeout (${VERSION_TIMEOUT_MS / 1000} s)` : `exit ${code}`;
  throw new Error(`--version: ${end}\n${stdout}${stderr}`.trim());
}
