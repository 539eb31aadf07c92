import type { HostInfo } from '../../../bridge/host-messages.ts';
import { comparable, resolvePath } from '../../base/paths.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { isWithin } from '../../base/paths.ts';
import type { Place, Places } from '../../base/places.ts';
import type { TouchedPlaces } from './touched-places.ts';

export const PANEL_FOLDER_REFUSAL =
  "That reaches the folder that holds Agent Panel's own settings and tokens. " +
  'Tools may not read or write it, nor search a folder above it.';

/** This goes by the command's text alone, so it also finds the folder inside a script or behind a variable. */
export function namesPanelFolder(command: string, host: HostInfo): boolean {
  const folder = resolvePath(host.panelPath, host);
  const home = resolvePath(host.userPath, host);
  const spelled = command
    .replace(/["']/g, '')
    .replaceAll('\\ ', ' ')
    .replaceAll('\\', '/')
    .replace(/%LOCALAPPDATA%|\$\{?(env:)?LOCALAPPDATA\}?/gi, '~/AppData/Local')
    .replace(/%USERPROFILE%|\$\{?(env:)?(USERPROFILE|HOME)\}?|~(?=\/)/gi, () => home);
  // The drive is left out, because Git Bash spells it in another way.
  const sought = comparable(folder.replace(/^[a-z]:/i, ''), host);
  const [, ...afterEach] = comparable(spelled, host).split(sought);
  return afterEach.some((rest) => !/^[\w-]/.test(rest));
}

export async function reachesPanelFolder(
  reach: TouchedPlaces,
  { info }: HostAccess,
  places: Places,
): Promise<boolean> {
  const panel = (await places.locate(info.panelPath)).spellings;
  const spellings = (list: Place[]) => list.flatMap((place) => place.spellings);
  const [touched, searched] = [
    spellings([...reach.named, ...reach.written]),
    spellings(reach.searched),
  ];
  return panel.some(
    (folder) =>
      touched.some((path) => isWithin(path, folder, info)) ||
      searched.some((path) => isWithin(folder, path, info)),
  );
}
