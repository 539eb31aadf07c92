import type { NoteCode, Row, UserRow } from '../../../bridge/view.ts';
import { errorText } from '../../base/parse-json.ts';
import { nextRowId } from '../../kernel/ids.ts';
import { chatOf, type InChat } from './state.ts';

const isQueued = (row: Row | undefined): row is UserRow => row?.kind === 'user' && row.queued;

/** Queued messages stay last, so the transcript has the order in which the model saw things. */
const queueStart = (rows: Row[]): number => rows.findLastIndex((row) => !isQueued(row)) + 1;

export function queuedMessages(scope: InChat): UserRow[] {
  const { rows } = chatOf(scope);
  return rows.slice(queueStart(rows)).filter(isQueued);
}

export const queuedMessage = (scope: InChat, id: string): UserRow | undefined =>
  queuedMessages(scope).find((row) => row.id === id);

export function addRow(scope: InChat, row: Row): void {
  const { rows } = chatOf(scope);
  rows.splice(queueStart(rows), 0, row);
}

export function addNote(scope: InChat, code: NoteCode, detail = ''): void {
  addRow(scope, { kind: 'note', id: nextRowId(scope), code, detail });
}

/** A step that throws leaves a note, and does not keep the next one from running. */
export function attempt(scope: InChat, step: () => void): void {
  try {
    step();
  } catch (error) {
    addNote(scope, 'internalError', errorText(error));
  }
}

export function removeRow(scope: InChat, id: string): void {
  const { rows } = chatOf(scope);
  const index = rows.findLastIndex((row) => row.id === id);
  if (index >= 0) rows.splice(index, 1);
}

export function removeRows(scope: InChat, ids: string[]): void {
  const [chat, cut] = [chatOf(scope), new Set(ids)];
  chat.rows = chat.rows.filter(({ id }) => !cut.has(id));
}

/** Searches from the end, where the rows that still change are. */
export const findRow = (scope: InChat, id: string): Row | undefined =>
  chatOf(scope).rows.findLast((row) => row.id === id);
