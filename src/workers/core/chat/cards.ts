// The queue of cards, and the answers to them.
import type { CardContent, PermissionCard } from '../../../bridge/cards.ts';
import { take } from '../../base/lists.ts';
import type { CardHandle, Reach } from '../context.ts';
import { parkIfTaken } from '../editor/turns.ts';
import { shared, type Scope } from '../scope.ts';
import { replyToCall } from '../tools/mcp-replies.ts';
import { openCall, toolsOf, type Question } from '../tools/state.ts';
import { levelCovers } from './approval.ts';
import {
  NEXT_CALL_WAIT_MS,
  earlierAnswer,
  keepAnswerToNext,
  mayStillGetNext,
  offerNext,
} from './next-call.ts';
import { addNote } from './rows.ts';
import { agentOf, chatOf, type Card, type CardAnswer } from './state.ts';
import { endToolCall, endWriter, markAutoApproved, openToolRow } from './tool-rows.ts';

const DECLINED =
  'The user allowed the scripts, but not this playtest. Do not play the game unless they ask for it.';

function isCovered(scope: Scope, reach: Reach | undefined): boolean {
  const { permissionMode, playAllowedAt } = chatOf(scope);
  const level = shared(scope, 'settings').autoApprove;
  return (
    levelCovers(level, reach, permissionMode) ||
    (onlyPlays(scope, reach) && playAllowedAt === level)
  );
}

/** Whether such a call may be allowed ahead of time. In Plan mode none may. */
const onlyPlays = (scope: Scope, reach: Reach | undefined): boolean =>
  reach === 'play' && levelCovers('play', reach, chatOf(scope).permissionMode);

/** The one place where a card is raised or spared. True if it was raised. */
export function askOrApprove<Data>(
  scope: Scope,
  { kind }: Pick<CardHandle<Data>, 'kind'>,
  question: Question<Data>,
  mayWait = true,
): boolean {
  const { agent, cards } = chatOf(scope);
  const { id, call, data, reach, mustAsk, offersNext } = question;
  const card: Card = { id, call, data, kind, feature: scope.features.card(kind).feature.name };
  const needsAPerson = !call || mustAsk || agent?.callFacts[call.id]?.mustAsk;
  const row = call && openToolRow(scope, call.id);
  const answered = call && earlierAnswer(scope, call.id, () => contentOf(scope, card));
  if (call && answered === 'declined') {
    if (agent && row) endToolCall(scope, agent, row, 'denied');
    replyToCall(scope, call.id, { text: DECLINED, isError: true });
    return false;
  }
  const isAllowed = answered === 'allowed' && onlyPlays(scope, reach);
  if (!needsAPerson && (isAllowed || isCovered(scope, reach))) {
    if (!isAllowed) markAutoApproved(scope, call.id);
    tellOwner(scope, card, { type: 'allow' });
    return false;
  }
  const open = call && openCall(scope, call.id);
  if (open && offersNext && onlyPlays(scope, 'play') && !isCovered(scope, 'play')) {
    // A card must not grow once it can be answered.
    if (mayWait && mayStillGetNext(scope, open.id)) {
      open.heldCard = { kind, question, since: scope.state.now };
      return false;
    }
    const next = offerNext(scope, open.id);
    if (next) card.next = next;
  }
  if (row) Object.assign(row, { status: 'waiting', autoApproved: false });
  cards.push({ ...card, ...(onlyPlays(scope, reach) && !needsAPerson && { forChat: true }) });
  return true;
}

export function raiseHeldCards(scope: Scope): void {
  for (const open of toolsOf(scope).calls) {
    const { id, heldCard } = open;
    if (!heldCard) continue;
    const isOverdue = scope.state.now >= heldCard.since + NEXT_CALL_WAIT_MS;
    if (!isOverdue && mayStillGetNext(scope, id)) continue;
    delete open.heldCard;
    askOrApprove(scope, heldCard, heldCard.question, false);
  }
}

/** An answer to a card that has been answered or withdrawn already does nothing. */
export function answerCard(scope: Scope, id: string, answer: CardAnswer): void {
  const { agent, cards } = chatOf(scope);
  const card = take(cards, (open) => open.id === id);
  if (!card) return;
  keepAnswerToNext(scope, card, answer);
  if (answer.type === 'allow' && answer.forChat && (card.forChat || (card.next && answer.next))) {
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

function contentOf(scope: Scope, { kind, call, data }: Card): CardContent | null {
  const why = (call && agentOf(scope)?.callFacts[call.id]?.why) ?? null;
  return scope.features
    .card(kind)
    .part.show(data, { host: scope.host, tools: scope.features, why });
}

export function showCard(scope: Scope, card: Card): PermissionCard | null {
  const { id, call, forChat, next } = card;
  const agent = (call && agentOf(scope)?.callFacts[call.id]?.agent) ?? null;
  const content = contentOf(scope, card);
  return content && { ...content, id, agent, ...(forChat && { forChat }), ...(next && { next }) };
}
