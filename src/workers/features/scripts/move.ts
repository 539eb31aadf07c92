// An approved commit, from the card until its files are in the project. It stays with the chat that made it.
import { z } from 'zod';
import { NOT_COMMITTED } from '../../../bridge/call-details.ts';
import { ValueReport } from '../../../bridge/stored-values.ts';
import type { NoteCode } from '../../../bridge/view.ts';
import { Checkpoint } from '../../base/checkpoints.ts';
import { StagedBases } from '../../base/script-paths.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import { defineJob } from '../../core/feature.ts';
import { applyCommit, checkpointsOf } from './apply.ts';
import { committedText, deferredText, inWords, ruledOutText } from './commit-text.ts';
import { Refused, type FrozenCommit } from './commit-types.ts';
import { checkAfterOtherChat, freezeAgain } from './freeze-again.ts';
import { importScripts, oweRefresh } from './import.ts';
import { keyOf } from './set-aside.ts';
import { oweList } from './staged-list.ts';
import type { Approved, Commit, ScriptsContext } from './state.ts';

/** How often a commit is merged anew because the user saved one of its scripts before the move. */
const MAX_REPEATS = 5;

export const isByUser = ({ request }: Commit): boolean => request.only !== undefined;

/**
 * `why` is for the model. If the commit is the user's own Apply, the user gets `note`, which by default has the
 * same words.
 */
export function refuseCommit(
  ctx: ScriptsContext,
  call: string,
  why: string,
  note: [NoteCode, string] = ['applyFailed', why],
): void {
  const { commit } = ctx.chat;
  if (commit?.call !== call) return;
  const text = `${ruledOutText(commit)}${NOT_COMMITTED} ${why}`;
  if (!isByUser(commit)) {
    // The model hears why, and can ask for the moves and deletions again.
    commit.overtaken = false;
    return ctx.reply(call, { text, isError: true });
  }
  ctx.chat.commit = null;
  ctx.note(...note);
  noteIfOvertakenLapses(ctx, commit);
  ctx.tellModel(`The user tried to apply your staged script changes. ${text}`);
}

/** The edits of a waiting commit go back to the bar. Its moves and deletions have no copy, and would just vanish. */
function noteWhatLapses(ctx: ScriptsContext, next: FrozenCommit['files']): void {
  const waiting = ctx.isRunning(applyJob) ? null : ctx.chat.approved;
  const lapsing = (waiting?.frozen.files ?? [])
    .filter(({ change }) => change === 'deleted' || change === 'moved')
    .filter(({ path, change }) => !next.some((one) => one.path === path && one.change === change));
  if (lapsing.length > 0)
    ctx.note('scriptsDiscarded', lapsing.map(({ from, path }) => from ?? path).join('\n'));
}

/** The same for an approved commit that ends while it is being checked again. */
export function noteIfOvertakenLapses(ctx: ScriptsContext, commit: Commit): void {
  const { overtaken, request, without = [] } = commit;
  const lapsing = [
    ...request.delete,
    ...request.move.filter(({ to }) => !without.includes(to)).map(({ from }) => from),
  ].filter((path) => !without.includes(path));
  if (!overtaken || lapsing.length === 0) return;
  ctx.note('scriptsDiscarded', lapsing.join('\n'));
  const names = inWords(lapsing.map((path) => ({ path })));
  ctx.tellModel(
    `Your approved commit was not applied, so these were not moved or deleted: ${names}.`,
  );
}

/**
 * A new card lists again the changes that wait for Play mode to end, and refusing them there calls the waiting
 * commit off. Refusing a different text of the same script does not.
 */
export function callOffIfRefused(ctx: ScriptsContext, commit: Commit, scripts: string[]): void {
  const { approved } = ctx.chat;
  if (!approved || !commit.frozen || ctx.isRunning(applyJob)) return;
  const refused = commit.frozen.writes.filter(({ script = '' }) => scripts.includes(script));
  const waits = ({ script, base64 }: (typeof refused)[number]) =>
    approved.frozen.writes.some((one) => one.script === script && one.base64 === base64);
  if (!refused.some(waits)) return;
  noteWhatLapses(ctx, commit.frozen.files);
  dropApproved(ctx);
  ctx.publish('commitSettled', {});
  commit.calledOff = true;
}

