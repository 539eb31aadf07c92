// The syntax of a diff's lines, and the words that changed in them. Loaded when the first diff is in view.
import { diffArrays } from 'diff';
import type { DiffLine } from '../../bridge/call-details.ts';
import { syntaxRuns } from '../markdown/highlighter.ts';

export interface Piece {
  text: string;
  syntax: string;
  changed: boolean;
}

type Span = [start: number, end: number];

/** How many lines before the range are read too, since a comment or a string may have begun there. */
const LEAD_IN = 40;
/** Longer lines stay plain, as do the words of a block that was rewritten whole. */
const LONGEST_LINE = 1000;
const LONGEST_BLOCK = 200;
/** How many added lines are tried as the new form of a removed one. */
const LOOK_AHEAD = 6;
const LEAST_IN_COMMON = 0.3;
const MAX_CHANGED_WORDS = 60;
/** Japanese has no spaces, so there each character is a word. */
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\d_]+|\s+|[^]\p{M}*/gu;

const textOf = ({ text }: DiffLine): string => text.replace(/\r$/, '');
const inkOf = (text: string): number => text.replace(/\s/g, '').length;

/** `common` is the share of both lines that is the same. Null where they are too different to compare. */
function compare(removed: string, added: string) {
  if (Math.max(removed.length, added.length) > LONGEST_LINE) return null;
  const [before = [], after = []] = [removed, added].map((text) => text.match(WORD) ?? []);
  const parts = diffArrays(before, after, { maxEditLength: MAX_CHANGED_WORDS });
  if (!parts) return null;
  const spansOf = (own: 'removed' | 'added', other: 'removed' | 'added') => {
    let at = 0;
    return parts.flatMap((part): Span[] => {
      if (part[other]) return [];
      const span: Span = [at, (at += part.value.join('').length)];
      return part[own] ? [span] : [];
    });
  };
  const same = parts.flatMap((part) => (part.added || part.removed ? [] : part.value)).join('');
  const common = (2 * inkOf(same)) / (inkOf(removed) + inkOf(added) || 1);
  return { common, removed: spansOf('removed', 'added'), added: spansOf('added', 'removed') };
}

function pairUp(removed: DiffLine[], added: DiffLine[], found: Map<DiffLine, Span[]>): void {
  let next = 0;
  for (const line of removed) {
    const tried = added.slice(next, next + LOOK_AHEAD).flatMap((other, step) => {
      const words = compare(textOf(line), textOf(other));
      return words && words.common >= LEAST_IN_COMMON ? { ...words, other, step } : [];
    });
    const [best] = tried.sort((one, other) => other.common - one.common);
    if (!best) continue;
    found.set(line, best.removed).set(best.other, best.added);
    next += best.step + 1;
  }
}

/** Finds the changed words in each block of changed lines that reaches into the range. */
function changedWords(hunk: DiffLine[], from: number, to: number): Map<DiffLine, Span[]> {
  const found = new Map<DiffLine, Span[]>();
  const isChanged = (at: number) => (hunk[at]?.kind ?? 'context') !== 'context';
  let start = from;
  while (isChanged(start) && isChanged(start - 1)) start--;
  for (let end = start; start < to; start = ++end) {
    while (isChanged(end)) end++;
    if (end - start > LONGEST_BLOCK) continue;
    const { removed = [], added = [] } = Object.groupBy(hunk.slice(start, end), ({ kind }) => kind);
    pairUp(removed, added, found);
  }
  return found;
}

/** The old and the new text are each read as a whole, since a mix of them is no valid code. */
function syntaxOfSide(lines: DiffLine[], language: string): [DiffLine, Omit<Piece, 'changed'>[]][] {
  const fitting = lines.filter(({ text }) => text.length <= LONGEST_LINE);
  const rows: Omit<Piece, 'changed'>[][] = [[]];
  for (const { text, syntax } of syntaxRuns(fitting.map(textOf).join('\n'), language)) {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) rows.push([]);
      rows.at(-1)?.push({ text: part, syntax });
    }
  }
  return fitting.map((line, index) => [line, rows[index] ?? []]);
}

function cutAt(runs: Omit<Piece, 'changed'>[], spans: Span[]): Piece[] {
  let end = 0;
  return runs.flatMap(({ text, syntax }) => {
    const start = end;
    end += text.length;
    const cuts = [start, ...spans.flat().filter((at) => at > start && at < end)];
    return (text ? cuts : []).map((at, index) => ({
      text: text.slice(at - start, (cuts[index + 1] ?? end) - start),
      syntax,
      changed: spans.some(([first, last]) => at >= first && at < last),
    }));
  });
}

/** Gives the pieces of each line in the range. Joined, they are its text without a Windows line ending. */
export function colourLines(hunk: DiffLine[], from: number, to: number, path: string): Piece[][] {
  const language = /\.(\w+)$/.exec(path)?.[1] ?? '';
  const read = hunk.slice(Math.max(0, from - LEAD_IN), to);
  const syntax = new Map(
    ['added', 'removed'].flatMap((other) =>
      syntaxOfSide(
        read.filter(({ kind }) => kind !== other),
        language,
      ),
    ),
  );
  const words = changedWords(hunk, from, to);
  return hunk
    .slice(from, to)
    .map((line) =>
      cutAt(syntax.get(line) ?? [{ text: textOf(line), syntax: '' }], words.get(line) ?? []),
    );
}
