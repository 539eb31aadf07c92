// Where the CLI looks for a project's settings.
import type { HostAccess } from '../../base/host-channel.ts';
import { projectAndAncestors, resolvePath } from '../../base/paths.ts';
import { readFile } from '../../base/read-file.ts';
import type { SettingsFiles } from '../grants.ts';

export interface SettingsPlaces {
  /** The project and the folders above it, as written and as they really are, then `repository`. */
  folders: string[];
  project: string;
  /** Where the CLI keeps local settings: the git root, of the main checkout for a worktree. */
  repository: string;
}

const asFolder = (path: string): string => path.replace(/\/?$/, '/');

/** Folders end in a slash. */
export async function settingsPlaces(host: HostAccess): Promise<SettingsPlaces> {
  const { info } = host;
  const real = await host.request('resolvePath', { path: info.projectPath });
  const above = projectAndAncestors({ ...info, projectPath: real.path });
  const project = asFolder(resolvePath(real.path, info));
  const repository = (await repositoryAmong(above, host)) ?? project;
  const folders = [...new Set([...above, ...projectAndAncestors(info), repository])];
  return { folders, project, repository };
}

export async function settingsFilesOf(host: HostAccess): Promise<SettingsFiles> {
  const { project, repository } = await settingsPlaces(host);
  // On Windows the CLI does not look for the repository's root.
  const local = host.info.platform === 'windows' ? project : repository;
  return {
    localSettings: `${local}.claude/settings.local.json`,
    projectSettings: `${project}.claude/settings.json`,
    userSettings: resolvePath('~/.claude/settings.json', host.info),
  };
}

async function repositoryAmong(folders: string[], host: HostAccess): Promise<string | undefined> {
  for (const folder of folders) {
    const { kind } = await host.request('resolvePath', { path: `${folder}.git` });
    if (kind === 'folder') return folder;
    if (kind === 'file') return (await mainCheckoutOf(folder, host)) ?? folder;
  }
  return undefined;
}

/** A worktree's `.git` file names its own git folder, and that names the common one. A submodule's does not. */
async function mainCheckoutOf(folder: string, host: HostAccess): Promise<string | undefined> {
  const pointer = await readFile(host, `${folder}.git`);
  const gitDir = pointer.status === 'ok' && /^gitdir:(.+)/.exec(pointer.text)?.[1]?.trim();
  if (!gitDir) return undefined;
  const own = resolvePath(gitDir, host.info, folder);
  const common = await readFile(host, `${own}/commondir`);
  if (common.status !== 'ok') return undefined;
  return asFolder(resolvePath(`${common.text.trim()}/..`, host.info, own));
}