/** A waiting commit has bytes of its own, which would land unseen after their copy was discarded or undone. */
export function callOffIfGone(ctx: ScriptsContext, gone: string[]): void {
  const { approved } = ctx.chat;
  if (!approved || !ctx.facts.editor.facts?.playing) return;
  const keys = new Set(gone.map(keyOf));
  const lost = approved.frozen.files.filter(
    ({ change, path, from }) =>
      change !== 'deleted' && [path, from ?? path].some((one) => keys.has(keyOf(one))),
  );
  if (lost.length === 0 || ctx.isRunning(applyJob)) return;
  ctx.note('scriptsDiscarded', lost.map(({ path }) => path).join('\n'));
  noteWhatLapses(ctx, lost);
  dropApproved(ctx);
  ctx.publish('commitSettled', {});
  ctx.tellModel(
    `The commit that waited for Play mode to end was called off when its change to ${inWords(lost)} was dropped.`,
  );
}

export function approve(ctx: ScriptsContext, commit: Commit): void {
  const { chat, facts } = ctx;
  const { call, frozen, check, checkedAt } = commit;
  if (!frozen || !check) return;
  const [replacesOne, byUser] = [chat.approved !== null, isByUser(commit)];
  noteWhatLapses(ctx, frozen.files);
  chat.approved = { chat: facts.chatId, call, frozen, check, checkedAt, seq: facts.seq, byUser };
  chat.awaitsMove = true;
  chat.unmovedCall = call;
  commit.overtaken = false;
  for (const script of changedScripts(frozen)) delete chat.setAside[keyOf(script)];
  // No turn waits for the result of the user's own Apply, so none is continued with it.
  if (!byUser || commit.wasDeferred) ctx.publish('scriptsApproved', {});
  if (!facts.editor.facts?.playing) return;
  ctx.note('commitDeferred');
  if (byUser) chat.commit = null;
  else ctx.reply(call, { text: ruledOutText(commit) + deferredText(frozen, check, replacesOne) });
}

/** True if this chat had one waiting. */
export function dropApproved(ctx: ScriptsContext): boolean {
  const { awaitsMove } = ctx.chat;
  Object.assign(ctx.chat, { approved: null, awaitsMove: false });
  return awaitsMove;
}

function reportFailure(ctx: ScriptsContext, why: string, wayOn = ''): void {
  ctx.note('commitFailed', why);
  ctx.tellModel(`Your approved commit failed, and nothing was committed. ${why}${wayOn}`);
}

/** Runs after every event, so a move that waits for the end of Play, or for a new host, is not lost. */
export function moveApprovedFiles(ctx: ScriptsContext): void {
  const { chat, project, facts } = ctx;
  const { approved } = chat;
  // Another build's commit is not known here. Its result, or the update, comes later in the journal.
  if (!approved || ctx.isRunning(applyJob)) return;
  const { link, facts: editor } = facts.editor;
  if (link !== 'connected' || editor?.playing !== false || editor.switching) return;
  // A rewind may be about to change files.
  if (facts.isHeld('files') || facts.isHeld('launch') || facts.editorTaken) return;
  const { lastMove } = project;
  const isOvertaken =
    lastMove && lastMove.chat !== facts.chatId && lastMove.seq > (approved.checkedAt ?? Infinity);
  if (!isOvertaken) return ctx.job(applyJob, approved);
  if (chat.commit && chat.commit.call !== approved.call) return;
  dropApproved(ctx);
  ctx.publish('commitSettled', {});
  checkAfterOtherChat(ctx, approved);
}

