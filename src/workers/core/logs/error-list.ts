// Tallied errors as a list to read: each once, the latest run's first.
import type { LoggedError } from '../../../bridge/logs.ts';
import { identityOf } from './error-identity.ts';
import { describeRow } from './log-text.ts';
import type { FoundRow } from './query.ts';

const MAX_LISTED = 10;

export function listOf(errors: LoggedError[]): FoundRow[] {
  const ordered = errors
    .filter(({ isRest }) => !isRest)
    .sort((a, b) => b.afterRun - a.afterRun || a.id - b.id);
  return [...Map.groupBy(ordered, identityOf).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const oldest = others.reduce((a, b) => (a.id < b.id ? a : b), first);
    const repeats = others.reduce((sum, { count }) => sum + count, first.count);
    return { ...first, repeats, firstId: oldest.id, firstRun: oldest.run };
  });
}

/** For the model, with stacks. */
export function describeErrors(errors: LoggedError[]): string[] {
  const rows = listOf(errors);
  const rest = errors.reduce((sum, { isRest, count }) => sum + (isRest ? count : 0), 0);
  return [
    ...rows.slice(0, MAX_LISTED).map((row) => describeRow(row, true)),
    ...(rows.length > MAX_LISTED ? [`…and ${rows.length - MAX_LISTED} more.`] : []),
    ...(rest > 0
      ? [`${rest} more error lines came in a flood. uap_console_logs has the latest.`]
      : []),
  ];
}
