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
});
export type RewindRequest = z.infer<typeof RewindRequest>;

export const rewindSlice = defineSlice({
  kept: z.object({
    /** Oldest first, each with its tool-use id and its event. */
    checkpoints: emptyAtFirst(Checkpoint.extend({ call: z.string(), seq: z.int() })),
    /** By tool-use id: a file as it was before a call. Once that has `ended`, the file is looked at again. */
    begun: byId(Checkpoint.omit({ after: true }).extend({ ended: z.boolean() })),
    /** An update drops it, and says so. */
    request: nullAtFirst(RewindRequest),
  }),
});

export type RewindContext = ContextFor<undefined, typeof rewindSlice>;

/** A message from before the panel knew the conversation is earlier than every checkpoint. */
export const checkpointsSince = ({ chat, facts }: RewindContext, message: string) =>
  chat.checkpoints.filter(({ seq }) => seq > (facts.takenUpAt[message] ?? 0));

export function rowsFrom({ facts: { rows } }: RewindContext, message: string): Row[] {
  const index = rows.findIndex((row) => row.id === message && row.kind === 'user' && !row.queued);
  return index < 0 ? [] : rows.slice(index).filter((row) => row.kind !== 'user' || !row.queued);
}

export const modelStillHas = (rows: Row[]): boolean =>
  !rows.some(
    (row) => row.kind === 'note' && ['compacted', 'cleared', 'notResumed'].includes(row.code),
  );
