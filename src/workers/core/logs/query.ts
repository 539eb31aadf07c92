// Always filter, then collapse, then count.
import type { LogRow, LogType, LoggedError } from '../../../bridge/logs.ts';
import { identityOf, isError, lastingIdentityOf } from './error-identity.ts';
import { lastIdOf, type LogBuffer } from './log-buffer.ts';

/** The buffer has the lines. The tally has errors that a flood or a lost host took from it, and exact counts. */
export interface LogSources {
  buffer: LogBuffer;
  tally: LoggedError[];
}

export interface LogQuery {
  types?: LogType[] | undefined;
  contains?: string | undefined;
  /** 0 is Edit mode. */
  run?: number | undefined;
  sinceId?: number | undefined;
  count: number;
  collapse: boolean;
}

/** `repeats` equal lines, as the newest of them. */
export type FoundRow = Omit<LogRow, 'count'> & {
  repeats: number;
  firstId: number;
  firstRun: number;
  object?: string | null;
};

export interface FoundLogs {
  /** By first occurrence. */
  rows: FoundRow[];
  /** How many rows match, shown or not. */
  total: number;
  /** Lines in the range asked for, of any type, that are no longer held. */
  dropped: number;
  /** The rows stand for every matching line up to this one. The next page goes on from here. */
  lastId: number;
  /** The first error of the latest run that has any, if it matches. It often caused the others. */
  firstError: FoundRow | null;
}

export function queryLogs({ buffer, tally }: LogSources, query: LogQuery): FoundLogs {
  const since = Math.max(query.sinceId ?? 0, buffer.clearedId);
  const tallied = tally.filter(({ isRest }) => !isRest);
  const lastId = Math.max(buffer.lastId, ...tally.map(lastIdOf));
  const inRange = within(withLostErrors(buffer.rows, tallied), since, lastId);
  const matching = inRange.filter((row) => matches(row, query));
  const merged = collapsed(matching);
  const known = Map.groupBy(
    tallied.filter((error) => matches(error, query)),
    identityOf,
  );
  const completed = (row: FoundRow, isWhole: boolean): FoundRow => {
    const same = known.get(identityOf(row)) ?? [];
    const repeats = isWhole ? linesIn(same.filter(({ id }) => id > since)) : 0;
    const object = same.findLast(({ run }) => run === row.run)?.object ?? null;
    return { ...row, object, repeats: Math.max(row.repeats, repeats) };
  };

  const page = query.collapse
    ? pageOfMerged(matching, merged, query)
    : pageOfLines(matching, query);
  const errors = matching.filter(isError);
  const latestRun = errors.findLast(({ run }) => run > 0)?.run;
  const first = errors.find(({ run }) => run === latestRun);
  const firstError = first && merged.find((row) => identityOf(row) === identityOf(first));
  return {
    rows: page.rows.map((row) => completed(row, query.collapse && page.endsAt === undefined)),
    total: query.collapse ? merged.length : linesIn(matching),
    dropped: Math.max(0, lastId - since) - linesIn(inRange),
    lastId: page.endsAt ?? lastId,
    firstError: firstError ? completed(firstError, true) : null,
  };
}

interface Page {
  rows: FoundRow[];
  /** Only if newer lines were left out. */
  endsAt?: number | undefined;
}

const linesIn = (rows: LogRow[]): number => rows.reduce((sum, { count }) => sum + count, 0);

const matches = ({ type, message, run }: LogRow, query: LogQuery): boolean =>
  (query.types?.includes(type) ?? true) &&
  (query.run ?? run) === run &&
  message.toLowerCase().includes(query.contains?.toLowerCase() ?? '');

function withLostErrors(rows: LogRow[], tally: LoggedError[]): LogRow[] {
  const lost = tally.filter(({ id }) => !rows.some((row) => row.id <= id && id <= lastIdOf(row)));
  // Of errors that differ only in their numbers, the first says enough.
  const kinds = Map.groupBy(
    tally,
    (error) => `${error.run} ${error.stack} ${lastingIdentityOf(error)}`,
  );
  const firsts = new Set([...kinds.values()].map(([first]) => first));
  const firstLines = lost
    .filter((error) => firsts.has(error))
    .map((error) => ({ ...error, count: 1 }));
  return [...rows, ...firstLines].sort((a, b) => a.id - b.id);
}

/** The lines after one id, up to another. */
const within = (rows: LogRow[], after: number, upTo: number): LogRow[] =>
  rows
    .map((row) => {
      const id = Math.max(row.id, after + 1);
      return { ...row, id, count: Math.min(lastIdOf(row), upTo) - id + 1 };
    })
    .filter(({ count }) => count > 0);

function found({ type, message, stack, run, at }: LogRow, id: number, repeats: number): FoundRow {
  return { id, type, message, stack, run, at, repeats, firstId: id, firstRun: run };
}

/** Joins equal lines, in the order of their last occurrence. */
function collapsed(rows: LogRow[]): FoundRow[] {
  const byIdentity = new Map<string, FoundRow>();
  for (const row of rows) {
    const identity = identityOf(row);
    const { firstId = row.id, repeats = 0, firstRun = row.run } = byIdentity.get(identity) ?? {};
    byIdentity.delete(identity);
    byIdentity.set(identity, {
      ...found(row, lastIdOf(row), repeats + row.count),
      firstId,
      firstRun,
    });
  }
  return [...byIdentity.values()];
}

const byFirstLine = (rows: FoundRow[]): FoundRow[] =>
  rows.toSorted((a, b) => a.firstId - b.firstId);

/** A page from the oldest ends before the first row that it leaves out, so no line is missed or counted twice. */
function pageOfMerged(lines: LogRow[], merged: FoundRow[], { sinceId, count }: LogQuery): Page {
  if (sinceId === undefined) return { rows: byFirstLine(merged.slice(-count)) };
  const next = byFirstLine(merged)[count];
  if (!next) return { rows: byFirstLine(merged) };
  const endsAt = next.firstId - 1;
  return { rows: byFirstLine(collapsed(within(lines, 0, endsAt))), endsAt };
}

/** Expands repeated lines, but only as many as the page can show. */
function pageOfLines(lines: LogRow[], { sinceId, count }: LogQuery): Page {
  const fromStart = sinceId !== undefined;
  const single = (fromStart ? lines.slice(0, count) : lines.slice(-count)).flatMap((row) => {
    const length = Math.min(row.count, count);
    const first = fromStart ? row.id : lastIdOf(row) - length + 1;
    return Array.from({ length }, (_, index) => found(row, first + index, 1));
  });
  if (!fromStart) return { rows: single.slice(-count) };
  const rows = single.slice(0, count);
  return { rows, endsAt: linesIn(lines) > count ? rows.at(-1)?.id : undefined };
}
