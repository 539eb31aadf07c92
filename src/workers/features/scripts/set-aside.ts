// Staged changes that the user refused or stopped. They go into no commit unless the agent returns to them.
import { z } from 'zod';
import { byId } from '../../base/stored-shapes.ts';

/** By `keyOf` a script. */
export const SetAside = byId(
  z.object({
    /** Those that were set aside together are one change, and come back together. */
    group: z.string(),
    /** The copy's hash then. Null until that is known, and empty where it need not be held back. */
    sha256: z.string().nullable(),
    /** It needs a card at every level, until the user has allowed it on one. */
    refused: z.boolean(),
  }),
);
export type SetAside = z.infer<typeof SetAside>;

interface Copy {
  path: string;
  sha256: string;
}

/** No spelling of a refused script counts as another. */
export const keyOf = (script: string): string => script.normalize().toLowerCase();

export function setAside(
  marks: SetAside,
  scripts: { path: string; sha256: string | null }[],
  { group, refused }: { group: string; refused: boolean },
): void {
  for (const { path, sha256 } of scripts) {
    const key = keyOf(path);
    marks[key] = { group, sha256, refused: refused || marks[key]?.refused === true };
  }
}

/** The copies that are set aside, unless the agent has since changed one of the same group. */
export function heldBack<One extends Copy>(copies: One[], marks: SetAside): One[] {
  const markOf = ({ path }: Copy) => marks[keyOf(path)];
  const isRevised = (copy: Copy): boolean => (markOf(copy)?.sha256 ?? copy.sha256) !== copy.sha256;
  const revised = new Set(copies.filter(isRevised).map((copy) => markOf(copy)?.group));
  return copies.filter((copy) => markOf(copy) && !revised.has(markOf(copy)?.group));
}

export const wasRefused = (marks: SetAside, scripts: string[]): boolean =>
  scripts.some((script) => marks[keyOf(script)]?.refused);
