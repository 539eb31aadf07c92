// Which chats work, wait or have finished unseen.
import type { ActiveChat } from '../../../bridge/chats.ts';
import type { NoteCode } from '../../../bridge/view.ts';
import { take } from '../../base/lists.ts';
import { chatAheadOf, waitsForEditor } from '../editor/turns.ts';
import { hasRoomForAgent, isHeld, isWorking } from '../holds.ts';
import { inChat, shared, type Scope } from '../scope.ts';
import { nameOfChat } from './message-text.ts';
import { hasMessageToSend } from './queue.ts';
import { chatListOf, chatOf, isOpen } from './state.ts';

const CUT_SHORT: NoteCode[] = ['turnFailed', 'paused', 'interrupted'];

const isActive = (scope: Scope): boolean =>
  isWorking(scope) ||
  hasMessageToSend(scope) ||
  chatOf(scope).cards.length > 0 ||
  isHeld(scope, 'editor') ||
  waitsForEditor(scope);

export function followInStrip(scope: Scope): void {
  const { active } = chatListOf(scope);
  const own = active.find(({ id }) => id === scope.chatId);
  const unseen = isActive(scope) || (!isOpen(scope) && own?.unseen === true);
  if (!unseen && !isOpen(scope)) take(active, (chat) => chat === own);
  else if (own) own.unseen = unseen;
  else active.push({ id: scope.chatId, unseen });
}

/** Among the notes and the receipt with which its last turn ended. */
function whatCutItShort(scope: Scope): string | undefined {
  const { rows } = chatOf(scope);
  const end = rows.findLastIndex(({ kind }) => kind !== 'note' && kind !== 'receipt');
  return rows.slice(end + 1).find((row) => row.kind === 'note' && CUT_SHORT.includes(row.code))?.id;
}

function stateOf(scope: Scope, unseen: boolean): Pick<ActiveChat, 'state' | 'asks'> {
  const { agent, cards } = chatOf(scope);
  if (!unseen) return { state: 'idle', asks: null };
  const isAtWork = isActive(scope);
  const problem = isAtWork ? shared(scope, 'setup')?.kind : whatCutItShort(scope);
  const asks = cards[0]?.id ?? problem ?? null;
  if (asks !== null) return { state: 'waiting', asks };
  if (!isAtWork) return { state: 'done', asks };
  const isQueued = waitsForEditor(scope) || (!agent && !hasRoomForAgent(scope));
  return { state: isQueued ? 'queued' : 'working', asks };
}

export const activeChats = (scope: Scope): ActiveChat[] =>
  chatListOf(scope).active.map(({ id, unseen }) => {
    const chat = inChat(scope, id);
    const ahead = waitsForEditor(chat) ? chatAheadOf(chat) : undefined;
    const waitsFor = ahead ? nameOfChat(ahead) : null;
    return { ...nameOfChat(chat), ...stateOf(chat, unseen), waitsFor };
  });
