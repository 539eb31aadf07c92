import { z } from 'zod';
import type { CompileResult, Diagnostics } from '../../../bridge/editor-messages.ts';
import type { ContinueReason } from '../../../bridge/view.ts';
import { nullAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { CompileReport } from './decisions.ts';

const Interruption = z.object({
  cause: z.enum(['reload', 'cli', 'host', 'editor', 'update']),
  /** Tools whose card was open, and Unity tools whose call was under way. */
  droppedTools: z.array(z.string()),
  unknownCalls: z.array(z.string()),
});
export type Interruption = z.infer<typeof Interruption>;

const Loss = Interruption.extend({
  editorSession: z.string().nullable(),
  turnWasRunning: z.boolean(),
  stoppedByUser: z.boolean(),
});
export type Loss = z.infer<typeof Loss>;

/** A message that the panel writes itself, from the decision until the agent takes it up. */
interface Continuation {
  /** `user` is the Continue button. */
  reason: ContinueReason | 'user';
  /** The result that it is to report. */
  compile: CompileResult | null;
  /** Null while Unity compiles or reloads, since that wait is no sign of trouble. */
  since: number | null;
  /** When Unity was asked for `diagnostics`. */
  askedAt: number | null;
  diagnostics: Diagnostics | null;
  /** Set once it is in the queue. */
  messageId: string | null;
}

export const recoverySlice = defineSlice({
  kept: z.object({
    /** The last turn was cut off, and may be continued. */
    interruption: nullAtFirst(Interruption),
    /** The agent has been lost, and recovery has not run yet. */
    loss: nullAtFirst(Loss),
  }),
  live: () => ({
    continuation: null as Continuation | null,
    compileReport: null as CompileReport | null,
  }),
});

export type RecoveryContext = ContextFor<undefined, typeof recoverySlice>;

export const suspended = ({ facts }: RecoveryContext): boolean => facts.setup?.kind === 'suspended';
