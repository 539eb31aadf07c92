// The files of one turn: what it did to each, and what taking one back would do.
import type { TakeBackPreview, TurnFile } from '../../../bridge/rewind.ts';
import { NOT_SAVED, keptText } from '../../base/checkpoints.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath } from '../../base/paths.ts';
import { withoutBom } from '../../base/text.ts';
import { historiesOf, runsOf, withoutRuns, type FileHistory } from './histories.ts';
import { planRestore } from './restore.ts';
import { risksOf } from './risks.ts';
import type { RewindContext } from './state.ts';

/**
 * A receipt's id begins with the event of its first change. A later message ends the turn even if
 * it was rewound, because the files that it changed may have been kept.
 */
function endOfTurn({ rows, takenUpAt }: RewindContext['facts'], at: number): number {
  const start = Number.parseInt(rows[at]?.id ?? '');
  const earlier = new Set(rows.slice(0, at).map(({ id }) => id));
  const messages = Object.entries(takenUpAt).flatMap(([id, seq]) => (earlier.has(id) ? [] : seq));
  const receipts = rows.flatMap(({ kind, id }) => (kind === 'receipt' ? Number.parseInt(id) : []));
  return Math.min(...[...messages, ...receipts].filter((seq) => seq > start));
}

/** The histories of the files that the receipt still lists, with the checkpoints of each file and its .meta file. */
function historiesOn({ chat, facts }: RewindContext, id: string) {
  const at = facts.rows.findIndex((row) => row.id === id);
  const receipt = facts.rows[at];
  if (receipt?.kind !== 'receipt') return [];
  const [start, end] = [Number.parseInt(id), endOfTurn(facts, at)];
  const ofTurn = chat.checkpoints.filter(({ seq }) => seq >= start && seq < end);
  return historiesOf(ofTurn)
    .map((history) => ({
      history,
      path: displayPath(history.path, facts.host),
      origin: displayPath(history.origin, facts.host),
      checkpoints: ofTurn.filter((_, place) => history.places.includes(place)),
    }))
    .filter(({ path }) => receipt.files.includes(path));
}

/** Oldest first. A file that was deleted and made again counts as one file. */
export function checkpointsOfFile(ctx: RewindContext, receipt: string, path: string) {
  const own = historiesOn(ctx, receipt).filter((file) => file.path === path);
  const chosen = new Set(own.flatMap(({ checkpoints }) => checkpoints));
  return ctx.chat.checkpoints.filter((one) => chosen.has(one));
}

/** Gives the file's text before and after the turn. What the user wrote between two of Claude's edits is in both. */
async function textsAround(host: HostAccess, steps: FileHistory['steps']) {
  const runs = runsOf(steps);
  const texts = new Map<string | null, string | null>([[null, '']]);
  for (const hash of runs.flatMap(({ before, after }) => [before, after]))
    if (hash !== null) texts.set(hash, hash === NOT_SAVED ? null : await keptText(host, hash));
  const [first, after] = [runs[0]?.before, runs.at(-1)?.after].map((hash) =>
    texts.get(hash ?? null),
  );
  if (typeof first !== 'string' || typeof after !== 'string') return null;
  const before = runs.length > 1 ? withoutRuns(runs, after, (hash) => texts.get(hash)) : null;
  return { before: withoutBom(before ?? first), after: withoutBom(after) };
}

export async function turnDiff(
  ctx: RewindContext,
  receipt: string,
  host: HostAccess,
): Promise<TurnFile[]> {
  const files: TurnFile[] = [];
  for (const { history, path, origin } of historiesOn(ctx, receipt)) {
    const { steps } = history;
    const [isNew, isGone] = [steps[0]?.before === null, steps.at(-1)?.after === null];
    if (isNew && isGone) continue;
    const change = isNew ? 'added' : isGone ? 'deleted' : origin === path ? 'edited' : 'moved';
    const texts = await textsAround(host, steps);
    const diff = texts && diffTexts(path, isNew ? null : texts.before, texts.after);
    files.push({ change, path, from: change === 'moved' ? origin : null, diff });
  }
  return files;
}

export async function previewTakeBack(
  ctx: RewindContext,
  { receipt, path, overwrite }: { receipt: string; path: string; overwrite: string[] },
  host: HostAccess,
  superseded: AbortSignal,
): Promise<TakeBackPreview> {
  const plan = await planRestore(host, checkpointsOfFile(ctx, receipt, path), overwrite);
  return {
    file: plan.files[0] ?? null,
    obstacle: plan.notUndone[0]?.kind ?? null,
    risks: await risksOf(host, plan, [], ctx.facts.unimportedScripts, true, superseded),
  };
}
