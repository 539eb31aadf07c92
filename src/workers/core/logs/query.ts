// Always filter, then collapse, then count.
import type { LogRow, LogType } from '../../../bridge/logs.ts';
import { lastIdOf, type LogBuffer } from './log-buffer.ts';

export interface LogQuery {
  types?: LogType[] | undefined;
  contains?: string | undefined;
  sinceId?: number | undefined;
  count: number;
  collapse: boolean;
}

/** `repeats` equal lines, as the newest of them, whose id is `id`. */
export type FoundRow = Omit<LogRow, 'count'> & { repeats: number; firstRun: number };

export interface FoundLogs {
  /** Oldest first. */
  rows: FoundRow[];
  /** How many rows match, shown or not. */
  total: number;
  /** Lines in the range asked for, of any type, that are no longer held. */
  dropped: number;
}

export function queryLogs(buffer: LogBuffer, query: LogQuery): FoundLogs {
  const since = Math.max(query.sinceId ?? 0, buffer.clearedId);
  const inRange = buffer.rows
    .filter((row) => lastIdOf(row) > since)
    .map((row) => ({
      ...row,
      id: Math.max(row.id, since + 1),
      count: Math.min(row.count, lastIdOf(row) - since),
    }));
  const sought = query.contains?.toLowerCase() ?? '';
  const matching = inRange.filter(
    ({ type, message }) =>
      (query.types?.includes(type) ?? true) && message.toLowerCase().includes(sought),
  );
  const oldestFirst = query.sinceId !== undefined;
  const found = query.collapse
    ? collapsed(matching)
    : singleLines(matching, query.count, oldestFirst);
  return {
    rows: oldestFirst ? found.slice(0, query.count) : found.slice(-query.count),
    total: query.collapse ? found.length : linesIn(matching),
    dropped: Math.max(0, buffer.lastId - since) - linesIn(inRange),
  };
}

const linesIn = (rows: LogRow[]): number => rows.reduce((sum, { count }) => sum + count, 0);

function found({ type, message, stack, run, at }: LogRow, id: number, repeats: number): FoundRow {
  return { id, type, message, stack, run, at, repeats, firstRun: run };
}

function collapsed(rows: LogRow[]): FoundRow[] {
  const byType = new Map<LogType, Map<string, FoundRow>>();
  for (const row of rows) {
    const byMessage = byType.get(row.type) ?? new Map<string, FoundRow>();
    byType.set(row.type, byMessage);
    const earlier = byMessage.get(row.message);
    const merged = found(row, lastIdOf(row), row.count + (earlier?.repeats ?? 0));
    byMessage.set(row.message, { ...merged, firstRun: earlier?.firstRun ?? row.run });
  }
  return [...byType.values()]
    .flatMap((byMessage) => [...byMessage.values()])
    .sort((a, b) => a.id - b.id);
}

/** Spells out only as many as could be shown, from the end that they would be shown from. */
function singleLines(rows: LogRow[], wanted: number, fromStart: boolean): FoundRow[] {
  return (fromStart ? rows.slice(0, wanted) : rows.slice(-wanted)).flatMap((row) => {
    const length = Math.min(row.count, wanted);
    const first = fromStart ? row.id : lastIdOf(row) - length + 1;
    return Array.from({ length }, (_, index) => found(row, first + index, 1));
  });
}
