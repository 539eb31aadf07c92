import { toUint8Array } from 'js-base64';
import { putBytes } from '../../base/blobs.ts';
import { sha256 } from '../../base/bytes.ts';
import { blobOf, newFolderFor, saveFile, type Checkpoint } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { Places } from '../../base/places.ts';
import type { StagedBases } from '../../base/script-paths.ts';
import { StagingFolder } from '../../base/staging-folder.ts';
import type { FrozenCommit, Refused } from './commit-types.ts';
import { keyOf } from './set-aside.ts';

/** Never rejects. `bases` are for the copies that stay, since they have been edited again. */
export async function applyCommit(
  frozen: FrozenCommit,
  chat: string,
  host: HostAccess,
): Promise<{ bases: StagedBases } | (Refused & { outdated?: true })> {
  const { writes } = frozen;
  try {
    for (const { path, expect } of writes) if (expect) await saveFile(host, path);
    const { conflicts } = await host.request('changeFiles', { changes: writes });
    if (conflicts.length > 0) {
      const names = writes
        .filter(({ path }) => conflicts.includes(path))
        .map(({ script, path }) => script ?? path);
      return {
        refusal: `Conflict: changed since the check, and never overwritten: ${names.join(', ')}.`,
        outdated: true,
      };
    }
  } catch (error) {
    return { refusal: errorText(error) };
  }
  // A copy that is left behind does no harm.
  return { bases: await removeCopies(frozen, chat, host).catch(() => ({})) };
}

async function removeCopies(
  { staged, writes, merged = [] }: FrozenCommit,
  chat: string,
  host: HostAccess,
): Promise<StagedBases> {
  // Another chat may have been opened while the commit waited, which moves the copies.
  const folder = await StagingFolder.of(host, await Places.open(host), chat);
  const bases: StagedBases = {};
  // One at a time, since a copy that has been edited again must stay.
  const removals = staged.map(async ({ script = '', expect }) => {
    const changes = [{ path: folder.pathOf(script), expect, base64: null }];
    const { conflicts } = await host.request('changeFiles', { changes });
    const written = writes.find((write) => keyOf(write.script ?? '') === keyOf(script));
    if (conflicts.length === 0 || !written?.script) return;
    // A script that is gone keeps its old base, so that its copy is a conflict and does not bring it back.
    const isOwnText = merged.includes(written.script) || written.base64 === null;
    bases[written.script] = isOwnText ? expect : await saveFile(host, written.path);
  });
  await Promise.allSettled(removals);
  return bases;
}

/** Before the commit, while its new folders can still be told. The new text is kept for a rewind to merge with. */
export const checkpointsOf = (
  { writes, files }: FrozenCommit,
  host: HostAccess,
): Promise<Checkpoint[]> =>
  Promise.all(
    writes.map(async ({ path, script, expect, base64 }) => {
      if (base64 === null) return { path, before: expect, after: null };
      const after = await sha256(toUint8Array(base64));
      // Without the copy a rewind leaves an edited file alone, which is no reason to fail a commit.
      await putBytes(host, blobOf(after), base64).catch(() => undefined);
      const moved = files.find((file) => file.path === script)?.from;
      const from = moved ? writes.find((write) => write.script === moved)?.path : undefined;
      const folder = expect === null && (await newFolderFor(host, path));
      return { path, before: expect, after, ...(from && { from }), ...folder };
    }),
  );
