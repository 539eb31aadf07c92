// The folders that came with new files, and go with them.
import type { FileWrite } from '../../../bridge/page-messages.ts';
import { hashOf } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { comparable, isWithin, parentOf, resolvePath } from '../../base/paths.ts';

/** A folder with more files than this cannot be one that the agent has just made. */
const MAX_LISTED = 5000;

/** Finds the new folders that `changes` leave empty, deepest first, and the writes that remove their .meta files. */
export async function emptiedFolders(
  host: HostAccess,
  newFolders: string[],
  changes: FileWrite[],
): Promise<{ folders: string[]; metas: FileWrite[] }> {
  const { info } = host;
  const keyOf = (path: string): string => comparable(resolvePath(path, info), info);
  const isNew = (folder: string) => newFolders.some((top) => isWithin(folder, top, info));
  const removed = changes.filter(({ base64 }) => base64 === null).map(({ path }) => path);
  const candidates = new Set<string>();
  for (const path of removed)
    for (let above = parentOf(path, info); above && isNew(above); above = parentOf(above, info))
      candidates.add(above);

  const gone = new Set(removed.map(keyOf));
  const emptied = { folders: [] as string[], metas: [] as FileWrite[] };
  for (const folder of [...candidates].sort((a, b) => b.length - a.length)) {
    const { files, more } = await host.request('listFiles', { path: folder, max: MAX_LISTED });
    const gains = changes.some(
      ({ path, base64 }) => base64 !== null && isWithin(path, folder, info),
    );
    if (more || gains || files.some(({ path }) => !gone.has(keyOf(`${folder}/${path}`)))) continue;
    emptied.folders.push(folder);
    const path = `${folder}.meta`;
    const expect = gone.has(keyOf(path)) ? null : await hashOf(host, path);
    if (expect !== null) emptied.metas.push({ path, expect, base64: null });
    gone.add(keyOf(path));
  }
  return emptied;
}
