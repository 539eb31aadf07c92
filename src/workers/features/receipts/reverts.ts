// The Revert button beside a change on a receipt.
import { z } from 'zod';
import type { JsonObject } from '../../base/parse-json.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { withdrawProof } from './changes.ts';
import { receiptWith, type ReceiptsContext } from './state.ts';

/** `change` is an index into the receipt's changes. */
export const ChangeOnReceipt = z.object({ receipt: z.string(), change: z.int() });
type ChangeOnReceipt = z.infer<typeof ChangeOnReceipt>;

const changeAt = (ctx: ReceiptsContext, { receipt, change }: ChangeOnReceipt) =>
  receiptWith(ctx, receipt)?.changes[change];

export function revertChange(ctx: ReceiptsContext, about: ChangeOnReceipt): void {
  const change = changeAt(ctx, about);
  if (!change?.revert || change.state === 'reverting' || change.state === 'reverted') return;
  change.state = 'reverting';
  ctx.callEditor({
    method: 'revertChange',
    args: { revert: change.revert },
    about,
    outlivesHost: true,
    takesTurn: true,
  });
}

export function onReverted(ctx: ReceiptsContext, outcome: Outcome, about: JsonObject): void {
  const place = ChangeOnReceipt.parse(about);
  const [receipt, change] = [receiptWith(ctx, place.receipt), changeAt(ctx, place)];
  if (!receipt || !change) return;
  ctx.chat.valuesStale = true;
  const result = resultOf('revertChange', outcome);
  change.state = !result ? 'failed' : result.reverted ? 'reverted' : 'changedSince';
  change.detail = result?.now ?? (typeof outcome.value === 'string' ? outcome.value : '');
  if (!result?.reverted) return;
  withdrawProof(ctx, [receipt]);
  ctx.tellModel(
    `The user has reverted your change of ${change.property} on ${change.object}. It is ${result.now} again.`,
  );
}

/** An update drops pending reverts. Offering them again is safe, because a value that has changed is left alone. */
export function offerRevertsAgain({ facts }: ReceiptsContext): void {
  for (const row of facts.rows) {
    for (const change of row.kind === 'receipt' ? row.changes : []) {
      if (change.state === 'reverting') change.state = 'applied';
    }
  }
}
