// The bar that lists a chat's unapplied script changes, with its Apply and Discard.
import { z } from 'zod';
import type { FileDiff } from '../../../bridge/call-details.ts';
import type { Unapplied, UnappliedFile } from '../../../bridge/unapplied.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { startCommit } from './commit-flow.ts';
import { inWords } from './commit-text.ts';
import { NO_ARGUMENTS } from './commit-types.ts';
import { dropApproved } from './move.ts';
import { readCopies } from './read-copies.ts';
import { heldBack, keyOf } from './set-aside.ts';
import { discardJob, isApproved } from './staged-list.ts';
import type { ScriptsContext } from './state.ts';

/** The moves and deletions of a commit that waits for Play mode to end. They have no copy of their own. */
function waitingWithoutCopy(ctx: ScriptsContext) {
  const files = ctx.chat.approved?.frozen.files ?? [];
  return files.filter(({ change }) => change === 'deleted' || change === 'moved');
}

export function unappliedOf(ctx: ScriptsContext): Unapplied | null {
  const { chat, facts } = ctx;
  const isMoving = chat.approved && !facts.editor.facts?.playing;
  // The card lists the same files.
  if (chat.commit?.asking || isMoving) return null;
  const held = heldBack(chat.staged, chat.setAside);
  const others = waitingWithoutCopy(ctx);
  const copies = chat.staged
    .filter((copy) => !others.some(({ path, from }) => [path, from].includes(copy.path)))
    .map((copy): UnappliedFile => {
      const { path, change, sha256, added, removed } = copy;
      const refused = chat.setAside[keyOf(path)]?.refused;
      const aside = refused ? 'refused' : 'stopped';
      const state = isApproved(ctx, copy) ? 'waitsForPlay' : held.includes(copy) ? aside : 'open';
      return { path, from: null, change, sha256, lines: { added, removed }, state };
    });
  const files = [
    ...copies,
    ...others.map(({ path, from, change }): UnappliedFile => {
      return { path, from, change, sha256: '', lines: null, state: 'waitsForPlay' };
    }),
  ];
  if (files.length === 0) return null;
  return { files, busy: chat.commit ? 'checking' : facts.working ? 'working' : null };
}

export async function unappliedDiff(
  ctx: ScriptsContext,
  path: string,
  host: HostAccess,
): Promise<FileDiff | null> {
  const waiting = waitingWithoutCopy(ctx).find((file) => file.path === path);
  if (waiting) return waiting.diff;
  const wanted = { chat: ctx.facts.chatId, bases: ctx.chat.bases, scripts: [path] };
  return (await readCopies(wanted, host))[0]?.diff ?? null;
}

export const ChosenFiles = z.object({
  files: z.array(z.object({ path: z.string(), sha256: z.string() })).min(1),
});
type ChosenFiles = z.infer<typeof ChosenFiles>;

const isBusy = ({ chat, facts }: ScriptsContext): boolean =>
  chat.commit !== null || facts.working || facts.isHeld('files') || facts.isHeld('launch');

export function applyChosen(ctx: ScriptsContext, { files }: ChosenFiles, id: string): void {
  if (isBusy(ctx)) return;
  // It replaces the commit that waits, so it takes over that one's moves and deletions.
  const others = waitingWithoutCopy(ctx).filter(({ path }) =>
    files.some((one) => one.path === path),
  );
  const moved = others.flatMap(({ path, from }) => (from === null ? [] : [path, from]));
  const only = [...files, ...ctx.chat.staged.filter(({ path }) => moved.includes(path))];
  startCommit(ctx, id, {
    ...NO_ARGUMENTS,
    acceptLoss: [],
    delete: others.filter(({ from }) => from === null).map(({ path }) => path),
    move: others.flatMap(({ from, path }) => (from === null ? [] : [{ from, to: path }])),
    only: only.map(({ path, sha256 }) => ({ path, sha256 })),
  });
}

export function discardChosen(ctx: ScriptsContext, { files }: ChosenFiles): void {
  if (isBusy(ctx)) return;
  const waiting = ctx.chat.approved?.frozen.files ?? [];
  const chosen = waiting.filter(({ path }) => files.some((one) => one.path === path));
  if (chosen.length > 0) {
    // The rest was checked together with these, so it goes back to being unapplied.
    dropApproved(ctx);
    ctx.publish('commitSettled', {});
    ctx.tellModel('The user has called off the commit that waited for Play mode to end.');
  }
  const scripts = [...files.map(({ path }) => path), ...chosen.flatMap(({ from }) => from ?? [])];
  ctx.job(discardJob, { chat: ctx.facts.chatId, scripts });
  ctx.note('scriptsDiscarded', files.map(({ path }) => path).join('\n'));
  ctx.tellModel(`The user has discarded your unapplied changes to: ${inWords(files)}.`);
}
