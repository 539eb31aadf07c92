// Replies that come a page at a time.
import { z } from 'zod';
import { REPLY_ROOM, fitting } from '../../core/tools/tool.ts';

const FOOTER_ROOM = 200;

export const PAGING = {
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(200).default(100),
};

/** `rows` start at `offset`. Those that do not fit are left for the next page. */
export function pageText(head: string[], rows: string[], offset: number, total: number): string {
  const { shown } = fitting(rows, REPLY_ROOM - FOOTER_ROOM - head.join('\n').length);
  const end = offset + shown.length;
  const range = `Rows ${offset + 1}-${end} of ${total}.`;
  const footer = [];
  if (total === 0) footer.push('Nothing matches.');
  else if (offset >= total) footer.push(`There are only ${total} rows. Use a lower offset.`);
  else if (end < total) footer.push(`${range} For the next, use offset: ${end}, or ask for less.`);
  else if (offset > 0) footer.push(range);
  return [...head, ...shown, ...footer].join('\n');
}
