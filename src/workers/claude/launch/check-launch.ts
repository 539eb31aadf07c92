import { z } from 'zod';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { loadSettings } from '../../core/settings/settings-file.ts';
import { StoredLoadedSettings } from '../../core/settings/settings.ts';
import { SettingsFiles } from '../grants.ts';
import { ProjectScan } from './project-commands.ts';
import { scanProject } from './scan-project.ts';
import { settingsFilesOf } from './settings-places.ts';
import { describeSurroundings } from './surroundings.ts';
import { updateCommand } from './terminal-commands.ts';

/** An older CLI lets a call run when the panel's hook fails. docs/compatibility.md says how this was found. */
export const MINIMUM_CLI_VERSION = '2.1.317';
const VERSION_TIMEOUT_MS = 30_000;

const text = z.string();

export const LaunchCheck = StoredLoadedSettings.extend({
  cli: z.union([
    z.object({ kind: z.literal('cliMissing'), setting: text, searched: z.array(text) }),
    z.object({
      kind: z.literal('cliTooOld'),
      path: text,
      version: text,
      minimum: text,
      command: text.default('claude update'),
    }),
    z.object({ kind: z.literal('cliBroken'), path: text, detail: text }),
    /** `path` is what to call it: the script, where `file` is Node. */
    z.object({ file: text, args: z.array(text), path: text, version: text }),
  ]),
  project: ProjectScan,
  settingsFiles: SettingsFiles.nullable(),
  surroundings: text.optional(),
});
export type LaunchCheck = z.infer<typeof LaunchCheck>;

export async function checkLaunch(host: HostAccess): Promise<LaunchCheck> {
  const loaded = await loadSettings(host);
  const cli = await findCli(host, loaded.settings.cliPath);
  const [settingsFiles, surroundings] = await Promise.all([
    settingsFilesOf(host).catch(() => null),
    describeSurroundings(host),
  ]);
  // Last, so that as little time as possible passes between this look and the CLI's own.
  return { ...loaded, cli, settingsFiles, surroundings, project: await scanProject(host) };
}

/** A forgotten old copy must not hide a good one. If none will do, the first is the one to mend. */
async function findCli(host: HostAccess, setting: string): Promise<LaunchCheck['cli']> {
  const unusable: string[] = [];
  let problem: LaunchCheck['cli'] | undefined;
  try {
    for (;;) {
      const { found, searched } = await host.request('findCli', { setting, skip: unusable });
      if (!found || unusable.includes(pathOf(found)))
        return problem ?? { kind: 'cliMissing', setting, searched };
      const checked = await checkCli(host, found);
      if (!('kind' in checked)) return checked;
      problem ??= checked;
      unusable.push(pathOf(found));
    }
  } catch (error) {
    return problem ?? { kind: 'cliBroken', path: setting, detail: errorText(error) };
  }
}

type Command = { file: string; args: string[] };

const pathOf = ({ file, args }: Command): string => args[0] ?? file;

async function checkCli(host: HostAccess, cli: Command): Promise<LaunchCheck['cli']> {
  const [path, minimum] = [pathOf(cli), MINIMUM_CLI_VERSION];
  try {
    const version = await versionOf(host, cli);
    if (version.localeCompare(minimum, 'en', { numeric: true }) >= 0)
      return { ...cli, path, version };
    const real = await host.request('resolvePath', { path });
    const command = updateCommand(path, real.path, host.info.platform);
    return { kind: 'cliTooOld', path, version, minimum, command };
  } catch (error) {
    return { kind: 'cliBroken', path, detail: errorText(error) };
  }
}

async function versionOf(host: HostAccess, cli: Command): Promise<string> {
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
