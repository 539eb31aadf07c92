// Events carry the wall clock, which runs on while a laptop sleeps and can be set. Time-outs must follow neither.
import { awakeChats, type Scope } from '../core/scope.ts';

/** While a deadline is pending, the active page journals a tick at least this often. */
export const LONGEST_GAP_MS = 60_000;
const LATEST_TICK_MS = 15_000;
const SMALLEST_STEP_BACK_MS = 1000;

/** When time alone will next change something. The active page journals a `tick` then. */
export function nextDeadline(scope: Scope): number | null {
  const future = awakeChats(scope)
    .flatMap((chat) =>
      chat.features.all.flatMap(
        (feature) => feature.deadlines?.(chat.contextOf(chat, feature)) ?? [],
      ),
    )
    .filter((time): time is number => time !== null && time > scope.state.now);
  return future.length > 0 ? Math.min(...future) : null;
}

/** How far the clock has jumped, to reach `at`. A tick that is long overdue shows that nothing here was running. */
export function jumpTo(scope: Scope, at: number): number {
  const gap = at - scope.state.now;
  if (gap <= LATEST_TICK_MS) return gap < -SMALLEST_STEP_BACK_MS ? gap : 0;
  const deadline = nextDeadline(scope);
  const tickDue =
    deadline === null ? Infinity : Math.min(deadline - scope.state.now, LONGEST_GAP_MS);
  return gap > tickDue + LATEST_TICK_MS ? gap : 0;
}
