// What rows and cards both show of a tool call.

export interface DiffLine {
  kind: 'context' | 'added' | 'removed';
  text: string;
  /** The line's number: in the old file for a removed line, and otherwise in the new one. Null if it is not known. */
  number: number | null;
}

export type LineEndings = 'CRLF' | 'LF' | 'CRLF + LF';

export interface FileDiff {
  /** Relative to the project when the file is inside it. */
  path: string;
  /** `unread`: the present file could not be read or matched, so only the request's text shows. */
  basis: 'existing' | 'new' | 'unread';
  hunks: DiffLine[][];
  /** Present only if the line endings change, which the hunks do not show. */
  lineEndings?: { from: LineEndings; to: LineEndings };
}

/** A tool call's arguments, whole, each as text. */
export type Fields = { name: string; value: string }[];

// Stored rows are read by these parts of a commit's reply, so they are a stored format.
export const COMMITTED = 'Committed:';
export const NOT_COMMITTED = 'Nothing was committed.';
/** Begins the reply to a call that was skipped. Stored rows are read by it too. */
export const NOT_RUN = 'Not run, because of an earlier call:';
