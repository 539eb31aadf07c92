import { structuredPatch } from 'diff';
import type { DiffLine, FileDiff, LineEndings } from '../../bridge/call-details.ts';
import type { HostReply } from '../../bridge/page-messages.ts';
import type { JsonObject } from './parse-json.ts';

const CONTEXT_LINES = 3;
/** Past this many changed lines a diff takes seconds, and reads no better than old, then new. */
const MAX_EDIT_LENGTH = 2000;

/** What an Edit or a Write asks for. A Write has no `find`. */
export interface FileChange {
  path: string;
  find: string | null;
  text: string;
  everywhere: boolean;
}

export function fileChange(tool: string, input: JsonObject): FileChange | null {
  const { file_path: path, content, old_string: find, new_string: text } = input;
  if (typeof path !== 'string') return null;
  if (tool === 'Write' && typeof content === 'string') {
    return { path, find: null, text: content, everywhere: false };
  }
  if (tool === 'Edit' && typeof find === 'string' && typeof text === 'string') {
    return { path, find, text, everywhere: input.replace_all === true };
  }
  return null;
}

const withLf = (text: string): string => text.replaceAll('\r\n', '\n');

function lineEndingsOf(text: string): LineEndings | null {
  const [crlf, lf] = [text.includes('\r\n'), /(?<!\r)\n/.test(text)];
  if (crlf) return lf ? 'CRLF + LF' : 'CRLF';
  return lf ? 'LF' : null;
}

function changedEndings(before: string, after: string): Pick<FileDiff, 'lineEndings'> {
  const [from, to] = [lineEndingsOf(before), lineEndingsOf(after)];
  return from && to && from !== to ? { lineEndings: { from, to } } : {};
}

/** Whether both add and remove the same. The lines around that, and their numbers, may differ. */
export function isSameChange(one: FileDiff, other: FileDiff): boolean {
  const essence = ({ basis, hunks, lineEndings }: FileDiff): string => {
    const lines = hunks.flat().filter(({ kind }) => kind !== 'context');
    return JSON.stringify([basis, lineEndings, lines.map(({ kind, text }) => [kind, text])]);
  };
  return essence(one) === essence(other);
}

/** The text as the CLI's Edit would leave it, with LF endings. Null if the text to replace is not there. */
export function textAfterEdit(file: string, change: FileChange): string | null {
  const [before, find, text] = [withLf(file), withLf(change.find ?? ''), withLf(change.text)];
  if (!find || !before.includes(find)) return null;
  // When the CLI deletes text, it takes the line break after it too.
  const joinsLines = text === '' && !find.endsWith('\n') && before.includes(`${find}\n`);
  const old = joinsLines ? `${find}\n` : find;
  // A function, so that `$&` in the new text stays as it is.
  return before[change.everywhere ? 'replaceAll' : 'replace'](old, () => text);
}

export function previewChange(
  change: FileChange,
  file: HostReply<'readFile'>,
): Omit<FileDiff, 'path'> {
  const find = change.find === null ? null : withLf(change.find);
  const text = withLf(change.text);
  if (file.status === 'missing' && !find) return { basis: 'new', hunks: hunksOf('', text) };
  if (file.status === 'ok') {
    const before = withLf(file.text);
    // An Edit keeps a file's line endings, but a Write brings its own.
    if (!find)
      return {
        basis: 'existing',
        hunks: hunksOf(before, text),
        ...changedEndings(file.text, change.text),
      };
    const after = textAfterEdit(before, change);
    if (after !== null) return { basis: 'existing', hunks: hunksOf(before, after) };
  }
  const unnumbered = (line: DiffLine): DiffLine => ({ ...line, number: null });
  return { basis: 'unread', hunks: hunksOf(find ?? '', text).map((hunk) => hunk.map(unnumbered)) };
}

/** `before` is null for a new file. */
export const diffTexts = (path: string, before: string | null, after: string): FileDiff => ({
  path,
  basis: before === null ? 'new' : 'existing',
  hunks: hunksOf(withLf(before ?? ''), withLf(after)),
  ...changedEndings(before ?? '', after),
});

function hunksOf(before: string, after: string): DiffLine[][] {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_LENGTH };
  const patch = structuredPatch('', '', before, after, '', '', options);
  if (patch) return patch.hunks.map(diffLines);
  const marked = (mark: string, text: string): string[] =>
    text
      ? text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => mark + line)
      : [];
  const lines = [...marked('-', before), ...marked('+', after)];
  return [diffLines({ oldStart: 1, newStart: 1, lines })];
}

/** From a unified diff's hunk. */
export function diffLines(hunk: {
  oldStart: number;
  newStart: number;
  lines: string[];
}): DiffLine[] {
  let { oldStart: oldNumber, newStart: newNumber } = hunk;
  return hunk.lines.flatMap((line): DiffLine[] => {
    const text = line.slice(1);
    if (line.startsWith('-')) return [{ kind: 'removed', text, number: oldNumber++ }];
    if (line.startsWith('+')) return [{ kind: 'added', text, number: newNumber++ }];
    if (line.startsWith('\\')) return []; // "No newline at end of file"
    oldNumber++;
    return [{ kind: 'context', text, number: newNumber++ }];
  });
}
