// The latest receipt follows the compiles, Play runs and errors that come after its changes.
import { z } from 'zod';
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import { defineJob } from '../../core/feature.ts';
import { errorChanges, type ErrorQuestion } from './error-changes.ts';
import { compileErrors, latestReceipt, receiptWith, type ReceiptsContext } from './state.ts';

/** For a chat that was put aside. A compile that comes later than this is about something else. */
const COMPILE_FOLLOWS_WITHIN_MS = 300_000;

function stopIfLongAside({ chat, facts }: ReceiptsContext): void {
  if (!chat.latest || chat.latest.draft || facts.isOpen) return;
  if (facts.now - chat.latest.scriptsChangedAt > COMPILE_FOLLOWS_WITHIN_MS) chat.latest = null;
}

export function noteCompile(ctx: ReceiptsContext, { at, success }: CompileResult): void {
  stopIfLongAside(ctx);
  const receipt = latestReceipt(ctx);
  const isAfterChange = at >= (ctx.chat.latest?.scriptsChangedAt ?? 0);
  if (receipt && receipt.compiled !== 'notNeeded' && isAfterChange)
    receipt.compiled = success ? 'succeeded' : 'failed';
}

export const countErrorsJob = defineJob({
  kind: 'countErrors',
  subject: ({ receipt }: { receipt: string; question: ErrorQuestion }) => receipt,
  result: z.object({ newErrors: z.array(z.string()), goneErrors: z.array(z.string()) }),
  run: ({ question }, { logs }) => Promise.resolve(errorChanges(logs.buffer, question)),
  done(ctx: ReceiptsContext, errors, { subject }) {
    const receipt = receiptWith(ctx, subject);
    if (receipt) Object.assign(receipt, errors);
  },
});

export function advanceReceipt(ctx: ReceiptsContext): void {
  stopIfLongAside(ctx);
  const { chat, facts } = ctx;
  const { latest } = chat;
  if ((latest?.draft || chat.turnRanCommands) && !facts.working && !facts.isHeld('files')) {
    if (latest?.draft) {
      ctx.rows.add({ ...latest.draft, ranCommands: chat.turnRanCommands });
      latest.draft = null;
    }
    chat.turnRanCommands = false;
  }
  if (!latest) return;
  countErrorsIfDue(ctx, latest);
  // What happens from here on is another chat's doing, once this one's own scripts have compiled.
  if (!facts.isOpen && !latest.draft && latestReceipt(ctx)?.compiled !== 'notYet')
    chat.latest = null;
}

function countErrorsIfDue(
  ctx: ReceiptsContext,
  latest: NonNullable<ReceiptsContext['chat']['latest']>,
) {
  const { facts, lastCompile } = ctx.facts.editor;
  const { playRun = 0, playing = false, switching = false } = facts ?? {};
  const key = [lastCompile?.at, playRun, playing, latest.draft === null].join();
  if (switching || key === latest.counted) return;
  latest.counted = key;
  const receipt = latestReceipt(ctx);
  if (!receipt) return;
  receipt.played ||= playRun > latest.runAtChange;
  if (latest.draft) return;
  const { id, startedAt, runAtStart, runAtChange, compileErrorsBefore } = latest;
  const question = {
    startedAt,
    runAtStart,
    runAtChange,
    compileErrorsBefore,
    compileErrorsNow: compileErrors(ctx),
    played: receipt.played,
  };
  ctx.job(countErrorsJob, { receipt: id, question });
}
