import { z } from 'zod';
import { storeImages } from '../../base/attach-image.ts';
import { errorText } from '../../base/parse-json.ts';
import { StoredRow } from '../../base/stored-shapes.ts';
import { titleOfChat } from '../../core/chat/message-text.ts';
import { Leaving } from '../../core/chat/switching.ts';
import { defineFeature, defineIntent, defineJob } from '../../core/feature.ts';
import { exportChat } from './export-chat.ts';

const loadSession = defineJob({
  kind: 'loadSession',
  subject: ({ sessionId }: { sessionId: string }) => sessionId,
  result: z.object({
    rows: z.array(StoredRow),
    title: z.string().nullish(),
    error: z.string().nullable(),
  }),
  async run({ sessionId }, { host, agentFiles }) {
    try {
      const rows = await agentFiles.rowsOf(sessionId);
      await storeImages(rows, host);
      return { rows, title: await agentFiles.titleOf(sessionId), error: null };
    } catch (error) {
      return { rows: [], error: errorText(error) };
    }
  },
  done(ctx, { rows, title = null, error }, { id, subject: sessionId }) {
    if (error !== null) return ctx.note('requestFailed', error);
    // After a double click, two chats would write one transcript.
    if (ctx.chats.openSession(sessionId)) return;
    ctx.chats.start(`session-${id}-${ctx.facts.now}`, { sessionId, rows, title });
  },
});

export const historyFeature = defineFeature({
  name: 'history',
  jobs: [loadSession],
  intents: {
    openSession: defineIntent(Leaving.extend({ sessionId: z.string() }), (ctx, leaving) => {
      const { sessionId } = leaving;
      ctx.chats.keepDrafted(leaving);
      if (!ctx.chats.openSession(sessionId)) ctx.job(loadSession, { sessionId });
    }),
  },
  view: (ctx) => ({ openingSession: ctx.isRunning(loadSession) }),
  queries: {
    // A chat may have been renamed while it had no CLI to store that.
    history: async ({ search }, { agentFiles, superseded }, { facts: { titles, sessionId } }) =>
      (await agentFiles.history(search, superseded)).map((entry) => ({
        ...entry,
        title: titles.get(entry.sessionId) ?? entry.title,
        current: entry.sessionId === sessionId,
      })),
    async readChat({ sessionId }, { agentFiles }, { facts }) {
      const [rows, title] =
        sessionId === null
          ? [facts.rows, facts.title]
          : [
              await agentFiles.rowsOf(sessionId),
              facts.titles.get(sessionId) ?? (await agentFiles.titleOf(sessionId)),
            ];
      return { rows, title, name: title ?? titleOfChat(rows) };
    },
    exportChat: (args, { host }) => exportChat(host, args),
  },
});
