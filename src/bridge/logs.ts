import { z } from 'zod';

export const LogType = z.enum(['log', 'warning', 'error', 'assert', 'exception']);
export type LogType = z.infer<typeof LogType>;

/** `count` equal lines that came one after the other, with the ids from `id` up. Ids rise by one a line. */
export const LogRow = z.object({
  id: z.int(),
  count: z.int(),
  type: LogType,
  message: z.string(),
  stack: z.string(),
  /** The Play run, counted from 1 in each editor process, or 0 for Edit mode. */
  run: z.int(),
  /** The time of the first line, in milliseconds since 1970. */
  at: z.number(),
});
export type LogRow = z.infer<typeof LogRow>;

export const ErrorCount = z.object({
  /** The id of its first line. */
  id: z.int(),
  count: z.int(),
  lastAt: z.number(),
});

/**
 * One error, however often it came in one stretch. A stretch ends when a Play run begins or ends, when the domain
 * reloads, and when the log is cleared.
 */
export const LoggedError = LogRow.extend({
  ...ErrorCount.shape,
  /** What Unity's Console pings for it, as an address. */
  object: z.string().nullable(),
  /** The last Play run that had begun. */
  afterRun: z.int(),
  /** It has no text, and counts the lines of a flood that had too many different errors. */
  isRest: z.boolean(),
});
export type LoggedError = z.infer<typeof LoggedError>;

/** Oldest first. A gap in the ids is lines that were dropped. */
export const LogBatch = z.object({ rows: z.array(LogRow) });
