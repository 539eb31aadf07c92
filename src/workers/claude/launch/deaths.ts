// When a CLI that keeps dying is no longer restarted. These see only their arguments.

export const RESTARTS_BEFORE_SUSPENDING = 3;
export const DEATHS_FORGOTTEN_AFTER_MS = 60_000;

export interface Deaths {
  count: number;
  lastAt: number;
}

/**
 * The count starts again once a CLI has lived for a minute. Each death is followed by a restart at once, so that
 * minute is counted from the last death.
 */
export function countDeath(deaths: Deaths, now: number): Deaths {
  const inARow = now - deaths.lastAt < DEATHS_FORGOTTEN_AFTER_MS;
  return { count: inARow ? deaths.count + 1 : 1, lastAt: now };
}

export const isSuspended = ({ count }: Deaths): boolean => count > RESTARTS_BEFORE_SUSPENDING;
