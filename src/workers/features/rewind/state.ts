import { z } from 'zod';
import type { Row } from '../../../bridge/view.ts';
import { Checkpoint } from '../../base/checkpoints.ts';
import { byId, emptyAtFirst, nullAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';

export const RewindRequest = z.object({
  message: z.string(),
  files: z.boolean(),
  conversation: z.boolean(),
  overwrite: z.array(z.string()),
  accepted: z.array(z.string()).optional(),
});

/** With `file`, only that file of one turn goes back, and `message` is the turn's receipt. */
const StoredRequest = RewindRequest.extend({ file: z.string().optional() });
export type RewindRequest = z.infer<typeof StoredRequest>;

export const TakeBack = z.object({
  receipt: z.string(),
  path: z.string(),
  overwrite: z.array(z.string()),
  accepted: z.array(z.string()),
});

export const rewindSlice = defineSlice({
  kept: z.object({
    /** Oldest first, each with its tool-use id and its event. */
    checkpoints: emptyAtFirst(Checkpoint.extend({ call: z.string(), seq: z.int() })),
    /** By tool-use id, each file as it was before the call. Once the call has `ended`, the file is read again. */
    begun: byId(Checkpoint.omit({ after: true }).extend({ ended: z.boolean() })),
    /** Oldest first. `done` are the steps that have been taken back, and null once that is all of them. */
    unityCalls: emptyAtFirst(
      z.object({ seq: z.int(), wayBack: z.string().nullable(), done: z.array(z.int()).nullable() }),
    ),
    /** The effects of Unity calls that a rewind cannot undo, oldest first. */
    beyondRewind: emptyAtFirst(
      z.object({
        seq: z.int(),
        call: z.string(),
        kind: z.enum(['code', 'package']),
        detail: z.string(),
      }),
    ),
    /** An update of the panel drops the request, and leaves a note. */
    request: nullAtFirst(StoredRequest),
  }),
  live: () => ({
    /** How far Unity is with its part of the request. */
    inUnity: null as 'asked' | { folders: string[]; left: string[] } | null,
  }),
});

export type RewindContext = ContextFor<undefined, typeof rewindSlice>;

/** A message from before the panel knew the conversation is earlier than every checkpoint. */
export const seqOf = ({ facts }: RewindContext, message: string): number =>
  facts.takenUpAt[message] ?? 0;

export const checkpointsSince = (ctx: RewindContext, message: string) =>
  ctx.chat.checkpoints.filter(({ seq }) => seq > seqOf(ctx, message));

export const unityCallsSince = (ctx: RewindContext, message: string) =>
  ctx.chat.unityCalls.filter(({ seq }) => seq > seqOf(ctx, message));

export const waysBackSince = (ctx: RewindContext, message: string) =>
  unityCallsSince(ctx, message).flatMap(({ wayBack, done }) =>
    wayBack && done ? [{ wayBack, done: [...done] }] : [],
  );

export function rowsFrom({ facts: { rows } }: RewindContext, message: string): Row[] {
  const index = rows.findIndex((row) => row.id === message && row.kind === 'user' && !row.queued);
  return index < 0 ? [] : rows.slice(index).filter((row) => row.kind !== 'user' || !row.queued);
}

export const modelStillHas = (rows: Row[]): boolean =>
  !rows.some(
    (row) => row.kind === 'note' && ['compacted', 'cleared', 'notResumed'].includes(row.code),
  );
