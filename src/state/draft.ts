import type { Attachment } from '../bridge/attachments.ts';
import { parseAttachments } from './attachment-shape.ts';
import { isObject, type StoredRecord } from './stored-formats.ts';

/** What a send takes out of a draft. */
export interface DraftPart {
  text: string;
  attachmentIds: string[];
}

export interface Draft {
  text: string;
  attachments: Attachment[];
  selectionStart: number;
  selectionEnd: number;
  /** The part that was sent under `id`, and is not yet known to be in the journal. */
  pending: (DraftPart & { id: string }) | null;
  /** Rises when `text`, `attachments` or `pending` changes, and at no other time. 0 for an untouched draft. */
  revision: number;
}

export const EMPTY_DRAFT: Draft = {
  text: '',
  attachments: [],
  selectionStart: 0,
  selectionEnd: 0,
  pending: null,
  revision: 0,
};

/** Null for a record that is no draft. */
export function parseDraft(value: StoredRecord): Draft | null {
  const { text, revision, pending } = value;
  if (typeof text !== 'string' || typeof revision !== 'number') return null;
  const offset = (stored: unknown) => (typeof stored === 'number' ? stored : text.length);
  return {
    text,
    attachments: parseAttachments(value.attachments),
    selectionStart: offset(value.selectionStart),
    selectionEnd: offset(value.selectionEnd),
    pending:
      isObject(pending) && typeof pending.id === 'string' && typeof pending.text === 'string'
        ? {
            id: pending.id,
            text: pending.text,
            attachmentIds: Array.isArray(pending.attachmentIds)
              ? pending.attachmentIds.map(String)
              : [],
          }
        : null,
    revision,
  };
}

export const isBlank = ({ text, attachments }: Draft) => !text.trim() && attachments.length === 0;

export const idsOf = (attachments: Attachment[]) => attachments.map(({ id }) => id);

/** Takes a sent message out of a draft. If its text has been edited since, all of the text stays. */
export function withoutSent(draft: Draft, { text: sent, attachmentIds }: DraftPart): Draft {
  const attachments = draft.attachments.filter(({ id }) => !attachmentIds.includes(id));
  const start = draft.text.indexOf(sent);
  if (start < 0) return { ...draft, attachments };
  const shift = (offset: number) =>
    offset <= start ? offset : Math.max(start, offset - sent.length);
  return {
    ...draft,
    attachments,
    text: draft.text.slice(0, start) + draft.text.slice(start + sent.length),
    selectionStart: shift(draft.selectionStart),
    selectionEnd: shift(draft.selectionEnd),
  };
}
