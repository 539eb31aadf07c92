// A card can also ask about the playtest that follows its call in the same message, so that one answer covers both.
import type { CardContent } from '../../../bridge/cards.ts';
import type { PlaytestCard } from '../../../bridge/proof.ts';
import { parseAsMeant } from '../../base/meant-forms.ts';
import { isFromAnotherBuild, type Scope } from '../scope.ts';
import { placeOf } from '../tools/sequence.ts';
import type { Card, CardAnswer } from './state.ts';

/** How long a card waits for the model to finish writing the next call. */
export const NEXT_CALL_WAIT_MS = 15_000;

/** The agent starts a call while the model is still writing the rest of the message. */
export function mayStillGetNext(scope: Scope, call: string): boolean {
  const place = placeOf(scope, call);
  return place?.streaming === true && !place.next && !isFromAnotherBuild(scope);
}

/** What the next call would ask. An answer that allowed it on an earlier card of this call lapses. */
export function offerNext(scope: Scope, call: string): PlaytestCard | null {
  const next = placeOf(scope, call)?.next;
  if (!next || next.isRuled || next.answer?.allowed === false) return null;
  delete next.answer;
  const tool = scope.features.find(next.tool);
  const args = tool?.foreseeCard && parseAsMeant(tool.arguments, next.input).data;
  return (args && tool.foreseeCard?.(args)) ?? null;
}

export function keepAnswerToNext(scope: Scope, { call, next: shown }: Card, answer: CardAnswer) {
  const next = call && placeOf(scope, call.id)?.next;
  if (next && shown && answer.type === 'allow' && answer.next !== undefined)
    next.answer = { allowed: answer.next, shown: JSON.stringify(shown) };
}

/** A hook of the user's may have rewritten the call, so an allowance holds only for the very card that was shown. */
export function earlierAnswer(scope: Scope, call: string, asks: () => CardContent | null) {
  const answer = placeOf(scope, call)?.call.answer;
  if (!answer) return null;
  if (!answer.allowed) return 'declined';
  return answer.shown === JSON.stringify(asks()) ? 'allowed' : null;
}
