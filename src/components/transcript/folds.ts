// Which calls of a run fold away.
import type { Row, ToolRow } from '../../bridge/view.ts';
import { callWords } from '../calls/call-words.ts';

const FEWEST_FOLDED = 2;

/** Reads that follow each other, with the thoughts between them. */
export interface Fold {
  rows: Row[];
  calls: ToolRow[];
}

const canFold = (row: Row): row is ToolRow =>
  row.kind === 'tool' && row.status === 'done' && !row.images?.length && !!callWords(row).weight;

/** By the id of its first row. A fold never reaches past a call that stays, so the order is kept. */
export function foldsIn(run: Row[]): Map<string, Fold> {
  const stretches: Row[][] = [[]];
  for (const row of run) {
    if (row.kind === 'thinking' || canFold(row)) stretches.at(-1)?.push(row);
    else stretches.push([]);
  }
  return new Map(
    stretches.flatMap((stretch) => {
      const calls = stretch.filter(canFold);
      const rows = stretch.slice(stretch.findIndex(canFold), stretch.findLastIndex(canFold) + 1);
      return calls[0] && calls.length >= FEWEST_FOLDED ? [[calls[0].id, { rows, calls }]] : [];
    }),
  );
}
