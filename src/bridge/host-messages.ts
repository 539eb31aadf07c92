import { z } from 'zod';
import { JournalEvent } from './journal-events.ts';
import { MirroredDraft } from './page-messages.ts';
import { BrowserProblem } from './shell.ts';

export const Surface = z.enum(['window', 'tab']);
export type Surface = z.infer<typeof Surface>;

export const HostInfo = z.object({
  platform: z.enum(['windows', 'macos', 'linux']),
  projectPath: z.string(),
  /** The user's home folder. */
  userPath: z.string(),
  /** The panel's per-user folder, which holds every project's state. */
  panelPath: z.string(),
  settingsFile: z.string(),
  /** The name of the folder that this host was built into. A page from another build must reload. */
  build: z.string(),
  /** From `AGENT_PANEL_SIMULATED`, which the sandbox sets. */
  simulated: z.enum(['nothing', 'editor', 'editorAndModel']),
});
export type HostInfo = z.infer<typeof HostInfo>;

export const HostHealth = z.object({
  browser: BrowserProblem.nullable(),
  /** Why the journal cannot be written. Events and effects wait, in order, until it can. */
  journalError: z.string().nullable(),
});
export type HostHealth = z.infer<typeof HostHealth>;

export const HostMessage = z.discriminatedUnion('type', [
  /** The page is active. `events` follow the snapshot; later ones arrive as `event`. */
  z.object({
    type: z.literal('granted'),
    epoch: z.int().positive(),
    info: HostInfo,
    snapshot: z.object({ seq: z.int(), state: z.string() }).nullable(),
    events: z.array(JournalEvent),
  }),
  /** Another page is active. */
  z.object({ type: z.literal('standby'), holder: Surface }),
  z.object({ type: z.literal('event'), event: JournalEvent }),
  z.object({ type: z.literal('reply'), request: z.int(), value: z.unknown() }),
  z.object({ type: z.literal('failure'), request: z.int(), error: z.string() }),
  /**
   * `batches` are `LogBatch` texts, of which `seq` numbers the last. Ahead of `granted` it has `buffer`
   * too: the last `keepLogs`, which the batches follow.
   */
  z.object({
    type: z.literal('logs'),
    seq: z.int(),
    buffer: z.string().nullable().optional(),
    batches: z.array(z.string()),
  }),
  /** `body` is a `Gesture`. */
  z.object({ type: z.literal('gesture'), body: z.string() }),
  /** The host sends all drafts in answer to `hello`, before the lease, and then each one that another page saves. */
  z.object({ type: z.literal('drafts'), drafts: z.array(MirroredDraft) }),
  /** In answer to `hello`, and on each change. */
  z.object({ type: z.literal('health'), health: HostHealth }),
]);
export type HostMessage = z.infer<typeof HostMessage>;

/** One postMessage, as JSON text. */
export const HostBatch = z.array(HostMessage);
