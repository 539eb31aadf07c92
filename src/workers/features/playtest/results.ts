// What becomes of a run's result: a row, a reply or news for the model, and a place on the receipt.
import type { PlaytestOutcome } from '../../../bridge/playtest.ts';
import type { Playtest, ProofRow } from '../../../bridge/proof.ts';
import { take } from '../../base/lists.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineJob } from '../../core/feature.ts';
import { StoredMeasure, measure } from './measure.ts';
import { resultText } from './result-text.ts';
import { pathOfSaved } from './saved-tests.ts';
import { proofRow, rowIdOf, runOf, type PlaytestContext, type Run } from './state.ts';

const KEPT_CAPTURES = 10;

export const endRun = ({ chat }: PlaytestContext, id: string): Run | undefined =>
  take(chat.runs, (run) => run.id === id);

export function showRun(
  ctx: PlaytestContext,
  { id, profiles, savedAs }: Run,
  test: Playtest,
): ProofRow | undefined {
  const blank = { result: null, error: null, before: null, stale: false, onReceipt: false };
  if (!proofRow(ctx, rowIdOf(id)))
    ctx.rows.add({ kind: 'proof', id: rowIdOf(id), test, profiles, savedAs, ...blank });
  return proofRow(ctx, rowIdOf(id));
}

export function failRun(ctx: PlaytestContext, { id, byUser }: Run, why: string): void {
  const row = proofRow(ctx, rowIdOf(id));
  endRun(ctx, id);
  if (!byUser) ctx.reply(id, { text: why, isError: true });
  else if (row) row.error = why;
  else ctx.note('requestFailed', why);
}

export function onOutcome(ctx: PlaytestContext, id: string, outcome: Outcome): void {
  const [run, result] = [runOf(ctx, id), resultOf('playtest', outcome)];
  if (!run) return;
  if (result) ctx.job(measureJob, { run: id, outcome: result });
  else if (!run.byUser) ctx.calls.replyWithOutcome(id, outcome);
  else
    failRun(ctx, run, typeof outcome.value === 'string' ? outcome.value : 'Unity gave no result.');
}

export const measureJob = defineJob({
  kind: 'measurePlaytest',
  subject: ({ run }: { run: string; outcome: PlaytestOutcome }) => run,
  result: StoredMeasure,
  run: ({ run, outcome }, { host }) => measure(run, outcome, host),
  done: (ctx: PlaytestContext, measured, { subject }) => onMeasured(ctx, subject, measured),
});

function onMeasured(ctx: PlaytestContext, id: string, { result, images }: StoredMeasure): void {
  const run = endRun(ctx, id);
  const row = run?.test && showRun(ctx, run, run.test);
  if (!run || !row) return;
  const { label, steps } = row.test;
  row.result = result;
  if (result.profile?.frames) {
    const { captures } = ctx.project;
    const earlier = captures.find((one) => one.label === (run.compareTo ?? label)) ?? captures[0];
    row.before = earlier ?? null;
    captures.unshift({ ...result.profile, label });
    captures.splice(KEPT_CAPTURES);
  }
  ctx.chat.fresh.push({ id: row.id, startedAt: run.startedAt });
  ctx.publish('proofMeasured', { row: row.id });
  const text = resultText(steps, result, row.before);
  if (run.byUser)
    return ctx.tellModel(
      `The user ran ${JSON.stringify(label)} again. ${text.slice(0, text.indexOf('\n'))}`,
    );
  const saved = run.saves && run.savedAs !== null ? `\nSaved as ${pathOfSaved(run.savedAs)}.` : '';
  ctx.reply(id, { text: text + saved, images });
}

export function markStale(ctx: PlaytestContext): void {
  const { chat, project } = ctx;
  while (chat.fresh[0] && chat.fresh[0].startedAt < project.changedAt) {
    const row = proofRow(ctx, chat.fresh.shift()?.id ?? '');
    if (row) row.stale = true;
  }
}
