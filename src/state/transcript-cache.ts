import type { Row } from '../bridge/view.ts';
import { recordsOfKind, type Records } from './records.ts';
import { isObject, type StoredRecord } from './stored-formats.ts';
import type { ViewState } from './view-state.ts';

export const TAIL_ROWS = 60;
export const TAIL_CHARACTERS = 200_000;
const STREAMING_SAVE_MS = 300;

/**
 * A place in the transcript that stays valid when the rows above it change height. It is `offset`
 * pixels below the top of a row, or of the row's `part`th group of Markdown blocks. Null follows
 * the end.
 */
export type ScrollPosition = { row: string; part: number | null; offset: number } | null;

/** Keeps each conversation's scroll position, and the last rows of the current one. */
export class TranscriptCache {
  private readonly positions = new Map<string, ScrollPosition>();
  /** The conversation whose tail is stored. */
  private tailOwner: string | undefined;
  private timer = 0;

  constructor(
    private readonly records: Records,
    private readonly view: ViewState,
  ) {}

  position(conversation: string): ScrollPosition {
    return this.positions.get(conversation) ?? null;
  }

  setPosition(conversation: string, position: ScrollPosition): void {
    this.positions.set(conversation, position);
    if (position) this.records.save(`scroll/${conversation}`, position);
    else this.records.remove(`scroll/${conversation}`);
  }

  /** Takes in the stored positions, and gives the conversation's stored rows. */
  restore(all: Map<string, StoredRecord>, conversation: string): Row[] {
    for (const [id, { row, part, offset }] of recordsOfKind(all, 'scroll')) {
      if (this.positions.has(id) || typeof row !== 'string' || typeof offset !== 'number') continue;
      this.positions.set(id, { row, part: typeof part === 'number' ? part : null, offset });
    }
    this.tailOwner ??= conversation;
    const rows = all.get(`tail/${conversation}`)?.rows;
    return Array.isArray(rows) ? rows.filter(isRow) : [];
  }

  /** Saves at once, except that deltas, which come many times a second, are gathered. */
  rowsChanged(changed: Row[]): void {
    const onlyDeltas = changed.length > 0 && changed.every((r) => 'streaming' in r && r.streaming);
    if (onlyDeltas) this.timer ||= window.setTimeout(() => this.saveTail(), STREAMING_SAVE_MS);
    else this.saveTail();
  }

  private saveTail() {
    clearTimeout(this.timer);
    this.timer = 0;
    const conversation = this.view.conversationId.get();
    const last = this.view.rows.get().slice(-TAIL_ROWS);
    this.records.save(`tail/${conversation}`, { rows: boundedTail(last.map((row) => row.get())) });
    if (this.tailOwner !== undefined && this.tailOwner !== conversation) {
      this.records.remove(`tail/${this.tailOwner}`);
    }
    this.tailOwner = conversation;
  }
}

function isRow(value: unknown): value is Row {
  if (!isObject(value) || typeof value.id !== 'string') return false;
  if (value.kind === 'tool') return Array.isArray(value.fields);
  if (value.kind === 'receipt') return Array.isArray(value.changes);
  return typeof (value.kind === 'note' ? value.code : value.text) === 'string';
}

function boundedTail(rows: Row[]): Row[] {
  const tail: Row[] = [];
  let room = TAIL_CHARACTERS;
  for (const whole of rows.toReversed()) {
    const row = sizeOf(whole) > room ? shortened(whole, room) : whole;
    if (!row) break;
    tail.unshift('streaming' in row ? { ...row, streaming: false } : row);
    room -= sizeOf(row);
    if (room <= 0) break;
  }
  return tail;
}

function sizeOf(row: Row): number {
  if (row.kind === 'text' || row.kind === 'thinking') return row.text.length;
  return JSON.stringify(row).length;
}

/** Returns null for a receipt or a playtest, because showing only part of one would mislead. */
function shortened(row: Row, room: number): Row | null {
  const end = (text: string) =>
    text.length > room ? `…${text.slice(-room)}`.toWellFormed() : text;
  switch (row.kind) {
    case 'receipt':
    case 'proof':
      return null;
    case 'note':
      return { ...row, detail: row.detail.slice(0, room) };
    case 'tool': {
      const omitted = row.omitted + row.output.length;
      return { ...row, fields: [], diff: null, output: '', omitted, agent: undefined };
    }
    case 'user':
      return { ...row, text: end(row.text), attachments: undefined };
    default:
      return { ...row, text: end(row.text) };
  }
}
