import { z } from 'zod';
import { Profile } from '../../../bridge/playtest.ts';
import type { Playtest, ProofRow } from '../../../bridge/proof.ts';
import { emptyAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';

export const projectSlice = defineSlice({
  kept: z.object({
    /** The event at which the project last changed, whichever chat was open. */
    changedAt: z.int().default(0),
    /** Newest first. */
    captures: emptyAtFirst(Profile.extend({ label: z.string() })),
  }),
});

export interface Run {
  /** The tool-use id of its call, or the id of the user's click. */
  id: string;
  byUser: boolean;
  /** Null while its file is being read. */
  test: Playtest | null;
  profiles: boolean;
  compareTo: string | null;
  savedAs: string | null;
  /** It is written under `savedAs` before it runs. */
  saves: boolean;
  /** The event at which the editor was asked. */
  startedAt: number;
}

/** What a call's arguments say of its run. */
export type Wanted = Omit<Run, 'id' | 'byUser' | 'startedAt'>;

export const chatSlice = defineSlice({
  kept: z.object({
    /** The rows that are not stale yet, each with the event at which its run began. */
    fresh: emptyAtFirst(z.object({ id: z.string(), startedAt: z.int() })),
  }),
  live: () => ({ runs: [] as Run[] }),
});

export type PlaytestContext = ContextFor<typeof projectSlice, typeof chatSlice>;

export const runOf = ({ chat }: PlaytestContext, id: string): Run | undefined =>
  chat.runs.find((run) => run.id === id);

export const rowIdOf = (run: string): string => `${run}.proof`;

export function proofRow({ rows }: PlaytestContext, id: string): ProofRow | undefined {
  const row = rows.find(id);
  return row?.kind === 'proof' ? row : undefined;
}
