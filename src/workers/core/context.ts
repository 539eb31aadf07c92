// All that a feature's handler is given: its own two slices, facts, and verbs bound to one chat.
import type { FileDiff } from '../../bridge/call-details.ts';
import type { AskReason } from '../../bridge/cards.ts';
import type { NoteCode, Row } from '../../bridge/view.ts';
import type { JsonObject } from '../base/parse-json.ts';
import type { EditorRequest, Outcome, PanelRequest } from './editor/requests.ts';
import type { Events, ToolHook } from './events.ts';
import type { Facts } from './facts.ts';

export interface Reply {
  text: string;
  isError?: boolean;
  image?: { data: string; mimeType: string };
  images?: NonNullable<Reply['image']>[];
}

export type HookAnswer =
  | { decision: 'pass' | 'allow' }
  | { decision: 'ask'; why: AskReason }
  | { decision: 'deny'; reason: string }
  /** The call runs with `input` instead, and the model hears `hint`. `diff` is shown in place of the agent's. */
  | {
      decision: 'redirect';
      input: JsonObject;
      hint: string;
      diff: FileDiff | null;
      writes: boolean;
    }
  /** For `turnEnding`: the model hears this, and the turn goes on. */
  | { decision: 'remind'; text: string };

/**
 * What a tool's call can affect.
 *
 * - `nothing`: it only reads.
 * - `play`: it runs the code that the project has already, in Play mode or in tests.
 * - `editor`: the editor's state, such as what is compiled, and nothing of the project.
 * - `undoable`: what Unity's Undo covers.
 * - `scripts`: files that a rewind restores.
 * - `anything`: what neither takes back.
 */
export type Reach = 'nothing' | 'play' | 'editor' | 'undoable' | 'scripts' | 'anything';

export interface JobHandle<Input = never> {
  kind: string;
  /** What one such job is about. Its result is matched by this, and never by its place among effects. */
  subject(input: Input): string;
}

export interface CardHandle<Data = never> {
  kind: string;
  show(data: Data, setting: never): unknown;
}

export interface CardRequest<Data> {
  /** Each card needs an id of its own, so that a double click cannot answer the next card. */
  id: string;
  /**
   * The tool-use id of the open Unity call that waits for the card. A card with no call is never approved
   * automatically.
   */
  call?: string;
  data: Data;
  /** What a dry run has shown the call to affect. Without it, the call's arguments decide. */
  reach?: Reach;
  /** No level of automatic approval covers it. */
  mustAsk?: boolean;
  /** If a playtest follows the call in the same message, the card asks about that too. */
  offersNext?: boolean;
}

export interface Context<Project = object, Chat = object> {
  readonly project: Project;
  readonly chat: Chat;
  readonly facts: Facts;

  note(code: NoteCode, detail?: string): void;
  /** The model hears this with the next message or compile result. */
  tellModel(words: string): void;
  /** What the model has yet to hear. It then counts as told. */
  takeNews(): string | null;
  job<Input>(kind: JobHandle<Input>, input: Input): void;
  /** Whether such a job is running in this chat. With a subject, only the job about that subject counts. */
  isRunning(kind: JobHandle, subject?: string): boolean;
  callEditor(request: PanelRequest): void;
  /** Raises a card, or answers it at once where the user's level approves the call. */
  askOrApprove<Data>(kind: CardHandle<Data>, request: CardRequest<Data>): void;
  /** Takes a card away unanswered. One that has gone already is left alone. */
  withdrawCard(id: string): void;
  /** Ends an open Unity call. One that has ended already is left alone. */
  reply(call: string, reply: Reply): void;
  publish<Name extends keyof Events>(name: Name, event: Events[Name]): void;

  /** The steps of an open Unity call. Each outcome goes to its tool's `onOutcome`. */
  readonly calls: {
    /** For a request that changes nothing, such as a dry run. */
    lookAhead(call: string, id: string, request: EditorRequest): void;
    /** `preface` goes before the editor's answer in the reply. */
    carryOut(call: string, id: string, request: EditorRequest, preface?: string): void;
    replyWithOutcome(call: string, outcome: Outcome): void;
  };
  readonly rows: {
    add(row: Row): void;
    /** For a feature to change a row that it added. */
    find(id: string): Row | undefined;
    remove(ids: string[]): void;
  };
  readonly queue: {
    /** Puts a message of the panel's own at the head of the queue. */
    addFirst(id: string, text: string): void;
    /** Removes a queued message. The news that would have gone with it goes with the next one. */
    remove(id: string): void;
    /** Forgets what went with these messages. */
    release(ids: string[]): void;
    send(): void;
  };
  readonly agent: {
    /** Starts the agent even though no message waits for it. */
    start(): void;
    /** Starts a new agent, with its launch checked afresh. A running turn is left to finish first. */
    restart(): void;
    end(): void;
    /** Ends its turn as Stop does, though the user has not stopped it. */
    pause(): void;
    /** The answer comes as `costCounted`, if it comes. */
    askForCost(): void;
    answerHook(hook: ToolHook, answer: HookAnswer): void;
    /** Drops the lines that were addressed to a process that has gone. */
    dropUnsent(): void;
  };
  readonly chats: {
    keepDrafted(leaving: { drafted?: string[] | undefined }): void;
    /** Opens the chat that goes on from the end of this session. False if there is none. */
    openSession(sessionId: string): boolean;
    start(id: string, from: { sessionId: string; rows: Row[]; title: string | null }): void;
  };
}
