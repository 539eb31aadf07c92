import { displayPath } from '../../base/paths.ts';
import { defineFeature, defineIntent } from '../../core/feature.ts';
import { noteCall, noteFiles, noteLosses } from './changes.ts';
import { advanceReceipt, countErrorsJob, noteCompile } from './following.ts';
import { ChangeOnReceipt, offerRevertsAgain, onReverted, revertChange } from './reverts.ts';
import { receiptSlice } from './state.ts';

export const receiptsFeature = defineFeature({
  name: 'receipts',
  chat: receiptSlice,
  jobs: [countErrorsJob],
  intents: { revertChange: defineIntent(ChangeOnReceipt, revertChange) },
  outcomes: { revertChange: onReverted },
  on: {
    toolStarting: ({ chat }, { isShell }) => void (chat.turnRanCommands ||= isShell),
    callObserved: noteCall,
    filesChanged(ctx, { checkpoints }) {
      const paths = checkpoints
        .filter(({ before, after }) => before !== after)
        .map(({ path }) => displayPath(path, ctx.facts.host));
      noteFiles(
        ctx,
        paths.filter((path) => !path.endsWith('.meta')),
      );
    },
    valuesLost: noteLosses,
    compiled: (ctx, { result }) => noteCompile(ctx, result),
    hostLost(ctx, { updated }) {
      if (!updated) return;
      offerRevertsAgain(ctx);
      // The logs went with the host, so counting its errors again would lose them.
      if (!ctx.chat.latest?.draft) ctx.chat.latest = null;
    },
  },
  advance: advanceReceipt,
  holds: { attention: ({ chat }) => chat.latest !== null },
});
