// What the core and the agent's part work on: the whole state, seen from one chat. A feature gets a
// `Context` instead.
import type { z } from 'zod';
import type { Attachment } from '../../bridge/attachments.ts';
import type { HostInfo } from '../../bridge/host-messages.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { chatListOf, type InChat, type MentionedFile } from './chat/state.ts';
import type { Context, HookAnswer } from './context.ts';
import type { ToolHook } from './events.ts';
import type { Shared } from './facts.ts';
import { defineIntent, type Feature, type IntentKind } from './feature.ts';
import type { Registry } from './registry.ts';
import type { AgentFiles } from './services.ts';

export interface Message {
  text: string;
  attachments: Attachment[];
  /** Data URLs, in the order of the image attachments. */
  images: string[];
  news: string | null;
  files?: MentionedFile[] | undefined;
}

/** The core's commands to the agent. `claude/` carries them out. */
export interface Agent {
  start(scope: Scope): void;
  restart(scope: Scope): void;
  interrupt(scope: Scope): void;
  askForCost(scope: Scope): void;
  end(scope: Scope): void;
  dropUnsent(scope: Scope): void;
  send(scope: Scope, id: string, message: Message): void;
  /** Asks for a message back. It may have been taken up already. */
  recall(scope: Scope, id: string): void;
  answerHook(scope: Scope, hook: ToolHook, answer: HookAnswer): void;
  answerMcp(scope: Scope, requestId: string, message: object): void;
  notifyMcp(scope: Scope, message: object): void;
  /** The chat goes on from the end of this session, and not from a rewind in it. */
  continuesSession(scope: Scope, sessionId: string): boolean;
  files(scope: Scope, host: HostAccess): AgentFiles;
}

/** How the parts are put together, and on which machine they run. */
export interface Wiring {
  host: HostInfo;
  features: Registry;
  agent: Agent;
  contextOf(scope: Scope, feature: Feature): Context;
}

export interface Scope extends InChat, Wiring {}

export const inChat = (scope: Scope, chatId: string): Scope => ({ ...scope, chatId });

/** For handlers of the core and the agent's part, whose context carries its scope. */
export const withScope =
  <Args extends unknown[], Result>(handler: (scope: Scope, ...args: Args) => Result) =>
  (ctx: Context, ...args: Args): Result =>
    handler((ctx as Context & { scope: Scope }).scope, ...args);

export const scopeIntent = <Data>(
  data: z.ZodType<Data>,
  run: (scope: Scope, data: Data, id: string) => void,
): IntentKind<Data, Context> => defineIntent(data, withScope(run));

/** The open chat comes last, so that it finds what the others have done. */
export function awakeChats(scope: Scope): Scope[] {
  const { open, awake } = chatListOf(scope);
  return [...awake.filter((id) => id !== open), open].map((id) => inChat(scope, id));
}

/** The event comes from a journal that another build wrote. It may rebuild what is shown, but never acts. */
export const isFromAnotherBuild = ({ state, host }: Scope): boolean => state.build !== host.build;

export function shared<Name extends keyof Shared>(scope: Scope, name: Name): Shared[Name] {
  const { feature, part } = scope.features.fact(name);
  return part(scope.contextOf(scope, feature));
}
