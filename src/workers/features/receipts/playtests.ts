// The latest receipt shows the playtests that have run since it was begun. It only names their rows, so that a result
// goes out of date in one place.
import type { ProofRow } from '../../../bridge/proof.ts';
import type { Events } from '../../core/events.ts';
import { latestReceipt, type ReceiptsContext } from './state.ts';

const MAX_PROOFS = 20;

/** A later run takes the place of one with its label, so that a fault which was fixed does not count. */
export function noteProof(ctx: ReceiptsContext, { row: id }: Events['proofMeasured']): void {
  const proofWith = (one: string): ProofRow | undefined => {
    const row = ctx.rows.find(one);
    return row?.kind === 'proof' ? row : undefined;
  };
  const [receipt, proof] = [latestReceipt(ctx), proofWith(id)];
  if (!receipt || !proof) return;
  const earlier = (receipt.proofs ?? []).flatMap((one) => proofWith(one) ?? []);
  const isReplaced = ({ test, profiles }: ProofRow): boolean =>
    test.label === proof.test.label && profiles === proof.profiles;
  receipt.proofs = [...earlier.filter((one) => !isReplaced(one)), proof]
    .slice(-MAX_PROOFS)
    .map((one) => one.id);
  // A finished receipt is further up in the chat, so in that case the result's own row stays open.
  proof.onReceipt = Boolean(ctx.chat.latest?.draft);
}
