// A message with attachments, as the CLI takes it.
import { z } from 'zod';
import { Attachment } from '../../bridge/attachments.ts';
import { parseKnown } from '../base/parse-json.ts';
import type { Message } from '../core/scope.ts';

export const ATTACHMENT_TAG = '<attachment ';

export function messageContent(message: Message): string | object[] {
  const { text, attachments, images, news, files = [] } = message;
  const texts = [
    ...(news ? [{ source: 'panel', label: 'Agent Panel', text: news }] : []),
    ...files.map(({ path, text }) => ({ source: 'file', label: path, text })),
    ...attachments.filter((one) => one.kind === 'text'),
  ];
  if (texts.length + images.length === 0) return text;
  return [
    ...texts.map(({ source, label, text }) => ({
      type: 'text',
      text: `${ATTACHMENT_TAG}source="${source}" label=${JSON.stringify(label)}>\n${text.replaceAll('</attachment', '<\\/attachment')}\n</attachment>`,
    })),
    ...images.map((url) => {
      const [, media_type, data] = /^data:(.*?);base64,(.*)$/s.exec(url) ?? [];
      return { type: 'image', source: { type: 'base64', media_type, data } };
    }),
    // Last, since the CLI looks only there for a slash command or an `@path`.
    ...(text.trim() ? [{ type: 'text', text }] : []),
  ];
}

const ATTACHED = /^<attachment source="(\w+)" label=("(?:[^"\\]|\\.)*")>\n(.*)\n<\/attachment>$/s;

/** The chip that a block of a message was made from, if it was. */
export function attachmentIn(block: string, id: string): Attachment[] {
  const [, source, label = '', text] = ATTACHED.exec(block) ?? [];
  const chip = Attachment.safeParse({
    kind: 'text',
    id,
    source,
    label: parseKnown(z.string(), label),
    text: text?.replaceAll('<\\/attachment', '</attachment'),
  }).data;
  return chip ? [chip] : [];
}
