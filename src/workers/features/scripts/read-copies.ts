// How a chat's staged copies differ from their scripts. It changes nothing.
import type { FileDiff } from '../../../bridge/call-details.ts';
import { readWhole } from '../../base/bytes.ts';
import { keptText } from '../../base/checkpoints.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { Places } from '../../base/places.ts';
import type { StagedBases } from '../../base/script-paths.ts';
import { StagingFolder } from '../../base/staging-folder.ts';
import { withoutBom } from '../../base/text.ts';
import { keyOf } from './set-aside.ts';

export const ALL_COPIES = '*';

export interface CopiesWanted {
  chat: string;
  bases: StagedBases;
  /** Scripts, or `ALL_COPIES`. */
  scripts: string[];
}

/** Each diff is from the text that the copy was begun from, so it shows the agent's change alone. */
export async function readCopies(
  { chat, bases, scripts }: CopiesWanted,
  host: HostAccess,
): Promise<{ sha256: string; diff: FileDiff }[]> {
  const places = await Places.open(host);
  const folder = await StagingFolder.of(host, places, chat);
  const wanted = new Set(scripts.map(keyOf));
  const listed = (await folder.list()).scripts.filter(
    (path) => wanted.has(ALL_COPIES) || wanted.has(keyOf(path)),
  );
  const copies = listed.map(async (path) => {
    const [copy, present] = await Promise.all([
      folder.read(path),
      readWhole(host, `${places.project}/${path}`),
    ]);
    const base = bases[path];
    if (!copy || copy.sha256 === base || copy.sha256 === present?.sha256) return [];
    const begun = base && base !== present?.sha256 ? await keptText(host, base) : null;
    const before = begun ?? present?.text ?? null;
    const diff = diffTexts(path, before && withoutBom(before), withoutBom(copy.text ?? ''));
    return before !== null && diff.hunks.length === 0 ? [] : [{ sha256: copy.sha256, diff }];
  });
  // One that cannot be read is not listed, and stops a commit with its reason.
  const read = await Promise.allSettled(copies);
  return read.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
}
