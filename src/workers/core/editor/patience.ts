// How long a call waits for Unity, and what becomes of it then. These see only their arguments.
import type { EditorFacts } from '../../../bridge/editor-messages.ts';
import type { StallCause } from '../../../bridge/view.ts';

export const PATIENCE_MS = 15_000;
export const THROTTLED_PATIENCE_MS = 8000;
export const LONGEST_WAIT_MS = 600_000;
/** By now a woken editor has ticked, so the page may say that it has not. */
export const SUSPICIOUS_MS = 3000;
/** Even the link's own thread is silent after this, so the whole process stands still. */
export const PROBE_PATIENCE_MS = 3000;

/** At the longest wait, a call that has reported no progress for this long is taken to hang. */
export const LONGEST_SILENCE_MS = 300_000;

/**
 * - `usual`: once it has started, a main thread that does not tick is a fault.
 * - `mayBlock`: it can set off a reload, so it is waited for even then.
 * - `blocks`: the same, and the user is not told that Unity stands still.
 * - `ping`: it needs no main thread, and waits for no reload.
 */
export type Patience = 'usual' | 'mayBlock' | 'blocks' | 'ping';

export const isThrottled = (facts: EditorFacts | null): boolean =>
  facts !== null && facts.playing && !facts.focused && !facts.runInBackground;

export const stallCause = (facts: EditorFacts | null): StallCause =>
  isThrottled(facts) ? 'throttled' : facts?.focused === false ? 'unfocused' : 'blocked';

const patienceFor = (facts: EditorFacts | null): number =>
  isThrottled(facts) ? THROTTLED_PATIENCE_MS : PATIENCE_MS;

export function timesOutAt(
  call: { patience: Patience; since: number; aliveAt: number },
  editor: { steadySince: number | null; facts: EditorFacts | null },
): number {
  if (call.patience === 'ping') return call.since + PATIENCE_MS;
  const longest = call.since + LONGEST_WAIT_MS;
  if (editor.steadySince === null) return longest;
  return Math.min(longest, Math.max(call.aliveAt, editor.steadySince) + patienceFor(editor.facts));
}

/** For a call whose time is up, once the editor has said whether it started. */
export function afterTimeout(facts: {
  patience: Patience;
  waitedMs: number;
  silentMs: number;
  started: boolean;
  sinceTickMs: number;
}): 'neverRuns' | 'goesOn' | 'becomesLate' | 'isCancelled' {
  if (!facts.started) return 'neverRuns';
  if (facts.waitedMs >= LONGEST_WAIT_MS)
    return facts.silentMs >= LONGEST_SILENCE_MS ? 'isCancelled' : 'becomesLate';
  const healthy = facts.sinceTickMs < SUSPICIOUS_MS || facts.patience !== 'usual';
  return healthy ? 'goesOn' : 'becomesLate';
}
