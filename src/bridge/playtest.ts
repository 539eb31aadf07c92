// A playtest as the editor is sent it, and what the editor measures.
import { z } from 'zod';

const Value = z.unknown();
const frames = z.int();
const live = { object: z.string(), property: z.string() };
const Point = z.tuple([z.number(), z.number()]);

/** `name` is the Input System's, and `code` the old Input Manager's. A position goes from 0 to 1, from the top left. */
export const InputControl = z.object({
  device: z.enum(['keyboard', 'mouse', 'gamepad']),
  name: z.string(),
  code: z.string().optional(),
  x: z.number(),
  y: z.number().optional(),
});
export type InputControl = z.infer<typeof InputControl>;

const condition = {
  object: z.string().optional(),
  property: z.string().optional(),
  target: z.string().optional(),
  log: z.string().optional(),
  exists: z.boolean().optional(),
  equals: Value.optional(),
  within: z.number().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  change: z.boolean().optional(),
};

export const EditorStep = z.discriminatedUnion('op', [
  z.object({
    op: z.literal('input'),
    controls: z.array(InputControl),
    frames,
    release: z.boolean(),
  }),
  z.object({ op: z.literal('click'), target: z.string() }),
  z.object({ op: z.literal('drag'), target: z.string(), to: z.string().or(Point), frames }),
  z.object({
    op: z.literal('type'),
    target: z.string(),
    text: z.string(),
    submit: z.boolean().optional(),
  }),
  z.object({ op: z.literal('wait'), frames }),
  /** An `expect` that may take this many frames to hold, and ends the run if it does not. */
  z.object({ op: z.literal('until'), frames, ...condition }),
  z.object({ op: z.literal('expect'), ...condition }),
  z.object({ op: z.literal('set'), ...live, value: Value }),
  z.object({ op: z.literal('scene'), scene: z.string() }),
  z.object({ op: z.literal('screenshot') }),
  z.object({ op: z.literal('listUi') }),
]);
export type EditorStep = z.infer<typeof EditorStep>;

export const PlaytestArgs = z.object({
  steps: z.array(EditorStep),
  watch: z.array(z.object(live)),
  fps: z.int(),
  /** Room for this many samples is made before the run. */
  maxFrames: z.int(),
  profile: z.boolean(),
});
export type PlaytestArgs = z.infer<typeof PlaytestArgs>;

/** `step` counts from 0. With `problem`, the value could not be read. */
export const PlaytestCheck = z.object({
  step: z.int(),
  frame: z.int(),
  passed: z.boolean(),
  measured: z.string().nullish(),
  present: z.boolean().optional(),
  problem: z.string().optional(),
});
export type PlaytestCheck = z.infer<typeof PlaytestCheck>;

export const PlaytestFailure = z.object({
  cause: z.enum([
    'check', // an expectation did not hold
    'step', // it could not be carried out; detail: why
    'exception', // detail: its message and place
    'cancelled',
    'playEnded',
    'paused',
    'stalled',
    'reloaded',
    'notStarted',
  ]),
  step: z.int(),
  frame: z.int(),
  detail: z.string(),
});
export type PlaytestFailure = z.infer<typeof PlaytestFailure>;

/** Times and bytes are for one frame, and a marker's leave out those of what it calls. */
export const Profile = z.object({
  frames: z.int(),
  medianMs: z.number(),
  p95Ms: z.number(),
  worstMs: z.number(),
  bytes: z.number(),
  markers: z.array(z.object({ name: z.string(), ms: z.number(), bytes: z.number() })),
});
export type Profile = z.infer<typeof Profile>;

/** A number has `samples`, one for each frame, with null where it was missing. Anything else has `changes`. */
export const WatchedValue = z.object({
  ...live,
  samples: z.array(z.number().nullable()),
  /** The first few changes. `changeCount` counts them all. */
  changes: z.array(z.object({ frame: z.int(), value: z.string() })),
  changeCount: z.int(),
  problem: z.string().nullable(),
});
export type WatchedValue = z.infer<typeof WatchedValue>;

export const PlaytestOutcome = z.object({
  frames: z.int(),
  /** The first failure of the run. */
  failure: PlaytestFailure.nullable(),
  checks: z.array(PlaytestCheck),
  errors: z.array(
    z.object({ message: z.string(), place: z.string(), frame: z.int(), count: z.int() }),
  ),
  /** Remarks for the model. */
  notes: z.array(z.string()),
  shots: z.array(z.object({ frame: z.int(), path: z.string().nullable(), overlay: z.boolean() })),
  /** A file with a list of `WatchedValue`, which keeps the samples out of the journal. */
  samples: z.string(),
  profile: Profile.nullable(),
});
export type PlaytestOutcome = z.infer<typeof PlaytestOutcome>;
