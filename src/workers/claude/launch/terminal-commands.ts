// What a set-up card tells the user to run. It must work for the install that the panel found.
import type { HostInfo } from '../../../bridge/host-messages.ts';

type Platform = HostInfo['platform'];

/** The folder of a found program need not be on the terminal's PATH. On Windows this is for PowerShell. */
function invocation(path: string, platform: Platform): string {
  // A script that Node runs was installed by npm, which puts `claude` on the PATH.
  if (!path || /\.js$/i.test(path)) return 'claude';
  // PowerShell takes typographic quotes for plain ones.
  if (platform === 'windows') return `& '${path.replace(/['‘’‚‛]/g, '$&$&')}'`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export const signInCommand = (path: string, platform: Platform): string =>
  `${invocation(path, platform)} auth login`;

const PACKAGE = '@anthropic-ai/claude-code@latest';

/** By a part of the program's real path. The CLI does not update what a package manager installed. */
const MANAGED: [RegExp, string][] = [
  [/\/Caskroom\/claude-code@latest\//, 'brew upgrade --cask claude-code@latest'],
  [/\/Caskroom\//, 'brew upgrade --cask claude-code'],
  [/\/WinGet\//i, 'winget upgrade Anthropic.ClaudeCode'],
  [/\/scoop\//i, 'scoop update claude-code'],
  [/\/\.?volta\//i, `volta install ${PACKAGE}`],
  [/\/\.bun\//, `bun add --global ${PACKAGE}`],
  [/\/node_modules\//, `npm install --global ${PACKAGE}`],
];

export function updateCommand(path: string, realPath: string, platform: Platform): string {
  const managed = MANAGED.find(([place]) => place.test(realPath.replaceAll('\\', '/')));
  return managed?.[1] ?? `${invocation(path, platform)} update`;
}
