import type { EditorCall } from '../../../bridge/editor-messages.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { defineSlice, type ValueOf } from '../../kernel/slices.ts';
import type { Step } from '../../kernel/state.ts';
import type { Card, CardAnswer, InChat } from '../chat/state.ts';
import type { Reach } from '../context.ts';
import type { Patience } from '../editor/patience.ts';
import type { Outcome } from '../editor/requests.ts';

export const TOOLS = 'tools';

/** Where an answer goes: the agent's request, and the JSON-RPC request inside it. */
export interface RpcTarget {
  requestId: string;
  rpcId: string | number;
}

/** What is needed to put an outcome into words. */
export interface Asked {
  tool: string;
  /** The tool's arguments, as the model gave them. */
  args: JsonObject;
  /** Goes before the editor's answer in the reply. */
  preface: string;
}

export interface SentRequest {
  call: EditorCall;
  /** The editor process that was asked, if one has been. */
  session: string | null;
}

/** A request to the editor that an open call waits for. */
export interface AwaitedRequest extends SentRequest {
  changesNothing: boolean;
  patience: Patience;
  since: number;
  /** When Unity was last known to be working on it, and when it last reported progress. */
  aliveAt: number;
  progressAt: number;
  /**
   * - `waiting`: nothing seems wrong.
   * - `suspected`: Unity has been silent, and has been asked once how it is.
   * - `withdrawing`: the time is up, and Unity was asked at `since` whether the request had started.
   */
  watch: { state: 'waiting' | 'suspected' } | { state: 'withdrawing'; since: number };
}

/** A call of a Unity tool that the agent waits for. */
export interface OpenCall extends Asked {
  /** Its tool-use id. */
  id: string;
  target: RpcTarget;
  request: AwaitedRequest | null;
  /** It does more than read, so no other chat's call may run beside it. */
  takesTurn?: boolean;
  /** Set while it waits for its chat's turn at the editor, to start or to go on from its card. `since` is an event. */
  parked?: { since: number; allowed?: { card: Card; answer: CardAnswer } };
  /** Its card is not raised yet, since the model may still be writing a call that the card should show too. */
  heldCard?: { kind: string; question: Question; since: number };
}

export interface Question<Data = unknown> extends Pick<Card<Data>, 'id' | 'call' | 'data'> {
  /** What the call can affect, if its tool is one of the panel's own. */
  reach: Reach | undefined;
  mustAsk: boolean;
  offersNext?: boolean;
}

/** A call that can change something, as the model wrote it. It may not have started yet. */
export interface WrittenCall {
  id: string;
  tool: string;
  reach: Reach;
  /** Empty for a tool of the agent's own. */
  input: JsonObject;
  /** A `deny` or `ask` rule of the user's names its tool. */
  isRuled: boolean;
  /** It is a file tool, and its file is a script. */
  editsScript?: boolean;
  /** It failed, was denied or was skipped. */
  failed?: boolean;
  /** What the user said to it on the card of the call before it, and as JSON what that card showed of it. */
  answer?: { allowed: boolean; shown: string };
}

/** Those of one message, in order. */
export interface Sequence {
  message: string;
  /** More may come. This is never known of a subagent's message. */
  streaming: boolean;
  calls: WrittenCall[];
}

const noSequences = (): Record<string, Sequence> => ({});

/** A call that was answered before it had ended. It outlives its turn. The model knows it as a job. */
export interface LateCall extends Asked, SentRequest {
  chat: string;
  /** When the call was answered without its outcome. */
  since: number;
  /** When the editor was asked, if that was earlier. What it changed is sought from then on. */
  askedAt?: number;
  outcome: Outcome | null;
}

export const openCallsSlice = defineSlice({
  live: () => ({
    calls: [] as OpenCall[],
    /** The latest message of the agent, and of each of its subagents. */
    sequences: noSequences(),
    /** Stands for the tools that the agent was last told of. Null while it has yet to ask. */
    listedTools: null as string | null,
  }),
});

export const lateCallsSlice = defineSlice({ live: () => ({ lateCalls: [] as LateCall[] }) });

export const toolsOf = ({ state, chatId }: InChat) =>
  state.chats[chatId]?.[TOOLS] as ValueOf<typeof openCallsSlice>;

export const lateCallsOf = ({ state }: Step): LateCall[] =>
  (state.project[TOOLS] as ValueOf<typeof lateCallsSlice>).lateCalls;

export const runningLate = (scope: InChat): LateCall[] =>
  lateCallsOf(scope).filter(({ chat, outcome }) => chat === scope.chatId && !outcome);

export const openCall = (scope: InChat, id: string): OpenCall | undefined =>
  toolsOf(scope).calls.find((call) => call.id === id);

export type WaitingCall = OpenCall & { request: AwaitedRequest };

/** Those that wait for the editor. */
export const waitingCalls = (scope: InChat): WaitingCall[] =>
  toolsOf(scope).calls.filter((call): call is WaitingCall => call.request !== null);
