// Values that were changed in Play mode, and can be kept now that it has ended.
import { z } from 'zod';
import { SceneChange } from './scene-edits.ts';

/** `oldValue` is what the scene has now, and `newValue` what was set in Play. */
export const TunedValue = SceneChange.extend({
  /** It changes with `oldValue`, so that an answer is about what the user saw. */
  key: z.string(),
  /** The value has been edited in the scene since Play ended. */
  changedSince: z.boolean(),
  /** It cannot be kept until this scene is open. */
  closedScene: z.string().nullable(),
});
export type TunedValue = z.infer<typeof TunedValue>;

/** The editor reports this when it connects, and on each change in Edit mode. */
export const TunedReport = z.object({
  type: z.literal('tuned'),
  /** Whether the editor records the values that are changed in Play mode. */
  on: z.boolean(),
  values: z.array(TunedValue),
  /** More values were changed than the editor records. */
  overflowed: z.boolean(),
});
export type TunedReport = z.infer<typeof TunedReport>;

/** The values are named by their keys. Those in neither list go on waiting. */
export const TunedAnswer = z.object({ keep: z.array(z.string()), discard: z.array(z.string()) });
export type TunedAnswer = z.infer<typeof TunedAnswer>;

/** Null if nothing was done, because Play has begun or a value to keep has changed since it was listed. */
export const TunedOutcome = z.object({ kept: z.array(TunedValue).nullable() });

export interface Tuned extends Pick<TunedReport, 'values' | 'overflowed'> {
  /** An answer is on its way to Unity. */
  busy: boolean;
  /** What came of the last answer. `kept` is a count, and is shown for a moment. */
  outcome: { kept: number } | { stale: true } | { error: string } | null;
}
