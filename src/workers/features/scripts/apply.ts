import { toUint8Array } from 'js-base64';
import { sha256 } from '../../base/bytes.ts';
import { saveFile, type Checkpoint } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import type { FrozenCommit, Refused } from './commit-types.ts';

/** Never rejects. */
export async function applyCommit(
  { writes, staged }: FrozenCommit,
  host: HostAccess,
): Promise<{ done: true } | Refused> {
  try {
    for (const { path, expect } of writes) if (expect) await saveFile(host, path);
    const { conflicts } = await host.request('changeFiles', { changes: writes });
    if (conflicts.length > 0) {
      const names = writes
        .filter(({ path }) => conflicts.includes(path))
        .map(({ script, path }) => script ?? path);
      return {
        refusal: `Conflict: changed since the check, and never overwritten: ${names.join(', ')}.`,
      };
    }
  } catch (error) {
    return { refusal: errorText(error) };
  }
  // One at a time, since a copy that has been edited again must stay. One left behind does no harm.
  await Promise.allSettled(staged.map((copy) => host.request('changeFiles', { changes: [copy] })));
  return { done: true };
}

export const checkpointsOf = ({ writes }: FrozenCommit): Promise<Checkpoint[]> =>
  Promise.all(
    writes.map(async ({ path, expect, base64 }) => ({
      path,
      before: expect,
      after: base64 === null ? null : await sha256(toUint8Array(base64)),
    })),
  );
