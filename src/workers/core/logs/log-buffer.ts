// The Console's memory: a fixed number of rows, in which a flood cannot push out the errors before it.
import type { LogRow } from '../../../bridge/logs.ts';
import { isError, isSameLine } from './error-identity.ts';

export const MAX_ROWS = 1000;
/** The first different errors of each burst are pinned. Past `MAX_PINNED`, the oldest burst's go first. */
const PINNED_PER_BURST = 20;
const MAX_PINNED = 300;
const BURST_ENDS_AFTER_MS = 10_000;

export interface LogBuffer {
  rows: (LogRow & { pinned: boolean })[];
  /** Lines up to this id were cleared, and those after it up to `lastId` are held or were dropped. */
  clearedId: number;
  lastId: number;
  burst: { run: number; lastAt: number; errors: LogRow[] };
}

export const emptyBuffer = (): LogBuffer => ({
  rows: [],
  clearedId: 0,
  lastId: 0,
  burst: { run: 0, lastAt: 0, errors: [] },
});

export const lastIdOf = ({ id, count }: LogRow): number => id + count - 1;

export function addRows(buffer: LogBuffer, rows: LogRow[]): void {
  for (const row of rows) {
    const last = buffer.rows.at(-1);
    const pinned = isError(row) && isEarlyInBurst(buffer, row);
    if (last && isSameLine(last, row) && last.run === row.run && lastIdOf(last) + 1 === row.id) {
      last.count += row.count;
      last.pinned ||= pinned;
    } else {
      buffer.rows.push({ ...row, pinned });
    }
    buffer.lastId = lastIdOf(row);
  }
  if (buffer.rows.length > MAX_ROWS) evict(buffer);
}

export function clear(buffer: LogBuffer): void {
  Object.assign(buffer, { rows: [], clearedId: buffer.lastId, burst: emptyBuffer().burst });
}

function isEarlyInBurst({ burst }: LogBuffer, error: LogRow): boolean {
  if (error.run !== burst.run || error.at - burst.lastAt > BURST_ENDS_AFTER_MS) burst.errors = [];
  Object.assign(burst, { run: error.run, lastAt: error.at });
  const early =
    burst.errors.length < PINNED_PER_BURST &&
    !burst.errors.some((other) => isSameLine(other, error));
  if (early) burst.errors.push(error);
  return early;
}

function evict(buffer: LogBuffer): void {
  for (const row of buffer.rows.filter(({ pinned }) => pinned).slice(0, -MAX_PINNED))
    row.pinned = false;
  let excess = buffer.rows.length - MAX_ROWS;
  buffer.rows = buffer.rows.filter(({ pinned }) => pinned || excess-- <= 0);
}
