import type { CompileResult } from '../../../bridge/editor-messages.ts';
import { listErrors } from '../editor/compile-text.ts';
import type { LogBuffer } from './log-buffer.ts';
import { queryLogs, type FoundRow, type LogQuery } from './query.ts';

export const ERROR_TYPES = ['error', 'exception', 'assert'] as const;
const FOOTER_ROOM = 600;

const placeOf = (run: number): string => (run === 0 ? 'Edit mode' : `Play run ${run}`);

/** Later lines are indented, so that no log text can pass for a row or a footer of the panel's. */
export function describeRow(row: FoundRow, withStack: boolean): string {
  const place =
    row.firstRun === row.run ? placeOf(row.run) : `${placeOf(row.firstRun)} to ${placeOf(row.run)}`;
  const repeats = row.repeats > 1 ? ` x${row.repeats}` : '';
  const text = [row.message, ...(withStack && row.stack ? [row.stack] : [])].join('\n').trimEnd();
  return `#${row.id} [${row.type}${repeats}, ${place}] ${text.replace(/\r\n?|\n/g, '\n    ')}`;
}

export const compileErrorLines = (compile: CompileResult | null): string[] =>
  compile && !compile.success ? ['Current compile errors:', ...listErrors(compile)] : [];

/** At most `room` characters. */
export function describeLogs(
  buffer: LogBuffer,
  query: LogQuery,
  withStack: boolean,
  room: number,
): string {
  const { rows, total, dropped } = queryLogs(buffer, query);
  const fromOldest = query.sinceId !== undefined;
  let left = room - FOOTER_ROOM;
  const fitting = (fromOldest ? rows : rows.toReversed()).filter(
    (row) => (left -= describeRow(row, withStack).length + 1) >= 0,
  );
  const shown = fromOldest ? fitting : fitting.toReversed();

  const lines = shown.map((row) => describeRow(row, withStack));
  if (total === 0) lines.push('No lines match.');
  const more = total - shown.length;
  if (more > 0) {
    const how = fromOldest
      ? `newer rows were left out. Go on with since_id: ${shown.at(-1)?.id}.`
      : 'older rows were left out. Read from the oldest with since_id: 0, or filter by types or contains.';
    lines.push(`${more} ${how}`);
  }
  if (dropped > 0)
    lines.push(
      `${dropped} lines were dropped in a flood, or are too old. The first errors are kept.`,
    );
  if ((query.sinceId ?? 0) > buffer.lastId)
    lines.push('That since_id is from before Unity restarted.');
  if (more === 0 || !fromOldest) lines.push(`For later lines, use since_id: ${buffer.lastId}.`);
  return lines.join('\n');
}
