// A new file's diff takes twice the room of its text, and is copied into the journal, the snapshot and the view.
// So a large commit keeps only its first diffs, and the card asks for the others as the user comes to them.
import type { FileDiff } from '../../../bridge/call-details.ts';
import type { CommitFile } from '../../../bridge/cards.ts';
import { decodeText } from '../../base/bytes.ts';
import { diffTexts } from '../../base/file-diff.ts';
import { withoutBom } from '../../base/text.ts';
import type { FrozenCommit } from './commit-types.ts';

export const KEPT_DIFF_LINES = 2000;

/** Returns a function to pass each file of one commit through, in order. */
export function keepingFirstDiffs(): (file: CommitFile) => CommitFile {
  let kept = 0;
  return (file) => {
    const lines = file.diff?.hunks.flat().length ?? 0;
    if (file.change === 'added' && lines > 0 && kept >= KEPT_DIFF_LINES)
      return { ...file, diff: null, unsentLines: lines };
    kept += lines;
    return file;
  };
}

export function diffOfNewScript(frozen: FrozenCommit | null | undefined, path: string): FileDiff {
  const base64 = frozen?.writes.find(({ script }) => script === path)?.base64;
  const text = base64 ? decodeText(base64) : null;
  if (text === null) throw new Error('This change no longer waits for an answer.');
  return diffTexts(path, null, withoutBom(text));
}
