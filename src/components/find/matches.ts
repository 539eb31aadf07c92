import type { Row } from '../../bridge/view.ts';
import { callName, callSubject } from '../shared/call-words.ts';
import { withoutStyles } from '../transcript/output-text.ts';

/** The text as it is typed, in any letter case. */
export const patternFor = (text: string) =>
  new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu');

function textsOf(row: Row): string[] {
  switch (row.kind) {
    case 'tool':
      return [
        callName(row),
        callSubject(row),
        row.diff?.path ?? '',
        ...(row.diff?.hunks.flat().map(({ text }) => text) ?? []),
        ...row.fields.map(({ value }) => value),
        withoutStyles(row.output),
      ];
    case 'proof':
      return [row.test.label];
    case 'note':
      return [row.detail];
    case 'receipt':
      return [
        ...row.files,
        ...(row.byCommands?.files ?? []).map(({ path }) => path),
        ...row.changes.flatMap((change) => [
          change.object,
          change.property,
          change.oldValue ?? '',
          change.newValue ?? '',
        ]),
        ...row.newErrors,
        ...row.goneErrors,
      ];
    default:
      return [row.text];
  }
}

export function countMatches(row: Row, pattern: RegExp): number {
  const count = (text: string) => text.match(pattern)?.length ?? 0;
  const own = count(textsOf(row).join('\n'));
  // The reader sees a phrase without the marks that make part of it bold or code.
  if (row.kind === 'text' || row.kind === 'thinking')
    return Math.max(own, count(row.text.replace(/\*\*|`/g, '')));
  const nested = row.kind === 'tool' ? (row.agent?.rows ?? []) : [];
  return nested.reduce((sum, step) => sum + countMatches(step, pattern), own);
}
