import type { Attachment } from '../bridge/attachments.ts';
import type { UserRow } from '../bridge/view.ts';
import { parseAttachments } from './attachment-shape.ts';
import type { Drafts } from './drafts.ts';
import type { Records } from './records.ts';
import type { StoredRecord } from './stored-formats.ts';
import type { ViewState } from './view-state.ts';

const KEY = 'rewind';

interface Expected {
  conversation: string;
  message: string;
  text: string;
  attachments: Attachment[];
  /** The last row before the rewind, which tells this rewind's failure from an earlier one. */
  lastRow: string;
}

/** Puts a message back in the draft once a rewind has removed it, even if the page reloads in between. */
export class RewoundMessage {
  private expected: Expected | null = null;

  constructor(
    private readonly records: Records,
    private readonly view: ViewState,
    private readonly drafts: Drafts,
  ) {}

  expect({ id, text, attachments = [] }: UserRow): void {
    const conversation = this.view.conversationId.get();
    const lastRow = this.view.rows.get().at(-1)?.id ?? '';
    this.expected = { conversation, message: id, text, attachments, lastRow };
    this.records.save(KEY, this.expected);
  }

  restore(all: Map<string, StoredRecord>): void {
    const { conversation, message, text, attachments, lastRow } = all.get(KEY) ?? {};
    if (typeof conversation !== 'string' || typeof message !== 'string') return;
    if (typeof text !== 'string' || typeof lastRow !== 'string') return;
    this.expected ??= {
      conversation,
      message,
      text,
      attachments: parseAttachments(attachments),
      lastRow,
    };
    this.followRows();
  }

  followRows(): void {
    const { expected, view } = this;
    if (!expected || view.summary.get()?.conversationId !== expected.conversation) return;
    const rows = view.rows.get();
    if (rows.findLast(({ id }) => id === expected.message)) {
      const last = rows.at(-1)?.get();
      const failed =
        last?.kind === 'note' && ['rewindFailed', 'rewindHeldBack'].includes(last.code);
      if (!failed || last.id === expected.lastRow) return;
    } else {
      if (expected.text) this.drafts.append(expected.conversation, expected.text);
      this.drafts.attach(expected.conversation, expected.attachments);
    }
    this.expected = null;
    this.records.remove(KEY);
  }
}
