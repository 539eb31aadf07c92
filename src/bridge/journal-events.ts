import { z } from 'zod';

const stamp = {
  /** Rises by one per event, across hosts and journal cuts. The first is 1. */
  seq: z.int().positive(),
  /** Milliseconds since 1970. */
  at: z.number(),
};
/** A process is named by the id of the `spawn` that started it. */
const process = z.string();

/** What the host writes to the journal and only then delivers. `id` names the effect it settles. */
export const JournalEvent = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    /** A new host: every earlier process, and the editor link, is gone. */
    type: z.literal('hostStarted'),
    /** As in `HostInfo`. The events of a version 1 journal lack it. */
    build: z.string().optional(),
    /** Where an unreadable journal or snapshot was set aside. */
    damagedFile: z.string().optional(),
  }),
  z.object({ ...stamp, type: z.literal('recorded'), id: z.string(), body: z.string() }),
  /** A `write`, `stop` or `callEditor` was taken. Written before it is carried out. */
  z.object({
    ...stamp,
    type: z.literal('done'),
    id: z.string(),
    /** Why a line was left out: it held a line break. */
    refused: z.string().optional(),
  }),
  z.object({ ...stamp, type: z.literal('spawned'), id: z.string(), pid: z.int() }),
  z.object({ ...stamp, type: z.literal('spawnFailed'), id: z.string(), error: z.string() }),
  z.object({ ...stamp, type: z.literal('output'), process, line: z.string() }),
  /** Follows the process's last `output`, and the end of its descendants. `stderr` is its tail. */
  z.object({ ...stamp, type: z.literal('exited'), process, code: z.int(), stderr: z.string() }),
  /** `session` is the same for all domains of one editor process. */
  z.object({ ...stamp, type: z.literal('editorConnected'), session: z.string() }),
  z.object({ ...stamp, type: z.literal('editorDisconnected') }),
  /** `body` is an `EditorReport`. */
  z.object({ ...stamp, type: z.literal('editorReport'), body: z.string() }),
]);
export type JournalEvent = z.infer<typeof JournalEvent>;
