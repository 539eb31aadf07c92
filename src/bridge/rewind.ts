// What the page is told before a rewind.
import type { FileDiff } from './call-details.ts';
import type { CommitFile } from './cards.ts';
import type { CompileError } from './editor-messages.ts';
import type { RewindStep, SceneRewind } from './scene-rewind.ts';
import type { ValueReport } from './stored-values.ts';
import type { ToolRow } from './view.ts';

export interface RewindFile {
  /** Where it is now, or would come back. */
  path: string;
  action: 'restore' | 'delete';
  /** For a file that Claude moved: where it goes back to. */
  to?: string;
  /** From the present text to the one that would come back. Null if either is not text. */
  diff: FileDiff | null;
  /** Someone else has changed the file too. Naming it in `overwrite` discards those edits. */
  editedSince: boolean;
  /** Only Claude's lines go back. Without this, a file that was edited since is left alone. */
  merged?: boolean;
}

/** What one turn did to a file. `diff` is null if it is not text, or no copy of it is kept. */
export type TurnFile = CommitFile;

/** `file` is null if there is nothing to take back, or `obstacle` is in the way. */
export interface TakeBackPreview {
  file: RewindFile | null;
  obstacle: RewindPreview['notUndone'][number]['kind'] | null;
  risks: RewindRisks;
}

export interface RewindPreview {
  files: RewindFile[];
  /** Claude's changes to objects and assets, oldest first. Null if Unity did not answer. */
  steps: RewindStep[] | null;
  /** Scripts whose unapplied changes go with the files. */
  discarded: string[];
  /** What a rewind does not take back. `detail` is a command, a tool or a path. */
  notUndone: {
    kind: 'shell' | 'code' | 'package' | 'unityTool' | 'otherTool' | 'notSaved' | 'placeTaken';
    detail: string;
    /** For a tool: what its row's words are made from. */
    call?: Pick<ToolRow, 'subject' | 'fields' | 'status'>;
  }[];
  /** How many of the user's messages go, this one included. It returns to the composer. */
  messages: number;
  /** False if Claude no longer has that message, as when a `/compact` or `/clear` came after it. */
  canRewindConversation: boolean;
}

/** What rewinding the files would break. */
export interface RewindRisks extends Pick<SceneRewind, 'inUse' | 'unsaved'> {
  errors: CompileError[];
  /** Objects and assets would stay as they are, while the files go back. */
  playing?: boolean;
  /** Why some of the risks could not be checked. */
  unchecked: string | null;
  /** Lost values do not hold a rewind up, since a field that Claude added always has values to lose. */
  values?: ValueReport;
}

/** For the `accepted` of a rewind. Any other risk stops it. */
export const risksNamed = ({
  errors,
  unchecked,
  inUse,
  unsaved,
  playing,
}: RewindRisks): string[] => [
  ...new Set([
    ...errors.map(({ file }) => `${file || 'The project'} would not compile.`),
    ...inUse.map(({ path }) => `${path} is in use.`),
    ...unsaved.map((path) => `${path} is open in Unity.`),
    ...(playing ? ['Unity is in Play mode.'] : []),
    ...(unchecked === null ? [] : ['It could not be checked.']),
  ]),
];
