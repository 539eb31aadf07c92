// Which chats there are, which one is open, and which of the others still have work in flight.
import { z } from 'zod';
import { take, takeAll } from '../../base/lists.ts';
import { newSlices } from '../../kernel/slices.ts';
import type { Hold } from '../facts.ts';
import { holdsOf } from '../holds.ts';
import { publish } from '../publish.ts';
import { inChat, shared, type Scope } from '../scope.ts';
import { queuedMessages } from './rows.ts';
import { agentOf, chatListOf, chatOf, type ChatState } from './state.ts';

/** Those that are at work, or hold something unsent, do not count. */
export const MAX_RECENT = 20;

/** Part of each intent that changes chats. Only the page knows of drafts. */
export const Leaving = z.object({ drafted: z.array(z.string()).optional() });
export type Leaving = z.infer<typeof Leaving>;

export function keepDrafted(scope: Scope, { drafted = [] }: Leaving): void {
  chatListOf(scope).drafted = drafted;
}

export function addChat(scope: Scope, id: string): Scope {
  scope.state.chats[id] = newSlices(scope.features.layout.chat);
  return inChat(scope, id);
}

/** For a state that is new, or whose list of chats was damaged. */
export function listEveryChat(scope: Scope): void {
  const { chats } = scope.state;
  const list = chatListOf(scope);
  if (!Object.hasOwn(chats, list.open)) addChat(scope, list.open);
  const isPutAside = (id: string): boolean => id !== list.open && Object.hasOwn(chats, id);
  list.recent = [...new Set([...list.recent, ...Object.keys(chats)])].filter(isPutAside);
  list.awake = list.awake.filter(isPutAside);
  list.active = list.active.filter(({ id }) => Object.hasOwn(chats, id));
}

export function newChat(scope: Scope, id: string): void {
  if (Object.hasOwn(scope.state.chats, id)) return;
  publish(addChat(scope, id), 'chatStarted', { after: scope.chatId });
  openChat(scope, id);
}

export function startChatFrom(
  scope: Scope,
  id: string,
  from: Pick<ChatState, 'sessionId' | 'rows' | 'title'>,
) {
  Object.assign(chatOf(addChat(scope, id)), from);
  openChat(scope, id);
}

/** The panel's own copy has the notes, receipts and checkpoints that the agent's transcript lacks. */
export function openChatOfSession(scope: Scope, sessionId: string): boolean {
  const { open, recent } = chatListOf(scope);
  const own = [open, ...recent].find((id) =>
    scope.agent.continuesSession(inChat(scope, id), sessionId),
  );
  if (own !== undefined) openChat(scope, own);
  return own !== undefined;
}

export function openChat(scope: Scope, id: string): void {
  const list = chatListOf(scope);
  if (id === list.open || !Object.hasOwn(scope.state.chats, id)) return;
  const others = (ids: string[]) => ids.filter((other) => other !== id);
  // The order of those that are awake is the order in which they get a CLI.
  const [recent, awake] = [
    [list.open, ...others(list.recent)],
    [...others(list.awake), list.open],
  ];
  Object.assign(list, { open: id, recent, awake });
  forgetOldChats(scope);
  publish(inChat(scope, id), 'chatOpened', {});
}

/** For an event that names its chat. Undefined once that chat has been forgotten. */
export function wake(scope: Scope, id: string): Scope | undefined {
  if (!Object.hasOwn(scope.state.chats, id)) return undefined;
  const { open, awake } = chatListOf(scope);
  if (id !== open && !awake.includes(id)) awake.push(id);
  return inChat(scope, id);
}

const holdsNothingBut = (chat: Scope, allowed: Hold[]): boolean =>
  !agentOf(chat) && holdsOf(chat).every((hold) => allowed.includes(hold));

export function letChatsRest(scope: Scope): void {
  takeAll(chatListOf(scope).awake, (id) => holdsNothingBut(inChat(scope, id), []));
}

/** The agent's transcript has all that it was sent, and none of these. */
const hasUnsentWork = (chat: Scope): boolean =>
  chatListOf(chat).drafted.includes(chat.chatId) ||
  queuedMessages(chat).length > 0 ||
  shared(chat, 'unappliedScripts').length > 0;

function forgetOldChats(scope: Scope): void {
  const { recent, awake, active } = chatListOf(scope);
  if (recent.length <= MAX_RECENT) return;
  const spare = recent
    .map((id) => inChat(scope, id))
    .filter((chat) => !hasUnsentWork(chat) && holdsNothingBut(chat, ['attention']));
  // Clicking New chat again and again must not push out the chats that hold something.
  const isEmpty = (chat: Scope) => chat.chatId !== recent[0] && chatOf(chat).rows.length === 0;
  const bestFirst = [...spare.filter((chat) => !isEmpty(chat)), ...spare.filter(isEmpty)];
  for (const { chatId } of bestFirst.slice(MAX_RECENT)) {
    for (const ids of [recent, awake]) take(ids, (id) => id === chatId);
    take(active, ({ id }) => id === chatId);
    delete scope.state.chats[chatId];
  }
}
