// Importing a value from the attachments' schema would put all of zod into the first paint.
import type { Attachment } from '../bridge/attachments.ts';
import { isObject } from './stored-formats.ts';

const SOURCES: unknown[] = ['selection', 'scene', 'errors', 'asset', 'object'];

function isAttachment(value: unknown): value is Attachment {
  if (!isObject(value)) return false;
  const hasText = (...keys: string[]) => keys.every((key) => typeof value[key] === 'string');
  if (value.kind === 'image') return hasText('id', 'label', 'blob', 'thumbnail');
  return value.kind === 'text' && SOURCES.includes(value.source) && hasText('id', 'label', 'text');
}

/** Leaves out whatever is not an attachment. */
export const parseAttachments = (stored: unknown): Attachment[] =>
  Array.isArray(stored) ? stored.filter(isAttachment) : [];

const content = (attachment: Attachment) =>
  attachment.kind === 'text' ? attachment.text : attachment.blob;

/** `present`, then those of `added` that would send something new. */
export function joinAttachments(present: Attachment[], added: Attachment[]): Attachment[] {
  const all = [...present];
  for (const next of added) {
    if (!all.some((other) => other.id === next.id || content(other) === content(next)))
      all.push(next);
  }
  return all;
}
