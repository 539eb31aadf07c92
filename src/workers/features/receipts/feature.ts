import { gatedScript } from '../../base/script-paths.ts';
import type { Events } from '../../core/events.ts';
import { defineFeature, defineIntent } from '../../core/feature.ts';
import { noteCall, noteCheckpoints, noteLosses, withdrawProof } from './changes.ts';
import {
  awaitsScan,
  beginWatch,
  listProjectJob,
  noteCommand,
  onToolEnded,
  onToolProposed,
  onToolStarting,
  scanProjectFilesJob,
} from './commands.ts';
import { advanceReceipt, onCompiled } from './following.ts';
import { noteProof } from './playtests.ts';
import { countErrorsJob } from './proof.ts';
import { ChangeOnReceipt, offerRevertsAgain, onReverted, revertChange } from './reverts.ts';
import {
  allReceipts,
  latestReceipt,
  receiptSlice,
  receiptWith,
  type ReceiptsContext,
} from './state.ts';
import { onStepUndone, onValuesRead } from './values.ts';

function onTakenBack(ctx: ReceiptsContext, { since }: { since: number }): void {
  withdrawProof(
    ctx,
    allReceipts(ctx).filter(({ id }) => Number.parseInt(id) >= since),
  );
}

function onFileTakenBack(ctx: ReceiptsContext, { receipt: id, paths }: Events['fileTakenBack']) {
  const receipt = receiptWith(ctx, id);
  if (!receipt) return;
  receipt.files = receipt.files.filter((path) => !paths.includes(path));
  receipt.takenBack = [...(receipt.takenBack ?? []), ...paths];
  onTakenBack(ctx, { since: Number.parseInt(id) });
  const [{ latest }, following] = [ctx.chat, latestReceipt(ctx)];
  if (!latest || !following || following.compiled === 'notNeeded' || !paths.some(gatedScript))
    return;
  following.compiled = 'notYet';
  latest.scriptsChangedAt = ctx.facts.now;
}

export const receiptsFeature = defineFeature({
  name: 'receipts',
  chat: receiptSlice,
  jobs: [listProjectJob, scanProjectFilesJob, countErrorsJob],
  intents: { revertChange: defineIntent(ChangeOnReceipt, revertChange) },
  outcomes: { revertChange: onReverted, readChanges: onValuesRead },
  on: {
    messageTakenUp: beginWatch,
    toolProposed: onToolProposed,
    toolStarting: onToolStarting,
    toolEnded: onToolEnded,
    callObserved(ctx, observed) {
      noteCall(ctx, observed);
      if (observed.ranCommands) noteCommand(ctx, observed.since);
    },
    filesChanged: noteCheckpoints,
    valuesLost: noteLosses,
    proofMeasured: noteProof,
    compiled: (ctx, { result }) => onCompiled(ctx, result),
    objectsChanged: ({ chat }) => void (chat.valuesStale = true),
    chatOpened: ({ chat }) => void (chat.valuesStale = true),
    stepUndone: onStepUndone,
    objectsRewound: onTakenBack,
    fileTakenBack: onFileTakenBack,
    rewound: (ctx, rewind) => (rewind.restoredFiles ? onTakenBack(ctx, rewind) : undefined),
    hostLost(ctx, { updated }) {
      ctx.chat.readingValues = false;
      if (!updated) return;
      offerRevertsAgain(ctx);
      // An earlier release did not record the errors from before the turn, so a recount would spoil its receipt.
      if (!ctx.chat.latest?.draft) ctx.chat.latest = null;
    },
  },
  advance: advanceReceipt,
  holds: { attention: (ctx) => ctx.chat.latest !== null || awaitsScan(ctx) },
});
