// Paths of the host's system, by their text alone. Results use forward slashes.
import type { HostInfo } from '../../bridge/host-messages.ts';

type Place = Pick<HostInfo, 'platform' | 'projectPath' | 'userPath'>;

const ROOT = { windows: /^(?:[a-z]:\/|\/\/[^/]+\/[^/]+\/?)/i, unix: /^\// };

function withForwardSlashes(path: string, host: Place): string {
  if (host.platform !== 'windows') return path;
  return path
    .replaceAll('\\', '/')
    .replace(/^\/\?\?\//, '//?/')
    .replace(/^\/\/[?.]\/UNC\//i, '//')
    .replace(/^\/\/[?.]\//, '')
    .replace(/^\/([a-z])\//i, '$1:/'); // as Git Bash spells a drive
}

function split(path: string, host: Place, base: string): { root: string; names: string[] } {
  const rootOf = (text: string) =>
    ROOT[host.platform === 'windows' ? 'windows' : 'unix'].exec(text);
  const expanded = /^~($|[\\/])/.test(path) ? host.userPath + path.slice(1) : path;
  let full = withForwardSlashes(expanded, host);
  if (!rootOf(full)) {
    const start = withForwardSlashes(base, host);
    // On Windows a leading slash means the root of the present drive.
    full = `${full.startsWith('/') ? (rootOf(start)?.[0] ?? '') : start}/${full}`;
  }
  const root = rootOf(full)?.[0] ?? '';
  const names: string[] = [];
  for (const name of full.slice(root.length).split('/')) {
    if (name === '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return { root: root.replace(/\/?$/, '/'), names };
}

export function resolvePath(path: string, host: Place, base = host.projectPath): string {
  const { root, names } = split(path, host, base);
  return root + names.join('/');
}

/** Null for a root. */
export function parentOf(path: string, host: Place): string | null {
  const { root, names } = split(path, host, host.projectPath);
  return names.length === 0 ? null : root + names.slice(0, -1).join('/');
}

/** Windows and macOS ignore letter case, and macOS also how a kana is composed. */
export const comparable = (text: string, host: Place): string =>
  host.platform === 'linux' ? text : text.normalize().toLowerCase();

export function isWithin(path: string, folder: string, host: Place): boolean {
  const asFolder = (text: string) => comparable(resolvePath(text, host), host).replace(/\/?$/, '/');
  return asFolder(path).startsWith(asFolder(folder));
}

/** Relative to the project for a file inside it, else in full. */
export function displayPath(path: string, host: Place): string {
  if (!isWithin(path, host.projectPath, host)) return resolvePath(path, host);
  const depth = split(host.projectPath, host, '').names.length;
  const relative = split(path, host, host.projectPath).names.slice(depth).join('/') || '.';
  // A folder of the project called `~` must not read as the user's home.
  return relative.replace(/^(?=~(\/|$))/, './');
}

/** The project's folder, then each one above it. All end in a slash. */
export function projectAndAncestors(host: Place): string[] {
  const { root, names } = split(host.projectPath, host, '');
  const folders = [root];
  for (const name of names) folders.unshift(`${folders[0]}${name}/`);
  return folders;
}

/**
 * On Windows, a device or a share that neither the project nor the user's folder is on. Merely looking at
 * such a path connects to its host, and signs in there as the user.
 */
export function isOnNetwork(path: string, host: Place, base = host.projectPath): boolean {
  if (host.platform !== 'windows') return false;
  if (/^(?:[\\/]{2}[?.]|[\\/]\?\?)[\\/](?![a-z]:|UNC[\\/])/i.test(path)) return true;
  const shareOf = (text: string): string => split(text, host, base).root.toLowerCase();
  const share = shareOf(path);
  return share.startsWith('//') && ![host.projectPath, host.userPath].map(shareOf).includes(share);
}
