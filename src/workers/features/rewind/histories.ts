// Follows each file through the agent's moves, and works out its text without the agent's changes.
import { NOT_SAVED, type Checkpoint } from '../../base/checkpoints.ts';
import { mergeLines } from '../../base/merge-lines.ts';
import { inFormOf } from '../../base/text-form.ts';

export type CallCheckpoint = Checkpoint & { call?: string };
type Step = Pick<Checkpoint, 'before' | 'after' | 'unsure'>;

export interface FileHistory {
  /** Where it was at first, and where the agent left it. */
  origin: string;
  path: string;
  /** Oldest first. */
  steps: Step[];
  /** The hash of the .meta file that was deleted with it. */
  deletedMeta?: string;
  /** The indexes of the file's checkpoints, including those of its .meta file. */
  places: number[];
}

const metaOf = (path: string): string => `${path}.meta`;

/** Earlier releases noted no `from`, but a .meta file moves with its script and is unique. */
function sourceOf(written: Checkpoint, ofCall: Checkpoint[]): Checkpoint | undefined {
  const meta = ofCall.find(({ path }) => path === metaOf(written.path))?.after;
  const from = ofCall.find(({ before, after }) => meta && before === meta && after === null)?.path;
  return ofCall.find(({ path }) => path === written.from || metaOf(path) === from);
}

/** `checkpoints` are oldest first. */
export function historiesOf(checkpoints: CallCheckpoint[]): FileHistory[] {
  const histories: FileHistory[] = [];
  const byPath = new Map<string, FileHistory>();
  const places = new Map(checkpoints.map((one, place) => [one, place]));
  for (const ofCall of Map.groupBy(checkpoints, (one) => one.call ?? one).values()) {
    const metaFor = ({ path }: Checkpoint) => ofCall.find((one) => one.path === metaOf(path));
    const sources = new Map(ofCall.map((one) => [one, sourceOf(one, ofCall)]));
    const parts = new Set([...ofCall.map(metaFor), ...sources.values()]);
    for (const last of ofCall.filter((one) => !parts.has(one))) {
      const first = sources.get(last) ?? last;
      const { path } = first;
      const history = byPath.get(path) ?? { origin: path, path, steps: [], places: [] };
      if (history.steps.length === 0) histories.push(history);
      byPath.delete(path);
      byPath.set((history.path = last.path), history);
      history.steps.push({ ...last, before: first.before });
      const meta = last.after === null && metaFor(last)?.before;
      if (meta) history.deletedMeta ??= meta;
      for (const one of new Set([first, last, metaFor(first), metaFor(last)]))
        if (one) history.places.push(places.get(one) ?? 0);
    }
  }
  return histories;
}

/** Joins the steps between which nobody else wrote. */
export function runsOf(steps: Step[]): Step[] {
  const runs: Step[] = [];
  for (const { before, after, unsure } of steps) {
    const last = runs.at(-1);
    if (last?.after === before && !last.unsure && !unsure) last.after = after;
    else runs.push({ before, after, ...(unsure && { unsure }) });
  }
  return runs;
}

export const isEditedSince = (runs: Step[], now: string | null): boolean =>
  runs.length > 1 || runs.some(({ after, unsure }) => after !== now || unsure);

/**
 * Takes each run's lines out of `text`, last first. Null where one overlaps an edit of the user's.
 * `textOf` takes a hash.
 */
export function withoutRuns(
  runs: Step[],
  text: string,
  textOf: (hash: string) => string | null | undefined,
): string | null {
  // Lines that merge well can still leave Unity's objects with ids that lead nowhere.
  if (text.startsWith('%YAML')) return null;
  let left = text;
  for (const { before, after, unsure } of runs.toReversed()) {
    const [old, written] = [before, after].map((hash) =>
      hash === null || hash === NOT_SAVED ? null : textOf(hash),
    );
    if (unsure || typeof old !== 'string' || typeof written !== 'string') return null;
    const merged = mergeLines(written, left, old);
    if (merged.conflicts > 0) return null;
    left = left === written ? old : inFormOf(left, merged.text);
  }
  return left;
}
