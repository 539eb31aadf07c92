// The editor's calls for changing scenes and prefabs, and a project's own tools.
import { z } from 'zod';

const optionalText = z.string().optional();

/** Names the editor's record of a call, for `rewind`. Null if none was kept. */
const wayBack = z.string().nullable().optional();

const OPS = [
  'set',
  'create',
  'instantiate',
  'duplicate',
  'rename',
  'reparent',
  'delete',
  'addComponent',
  'removeComponent',
] as const;

/** Each `op` reads only some of the fields. The tool `uap_edit` says which. */
export const EditStep = z.object({
  op: z.enum(OPS),
  object: optionalText,
  each: z
    .object({ root: optionalText, name: optionalText, component: optionalText, type: optionalText })
    .optional(),
  component: optionalText,
  prefab: optionalText,
  primitive: z.enum(['Cube', 'Sphere', 'Capsule', 'Cylinder', 'Plane', 'Quad']).optional(),
  name: optionalText,
  parent: optionalText,
  index: z.int().optional(),
  values: z.record(z.string(), z.unknown()).optional(),
  as: optionalText,
});

export const SceneChange = z.object({
  action: z.enum([...OPS, 'revertPrefab', 'createTag', 'createLayer']),
  /** Its path, as the user would find it. */
  object: z.string(),
  /** If several objects had that path before the batch, this says which one it was, in the Hierarchy's order. */
  namesake: z.object({ number: z.int(), of: z.int() }).optional(),
  /** The index of its step, if that chose its objects by a query. */
  each: z.int().optional(),
  /** For `set`, such as `Player.m_Speed`; for a component, its type. Otherwise empty. */
  property: z.string(),
  /** Short text. Null where there is none, as before a `create`. */
  oldValue: z.string().nullable(),
  newValue: z.string().nullable(),
  /** How many open prefab instances it reaches. */
  instances: z.int(),
  undoable: z.boolean(),
  /** It was made to the running game, and ends with it. */
  lostWithPlay: z.boolean().optional(),
  /** After a real `set`: opaque text for `revertChange`. Null if it cannot be taken back by itself. */
  revert: z.string().nullable(),
});
export type SceneChange = z.infer<typeof SceneChange>;

/** What a batch would do. */
export const EditPreview = z.object({
  changes: z.array(SceneChange),
  /** A hash of every object and old value that the batch meets. */
  fingerprint: z.string(),
  playing: z.boolean(),
});
export type EditPreview = z.infer<typeof EditPreview>;

export const EditOutcome = z.union([
  z.object({ stale: EditPreview }),
  /** `newValue` is read back. `created` has what the steps made, for later calls. */
  z.object({
    changes: z.array(SceneChange),
    created: z.array(z.object({ path: z.string(), id: z.string() })),
    /** The project files that it saved. */
    changed: z.array(z.string()).default([]),
    wayBack,
    playing: z.boolean(),
  }),
]);

/** A property that has been changed again is left alone, and `now` is its value. */
export const RevertOutcome = z.object({ reverted: z.boolean(), now: z.string() });

/** Whether a property has the value that a change gave it, the one from before, or another. */
export const ChangeReading = z.object({
  holds: z.enum(['after', 'before', 'other']),
  now: z.string(),
});
export type ChangeReading = z.infer<typeof ChangeReading>;

/** `changed` are the project files that it wrote, moved or removed. */
export const AssetOutcome = z.object({
  text: z.string(),
  changed: z.array(z.string()),
  /** What it did to open scenes without writing a file. */
  changes: z.array(SceneChange).default([]),
  wayBack,
});

/** A static method with the package's attribute. */
export const ProjectTool = z.object({
  /** Letters, digits and underscores. The model sees it with `project_` before it. */
  name: z.string(),
  description: z.string(),
  parameters: z.array(
    z.object({
      name: z.string(),
      type: z.enum(['string', 'integer', 'number', 'boolean']),
      /** An enum's names. */
      choices: z.array(z.string()).nullable(),
      required: z.boolean(),
    }),
  ),
});
export type ProjectTool = z.infer<typeof ProjectTool>;
