// Joins two people's changes to one text. Unlike git, it also joins changes to neighbouring lines.
import { diffArrays } from 'diff';
import { withoutBom } from './text.ts';

/** Past this many changed lines a diff takes seconds, so the whole text counts as changed. */
const MAX_EDIT_LENGTH = 4000;
const MARKS = { user: '<<<<<<< user', middle: '=======', agent: '>>>>>>> you' };

type Side = 'user' | 'agent';

/** Lines `start` to `end` of the base become `lines`. */
interface Hunk {
  side: Side;
  start: number;
  end: number;
  lines: string[];
}

export interface Merged {
  /** Without a BOM. Each conflict is marked as git would, with the user's lines first. */
  text: string;
  conflicts: number;
}

const linesOf = (text: string): string[] => withoutBom(text).split('\n');
const bare = (lines: string[]): string[] => lines.map((line) => line.replace(/\r$/, ''));
const asText = (lines: string[]): string => `\n${bare(lines).join('\n')}\n`;

export const hasConflictMarks = (text: string): boolean =>
  bare(linesOf(text)).some((line) => line === MARKS.user || line === MARKS.agent);

/** With no `base`, nothing tells who changed a line, so every difference is a conflict. */
export function mergeLines(base: string | null, user: string, agent: string): Merged {
  const [old, usersLines] = [linesOf(base ?? user), linesOf(user)];
  const agents = hunksOf('agent', old, linesOf(agent));
  const users =
    base === null
      ? agents.map((hunk): Hunk => ({
          ...hunk,
          side: 'user',
          lines: old.slice(hunk.start, hunk.end),
        }))
      : hunksOf('user', old, usersLines);
  const parts: string[][] = [];
  let [at, shift, conflicts] = [0, 0, 0];
  for (const region of regionsOf([...users, ...agents])) {
    const start = region[0]?.start ?? 0;
    const end = Math.max(...region.map((hunk) => hunk.end));
    // Lines that neither changed come from the user's file, so they keep its line endings.
    parts.push(usersLines.slice(at + shift, start + shift));
    const [mine, theirs] = (['user', 'agent'] as const).map((side) =>
      region.filter((hunk) => hunk.side === side),
    ) as [Hunk[], Hunk[]];
    const [own, other] = [patched(old, mine, start, end), patched(old, theirs, start, end)];
    if (mine.length === 0) parts.push(other);
    else if (theirs.length === 0 || asText(own) === asText(other)) parts.push(own);
    else {
      parts.push([MARKS.user], own, [MARKS.middle], other, [MARKS.agent]);
      conflicts++;
    }
    shift += own.length - (end - start);
    at = end;
  }
  parts.push(usersLines.slice(at + shift));
  return { text: parts.flat().join('\n'), conflicts };
}

function hunksOf(side: Side, old: string[], changed: string[]): Hunk[] {
  const parts = diffArrays(bare(old), bare(changed), { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [{ side, start: 0, end: old.length, lines: changed }];
  const hunks: Hunk[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === from ? last : { side, start: from, end: from, lines: [] };
      if (hunk !== last) hunks.push(hunk);
      if (removed) hunk.end += count;
      else hunk.lines = hunk.lines.concat(changed.slice(to, to + count));
    }
    if (!added) from += count;
    if (!removed) to += count;
  }
  return hunks;
}

/** Groups the hunks that cannot be carried out one after the other. */
function regionsOf(hunks: Hunk[]): Hunk[][] {
  const regions: Hunk[][] = [];
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const region = regions.at(-1);
    if (region?.some((earlier) => clash(earlier, hunk))) region.push(hunk);
    else regions.push([hunk]);
  }
  return regions;
}

function clash(earlier: Hunk, later: Hunk): boolean {
  if (later.start !== earlier.end) return later.start < earlier.end;
  const onlyAdds = ({ start, end }: Hunk): boolean => start === end;
  // Both may have added the same lines, which would then stand twice.
  const repeats = (one: Hunk, other: Hunk): boolean =>
    onlyAdds(one) && (onlyAdds(other) || asText(other.lines).includes(asText(one.lines)));
  return repeats(earlier, later) || repeats(later, earlier);
}

function patched(old: string[], hunks: Hunk[], start: number, end: number): string[] {
  const parts = hunks.flatMap((hunk, index) => [
    old.slice(hunks[index - 1]?.end ?? start, hunk.start),
    hunk.lines,
  ]);
  return [...parts, old.slice(hunks.at(-1)?.end ?? start, end)].flat();
}
