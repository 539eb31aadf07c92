import { z } from 'zod';
import type { PlaytestCard } from '../../../bridge/proof.ts';
import { FIRST_CONVERSATION_ID } from '../../../bridge/view.ts';
import type { Answer } from '../../../bridge/worker-api.ts';
import {
  StoredAskReason,
  StoredRow,
  byId,
  emptyAtFirst,
  nullAtFirst,
} from '../../base/stored-shapes.ts';
import { defineSlice, type ValueOf } from '../../kernel/slices.ts';
import type { Step } from '../../kernel/state.ts';

export const CHAT = 'chat';

/**
 * The agent's process, as far as the turn is concerned. It is kept, because the rest of a journal cannot be
 * read without it, and ends with its host.
 */
const AgentState = z.object({
  phase: z.enum(['starting', 'ready', 'ending']).default('starting'),
  /** What it was started with no longer holds, so it is replaced once it is idle. */
  outdated: z.boolean().default(false),
  hadTurn: z.boolean().default(false),
  busy: z.boolean().default(false),
  /** The user has asked it to stop. */
  interrupting: z.boolean().default(false),
  /** It was one of the user's limits that asked. */
  pausing: z.boolean().default(false),
  /** When it last said something, or was given something to work on. */
  quietSince: z.number().default(0),
  /** Messages written to it that it has not taken up yet. */
  handedOver: emptyAtFirst(z.string()),
  /** Tool-use ids of the calls that can write files, and have not ended. */
  writers: emptyAtFirst(z.string()),
  /** By tool-use id, for calls that have not ended. */
  toolStartedAt: byId(z.number()),
  /** By tool-use id, for this turn: what has been learnt of a call on its way to a card. */
  callFacts: byId(
    z.object({
      /** What the asking subagent is called, and the call inside whose row this one's is. */
      agent: z.string().optional(),
      parent: z.string().optional(),
      why: StoredAskReason.optional(),
      mustAsk: z.boolean().optional(),
      /** A write that was sent to a staged copy. With `ownDiff`, the agent's own diff is of the whole copy. */
      redirect: z.object({ copy: z.string(), ownDiff: z.boolean() }).optional(),
    }),
  ),
});
export type AgentState = z.infer<typeof AgentState>;

export const newAgent = (): AgentState => AgentState.parse({});

/** A request that waits for the user. */
export interface Card<Data = unknown> {
  id: string;
  feature: string;
  kind: string;
  /** The tool call that waits for it. A card with none needs no agent, and outlives any. */
  call: { id: string; tool: string } | null;
  data: Data;
  /** It offers "Allow for this chat". */
  forChat?: boolean;
  /** It also asks about the next call of the same message. This never changes once it is raised. */
  next?: PlaytestCard;
}

type WithoutCard<T> = T extends unknown ? Omit<T, 'permission'> : never;
export type CardAnswer = WithoutCard<Answer>;

export const MentionedFile = z.object({ path: z.string(), text: z.string() });
export type MentionedFile = z.infer<typeof MentionedFile>;

export const chatSlice = defineSlice({
  kept: z.object({
    rows: emptyAtFirst(StoredRow),
    /** The title that the user gave the chat, here or in a terminal. */
    title: nullAtFirst(z.string()),
    /** The agent's id for the chat, once it has had a turn. */
    sessionId: nullAtFirst(z.string()),
    /** Kept here because the agent forgets its mode when it resumes. */
    permissionMode: nullAtFirst(z.string()),
    /** The level at which the user allowed playing for this chat. Choosing another ends that. */
    playAllowedAt: nullAtFirst(z.string()),
    /** What has happened behind the model's back, and it has yet to hear of. */
    news: nullAtFirst(z.string()),
    /** By message, until its turn ends: the news that went with it, and while queued its images' data URLs. */
    messageExtras: byId(
      z.object({
        images: z.array(z.string()),
        news: z.string().nullable(),
        /** The files that it mentions and the agent would not attach. Left out until they have been read. */
        files: z.array(MentionedFile).optional(),
      }),
    ),
    /** By message: what the user has asked for, to be done once the agent has given it back. Null withdraws it. */
    recalls: byId(z.object({ id: z.string(), text: z.string() }).nullable()),
    /** By message: the event at which the agent took it up. */
    takenUpAt: byId(z.int()),
    agent: nullAtFirst(AgentState),
  }),
  live: () => ({ cards: [] as Card[] }),
});
export type ChatState = ValueOf<typeof chatSlice>;

export const chatListSlice = defineSlice({
  kept: z.object({
    open: z.string().default(FIRST_CONVERSATION_ID),
    /** Those that were put aside, newest first. */
    recent: emptyAtFirst(z.string()),
    /** Those of them that still have work in flight, and so go on hearing events. */
    awake: emptyAtFirst(z.string()),
    /** Those that held a draft when the user last changed chats. */
    drafted: emptyAtFirst(z.string()),
    /** The chats in the strip. A chat leaves it when it is put aside with nothing `unseen`. */
    active: emptyAtFirst(z.object({ id: z.string(), unseen: z.boolean() })),
  }),
});
export type ChatList = ValueOf<typeof chatListSlice>;

/** The state, seen from one chat. */
export interface InChat extends Step {
  chatId: string;
}

export const chatListOf = ({ state }: Pick<Step, 'state'>): ChatList =>
  state.project[CHAT] as ChatList;

export const isOpen = (scope: InChat): boolean => chatListOf(scope).open === scope.chatId;

export const chatOf = ({ state, chatId }: Pick<InChat, 'state' | 'chatId'>): ChatState =>
  state.chats[chatId]?.[CHAT] as ChatState;

/** Every chat, including those that are not awake. */
export const allChats = ({ state }: Pick<InChat, 'state'>): ChatState[] =>
  Object.keys(state.chats).map((chatId) => chatOf({ state, chatId }));

export const agentOf = (scope: InChat): AgentState | null => chatOf(scope).agent;

/** The agent, unless it has been told to end, after which it is sent nothing more. */
export function listeningAgent(scope: InChat): AgentState | null {
  const agent = agentOf(scope);
  return agent?.phase === 'ending' ? null : agent;
}

export function isInTurn(scope: InChat): boolean {
  const { agent, cards } = chatOf(scope);
  if (!agent) return false;
  return agent.busy || agent.handedOver.length > 0 || cards.some(({ call }) => call !== null);
}

export function callFacts(agent: AgentState, call: string): AgentState['callFacts'][string] {
  agent.callFacts[call] ??= {};
  return agent.callFacts[call];
}
