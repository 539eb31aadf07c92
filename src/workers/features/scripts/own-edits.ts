// What becomes of a staged copy when the user has changed its script since the copy was begun.
import type { FileWrite } from '../../../bridge/page-messages.ts';
import { encodeText, type WholeFile } from '../../base/bytes.ts';
import { keptText } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { hasConflictMarks, mergeLines } from '../../base/merge-lines.ts';
import { inFormOf } from '../../base/text-form.ts';

export interface StagedCopy extends WholeFile {
  text: string;
  /** The script's path, as the agent spelled it. */
  path: string;
  /** Where the copy is on disk, and as the model knows it. */
  real: string;
  place: string;
  /** Undefined for a copy that the panel did not see begin. */
  base: string | null | undefined;
}

export interface Conflict {
  script: string;
  /** For the model. */
  words: string;
  /** The copy goes on from the script as it is now, with these bytes. */
  rebase?: { path: string; onto: WholeFile | null; write: FileWrite | null };
}

/** For a move whose text was written at the new path. That copy has no base in the old script, so only times tell. */
export function editedBeforeMove(
  from: string,
  present: WholeFile,
  copy: StagedCopy,
): Conflict | null {
  if (present.modifiedAt <= copy.modifiedAt) return null;
  return {
    script: from,
    words:
      `Conflict: ${from} was saved by the user after you wrote ${copy.path}, which would replace it. ` +
      `Read it, and write ${copy.path} again so that the user’s change stays.`,
  };
}

export async function joinWithOwnEdit(
  copy: StagedCopy,
  present: (WholeFile & { text: string }) | null,
  host: HostAccess,
): Promise<{ text: string; merged: boolean } | Conflict> {
  const { path, place, base } = copy;
  if (hasConflictMarks(copy.text))
    return { script: path, words: `Conflict: ${place} still has conflict marks. Resolve them.` };
  // A copy that the panel did not see begin has only its time to go by.
  const changed =
    base === undefined
      ? (present?.modifiedAt ?? 0) > copy.modifiedAt
      : base !== (present?.sha256 ?? null);
  if (!changed) return { text: copy.text, merged: false };
  if (!present) {
    return {
      script: path,
      words:
        `Conflict: ${path} was deleted or moved after you changed it. Make the change where the script is ` +
        `now, and name ${path} in "discard". Or name it in "include" to ask the user to bring it back.`,
      rebase: { path, onto: null, write: null },
    };
  }
  const { text, conflicts } = mergeLines(
    base ? await keptText(host, base) : null,
    present.text,
    copy.text,
  );
  if (conflicts === 0) return { text, merged: true };
  const base64 = encodeText(inFormOf(present.text, text));
  return {
    script: path,
    words:
      `Conflict: ${path} was changed by the user, or by another chat, on lines that you changed too. ${place} now has both ` +
      'versions between conflict marks. Read it, and resolve them so that the user’s change stays.',
    rebase: { path, onto: present, write: { path: copy.real, expect: copy.sha256, base64 } },
  };
}
