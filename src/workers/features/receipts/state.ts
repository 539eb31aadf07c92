import { z } from 'zod';
import type { ReceiptRow } from '../../../bridge/view.ts';
import { StoredRow, nullAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';

/** The chat's latest receipt. It is a draft until its turn ends, and a row of the transcript from then on. */
const LatestReceipt = z.object({
  id: z.string(),
  draft: z.custom<ReceiptRow>((row) => StoredRow.safeParse(row).success).nullable(),
  /** When the first change was made, and the latest Play run then and at the last change. */
  startedAt: z.number(),
  runAtStart: z.int(),
  runAtChange: z.int(),
  compileErrorsBefore: z.array(z.string()),
  scriptsChangedAt: z.number(),
  /** Stands for the compile and the Play run as of which its errors were last counted. */
  counted: z.string(),
});

export const receiptSlice = defineSlice({
  kept: z.object({
    latest: nullAtFirst(LatestReceipt),
    turnRanCommands: z.boolean().default(false),
  }),
});

export type ReceiptsContext = ContextFor<undefined, typeof receiptSlice>;

export function receiptWith({ chat, rows }: ReceiptsContext, id: string): ReceiptRow | undefined {
  const row = (chat.latest?.id === id ? chat.latest.draft : null) ?? rows.find(id);
  return row?.kind === 'receipt' ? row : undefined;
}

export const latestReceipt = (ctx: ReceiptsContext): ReceiptRow | undefined =>
  ctx.chat.latest ? receiptWith(ctx, ctx.chat.latest.id) : undefined;

export function compileErrors({ facts }: ReceiptsContext): string[] {
  const errors = facts.editor.lastCompile?.errors ?? [];
  return errors.map(({ file, message }) => (file ? `${file}: ${message}` : message));
}
