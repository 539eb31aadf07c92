// What the editor answers about scenes, assets and menus.
import { z } from 'zod';

/** `total` counts the rows of all pages. */
const pageOf = <Row extends z.ZodType>(row: Row) =>
  z.object({ rows: z.array(row), total: z.int() });

/** For a prefab instance, the prefab's path: empty if it is missing. */
const prefab = z.string().nullable();

export const HierarchyPage = pageOf(
  z.object({
    path: z.string(),
    id: z.string(),
    components: z.string(),
    children: z.int(),
    active: z.boolean(),
    prefab,
  }),
).extend({
  scenes: z.array(
    z.object({ name: z.string(), path: z.string(), dirty: z.boolean(), isPrefab: z.boolean() }),
  ),
  playing: z.boolean(),
});
export type HierarchyPage = z.infer<typeof HierarchyPage>;

export const InspectPage = pageOf(
  z.object({
    /** The object or component that has the property, with its id. */
    owner: z.string(),
    property: z.string(),
    value: z.string(),
    mark: z.enum(['override', 'runtime', 'subAsset']).nullable(),
  }),
).extend({
  path: z.string(),
  id: z.string(),
  prefab,
  missingScripts: z.int(),
  /** The values are those of the running game. */
  playing: z.boolean(),
});

export const FindPage = pageOf(z.object({ name: z.string(), detail: z.string() }));

/** `selection` has the first of the `selected` objects, and `errors` the first that the item logged. */
export const MenuOutcome = z.object({
  selection: z.array(z.string()),
  selected: z.int(),
  errors: z.array(z.string()).optional(),
});

/** The open scenes, and the prefab in Prefab Mode, that have unsaved changes. In Play mode no objects are listed. */
export const UnsavedScenes = z.object({
  scenes: z.array(
    z.object({
      path: z.string(),
      objects: z.array(
        z.object({
          name: z.string(),
          class: z.string(),
          /** For a prefab instance, `fields` has only its overrides. */
          isInstance: z.boolean(),
          /** A reference is null or `{ $name, $target }`, the last a class. [SerializeReference] gives a `$type`. */
          fields: z.record(z.string(), z.unknown()),
        }),
      ),
    }),
  ),
  playing: z.boolean(),
  /** False if the search ran out of time. */
  complete: z.boolean(),
});
