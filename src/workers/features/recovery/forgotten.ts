// The agent saves a message a moment after taking it up. If it dies in between, it resumes without the message.
import { z } from 'zod';
import type { UserRow } from '../../../bridge/view.ts';
import { messagesOfTurn } from '../../core/chat/queue.ts';
import { defineJob } from '../../core/feature.ts';
import type { RecoveryContext } from './state.ts';

export const findSavedJob = defineJob({
  kind: 'findSaved',
  subject: () => '',
  result: z.object({ messages: z.array(z.string()), saved: z.array(z.string()) }),
  run: async (
    { messages, sessionId }: { messages: string[]; sessionId: string | null },
    { agentFiles },
  ) => ({
    messages,
    // If the transcript cannot be read, the messages were most likely saved.
    saved: await agentFiles.savedOf(sessionId, messages).catch(() => messages),
  }),
  endsWith: 'build',
  done: (ctx: RecoveryContext, { messages, saved }) => retellForgotten(ctx, messages, saved),
});

export function lookForForgotten(ctx: RecoveryContext): void {
  const messages = messagesOfTurn(ctx.facts);
  if (messages.length === 0 || ctx.isRunning(findSavedJob)) return;
  ctx.job(findSavedJob, { messages, sessionId: ctx.facts.sessionId });
}

/** A lost message is quoted with the next one rather than sent again, because its turn may have changed something. */
function retellForgotten(ctx: RecoveryContext, messages: string[], saved: string[]): void {
  for (const id of messages.filter((one) => !saved.includes(one))) {
    const [row, extras] = [ctx.rows.find(id), ctx.facts.messageExtras[id]];
    // A slash command is not always saved as a message.
    if (row?.kind !== 'user' || !extras || row.text.startsWith('/')) continue;
    if (extras.news) ctx.tellModel(extras.news);
    if (!row.fromPanel) ctx.tellModel(retold(row));
  }
  ctx.queue.release(messages);
}

const retold = ({ text, attachments = [] }: UserRow): string =>
  [
    "This earlier message of the user's is missing from your history, because your process was lost:",
    text,
    ...attachments.map((one) =>
      one.kind === 'text'
        ? `Attached to it, as "${one.label}":\n${one.text}`
        : `Its image "${one.label}" cannot be sent again. Ask the user for it if you need it.`,
    ),
  ].join('\n');
