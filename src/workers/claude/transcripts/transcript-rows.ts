// The rows of the CLI's transcript files. A torn line, or a row of an unknown kind, is skipped.
import { z } from 'zod';
import type { Attachment } from '../../../bridge/attachments.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { Block, Image, ToolResult, dataUrlOf, knownOnes, loose } from '../frames.ts';
import { ATTACHMENT_TAG, attachmentIn } from '../message-content.ts';

const Content = z.union([z.string(), knownOnes(z.union([Block, ToolResult, Image]))]);

const Entry = z.object({
  type: z.string(),
  subtype: loose(z.string()),
  uuid: z.string(),
  parentUuid: loose(z.string()),
  /** Links a compacted conversation to what came before. */
  logicalParentUuid: loose(z.string()),
  /** Messages that waited together become one row, under the id of the last. These are the others. */
  mergedSendUuids: loose(z.array(z.string())),
  cwd: loose(z.string()),
  entrypoint: loose(z.string()),
  isSidechain: loose(z.boolean()),
  isMeta: loose(z.boolean()),
  isCompactSummary: loose(z.boolean()),
  message: loose(z.object({ id: loose(z.string()), content: Content })),
  /** A message that was sent in the middle of a turn. */
  attachment: loose(
    z.object({
      type: z.literal('queued_command'),
      prompt: Content,
      source_uuid: loose(z.string()),
    }),
  ),
});
export type Entry = z.infer<typeof Entry>;

/** What the CLI or the panel put into a user's row. */
const NOT_TYPED =
  /^\s*(<(system-reminder|task-notification|local-command-\w+|bash-\w+|ide_\w+)>|\[Request interrupted|\[Image[ :])/;

export const parseEntries = (lines: string[]): Entry[] =>
  lines.flatMap((line) => parseKnown(Entry, line) ?? []).filter(({ isSidechain }) => !isSidechain);

export function blocksOf({ message, attachment }: Entry): Exclude<z.infer<typeof Content>, string> {
  const content = attachment?.prompt ?? message?.content ?? [];
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

/** The id that the message was sent under. */
export const messageIdOf = (entry: Entry): string => entry.attachment?.source_uuid ?? entry.uuid;

/** What a person wrote or reads in the row. Empty for any other. */
export function textOf(entry: Entry): string {
  if (entry.isMeta || entry.isCompactSummary) return '';
  const texts = blocksOf(entry).flatMap((block) => (block.type === 'text' ? block.text : []));
  if (entry.type === 'assistant') return texts.join('\n');
  const typed = texts
    .filter((text) => !NOT_TYPED.test(text) && !text.startsWith(ATTACHMENT_TAG))
    .join('\n');
  const tagged = (tag: string) =>
    new RegExp(`<command-${tag}>(.*?)</command-${tag}>`, 's').exec(typed)?.[1] ?? '';
  return typed.startsWith('<command-') ? `${tagged('name')} ${tagged('args')}`.trim() : typed;
}

/** What the user attached to the row. An image is in no blob yet, and has all of itself as its `thumbnail`. */
export function attachmentsOf(entry: Entry): Attachment[] {
  if (entry.isMeta || entry.type === 'assistant') return [];
  return blocksOf(entry).flatMap((block, index): Attachment[] => {
    const id = `${entry.uuid}-${index}`;
    if (block.type !== 'image') return block.type === 'text' ? attachmentIn(block.text, id) : [];
    const label = block.source.media_type.replace('/', '.');
    return [{ kind: 'image', id, label, blob: '', thumbnail: dataUrlOf(block) }];
  });
}

/** The file also holds branches that were rewound. The live one ends at its last row. */
export function liveBranch(entries: Entry[]): Entry[] {
  const byId = new Map(entries.map((entry) => [entry.uuid, entry]));
  const live = new Set<Entry>();
  for (let entry = entries.at(-1); entry && !live.has(entry);) {
    live.add(entry);
    entry = byId.get(entry.parentUuid ?? entry.logicalParentUuid ?? '');
  }
  // Parallel tool calls are siblings, of which only one is on the path.
  const messages = new Set([...live].flatMap(({ message }) => message?.id ?? []));
  return entries.filter((entry) => live.has(entry) || messages.has(entry.message?.id ?? ''));
}

/** The row before a message, or null if that was the first. */
export function rowBefore(entries: Entry[], message: string): string | null {
  const byUuid = new Map(entries.map((entry) => [entry.uuid, entry]));
  const own = entries.find((entry) => messageIdOf(entry) === message);
  if (!own)
    throw new Error(
      "Claude Code's transcript does not have that message by itself. Choose an earlier one.",
    );
  let row = byUuid.get(own.parentUuid ?? '');
  while (row && (!row.message || row.isMeta)) row = byUuid.get(row.parentUuid ?? '');
  return row?.uuid ?? null;
}
