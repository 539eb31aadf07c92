import type { CompileResult } from '../../../bridge/editor-messages.ts';
import { listErrors } from '../editor/compile-text.ts';
import { describePlace, identityOf, isError, placeIn } from './error-identity.ts';
import {
  queryLogs,
  type FoundLogs,
  type FoundRow,
  type LogQuery,
  type LogSources,
} from './query.ts';

export const ERROR_TYPES = ['error', 'exception', 'assert'] as const;

const nameOfRun = (run: number): string => (run === 0 ? 'Edit mode' : `Play run ${run}`);

/** Later lines are indented, so that no log text can pass for a row or a footer of the panel's. */
export function describeRow(row: FoundRow, withStack: boolean, beside: FoundRow[] = []): string {
  const runs = [...new Set([row.firstRun, row.run])].map(nameOfRun).join(' to ');
  const repeats = row.repeats > 1 ? ` x${row.repeats}` : '';
  // A message that a script wrote itself can be searched for. An exception's cannot, however it was logged.
  const isVague =
    /Exception\b/.test(row.message) ||
    beside.some((other) => other !== row && other.message === row.message);
  const place = !withStack && isError(row) && isVague && placeIn(row.stack);
  const text = [
    row.message,
    ...(row.object ? [`Object: ${row.object}`] : []),
    ...(place ? [`at ${describePlace(place)}`] : []),
    ...(withStack && row.stack ? [row.stack] : []),
  ]
    .join('\n')
    .trimEnd();
  return `#${row.id} [${row.type}${repeats}, ${runs}] ${text.replace(/\r\n?|\n/g, '\n    ')}`;
}

export const compileErrorLines = (compile: CompileResult | null): string[] =>
  compile && !compile.success ? ['Current compile errors:', ...listErrors(compile)] : [];

/** At most `room` characters, as long as one row fits. */
export function describeLogs(
  sources: LogSources,
  query: LogQuery,
  withStack: boolean,
  room: number,
): string {
  for (let { count } = query; ;) {
    const found = queryLogs(sources, { ...query, count });
    const text = describeFound(found, query, withStack);
    if (text.length <= room || found.rows.length <= 1) return text;
    count = Math.max(1, Math.floor((found.rows.length * room) / text.length));
  }
}

function describeFound(found: FoundLogs, { sinceId }: LogQuery, withStack: boolean): string {
  const { rows, total, dropped, lastId, firstError } = found;
  const fromOldest = sinceId !== undefined;
  const lines = rows.map((row) => describeRow(row, withStack, rows));
  if (firstError && !fromOldest && !rows.some((row) => identityOf(row) === identityOf(firstError)))
    lines.unshift(
      "The latest run's first error:",
      describeRow(firstError, withStack),
      'The newest rows:',
    );
  if (total === 0) lines.push('No lines match.');
  const more = total - rows.length;
  if (more > 0) {
    const how = fromOldest
      ? `newer rows were left out. Go on with since_id: ${lastId}.`
      : 'older rows were left out. Read from the oldest with since_id: 0, or filter by types, run or contains.';
    lines.push(`${more} ${how}`);
  }
  if (dropped > 0)
    lines.push(
      `${dropped} lines were dropped in a flood, or are too old. The first errors are kept.`,
    );
  if ((sinceId ?? 0) > lastId) lines.push('That since_id is from before Unity restarted.');
  if (more === 0 || !fromOldest) lines.push(`For later lines, use since_id: ${lastId}.`);
  return lines.join('\n');
}