const NotApplied = Refused.extend({ outdated: z.boolean().optional() });
const Applied = z.object({
  checkpoints: z.array(Checkpoint),
  scripts: z.array(z.string()),
  values: ValueReport.optional(),
  bases: StagedBases.optional(),
  merged: z.array(z.string()).optional(),
  byUser: z.boolean().optional(),
});
const Outcome = z.union([NotApplied, Applied]);

export const applyJob = defineJob<Approved, z.infer<typeof Outcome>, ScriptsContext>({
  kind: 'apply',
  subject: ({ call }) => call,
  result: Outcome,
  async run({ frozen, chat, check, byUser }, { host }) {
    const checkpoints = await checkpointsOf(frozen, host);
    const result = await applyCommit(frozen, chat, host);
    if ('refusal' in result) return result;
    const [scripts, values] = [changedScripts(frozen), check?.values];
    return { checkpoints, scripts, values, bases: result.bases, merged: frozen.merged, byUser };
  },
  done(ctx, result, { subject: call }) {
    const { awaitsMove, approved } = ctx.chat;
    const wasAwaited = awaitsMove && (!approved || approved.call === call);
    if (wasAwaited) dropApproved(ctx);
    if ('refusal' in result) onNotApplied(ctx, call, result, wasAwaited);
    else onApplied(ctx, call, result);
  },
});

function onNotApplied(
  ctx: ScriptsContext,
  call: string,
  { refusal, outdated }: z.infer<typeof NotApplied>,
  wasAwaited: boolean,
): void {
  const { chat } = ctx;
  const { commit } = chat;
  // An earlier commit's files may still be waiting for their import.
  chat.importsCommit &&= chat.owesRefresh;
  if (wasAwaited && !chat.importsCommit) ctx.publish('commitSettled', {});
  const wayOn = outdated ? ' Commit again, which merges your change with the user’s.' : '';
  if (commit?.call !== call) return wasAwaited ? reportFailure(ctx, refusal, wayOn) : undefined;
  if (!outdated || (commit.repeats ?? 0) >= MAX_REPEATS) return refuseCommit(ctx, call, refusal);
  // The merged text is another than the one that was allowed, so it is checked and asked about afresh.
  freezeAgain(commit);
  delete commit.agreed;
  // A script that is to be deleted has no merge, so the user's edit would go with it.
  commit.mustAsk ||= commit.request.delete.length > 0;
}

/** Also for a commit that has been dropped meanwhile, since its files have moved all the same. */
function onApplied(ctx: ScriptsContext, call: string, result: z.infer<typeof Applied>): void {
  const { project, chat } = ctx;
  const { scripts, bases = {}, merged = [] } = result;
  ctx.publish('filesChanged', { call, checkpoints: result.checkpoints });
  if (result.values) ctx.publish('valuesLost', result.values);
  const spent = new Set(scripts.map(keyOf));
  for (const known of [project.stagedBases, chat.bases])
    for (const path of Object.keys(known)) if (spent.has(keyOf(path))) delete known[path];
  Object.assign(chat.bases, bases);
  chat.staged = chat.staged.filter(({ path }) => !spent.has(keyOf(path)));
  // A copy that had come to equal its script has gone too.
  oweList(ctx, [...Object.keys(bases), ...chat.staged.map(({ path }) => path)]);
  project.unimported = [...new Set([...project.unimported, ...scripts])];
  project.lastMove = { chat: ctx.facts.chatId, seq: ctx.facts.seq };
  if (chat.unmovedCall === call) chat.unmovedCall = null;
  chat.importsCommit = true;
  oweRefresh(ctx);
  if (merged.length > 0) ctx.note('scriptsMerged', merged.join('\n'));
  if (result.byUser)
    ctx.tellModel(
      `The user has applied your changes to: ${inWords(scripts.map((path) => ({ path })))}.`,
    );
  const { commit } = chat;
  if (commit?.call !== call || !commit.frozen || !commit.check) return;
  chat.commit = null;
  if (!result.byUser)
    importScripts(ctx, call, ruledOutText(commit) + committedText(commit.frozen, commit.check));
}
