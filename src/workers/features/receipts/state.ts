import { z } from 'zod';
import type { ReceiptRow } from '../../../bridge/view.ts';
import { StoredRow, emptyAtFirst, nullAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { CommandSpan, FoundFile } from './command-files.ts';

/** An error that stood when the first change was made. `run` is 0 for Edit mode. */
const EarlierError = z.object({
  identity: z.string(),
  text: z.string(),
  run: z.int(),
  scene: z.string(),
});
export type EarlierError = z.infer<typeof EarlierError>;

/** The chat's latest receipt. It is a draft until its turn ends, and a row of the transcript from then on. */
const LatestReceipt = z.object({
  id: z.string(),
  draft: z.custom<ReceiptRow>((row) => StoredRow.safeParse(row).success).nullable(),
  /** When the first change was made, and the last. A revert is a change too. */
  startedAt: z.number(),
  changedAt: z.number().default(0),
  /** Only a Play run after this one proves anything. Runs are numbered within the editor process `session`. */
  runAtChange: z.int(),
  session: nullAtFirst(z.string()),
  compileErrorsBefore: z.array(z.string()),
  errorsBefore: emptyAtFirst(EarlierError),
  scriptsChangedAt: z.number(),
  /** Fingerprints of the input and the result of the last count of errors. */
  counted: z.string(),
  lastCount: z.string().default(''),
});
export type LatestReceipt = z.infer<typeof LatestReceipt>;

/** What the commands of one turn have done to the project's files. */
export interface CommandWatch {
  /** The host's list of the files as the turn began, and whether it has made one. */
  base: string;
  hasBase: boolean;
  firstCommandAt: number | null;
  /** The commands that no scan has covered yet, and those that go on in the background. */
  spans: CommandSpan[];
  /** Null until a scan has answered. */
  found: { files: FoundFile[]; complete: boolean } | null;
}

interface ProposedCommand {
  proposedAt: number;
  inBackground: boolean;
  /** The guard has let it through. */
  started: boolean;
}

const noCommands = (): Record<string, ProposedCommand> => ({});

export const receiptSlice = defineSlice({
  kept: z.object({
    latest: nullAtFirst(LatestReceipt),
    turnRanCommands: z.boolean().default(false),
  }),
  // Version 0 also had `latest.runAtStart`, which the schema drops.
  migrations: [(old) => old],
  live: () => ({
    /** By tool-use id: the shell commands that have been proposed, and have not ended. */
    commands: noCommands(),
    watch: null as CommandWatch | null,
    /** The receipts' values may differ from the editor's now. `readingValues` is set while they are being read. */
    valuesStale: true,
    readingValues: false,
  }),
});

export type ReceiptsContext = ContextFor<undefined, typeof receiptSlice>;

export function receiptWith({ chat, rows }: ReceiptsContext, id: string): ReceiptRow | undefined {
  const row = (chat.latest?.id === id ? chat.latest.draft : null) ?? rows.find(id);
  return row?.kind === 'receipt' ? row : undefined;
}

export const latestReceipt = (ctx: ReceiptsContext): ReceiptRow | undefined =>
  ctx.chat.latest ? receiptWith(ctx, ctx.chat.latest.id) : undefined;

/** Oldest first. */
export const allReceipts = ({ chat, facts }: ReceiptsContext): ReceiptRow[] => [
  ...facts.rows.filter((row) => row.kind === 'receipt'),
  ...(chat.latest?.draft ? [chat.latest.draft] : []),
];
