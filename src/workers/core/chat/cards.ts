// The queue of cards, and the answers to them.
import type { PermissionCard } from '../../../bridge/cards.ts';
import { take } from '../../base/lists.ts';
import type { CardHandle, Reach } from '../context.ts';
import { parkIfTaken } from '../editor/turns.ts';
import { shared, type Scope } from '../scope.ts';
import { openCall } from '../tools/state.ts';
import { levelCovers } from './approval.ts';
import { addNote } from './rows.ts';
import { agentOf, chatOf, type Card, type CardAnswer } from './state.ts';
import { endToolCall, endWriter, markAutoApproved, openToolRow } from './tool-rows.ts';

interface Question<Data> extends Pick<Card<Data>, 'id' | 'call' | 'data'> {
  /** What the call can affect, if its tool is one of the panel's own. */
  reach: Reach | undefined;
  mustAsk: boolean;
}

/** The one place where a card is raised or spared. True if it was raised. */
export function askOrApprove<Data>(
  scope: Scope,
  { kind }: CardHandle<Data>,
  { reach, mustAsk, ...question }: Question<Data>,
): boolean {
  const { agent, cards, permissionMode, playAllowedAt } = chatOf(scope);
  const card = { ...question, kind, feature: scope.features.card(kind).feature.name };
  const { call } = card;
  const needsAPerson = !call || mustAsk || agent?.callFacts[call.id]?.mustAsk;
  const level = shared(scope, 'settings').autoApprove;
  const onlyPlays = reach === 'play' && levelCovers('play', reach, permissionMode);
  const isCovered =
    levelCovers(level, reach, permissionMode) || (onlyPlays && playAllowedAt === level);
  if (!needsAPerson && isCovered) {
    markAutoApproved(scope, call.id);
    tellOwner(scope, card, { type: 'allow' });
    return false;
  }
  const row = call && openToolRow(scope, call.id);
  if (row) Object.assign(row, { status: 'waiting', autoApproved: false });
  cards.push({ ...card, ...(onlyPlays && !needsAPerson && { forChat: true }) });
  return true;
}

/** An answer to a card that has been answered or withdrawn already does nothing. */
export function answerCard(scope: Scope, id: string, answer: CardAnswer): void {
  const { agent, cards } = chatOf(scope);
  const card = take(cards, (open) => open.id === id);
  if (!card) return;
  if (card.forChat && answer.type === 'allow' && answer.forChat) {
    chatOf(scope).playAllowedAt = shared(scope, 'settings').autoApprove;
    addNote(scope, 'playAllowed');
  }
  const row = card.call && openToolRow(scope, card.call.id);
  if (agent && card.call && answer.type === 'deny') {
    endWriter(scope, agent, card.call.id, false);
    if (row) endToolCall(scope, agent, row, 'denied', answer.reason.trim());
  } else if (agent && row) {
    row.status = 'running';
    agent.toolStartedAt[row.id] = scope.state.now;
  }
  // Another chat may have taken the editor while the card waited.
  const open = card.call && answer.type !== 'deny' ? openCall(scope, card.call.id) : undefined;
  if (!open || !parkIfTaken(scope, open, { card, answer })) tellOwner(scope, card, answer);
}

export function withdrawCard(scope: Scope, id: string): void {
  take(chatOf(scope).cards, (open) => open.id === id);
}

export function tellOwner(scope: Scope, card: Card, answer: CardAnswer): void {
  const { feature, part } = scope.features.card(card.kind);
  part.answered(scope.contextOf(scope, feature), card, answer);
}

export function showCard(
  scope: Scope,
  { id, kind, call, data, forChat }: Card,
): PermissionCard | null {
  const { agent = null, why = null } = (call && agentOf(scope)?.callFacts[call.id]) ?? {};
  const content = scope.features
    .card(kind)
    .part.show(data, { host: scope.host, tools: scope.features, why });
  return content && { ...content, id, agent, ...(forChat && { forChat }) };
}
