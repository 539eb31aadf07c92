// The latest receipt follows the compiles, Play runs and errors that come after its changes.
import { z } from 'zod';
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import type { ReceiptRow } from '../../../bridge/view.ts';
import { isThrottled } from '../../core/editor/patience.ts';
import { defineJob } from '../../core/feature.ts';
import { isTestRun } from '../../core/logs/error-log.ts';
import { errorChanges, type ErrorChanges } from './error-changes.ts';
import { latestReceipt, receiptWith, type LatestReceipt, type ReceiptsContext } from './state.ts';

export function noteCompile(ctx: ReceiptsContext, { at, success }: CompileResult): void {
  const receipt = latestReceipt(ctx);
  const isAfterChange = at >= (ctx.chat.latest?.scriptsChangedAt ?? 0);
  if (receipt && receipt.compiled !== 'notNeeded' && isAfterChange)
    receipt.compiled = success ? 'succeeded' : 'failed';
}

/** Releases up to 0.2.0 counted in a job. It is never started now, but their journals hold its results. */
export const countErrorsJob = defineJob({
  kind: 'countErrors',
  subject: ({ receipt }: ErrorChanges & { receipt: string }) => receipt,
  result: z.object({ newErrors: z.array(z.string()), goneErrors: z.array(z.string()) }),
  run: (counted) => Promise.resolve(counted),
  done(ctx: ReceiptsContext, errors, { subject }) {
    const receipt = receiptWith(ctx, subject);
    if (receipt) Object.assign(receipt, errors);
  },
});

export function followProof(ctx: ReceiptsContext, latest: LatestReceipt): void {
  const { session, facts, errorLog, lastCompile } = ctx.facts.editor;
  const isNewEditor = latest.session !== null && latest.session !== session;
  latest.session = session;
  if (isNewEditor) latest.runAtChange = 0;
  // Unity may not have imported this turn's scripts yet, so a run that is under way proves nothing about them.
  if (latest.draft?.compiled === 'notYet' && facts?.playing)
    latest.runAtChange = Math.max(latest.runAtChange, errorLog.run);
  const { revision, run, playedRun } = errorLog;
  const atRest = !facts?.playing && !facts?.switching;
  const key = [
    revision,
    run,
    playedRun,
    atRest,
    isThrottled(facts),
    lastCompile?.at,
    latest.changedAt,
    latest.runAtChange,
    !latest.draft,
  ].join();
  if (key === latest.counted) return;
  latest.counted = key;
  const receipt = latestReceipt(ctx);
  if (!receipt) return;
  receipt.played ||= playedRun > latest.runAtChange;
  if (receipt.played) delete receipt.stoodStill;
  else if (run > latest.runAtChange && !isTestRun(errorLog) && (atRest || isThrottled(facts)))
    receipt.stoodStill = true;
  if (!latest.draft) countErrors(ctx, latest, receipt, isNewEditor);
}

function countErrors(
  { facts }: ReceiptsContext,
  latest: LatestReceipt,
  receipt: ReceiptRow,
  isNewEditor: boolean,
) {
  const errors = errorChanges(latest, facts.editor.errorLog, facts.editor.lastCompile);
  const count = Object.values(errors).flat().length === 0 ? '' : JSON.stringify(errors);
  // A new editor process starts with an empty log, which must not erase the errors that the receipt shows.
  if (count !== latest.lastCount && !isNewEditor) Object.assign(receipt, errors);
  latest.lastCount = count;
}
