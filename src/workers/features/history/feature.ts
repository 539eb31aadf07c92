import { z } from 'zod';
import { storeImages } from '../../base/attach-image.ts';
import { errorText } from '../../base/parse-json.ts';
import { StoredRow } from '../../base/stored-shapes.ts';
import { Leaving } from '../../core/chat/switching.ts';
import { defineFeature, defineIntent, defineJob } from '../../core/feature.ts';
import { exportChat } from './export-chat.ts';

const loadSession = defineJob({
  kind: 'loadSession',
  subject: ({ sessionId }: { sessionId: string }) => sessionId,
  result: z.object({ rows: z.array(StoredRow), error: z.string().nullable() }),
  async run({ sessionId }, { host, agentFiles }) {
    try {
      const rows = await agentFiles.rowsOf(sessionId);
      for (const row of rows) if (row.kind === 'user') await storeImages(row, host);
      return { rows, error: null };
    } catch (error) {
      return { rows: [], error: errorText(error) };
    }
  },
  done(ctx, { rows, error }, { id, subject: sessionId }) {
    if (error !== null) return ctx.note('requestFailed', error);
    // After a double click, two chats would write one transcript.
    if (ctx.chats.openSession(sessionId)) return;
    ctx.chats.start(`session-${id}-${ctx.facts.now}`, { sessionId, rows });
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
  queries: {
    history: async ({ search }, { agentFiles, superseded }, { facts }) =>
      (await agentFiles.history(search, superseded)).map((entry) => ({
        ...entry,
        current: entry.sessionId === facts.sessionId,
      })),
    exportChat: async ({ sessionId }, { host, agentFiles }, { facts }) =>
      exportChat(host, sessionId === null ? facts.rows : await agentFiles.rowsOf(sessionId)),
  },
});
