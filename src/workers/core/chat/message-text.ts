import { MAX_TITLE_LENGTH, type ChatName } from '../../../bridge/chats.ts';
import type { Row } from '../../../bridge/view.ts';
import { chatOf, type InChat } from './state.ts';

/** How the panel's own messages begin, so that the agent's transcript tells them from the user's. */
export const PANEL_MESSAGE_START = 'This message is from Agent Panel, not typed by the user.';

const TITLE = new RegExp(`\\S.{0,${MAX_TITLE_LENGTH - 1}}`, 'u');

export const titleOf = (text: string): string => TITLE.exec(text)?.[0] ?? '';

export function titleOfChat(rows: readonly Row[]): string {
  const first = rows.find((row) => row.kind === 'user');
  return titleOf(first?.text ?? '') || titleOf(first?.attachments?.[0]?.label ?? '');
}

export const nameOfChat = (scope: InChat): ChatName => ({
  id: scope.chatId,
  title: chatOf(scope).title ?? titleOfChat(chatOf(scope).rows),
});

/** For a message of the panel's own. Every page that folds the journal must arrive at the same one. */
export function uuidOfEvent({ seq, now }: { seq: number; now: number }): string {
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');
  return `${hex(seq % 2 ** 32, 8)}-0000-4000-8000-${hex(Math.floor(now), 12)}`;
}
