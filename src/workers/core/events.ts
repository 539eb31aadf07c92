// What the parts tell each other. No feature imports another, so this is how one reaches the rest.
import type { CompileResult } from '../../bridge/editor-messages.ts';
import type { SceneChange } from '../../bridge/scene-edits.ts';
import type { ValueReport } from '../../bridge/stored-values.ts';
import type { TunedReport } from '../../bridge/tuning.ts';
import type { LossCause, Pause, Settings } from '../../bridge/view.ts';
import type { Checkpoint } from '../base/checkpoints.ts';
import type { JsonObject } from '../base/parse-json.ts';
import type { StagedBases } from '../base/script-paths.ts';
import type { LoadedSettings } from './settings/settings.ts';

export interface AgentLoss {
  cause: LossCause;
  turnWasRunning: boolean;
  stoppedByUser: boolean;
  /** Tools whose card was open, and Unity tools whose call was under way. */
  droppedTools: string[];
  unknownCalls: string[];
}

/** The agent waits for `answerHook` before it uses a tool. */
export interface ToolHook {
  request: string;
  /** The tool-use id. */
  call: string;
}

/** What the editor says that a Unity call did. */
export interface Observed {
  files?: string[];
  changes?: SceneChange[];
  tested?: { passed: number; failed: number };
  /** The Game view must get its size back after the turn. */
  resizedView?: boolean;
  /** It ran code of which the panel cannot tell what it changed. */
  ranCommands?: boolean;
  /** Of a tool that `rewinds`: the editor's record of the call, or null if it kept none. */
  wayBack?: string | null;
}

/** What a rewind takes back: all after the event `since`, and with `files` on disk too. */
interface RewindSpan {
  since: number;
  files: boolean;
}

type Nothing = Record<string, never>;

export interface Events {
  /** The host has gone, with the agent. `updated`: work in flight is about to be reset, for a new build. */
  hostLost: { updated: boolean };
  hostStarted: Nothing;
  /** The machine has slept, or its clock was set. Whatever is being timed moves by so many ms. */
  clockJumped: { by: number };
  settingsRead: LoadedSettings;
  settingsChanged: { before: Settings };

  /** New chat made this one, while the chat `after` was open. */
  chatStarted: { after: string };
  chatOpened: Nothing;
  messageTakenUp: { id: string };
  messageWithdrawn: { id: string };
  stoppedByUser: Nothing;
  /** The agent is about to end its turn, and waits for `answerHook`. */
  turnEnding: { request: string };
  turnEnded: Nothing;
  /** The API's error has ended the turn. */
  turnFailed: Pick<Pause, 'cause' | 'resetsAt'>;
  /** The answer to `askForCost`: a running total in dollars, which began at some time before this turn. */
  costCounted: { costUsd: number };
  agentLost: AgentLoss;
  /** The agent's transcript shows that it went on after the journal's last event, and whether to the end. */
  turnRegained: { ended: boolean };

  toolProposed: {
    hook: ToolHook;
    tool: string;
    input: JsonObject;
    cwd: string;
    needsNoCard: boolean;
  };
  /**
   * A tool of the agent's own that can write files. `file` is what a file tool is about to replace, and
   * `copies` are the scripts whose staged copies it writes.
   */
  toolStarting: {
    call: string;
    isShell: boolean;
    file: Omit<Checkpoint, 'after'> | null;
    copies: string[];
  };
  /** The user has allowed it on a card, and may have saved the file while that waited. */
  toolAllowed: { call: string; file: Omit<Checkpoint, 'after'> };
  /**
   * Follows each `toolStarting`. `since` is when the call was made or its card was allowed, and `cutOff` means
   * that it gave no result.
   */
  toolEnded: { call: string; mayHaveWritten: boolean; cutOff: boolean; since: number };
  /** A Unity call has been answered, or nobody waits for it any more. */
  callEnded: { call: string };
  /** `since` is when the editor was asked. */
  callObserved: Observed & { since: number };
  /** The editor is about to do what no rewind takes back. Null says that it did nothing after all. */
  beyondRewind: { call: string; what: { kind: 'code' | 'package'; detail: string } | null };
  /** A Unity call's request to the editor may now never run. */
  requestWithdrawn: { method: string };
  /** `outsideGame`: the files have no effect on how the game plays. */
  filesChanged: { outsideGame?: boolean; call: string; checkpoints: Checkpoint[] };
  /** Follows `filesChanged`, if those scripts cost stored values or may have. */
  valuesLost: ValueReport;

  editorReloading: Nothing;
  /** Objects have changed since the last `readChanges`, so it is worth asking again. */
  objectsChanged: Nothing;
  /** The editor has seen a scene or an asset change since the last playtest. */
  projectEdited: Nothing;
  /** The panel has changed the project, so what was played or tested no longer counts. */
  proofWithdrawn: Nothing;
  /** The id of the row that has a playtest's result. */
  proofMeasured: { row: string };
  valuesTuned: TunedReport;
  /** The user has used Unity's Undo or Redo on a step of the panel's. */
  stepUndone: { step: string; isRedo: boolean };
  /** The editor repeats its last result on connecting. */
  compiled: { result: CompileResult; isRepeat: boolean };

  /** `byThisChat` is false only in the journal of a release that had one staging folder for all chats. */
  scriptsStaged: { bases: StagedBases; byThisChat: boolean };
  /** The chat's staged changes have changed. `gone` are the scripts that no longer have one. */
  stagedChanged: { gone: string[] };
  scriptsApproved: Nothing;
  /** Unity is asked to import the approved scripts. */
  importStarted: Nothing;
  /** An import has ended that no call waited for. */
  importEnded: { result: CompileResult };
  /** The model has heard how its commit went, so no message needs to tell it. */
  commitSettled: Nothing;

  rewindStarted: Nothing;
  /** Unity has taken back changes made after the event `since`. The files come next, and may fail. */
  objectsRewound: { since: number };
  /** The user has taken back one file of that receipt's turn. It has more than one path if the turn moved it. */
  fileTakenBack: { receipt: string; paths: string[] };
  /** `resumeAt` is where in the agent's transcript to go on from, or null for its start. */
  rewound: RewindSpan & {
    restoredFiles: boolean;
    conversation: { resumeAt: string | null } | null;
  };
}
