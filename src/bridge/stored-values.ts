// What a change of scripts would do to the values in scenes, prefabs and assets. It is journalled.
import { z } from 'zod';

export const StoredPlace = z.object({
  /** Relative to the project. Empty for a scene that has never been saved. */
  file: z.string(),
  /** The name of the GameObject or the asset. May be empty. */
  object: z.string(),
  /** The stored value, shortened. Empty if the place uses a class or a method instead. */
  value: z.string(),
  /** A prefab instance's override. */
  override: z.boolean(),
  /** Read from a scene or prefab that is open with unsaved changes. */
  unsaved: z.boolean(),
});
export type StoredPlace = z.infer<typeof StoredPlace>;

export const Loss = z.object({
  kind: z.enum([
    'fieldRemoved',
    'fieldRenamed', // to: the new names that it may have
    'fieldRetyped', // from, to: the types
    'fieldUnserialized', // it is still there, but Unity no longer stores it
    'classRemoved',
    'classRenamed', // to: the new name
    'enumRenumbered', // from, to: what the stored numbers mean
    'methodRemoved',
    'methodRenamed', // to: the new name or signature
  ]),
  /** As `acceptLoss` takes it: `Coin.m_Value`, `Coin`, `Rarity` or `Door.Open`. */
  name: z.string(),
  from: z.string(),
  to: z.string(),
  /** For the model: how to keep the values. */
  cure: z.string(),
  /** How many places store it, and in how many files of each kind. */
  count: z.int(),
  files: z.object({ scenes: z.int(), prefabs: z.int(), assets: z.int() }),
  /** The first few of those places. */
  places: z.array(StoredPlace),
});
export type Loss = z.infer<typeof Loss>;

/** Where values may be lost that could not be counted. */
export const BlindSpot = z.object({
  code: z.enum([
    'binary', // files that are not text, and name what changes; detail: the first few
    'unreadable', // detail: the first few files
    'openScenes', // Unity did not give its unsaved changes; detail: why
    'playing', // there are unsaved changes, and the editor has only the running game's values
    'notCompared', // no compiled code to compare; detail: the assembly or the scripts
    'failed', // detail: why
  ]),
  count: z.int(),
  detail: z.string(),
});
export type BlindSpot = z.infer<typeof BlindSpot>;

export const ValueReport = z.object({ losses: z.array(Loss), blindSpots: z.array(BlindSpot) });
export type ValueReport = z.infer<typeof ValueReport>;
