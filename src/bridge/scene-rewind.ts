// The editor's part of a rewind: what `uap_edit` and `uap_asset` did to objects and assets.
import { z } from 'zod';
import { SceneChange } from './scene-edits.ts';

export const SceneRewindArgs = z.object({
  /** Oldest first: each call's `wayBack`, and those of its steps that an earlier rewind took back. */
  calls: z.array(z.object({ wayBack: z.string(), done: z.array(z.int()) })),
  /** The project files that the caller removes, and writes, afterwards. */
  removed: z.array(z.string()),
  rewritten: z.array(z.string()),
});
export type SceneRewindArgs = z.infer<typeof SceneRewindArgs>;

/** One change of Claude's, as it was made, and what becomes of it. */
export const RewindStep = SceneChange.pick({
  object: true,
  property: true,
  oldValue: true,
  newValue: true,
}).extend({
  action: z.enum([
    ...SceneChange.shape.action.options,
    'applyPrefab',
    'restructure', // of a prefab asset
    'newAsset',
    'trash',
    'move', // from `oldValue`
  ]),
  /** The index of its call in `calls`, and of the step in that call. */
  call: z.int(),
  step: z.int(),
  state: z.enum([
    'done',
    'partly', // it comes back, but some value or reference cannot
    'needless', // it is back already, or what it changed is gone
    'changed', // by someone else since
    'inUse', // detail: by what
    'notOpen', // its scene
    'open', // as a scene, or in Prefab Mode
    'playing',
    'noCopy',
    'failed', // detail: why
  ]),
  detail: z.string(),
  /** Another step covers this one. For example, removing a new object also takes back its values. */
  minor: z.boolean(),
});
export type RewindStep = z.infer<typeof RewindStep>;

export const isTakenBack = ({ state }: RewindStep): boolean =>
  state === 'done' || state === 'partly';

export const isLeft = (step: RewindStep): boolean =>
  !isTakenBack(step) && step.state !== 'needless';

export const SceneRewind = z.object({
  steps: z.array(RewindStep),
  /** The indexes of the calls whose record is gone. */
  lost: z.array(z.int()),
  /** New folders that hold nothing but files of `removed`. */
  folders: z.array(z.string()),
  /** Files of `removed`, with the first few objects and assets that would still refer to each. */
  inUse: z.array(z.object({ path: z.string(), by: z.array(z.string()) })),
  /** Files of either list that are open as a scene, or have changes that Unity has not saved. */
  unsaved: z.array(z.string()),
  /** False if the search for references ran out of time. */
  complete: z.boolean(),
});
export type SceneRewind = z.infer<typeof SceneRewind>;
