/* eslint-disable no-control-regex -- terminal escapes are control characters */

/** Output is laid out this many characters at a time, however long it is. */
export const PART_LENGTH = 20_000;
const LONGEST_KEPT_LINE = 2000;

/** Titles, hyperlinks, cursor movements: every escape but those that end in `m` and set a style. */
const NOT_A_STYLE =
  /\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-ln-~]|[()][0-B]|[=>78])/g;
const STYLE = /\x1b\[[0-?]*m/g;

export const partCount = (output: string) => Math.max(1, Math.ceil(output.length / PART_LENGTH));

/** Cuts at the start of the line, unless the line is very long, and never inside a character. */
function cutNear(output: string, offset: number): number {
  if (offset <= 0 || offset >= output.length) return offset;
  const from = offset - LONGEST_KEPT_LINE;
  const newline = output.slice(from, offset).lastIndexOf('\n');
  if (newline >= 0) return from + newline + 1;
  return /[\udc00-\udfff]/.test(output.charAt(offset)) ? offset - 1 : offset;
}

export const partOf = (output: string, index: number) =>
  output.slice(cutNear(output, index * PART_LENGTH), cutNear(output, (index + 1) * PART_LENGTH));

/** What a terminal would be left showing, with its styles. A progress bar keeps its last state. */
export const asShown = (output: string) =>
  output
    .replace(NOT_A_STYLE, '')
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n');

export const withoutStyles = (output: string) => output.replace(STYLE, '');
