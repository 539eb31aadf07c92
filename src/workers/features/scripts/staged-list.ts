// Keeps the chat's list of staged changes in step with its folder.
import { z } from 'zod';
import type { DiffLine, FileDiff } from '../../../bridge/call-details.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { Places } from '../../base/places.ts';
import { StagingFolder, claimStaging } from '../../base/staging-folder.ts';
import { defineJob } from '../../core/feature.ts';
import { ALL_COPIES, readCopies, type CopiesWanted } from './read-copies.ts';
import { heldBack, keyOf } from './set-aside.ts';
import { ListedCopy, type ScriptsContext } from './state.ts';

export function oweList({ chat }: ScriptsContext, scripts = [ALL_COPIES]): void {
  chat.unlisted = [...new Set([...chat.unlisted, ...scripts])];
}

export const isListing = (ctx: ScriptsContext): boolean =>
  ctx.chat.unlisted.length > 0 || ctx.isRunning(listJob) || ctx.isRunning(discardJob);

/** One at a time, so that three hundred writes are not three hundred lists of all. */
export function listIfOwed(ctx: ScriptsContext): void {
  const { chat, facts } = ctx;
  if (chat.unlisted.length === 0 || ctx.isRunning(listJob)) return;
  [chat.listing, chat.unlisted] = [chat.unlisted, []];
  const [bases, scripts] = [{ ...chat.bases }, [...chat.listing]];
  const lane = ctx.project.lanes[facts.chatId] ?? null;
  ctx.job(listJob, { chat: facts.chatId, bases, scripts, lane });
}

function counted({ sha256, diff }: { sha256: string; diff: FileDiff }): ListedCopy {
  const lines = diff.hunks.flat();
  const count = (kind: DiffLine['kind']) => lines.filter((line) => line.kind === kind).length;
  const change = diff.basis === 'new' ? 'added' : 'edited';
  return { path: diff.path, change, sha256, added: count('added'), removed: count('removed') };
}

/** With no `scripts` if the folder could not be read: the list stays, and a commit gives the reason. */
const Listed = z.object({ scripts: z.array(z.string()), copies: z.array(ListedCopy) });

export const listJob = defineJob({
  kind: 'listStaged',
  subject: ({ chat }: CopiesWanted & { lane: number | null }) => chat,
  result: Listed,
  async run(wanted, { host }) {
    try {
      const { chat, lane } = wanted;
      if (lane !== null) await claimStaging(host, await Places.open(host), { chat, lane });
      return { scripts: wanted.scripts, copies: (await readCopies(wanted, host)).map(counted) };
    } catch {
      return { scripts: [], copies: [] };
    }
  },
  done: onListed,
});

function onListed(ctx: ScriptsContext, { scripts, copies }: z.infer<typeof Listed>): void {
  const { chat, facts } = ctx;
  chat.listing = [];
  const looked = new Set(scripts.map(keyOf));
  const covers = ({ path }: ListedCopy) => looked.has(ALL_COPIES) || looked.has(keyOf(path));
  const earlier = new Map(chat.staged.filter(covers).map((copy) => [copy.path, copy]));
  const isNew = ({ path, sha256 }: ListedCopy) => earlier.get(path)?.sha256 !== sha256;
  if (copies.length !== earlier.size || copies.some(isNew)) {
    const listed = copies.map((copy) => {
      const { since = facts.seq, changedAt = facts.seq } = earlier.get(copy.path) ?? {};
      return { ...copy, since, changedAt: isNew(copy) ? facts.seq : changedAt };
    });
    chat.staged = [...chat.staged.filter((copy) => !covers(copy)), ...listed].sort((a, b) =>
      a.path < b.path ? -1 : 1,
    );
    const gone = [...earlier.keys()].filter((path) => !copies.some((copy) => copy.path === path));
    if (facts.chatId in ctx.project.lanes) ctx.publish('stagedChanged', { gone });
  }
  settleMarks(ctx);
}

/** Once no write is under way, a mark learns its copy's hash, or that it has no copy. */
export function settleMarks({ chat }: ScriptsContext): void {
  if (chat.unlisted.length + Object.keys(chat.writing).length > 0) return;
  const hashes = new Map(chat.staged.map(({ path, sha256 }) => [keyOf(path), sha256]));
  for (const [key, mark] of Object.entries(chat.setAside)) {
    const sha256 = hashes.get(key);
    if (sha256 !== undefined) mark.sha256 ??= sha256;
    else if (mark.refused) Object.assign(mark, { group: key, sha256: '' });
    else delete chat.setAside[key];
  }
}

/** True for a copy that is approved as it is, and only waits to be moved. */
export function isApproved({ chat: { approved } }: ScriptsContext, copy: ListedCopy): boolean {
  if (!approved) return false;
  return approved.frozen.staged.some(
    ({ script, expect }) => script === copy.path && expect === copy.sha256,
  );
}

/** What the model's next commit would bring that nobody has approved. */
export function pendingCopies(ctx: ScriptsContext): ScriptsContext['chat']['staged'] {
  const held = heldBack(ctx.chat.staged, ctx.chat.setAside);
  return ctx.chat.staged.filter((copy) => !held.includes(copy) && !isApproved(ctx, copy));
}

async function discard(chat: string, scripts: string[], host: HostAccess): Promise<string | null> {
  try {
    await (await StagingFolder.of(host, await Places.open(host), chat)).discard(scripts);
    return null;
  } catch (error) {
    return errorText(error);
  }
}

export const discardJob = defineJob({
  kind: 'discardStaged',
  subject: ({ chat }: { chat: string; scripts: string[] }) => chat,
  result: z.object({ error: z.string().nullable() }),
  run: async ({ chat, scripts }, { host }) => ({ error: await discard(chat, scripts, host) }),
  done(ctx: ScriptsContext, { error }) {
    if (error !== null) ctx.note('requestFailed', error);
    oweList(ctx);
  },
});
