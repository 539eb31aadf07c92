// Which errors a turn's changes brought, and which they removed.
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import { MAX_ON_RECEIPT, type ReceiptRow } from '../../../bridge/view.ts';
import { lastingIdentityOf, placeIn } from '../../core/logs/error-identity.ts';
import {
  lastChanceOf,
  standingErrors,
  type ErrorLog,
  type KnownError,
} from '../../core/logs/error-log.ts';
import type { EarlierError, LatestReceipt } from './state.ts';

export type ErrorChanges = Pick<ReceiptRow, 'newErrors' | 'goneErrors'>;

export const compileErrorsOf = (compile: CompileResult | null): string[] =>
  (compile?.errors ?? []).map(({ file, message }) => (file ? `${file}: ${message}` : message));

function named(error: KnownError): EarlierError {
  const { message, run, scene } = error;
  const place = placeIn(error.stack);
  const where = place && (place.file === null ? place.method : `${place.file}:${place.line}`);
  return {
    identity: lastingIdentityOf(error),
    text: where ? `${message} (${where})` : message,
    run,
    scene,
  };
}

/** Keeps only the latest occurrence of each error. */
const distinct = (errors: KnownError[]): EarlierError[] => [
  ...new Map(
    errors
      .filter(({ isRest }) => !isRest)
      .map(named)
      .map((one) => [one.identity, one]),
  ).values(),
];

export const errorsBefore = (log: ErrorLog, time: number): EarlierError[] =>
  distinct(standingErrors(log).filter(({ at }) => at <= time));

export function errorChanges(
  latest: LatestReceipt,
  log: ErrorLog,
  compile: CompileResult | null,
): ErrorChanges {
  const { startedAt, changedAt, runAtChange, errorsBefore: before, compileErrorsBefore } = latest;
  const wasTriedSince = (error: KnownError | EarlierError) =>
    lastChanceOf(log, error) > runAtChange;
  const cameAfterLastChange = ({ run, lastAt }: KnownError) =>
    run > 0 ? run > runAtChange : lastAt >= changedAt;
  // An error that came between two changes may have been fixed by the second change.
  const after = distinct(
    log.errors.filter(
      (error) => cameAfterLastChange(error) || (error.lastAt >= startedAt && !wasTriedSince(error)),
    ),
  );
  const notIn = (others: EarlierError[]) => (one: EarlierError) =>
    !others.some(({ identity }) => identity === one.identity);
  const texts = (errors: EarlierError[]) => errors.map(({ text }) => text);
  const bounded = (list: string[]) => [...new Set(list)].slice(0, MAX_ON_RECEIPT.errors);
  return {
    newErrors: bounded([
      ...compileErrorsOf(compile).filter((error) => !compileErrorsBefore.includes(error)),
      ...texts(after.filter(notIn(before))),
    ]),
    goneErrors: bounded([
      // After a failed compile, an earlier error may only be hidden behind another one.
      ...(compile?.success ? compileErrorsBefore : []),
      // Playing proves nothing about an error of Edit mode.
      ...texts(
        before.filter((error) => error.run > 0 && wasTriedSince(error)).filter(notIn(after)),
      ),
    ]),
  };
}
