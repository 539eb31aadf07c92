// The user's answers to cards. What was typed on one reaches Claude, or waits in the queue.
import { z } from 'zod';
import { scopeIntent, type Scope } from '../scope.ts';
import { answerCard } from './cards.ts';
import { pauseMessage } from './queue-edits.ts';
import { queueMessage, sendQueue } from './queue.ts';
import { chatOf, type CardAnswer } from './state.ts';

const OnCard = z.object({ permission: z.string(), note: z.string().optional() });
const plan = z.string().optional();

function wordsOf(answer: CardAnswer): string {
  const words = [
    answer.note,
    'reason' in answer && answer.reason,
    'plan' in answer && answer.plan,
    ...('answers' in answer ? Object.values(answer.answers) : []),
  ];
  return words.filter(Boolean).join('\n\n');
}

function give(scope: Scope, card: string, answer: CardAnswer, id: string): void {
  const isOpen = chatOf(scope).cards.some((open) => open.id === card);
  const text = isOpen ? answer.note : wordsOf(answer);
  if (text) queueMessage(scope, id, { text });
  // The card went while the answer was on its way, so the words may no longer fit.
  if (!isOpen) return text ? pauseMessage(scope, id) : undefined;
  // The note goes before the answer, so that the agent takes it up with this call's result.
  if (text) sendQueue(scope);
  answerCard(scope, card, answer);
}

const answer = <Rest extends object>(
  type: CardAnswer['type'],
  data: z.ZodType<{ permission: string } & Rest>,
) =>
  scopeIntent(data, (scope, { permission: card, ...rest }, id) =>
    give(scope, card, { type, ...rest } as CardAnswer, id),
  );

export const answerIntents = {
  allow: answer(
    'allow',
    OnCard.extend({
      without: z.array(z.string()).optional(),
      forChat: z.boolean().optional(),
      next: z.boolean().optional(),
    }),
  ),
  allowAlways: answer('allowAlways', OnCard),
  deny: answer('deny', OnCard.extend({ reason: z.string(), plan })),
  answerQuestions: answer(
    'answerQuestions',
    OnCard.extend({ answers: z.record(z.string(), z.string()) }),
  ),
  approvePlan: answer('approvePlan', OnCard.extend({ acceptEdits: z.boolean(), plan })),
};
