// Keeps the values on receipts, and the model, in step with Unity's Undo and the user's own edits.
import { z } from 'zod';
import type { ChangeReading } from '../../../bridge/scene-edits.ts';
import type { ReceiptRow } from '../../../bridge/view.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import type { Events } from '../../core/events.ts';
import { withdrawProof } from './changes.ts';
import { ChangeOnReceipt } from './reverts.ts';
import { allReceipts, receiptWith, type ReceiptsContext } from './state.ts';

type Change = ReceiptRow['changes'][number];

const MAX_FOLLOWED = 100;
const Asked = z.object({ changes: z.array(ChangeOnReceipt) });

/** Newest first. A change that Claude later overwrote is left out until the later change is reverted. */
function followedChanges(ctx: ReceiptsContext) {
  const changedLater = new Set<string>();
  const all = allReceipts(ctx).flatMap(({ id, changes }) =>
    changes.map((change, index) => ({ change, place: { receipt: id, change: index } })),
  );
  return all
    .reverse()
    .flatMap(
      ({ change: { object, namesake, property, revert, state, oldValue, newValue }, place }) => {
        const key = JSON.stringify([object, namesake?.number, property]);
        if (revert === null || oldValue === newValue || changedLater.has(key)) return [];
        if (state !== 'reverted') changedLater.add(key);
        return { revert, place };
      },
    );
}

/** Values are not read in Play mode, because the running game's values are temporary. */
export function readValuesIfStale(ctx: ReceiptsContext): void {
  const { chat, facts } = ctx;
  const { link, methods, facts: unity } = facts.editor;
  const canRead = facts.isOpen && link === 'connected' && !unity?.playing && !unity?.switching;
  chat.valuesStale ||= !canRead;
  if (!canRead || !chat.valuesStale || chat.readingValues || !methods.includes('readChanges'))
    return;
  chat.valuesStale = false;
  const followed = followedChanges(ctx).slice(0, MAX_FOLLOWED);
  if (followed.length === 0) return;
  chat.readingValues = true;
  ctx.callEditor({
    method: 'readChanges',
    args: { reverts: followed.map(({ revert }) => revert) },
    about: { changes: followed.map(({ place }) => place) },
  });
}

export function onValuesRead(ctx: ReceiptsContext, outcome: Outcome, about: JsonObject): void {
  ctx.chat.readingValues = false;
  // This reading may predate a later change, or come from a running game. Another reading will follow.
  if (ctx.chat.valuesStale) return;
  const readings = resultOf('readChanges', outcome) ?? [];
  for (const [index, place] of Asked.parse(about).changes.entries()) {
    const [receipt, reading] = [receiptWith(ctx, place.receipt), readings[index]];
    const change = receipt?.changes[place.change];
    if (change && reading && change.state !== 'reverting') follow(ctx, receipt, change, reading);
  }
}

const SHOWN_AS: Record<Change['state'], ChangeReading['holds']> = {
  applied: 'after',
  reverting: 'after',
  failed: 'after',
  reverted: 'before',
  changedSince: 'other',
  overwritten: 'other',
};
const STATE_FOR = { after: 'applied', before: 'reverted', other: 'overwritten' } as const;

function follow(
  ctx: ReceiptsContext,
  receipt: ReceiptRow,
  change: Change,
  { holds, now }: ChangeReading,
) {
  const shown = SHOWN_AS[change.state];
  if (holds === shown && (holds !== 'other' || change.detail === now)) return;
  change.detail = holds === 'after' ? '' : now;
  // Tuning a value that an earlier turn set does not invalidate that turn's proof.
  const isTuning = holds === 'other' && receipt.id !== ctx.chat.latest?.id;
  if (!isTuning) withdrawProof(ctx, [receipt]);
  if (holds === shown) return;
  change.state = STATE_FOR[holds];
  // An earlier change of this property may be the one in force now.
  ctx.chat.valuesStale ||= holds === 'before';
  const property = `${change.property} on ${change.object}`;
  const words = {
    after: `Your change of ${property} is in force again. It is ${now}.`,
    before: `Your change of ${property} has been undone. It is ${now} again.`,
    other: `${property} has been changed since you set it. Read it again before you rely on it.`,
  };
  ctx.tellModel(words[holds]);
}

/** Only the values of a step can be read back. It may also have made, moved or removed objects. */
export function onStepUndone(ctx: ReceiptsContext, { step, isRedo }: Events['stepUndone']): void {
  ctx.chat.valuesStale = true;
  if (!ctx.facts.isOpen || ctx.facts.editor.facts?.playing || isUsersOwn(step)) return;
  if (!allReceipts(ctx).some(({ changes, ranCommands }) => ranCommands || changes.length > 0))
    return;
  withdrawProof(ctx);
  ctx.tellModel(
    `The user has used Unity's ${isRedo ? 'Redo' : 'Undo'} on your step ${JSON.stringify(step)}.`,
  );
}

/** The panel made the step for a click of the user's. */
const isUsersOwn = (step: string): boolean =>
  step.startsWith('Revert ') || step === 'Keep Play values';
