import type { Row } from '../../bridge/view.ts';
import { isHidden, rowWords } from '../calls/call-words.ts';
import { inspectorName } from '../shared/inspector-name.ts';
import { valueWords } from '../shared/shown-value.ts';
import { withoutStyles } from '../transcript/output-text.ts';
import { shownText } from './shown-text.ts';

function textsOf(row: Row): string[] {
  switch (row.kind) {
    case 'tool': {
      if (isHidden(row)) return [];
      const { action, detail } = rowWords(row);
      return [
        action,
        detail,
        row.name,
        row.diff?.path ?? '',
        ...(row.diff?.hunks.flat().map(({ text }) => text) ?? []),
        ...row.fields.map(({ value }) => value),
        withoutStyles(row.output),
      ];
    }
    case 'proof':
      return [row.test.label];
    case 'note':
      return [row.detail];
    case 'receipt':
      return [
        ...row.files,
        ...(row.takenBack ?? []),
        ...(row.byCommands?.files ?? []).map(({ path }) => path),
        ...row.changes.flatMap((change) => [
          change.object,
          inspectorName(change.property),
          valueWords(change.oldValue ?? ''),
          valueWords(change.newValue ?? ''),
        ]),
        ...row.newErrors,
        ...row.goneErrors,
      ];
    case 'text':
    case 'thinking':
      return [shownText(row)];
    default:
      return [row.text];
  }
}

export function countMatches(row: Row, pattern: RegExp): number {
  const own = textsOf(row).join('\n').match(pattern)?.length ?? 0;
  const nested = row.kind === 'tool' ? (row.agent?.rows ?? []) : [];
  return nested.reduce((sum, step) => sum + countMatches(step, pattern), own);
}
