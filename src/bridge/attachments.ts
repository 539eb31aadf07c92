import { z } from 'zod';

/** Marks the errors seen so far: one editor process's log up to a line, and the compiles up to a time. */
export const ErrorMark = z.object({ session: z.string(), id: z.int(), compileAt: z.number() });
export type ErrorMark = z.infer<typeof ErrorMark>;

/** An attachment belongs to a draft, and is stored with it. */
export const Attachment = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    id: z.string(),
    source: z.enum(['selection', 'scene', 'errors', 'asset', 'object']),
    /** A name from the project, or the first message if errors are attached. */
    label: z.string(),
    /** Exactly what is sent, as of when it was attached. */
    text: z.string(),
    /** For a selection: the `key` that it had. */
    key: z.int().optional(),
    /** For attached errors, which count as dealt with only once the message is sent. */
    mark: ErrorMark.optional().catch(undefined),
  }),
  z.object({
    kind: z.literal('image'),
    id: z.string(),
    label: z.string(),
    /** For `readBlob`, which gives exactly what is sent, as a data URL. */
    blob: z.string(),
    /** A small data URL, so that a restored draft shows it without the host. */
    thumbnail: z.string(),
  }),
]);
export type Attachment = z.infer<typeof Attachment>;
