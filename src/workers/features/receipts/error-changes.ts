// Which errors a turn's changes brought, and which they removed.
import { MAX_ON_RECEIPT } from '../../../bridge/view.ts';
import { isError, type LogBuffer } from '../../core/logs/log-buffer.ts';

export interface ErrorQuestion {
  /** When the first change was made, and the latest Play run then and at the last change. */
  startedAt: number;
  runAtStart: number;
  runAtChange: number;
  played: boolean;
  compileErrorsBefore: string[];
  compileErrorsNow: string[];
}

export function errorChanges(
  { rows }: LogBuffer,
  asked: ErrorQuestion,
): { newErrors: string[]; goneErrors: string[] } {
  const errors = rows.filter(isError);
  const messages = (keep: (row: (typeof rows)[number]) => boolean): string[] =>
    errors.filter(keep).map(({ message }) => message);
  const before = [...asked.compileErrorsBefore, ...messages(({ at }) => at < asked.startedAt)];
  // An error of a run between two changes may have been fixed by the second.
  const after = [
    ...asked.compileErrorsNow,
    ...messages(
      ({ at, run }) =>
        at >= asked.startedAt && (run === 0 || run > asked.runAtChange || !asked.played),
    ),
  ];
  const lastRun =
    asked.played && asked.runAtStart > 0 ? messages(({ run }) => run === asked.runAtStart) : [];
  const without = (list: string[], others: string[]) =>
    [...new Set(list)].filter((one) => !others.includes(one)).slice(0, MAX_ON_RECEIPT.errors);
  return {
    newErrors: without(after, before),
    goneErrors: without([...asked.compileErrorsBefore, ...lastRun], after),
  };
}
