// The errors that still stand, and that the user has neither sent nor dismissed.
import { z } from 'zod';
import { ErrorMark } from '../../../bridge/attachments.ts';
import type { CompileError } from '../../../bridge/editor-messages.ts';
import type { NewErrors, Row } from '../../../bridge/view.ts';
import type { Facts } from '../../core/facts.ts';
import type { ContextFor } from '../../core/feature.ts';
import { identityOf, placeIn } from '../../core/logs/error-identity.ts';
import { describeErrors, listOf } from '../../core/logs/error-list.ts';
import { notCleared, standingErrors, type KnownError } from '../../core/logs/error-log.ts';
import { compileErrorLines } from '../../core/logs/log-text.ts';
import type { FoundRow } from '../../core/logs/query.ts';
import { defineSlice } from '../../kernel/slices.ts';

export const errorBarSlice = defineSlice({
  kept: z.object({ dealtWith: ErrorMark.default({ session: '', id: 0, compileAt: 0 }) }),
});
export type ErrorBarContext = ContextFor<typeof errorBarSlice, undefined>;

/** Error ids start over with each editor process, so marks from another process are ignored. */
function furthest(marks: ErrorMark[], { editor }: Facts): ErrorMark {
  const session = editor.session ?? '';
  const valid = marks.filter((mark) => mark.session === session);
  const most = (key: 'id' | 'compileAt') => Math.max(0, ...valid.map((mark) => mark[key]));
  return { session, id: most('id'), compileAt: most('compileAt') };
}

export const marksIn = (row: Row | undefined): ErrorMark[] =>
  (row?.kind === 'user' ? (row.attachments ?? []) : []).flatMap((one) =>
    one.kind === 'text' ? (one.mark ?? []) : [],
  );

export function dealWith({ project, facts }: ErrorBarContext, marks: ErrorMark[]): void {
  if (marks.length > 0) project.dealtWith = furthest([project.dealtWith, ...marks], facts);
}

/** An error that keeps repeating is not new. It counts as new again in the next run, or in Edit mode after a reload. */
function unseenOf(errors: KnownError[], seenId: number): KnownError[] {
  const inItsRun = (error: KnownError): string => `${error.run} ${identityOf(error)}`;
  const seen = new Set(errors.filter(({ id, run }) => id <= seenId && run > 0).map(inItsRun));
  return errors.filter((error) => error.id > seenId && !seen.has(inItsRun(error)));
}

const fileAndLine = (file: string | null, line: number): string =>
  file ? `${file.replace(/.*[\\/]/, '')}:${line}` : '';

function headline(compiled: CompileError | undefined, logged: FoundRow | undefined) {
  if (compiled)
    return {
      first: compiled.message,
      place: fileAndLine(compiled.file, compiled.line),
      repeats: 1,
    };
  const place = logged && placeIn(logged.stack);
  return {
    first: logged?.message ?? '',
    place: place ? fileAndLine(place.file, place.line) || place.method : '',
    repeats: logged?.repeats ?? 1,
  };
}

function findNewErrors(
  { errorLog, lastCompile, facts }: Facts['editor'],
  seen: ErrorMark,
): NewErrors | null {
  const failed =
    facts?.compileFailed && lastCompile?.success === false && lastCompile.at > seen.compileAt
      ? lastCompile
      : null;
  const errors = unseenOf(notCleared(errorLog, standingErrors(errorLog)), seen.id);
  const rows = listOf(errors);
  if (rows.length === 0 && !failed) return null;
  return {
    count: rows.length + (failed ? Math.max(1, failed.errorCount) : 0),
    ...headline(failed?.errors[0], rows[0]),
    text: [...compileErrorLines(failed), ...describeErrors(errors)].join('\n'),
    mark: {
      session: seen.session,
      id: Math.max(seen.id, ...errors.map(({ id }) => id)),
      compileAt: failed?.at ?? seen.compileAt,
    },
  };
}

/** The view asks after every batch of events, and few of them change these. */
export class ErrorBar {
  private sources: unknown[] = [];
  private errors: NewErrors | null = null;

  of({ project, facts }: ErrorBarContext): NewErrors | null {
    const { rows, editor } = facts;
    // A queued message's errors return to the bar if the message is withdrawn.
    const queued = rows.slice(rows.findLastIndex((row) => row.kind !== 'user' || !row.queued) + 1);
    const seen = furthest([project.dealtWith, ...queued.flatMap(marksIn)], facts);
    const sources = [editor.errorLog, editor.lastCompile, editor.facts, seen.id, seen.compileAt];
    if (sources.some((source, index) => source !== this.sources[index]))
      this.errors = findNewErrors(editor, seen);
    this.sources = sources;
    return this.errors;
  }
}
