// A chat as it is exported, in the words and the language of its rows.
import { msg, str } from '@lit/localize';
import type { Row, ToolRow } from '../../bridge/view.ts';
import { STATUSES, statusOf } from '../calls/call-status.ts';
import { isHidden, rowWords } from '../calls/call-words.ts';

/** Longer than any run of backticks inside, so that the text cannot end it. */
function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** An answer that was stopped inside code would turn all that follows it into code. */
function closed(text: string): string {
  let open: string | null = null;
  for (const [, start = '', fence = '', rest = ''] of text.matchAll(
    /^([ \t]*)(`{3,}|~{3,})(.*)$/gm,
  )) {
    if (open === null) open = rest.includes('`') ? null : start + fence;
    else if (fence.startsWith(open.trim()) && !rest.trim()) open = null;
  }
  return open === null ? text : `${text.trimEnd()}\n${open}`;
}

/** The words may hold a name that the model or the user chose. */
const asText = (words: string): string => words.replace(/[\\`*_[\]<>~&]/g, '\\$&');

function describeTool(row: ToolRow): string[] {
  const { subject, diff, output, omitted } = row;
  const { action, detail } = rowWords(row);
  const status = STATUSES[statusOf(row, false)].label();
  const signs = { context: ' ', added: '+', removed: '-' };
  const lines = diff?.hunks.flat().map(({ kind, text }) => signs[kind] + text);
  return [
    `**${asText(action)}** (${status})${detail && detail !== subject ? `: ${asText(detail)}` : ''}`,
    ...(subject ? [fenced(subject)] : []),
    ...(lines ? [fenced(lines.join('\n'), 'diff')] : output ? [fenced(output)] : []),
    ...(omitted > 0 ? [`_${msg(str`${omitted} more characters of output are left out.`)}_`] : []),
  ];
}

/** The messages and the tool calls. Thinking and the panel's notes are left out. */
export function toMarkdown(rows: readonly Row[], title: string | null = null): string {
  let speaker = '';
  const heading = (name: string): string[] => (speaker === name ? [] : [`## ${(speaker = name)}`]);
  const parts = rows.flatMap((row) => {
    if (row.kind === 'text') return [...heading('Claude'), closed(row.text)];
    if (isHidden(row)) return [];
    if (row.kind === 'tool') return [...heading('Claude'), ...describeTool(row)];
    if (row.kind !== 'user') return [];
    const attached = (row.attachments ?? []).map((one) =>
      fenced(one.kind === 'text' ? one.text : one.label),
    );
    return [...heading(row.fromPanel ? 'Agent Panel' : msg('You')), closed(row.text), ...attached];
  });
  return `${title ? `# ${title}\n\n` : ''}${parts.join('\n\n')}\n`;
}
