import type { HostInfo } from '../../../bridge/host-messages.ts';
import { comparable, resolvePath } from '../../base/paths.ts';

export const PANEL_FOLDER_REFUSAL =
  "That reaches the folder that holds Agent Panel's own settings and tokens. " +
  'Tools may not read or write it, nor search a folder above it.';

/** By the command's text alone, which finds the folder inside a script or behind a variable too. */
export function namesPanelFolder(command: string, host: HostInfo): boolean {
  const folder = resolvePath(host.panelPath, host);
  const home = resolvePath(host.userPath, host);
  const spelled = command
    .replace(/["']/g, '')
    .replaceAll('\\ ', ' ')
    .replaceAll('\\', '/')
    .replace(/%LOCALAPPDATA%|\$\{?(env:)?LOCALAPPDATA\}?/gi, '~/AppData/Local')
    .replace(/%USERPROFILE%|\$\{?(env:)?(USERPROFILE|HOME)\}?|~(?=\/)/gi, () => home);
  // Without its drive, which Git Bash spells in another way.
  const sought = comparable(folder.replace(/^[a-z]:/i, ''), host);
  const [, ...afterEach] = comparable(spelled, host).split(sought);
  return afterEach.some((rest) => !/^[\w-]/.test(rest));
}
