import { z } from 'zod';
import type { Pause } from '../../../bridge/view.ts';
import { nullAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';

const StoredPause: z.ZodType<Pause> = z.object({
  cause: z.enum([
    'time',
    'cost',
    'usageLimit',
    'rateLimit',
    'billing',
    'server',
    'connection',
    'other',
  ]),
  resetsAt: z.number().nullable(),
  goesOnThen: z.boolean(),
});

/** What has been used since the user's last message or answer to a pause. Automatic continuations count too. */
export const nothingUsed = () => ({
  /** Without the time that cards have waited. */
  workedMs: 0,
  workingSince: null as number | null,
  costUsd: 0,
  /** The agent's running total, as it last gave it. */
  totalUsd: null as number | null,
  askedAt: 0,
});

export const pauseSlice = defineSlice({
  kept: z.object({ pause: nullAtFirst(StoredPause) }),
  live: () => ({ used: nothingUsed() }),
});

export type PauseContext = ContextFor<undefined, typeof pauseSlice>;
