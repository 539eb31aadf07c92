// What a component may ask the Worker. Nothing here is journalled. Each rejects with its cause.
import type { RewindPreview, RewindRisks, TakeBackPreview, TurnFile } from './rewind.ts';
import type { Attachment } from './attachments.ts';
import type { FileDiff } from './call-details.ts';
import type { Row } from './view.ts';

export interface Mention {
  kind: 'asset' | 'object';
  label: string;
  /** An asset's path in the project, or an object's in its scene. */
  path: string;
  /** For `attach`. */
  id: string;
}

export interface HistoryEntry {
  sessionId: string;
  title: string;
  /** In milliseconds since 1970. */
  modifiedAt: number;
  /** For a search: the text around the first hit. */
  excerpt: string | null;
  current: boolean;
}

export interface Queries {
  /** `what` is `selection`, `scene`, or a `Mention`'s id. Null if there is nothing. */
  attach(args: { what: string }): Attachment | null;
  /** For `@`: at most 20, best first. */
  mentions(args: { text: string }): Mention[];
  /** For each path or bare file name, the project file that it means, or null. */
  locate(args: { names: string[] }): (string | null)[];
  /** Pings the asset in the Project window, or with a line opens it there. */
  reveal(args: { path: string; line: number | null }): null;
  /** Pings an object or an asset; `number` picks among namesakes, from 1. False if there is none. */
  pingObject(args: { address: string; number: number }): boolean;
  addImage(args: { file: Blob; name: string }): Attachment;
  /** Opens Unity's file dialog, which the docked page cannot do itself. Null if it was cancelled. */
  pickImage(args: object): Attachment | null;
  /** A tool's whole output, or an image as a data URL. */
  readBlob(args: { id: string }): string;
  /** This project's conversations, newest first. With `search`, those whose messages hold it. */
  history(args: { search: string }): HistoryEntry[];
  /** Null is the present conversation. `title` is the user's own, and `name` that or the start of the first message. */
  readChat(args: { sessionId: string | null }): {
    rows: readonly Row[];
    title: string | null;
    name: string;
  };
  /** Writes it into the project's Logs folder. */
  exportChat(args: { name: string; markdown: string }): { path: string };
  /** `message` is a user row's id. */
  previewRewind(args: { message: string; overwrite?: string[] }): RewindPreview;
  checkRewind(args: { message: string; overwrite?: string[] }): RewindRisks;
  /** `receipt` is a receipt row's id. */
  turnDiff(args: { receipt: string }): TurnFile[];
  previewTakeBack(args: { receipt: string; path: string; overwrite: string[] }): TakeBackPreview;
  /** Null for a change with no text to show. */
  unappliedDiff(args: { path: string }): FileDiff | null;
  /** For a file with `unsentLines`, exactly as allowing that card would write it. */
  newScriptDiff(args: { card: string; path: string }): FileDiff;
  /** Gives the sound and the notification that the settings ask for. It rejects if the system refuses. */
  alert(args: { title: string; text: string }): null;
  /** A report to paste into a bug, without secrets, messages or the user's name. */
  diagnostics(args: object): string;
}

export type QueryArguments<Name extends keyof Queries> = Parameters<Queries[Name]>[0];
export type QueryResult<Name extends keyof Queries> = ReturnType<Queries[Name]>;
