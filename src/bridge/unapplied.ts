// A chat's script changes that have not reached the project, as the bar shows them.
import type { CommitFile } from './cards.ts';

export interface UnappliedFile extends Pick<CommitFile, 'change' | 'path' | 'from'> {
  /** The hash of the staged text, so that Apply takes what was listed. Empty for a move or a deletion. */
  sha256: string;
  lines: { added: number; removed: number } | null;
  /** `refused` and `stopped` are set aside: Claude's next changes go in without them. */
  state: 'open' | 'refused' | 'stopped' | 'waitsForPlay';
}

export interface Unapplied {
  files: UnappliedFile[];
  /** Why Apply and Discard must wait. */
  busy: 'working' | 'checking' | null;
}

export type ChosenScripts = Pick<UnappliedFile, 'path' | 'sha256'>[];
