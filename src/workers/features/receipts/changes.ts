// What a turn changed, from what the panel saw happen and never from what the model says.
import type { SceneChange } from '../../../bridge/scene-edits.ts';
import type { ValueReport } from '../../../bridge/stored-values.ts';
import { MAX_ON_RECEIPT, type ReceiptRow } from '../../../bridge/view.ts';
import { gatedScript } from '../../base/script-paths.ts';
import type { Observed } from '../../core/events.ts';
import { compileErrors, latestReceipt, type ReceiptsContext } from './state.ts';

/** Named for the event of its first change, which any build finds again. */
export const receiptIdAt = (seq: number | string): string => `${seq}.receipt`;

function changed(ctx: ReceiptsContext): ReceiptRow {
  const { chat, facts } = ctx;
  const run = facts.editor.facts?.playRun ?? 0;
  const draft = chat.latest?.draft ?? {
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
  if (!chat.latest?.draft) {
    chat.latest = {
      id: draft.id,
      draft,
      startedAt: facts.now,
      runAtStart: run,
      runAtChange: run,
      compileErrorsBefore: compileErrors(ctx),
      scriptsChangedAt: 0,
      counted: '',
    };
  }
  chat.latest.runAtChange = run;
  return Object.assign(draft, { played: false, tested: null });
}

export function noteFiles(ctx: ReceiptsContext, paths: string[]): void {
  if (paths.length === 0) return;
  const receipt = changed(ctx);
  receipt.files = [...new Set([...receipt.files, ...paths])].slice(0, MAX_ON_RECEIPT.changes);
  if (!ctx.chat.latest || !paths.some(gatedScript)) return;
  receipt.compiled = 'notYet';
  ctx.chat.latest.scriptsChangedAt = ctx.facts.now;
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
  changes.push(
    ...lasting
      .slice(0, MAX_ON_RECEIPT.changes - changes.length)
      .map((change) => ({ ...change, state: 'applied' as const, detail: '' })),
  );
}

export function noteCall(ctx: ReceiptsContext, observed: Observed): void {
  const { files = [], changes = [], tested, ranCommands = false } = observed;
  ctx.chat.turnRanCommands ||= ranCommands;
  noteFiles(ctx, files);
  noteChanges(ctx, changes);
  const receipt = tested && latestReceipt(ctx);
  if (receipt) receipt.tested = tested;
}
