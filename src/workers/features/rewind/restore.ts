// What going back to before some checkpoints would do to the files, and doing it.
import type { RewindFile } from '../../../bridge/queries.ts';
import { getBytes } from '../../base/blobs.ts';
import { decodeText } from '../../base/bytes.ts';
import { MAX_SAVED_BYTES, NOT_SAVED, blobOf, type Checkpoint } from '../../base/checkpoints.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath } from '../../base/paths.ts';
import { withoutBom } from '../../base/text.ts';

export interface Restoration extends RewindFile {
  write: { path: string; expect: string | null; base64: string | null };
}

/** `checkpoints` are oldest first. `notSaved` are the files that cannot come back. */
export async function planRestore(
  host: HostAccess,
  checkpoints: Checkpoint[],
): Promise<{ files: Restoration[]; notSaved: string[] }> {
  const projectPath = (await host.request('resolvePath', { path: host.info.projectPath })).path;
  const plan = { files: [] as Restoration[], notSaved: [] as string[] };
  for (const [real, steps] of Map.groupBy(checkpoints, ({ path }) => path)) {
    const path = displayPath(real, { ...host.info, projectPath });
    const wanted = steps[0]?.before ?? null;
    const file = await host.request('readBytes', { path: real, maxBytes: MAX_SAVED_BYTES });
    const present = file.status === 'ok' ? file : null;
    const expect = present?.sha256 ?? null;
    if (expect === wanted && (present || file.status === 'missing')) continue;
    const base64 =
      wanted === null || wanted === NOT_SAVED ? null : await getBytes(host, blobOf(wanted));
    if ((wanted !== null && base64 === null) || (!present && file.status !== 'missing')) {
      plan.notSaved.push(path);
      continue;
    }
    // An edit between two of the agent's would go with them.
    const editedSince = steps.some(
      ({ after }, index) =>
        after !== (index + 1 < steps.length ? steps[index + 1]?.before : expect),
    );
    const [now, then] = [present?.base64 ?? '', base64 ?? ''].map(decodeText);
    const diff =
      typeof now === 'string' && typeof then === 'string'
        ? diffTexts(path, withoutBom(now), withoutBom(then))
        : null;
    plan.files.push({
      path,
      action: base64 === null ? 'delete' : 'restore',
      diff,
      editedSince,
      write: { path: real, expect, base64 },
    });
  }
  return plan;
}

/** All or none. Gives the files that it changed. */
export async function restore(
  host: HostAccess,
  checkpoints: Checkpoint[],
  overwrite: string[],
): Promise<Restoration[]> {
  const { files } = await planRestore(host, checkpoints);
  const spared = files.filter(({ path, editedSince }) => editedSince && !overwrite.includes(path));
  // A script that stays needs its .meta file.
  const chosen = files.filter(
    (file) => !spared.some(({ path }) => [path, `${path}.meta`].includes(file.path)),
  );
  const { conflicts } = await host.request('changeFiles', {
    changes: chosen.map(({ write }) => write),
  });
  if (conflicts.length > 0)
    throw new Error(`Changed by another program just now: ${conflicts.join(', ')}`);
  return chosen;
}
