// What the editor reports about the user's actions, and the queries behind chips and links.
import { z } from 'zod';

/** Reported on connecting, and on each change. */
export const EditorContext = z.object({
  /** `name` is the active object's. `key` tells selections apart that look alike. */
  selection: z.object({ count: z.int(), name: z.string(), key: z.int().optional() }).nullable(),
  /** The active scene, or the prefab that is being edited. */
  scene: z.string().nullable(),
});
export type EditorContext = z.infer<typeof EditorContext>;

/** `text` is words for the model, of at most 8,000 characters: paths, ids, components. */
export const Described = z.object({
  source: z.enum(['selection', 'scene', 'asset', 'object']),
  label: z.string(),
  text: z.string(),
});
export type Described = z.infer<typeof Described>;

export const Mention = z.object({
  kind: z.enum(['asset', 'object']),
  label: z.string(),
  path: z.string(),
  id: z.string(),
});

/** The body of a `gesture`. It goes to the active page once, and is not journalled. */
export const Gesture = z.discriminatedUnion('type', [
  /** `files` are the absolute paths of dropped PNG, JPEG, GIF and WebP files from outside the project. */
  z.object({ type: z.literal('drop'), items: z.array(Described), files: z.array(z.string()) }),
  /** A paste found no text, so the clipboard may hold an image. */
  z.object({ type: z.literal('pasteWithoutText') }),
  z.object({ type: z.literal('openSettings') }),
]);
export type Gesture = z.infer<typeof Gesture>;
