// What a turn changed, from what the panel saw happen and never from what the model says.
import type { SceneChange } from '../../../bridge/scene-edits.ts';
import type { ValueReport } from '../../../bridge/stored-values.ts';
import { MAX_ON_RECEIPT, type ReceiptRow } from '../../../bridge/view.ts';
import { displayPath, isWithin } from '../../base/paths.ts';
import { gatedScript } from '../../base/script-paths.ts';
import type { Events, Observed } from '../../core/events.ts';
import { compileErrorsOf, errorsBefore } from './error-changes.ts';
import { latestReceipt, type ReceiptsContext } from './state.ts';

/** A receipt's id comes from the event of its first change, so every build arrives at the same id. */
export const receiptIdAt = (seq: number | string): string => `${seq}.receipt`;

/** When a change was made, and the last Play run that had begun by then. */
export interface Moment {
  at: number;
  run: number;
}

export const thisMoment = ({ facts }: ReceiptsContext): Moment => ({
  at: facts.now,
  run: facts.editor.facts?.playRun ?? 0,
});

export function draftOf(ctx: ReceiptsContext, { at, run }: Moment): ReceiptRow {
  const { chat, facts } = ctx;
  if (chat.latest?.draft) return chat.latest.draft;
  const draft: ReceiptRow = {
    kind: 'receipt',
    id: receiptIdAt(facts.seq),
    files: [],
    ranCommands: false,
    changes: [],
    compiled: 'notNeeded',
    played: false,
    tested: null,
    newErrors: [],
    goneErrors: [],
  };
  chat.latest = {
    id: draft.id,
    draft,
    startedAt: at,
    changedAt: at,
    runAtChange: run,
    session: facts.editor.session,
    compileErrorsBefore: compileErrorsOf(facts.editor.lastCompile),
    errorsBefore: errorsBefore(facts.editor.errorLog, at),
    scriptsChangedAt: 0,
    counted: '',
    lastCount: '',
  };
  return draft;
}

/** The project has changed, so earlier runs and tests no longer count for these receipts or the latest one. */
export function withdrawProof(
  ctx: ReceiptsContext,
  receipts: ReceiptRow[] = [],
  moment = thisMoment(ctx),
): void {
  for (const receipt of [...receipts, latestReceipt(ctx) ?? []].flat()) {
    Object.assign(receipt, { played: false, tested: null, goneErrors: [] });
    delete receipt.stoodStill;
  }
  ctx.publish('proofWithdrawn', {});
  const { latest } = ctx.chat;
  if (!latest) return;
  latest.runAtChange = Math.max(latest.runAtChange, moment.run);
  latest.changedAt = Math.max(latest.changedAt, moment.at);
  // This makes the next count of errors reach the receipt, even if it equals the last one.
  if (latest.lastCount) Object.assign(latest, { counted: '', lastCount: 'withdrawn' });
}

function changed(ctx: ReceiptsContext): ReceiptRow {
  const draft = draftOf(ctx, thisMoment(ctx));
  withdrawProof(ctx);
  return draft;
}

export function noteScripts(ctx: ReceiptsContext, at: number): void {
  const { latest } = ctx.chat;
  if (!latest?.draft) return;
  latest.draft.compiled = 'notYet';
  latest.scriptsChangedAt = Math.max(latest.scriptsChangedAt, at);
}

export function noteFiles(ctx: ReceiptsContext, paths: string[], outsideGame = false): void {
  if (paths.length === 0) return;
  const receipt = outsideGame ? draftOf(ctx, thisMoment(ctx)) : changed(ctx);
  receipt.files = [...new Set([...receipt.files, ...paths])].slice(0, MAX_ON_RECEIPT.changes);
  if (paths.some(gatedScript)) noteScripts(ctx, ctx.facts.now);
}

/** The agent keeps its plans in a folder of its own, which the user may have moved and renamed. */
function isAgentsPlan({ facts }: ReceiptsContext, path: string): boolean {
  const [, home] = /([^\\/]*)[\\/]plans[\\/][^\\/]+\.md$/i.exec(path) ?? [];
  if (home === undefined || isWithin(path, facts.host.projectPath, facts.host)) return false;
  return /claude/i.test(home) || facts.permissionMode === 'plan';
}

export function noteCheckpoints(
  ctx: ReceiptsContext,
  { checkpoints, outsideGame }: Events['filesChanged'],
): void {
  const paths = checkpoints
    .filter(({ path, before, after }) => before !== after && !isAgentsPlan(ctx, path))
    .map(({ path }) => displayPath(path, ctx.facts.host));
  noteFiles(
    ctx,
    paths.filter((path) => !path.endsWith('.meta')),
    outsideGame,
  );
}

export function noteLosses(ctx: ReceiptsContext, { losses, blindSpots }: ValueReport): void {
  const receipt = changed(ctx);
  const earlier = receipt.values ?? { losses: [], blindSpots: [] };
  const isNew = ({ code, detail }: ValueReport['blindSpots'][number]) =>
    !earlier.blindSpots.some((spot) => spot.code === code && spot.detail === detail);
  receipt.values = {
    losses: [...earlier.losses, ...losses].slice(0, MAX_ON_RECEIPT.changes),
    blindSpots: [...earlier.blindSpots, ...blindSpots.filter(isNew)],
  };
}

function noteChanges(ctx: ReceiptsContext, made: SceneChange[]): void {
  const lasting = made.filter(({ lostWithPlay }) => !lostWithPlay);
  if (lasting.length === 0) return;
  const { changes } = changed(ctx);
  ctx.chat.valuesStale = true;
  changes.push(
    ...lasting
      .slice(0, MAX_ON_RECEIPT.changes - changes.length)
      .map((change) => ({ ...change, state: 'applied' as const, detail: '' })),
  );
}

export function noteCall(ctx: ReceiptsContext, observed: Observed): void {
  const { files = [], changes = [], tested } = observed;
  noteFiles(ctx, files);
  noteChanges(ctx, changes);
  const receipt = tested && latestReceipt(ctx);
  if (receipt) receipt.tested = tested;
}
