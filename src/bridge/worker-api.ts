import type { Attachment } from './attachments.ts';
import type { Queries, QueryArguments, QueryResult } from './queries.ts';
import type { Surface } from './host-messages.ts';
import type { MirroredDraft } from './page-messages.ts';
import type { TunedAnswer } from './tuning.ts';
import type { ChosenScripts } from './unapplied.ts';
import type { NewErrors, Settings, ViewUpdate } from './view.ts';

/**
 * `deny` answers every kind of card, and sends a plan back. `note` was typed beside an approval, and goes to Claude
 * as a message. `plan` is the plan as the user has edited it.
 */
export type Answer = { permission: string; note?: string } &
  /**
   * `without` names the files of a script card that the user has left out. `next` is the answer to the playtest
   * that the card also showed. Without it, that playtest gets a card of its own.
   */
  (
    | { type: 'allow'; without?: string[]; forChat?: boolean; next?: boolean }
    | { type: 'allowAlways' }
    | { type: 'deny'; reason: string; plan?: string }
    /** By the question's text: the chosen labels and any free text, joined with ", ". With none, they are skipped. */
    | { type: 'answerQuestions'; answers: Record<string, string> }
    | { type: 'approvePlan'; acceptEdits: boolean; plan?: string }
  );

/** What the user does. */
export type Intent =
  /** The text may be empty if something is attached. */
  | { type: 'send'; text: string; attachments?: Attachment[] }
  /** Changes a queued message, unless Claude has read it. Its row then has this intent's id, and is not paused. */
  | { type: 'editQueued'; message: string; text: string }
  | { type: 'withdraw' | 'pauseQueued' | 'sendQueued'; message: string }
  | { type: 'stop' }
  | { type: 'continue' }
  | { type: 'dismissInterruption' }
  | { type: 'keepWaiting' }
  | { type: 'goOn' | 'goOnAtReset' | 'dismissPause' }
  | { type: 'openPlayModeSettings' }
  | Answer
  | { type: 'listRules' }
  | { type: 'removeRule'; rule: string; file: string | null }
  | { type: 'setMode'; mode: 'default' | 'acceptEdits' | 'plan' }
  | { type: 'setModel'; model: string }
  /** Null is the model's own level. */
  | { type: 'setEffort'; effort: string | null }
  /** An empty title goes back to the start of the first message. */
  | { type: 'renameChat'; title: string }
  /**
   * To just before this user row. It stops a running turn first. `overwrite` names files that were `editedSince`.
   * `accepted` are the `risksNamed` that the user has seen.
   */
  | {
      type: 'rewind';
      message: string;
      files: boolean;
      conversation: boolean;
      overwrite: string[];
      accepted?: string[];
    }
  /** Takes back one file of a turn, as a rewind of files would. `path` comes from a `TurnFile`. */
  | { type: 'takeBack'; receipt: string; path: string; overwrite: string[]; accepted: string[] }
  | { type: 'applyScripts' | 'discardScripts'; files: ChosenScripts }
  | ({ type: 'answerTuned' } & TunedAnswer)
  /** `row` is a `ProofRow`'s id. */
  | { type: 'runPlaytest' | 'savePlaytest'; row: string }
  /** `change` is an index into the receipt's changes. */
  | { type: 'revertChange'; receipt: string; change: number }
  /** A conversation from `history`. `drafted` are the chats that hold a draft, and so must be kept. */
  | { type: 'openSession'; sessionId: string; drafted?: string[] }
  | { type: 'newChat'; drafted?: string[] }
  | { type: 'openChat'; conversation: string; drafted?: string[] }
  | { type: 'bringAlong'; drafted?: string[] }
  | { type: 'startFresh' }
  | { type: 'checkAgain' }
  | { type: 'answerTrust'; fingerprint: string; load: boolean }
  | { type: 'reviewTrust' };

export type WorkerOutput =
  | { type: 'view'; update: ViewUpdate }
  | { type: 'drafts'; drafts: MirroredDraft[] }
  /** The user dropped or pasted these in the docked window. `problems` are those that could not be attached. */
  | { type: 'attach'; attachments: Attachment[]; problems: string[] }
  | { type: 'openSettings' }
  /** The host now serves a newer page than this one, which should load it. */
  | { type: 'outdated' }
  /** A `PageBatch`, to post to the host as it is. */
  | { type: 'post'; batch: string };

/**
 * What needs no answer goes past Comlink, whose answers would double the messages of every round trip to the host.
 * It takes the same channel, and so keeps its place among Comlink's calls.
 */
export type OneWay = { output: WorkerOutput } | { hostBatch: string };

/** The Worker, as Comlink exposes it. */
export interface WorkerApi {
  start(surface: Surface): void;
  /** The page's port opened, for the first time or again. */
  connected(): void;
  disconnected(): void;
  /**
   * Resolves once the intent is in the journal. Rejects when the page is not active, or stops
   * being so first; the intent may have arrived all the same. `id` is a UUID, and an intent
   * repeated under one id counts once. `chat` is the conversation that the page showed when the
   * user acted.
   */
  dispatch(id: string, intent: Intent, chat: string): Promise<void>;
  /** Resolves once the file is written; rejects with the cause. */
  changeSettings(change: Partial<Settings>): Promise<void>;
  query<Name extends keyof Queries>(
    name: Name,
    args: QueryArguments<Name>,
  ): Promise<QueryResult<Name>>;
  /** Removes the errors up to this mark from the error bar. */
  markErrorsSeen(mark: NewErrors['mark']): void;
  putDraft(draft: MirroredDraft): void;
  ask(action: 'claim' | 'openTab' | 'restartBrowser'): void;
}
