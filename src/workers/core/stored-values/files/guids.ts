// The GUIDs in .meta files.
import type { HostAccess } from '../../../base/host-channel.ts';

/** Maps each asset's path to its GUID. A folder among `paths` gives its files with these `endings`. */
async function readGuids(
  host: HostAccess,
  paths: string[],
  endings: string[],
): Promise<Map<string, string>> {
  const { files } = await host.request('findSections', {
    paths,
    endings,
    words: ['guid:'],
    separator: '\n',
    bytes: [],
  });
  return new Map(
    files.flatMap(({ path, sections }) => {
      const guid = /^guid: *(\w+)/m.exec(sections.join(''))?.[1];
      return guid ? [[path.slice(0, -'.meta'.length), guid.toLowerCase()] as const] : [];
    }),
  );
}

export const guidsOf = async (host: HostAccess, paths: string[]): Promise<Map<string, string>> =>
  paths.length === 0
    ? new Map()
    : readGuids(
        host,
        paths.map((path) => `${path}.meta`),
        [],
      );

/** The prefabs and assets in some folders, by their GUIDs. */
export async function pathsByGuid(
  host: HostAccess,
  folders: string[],
): Promise<Map<string, string>> {
  const guids = await readGuids(host, folders, ['.prefab.meta', '.asset.meta']);
  return new Map([...guids].map(([path, guid]) => [guid, path]));
}
