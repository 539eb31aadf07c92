// An approved commit, from the card until its files are in the project. It stays with the chat that made it.
import { z } from 'zod';
import { ValueReport } from '../../../bridge/stored-values.ts';
import { Checkpoint } from '../../base/checkpoints.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import { defineJob } from '../../core/feature.ts';
import { applyCommit, checkpointsOf } from './apply.ts';
import { committedText, deferredText } from './commit-text.ts';
import { Refused, type CommitCheck, type FrozenCommit } from './commit-types.ts';
import { importScripts } from './import.ts';
import type { ScriptsContext } from './state.ts';

export const refuseCommit = (ctx: ScriptsContext, call: string, why: string): void =>
  ctx.reply(call, { text: `Nothing was committed. ${why}`, isError: true });

const isApprovedHere = ({ project, facts }: ScriptsContext): boolean =>
  project.approved?.chat === facts.chatId;

export function approve(
  ctx: ScriptsContext,
  call: string,
  frozen: FrozenCommit,
  check: CommitCheck,
) {
  const { project, facts } = ctx;
  const replacesOne = project.approved !== null;
  project.approved = { chat: facts.chatId, call, frozen, values: check.values };
  ctx.chat.awaitsMove = true;
  ctx.publish('scriptsApproved', {});
  if (!facts.editor.facts?.playing) return;
  ctx.note('commitDeferred');
  ctx.reply(call, { text: deferredText(frozen, check, replacesOne) });
}

/** True if this chat had one waiting. */
export function dropApproved(ctx: ScriptsContext): boolean {
  const { awaitsMove } = ctx.chat;
  if (isApprovedHere(ctx)) ctx.project.approved = null;
  ctx.chat.awaitsMove = false;
  return awaitsMove;
}

function reportFailure(ctx: ScriptsContext, why: string): void {
  ctx.note('commitFailed', why);
  ctx.tellModel(`Your approved commit failed, and nothing was committed. ${why}`);
}

/** Runs after every event, so a move that waits for the end of Play, or for a new host, is not lost. */
export function moveApprovedFiles(ctx: ScriptsContext): void {
  const { chat, project, facts } = ctx;
  if (!chat.awaitsMove || ctx.isRunning(applyJob)) return;
  // Another build's commit is not known here. Its result, or the update, comes later in the journal.
  if (!project.approved) return;
  if (!isApprovedHere(ctx)) {
    chat.awaitsMove = false;
    return reportFailure(ctx, 'A commit from another chat has taken its place.');
  }
  const { link, facts: editor } = facts.editor;
  if (link !== 'connected' || editor?.playing !== false || editor.switching) return;
  // Another chat may be moving files, or rewinding them.
  if (facts.isHeld('files', 'anywhere') || facts.isHeld('launch', 'anywhere')) return;
  ctx.job(applyJob, project.approved);
}

const Applied = z.union([
  Refused,
  z.object({
    checkpoints: z.array(Checkpoint),
    scripts: z.array(z.string()),
    values: ValueReport.optional(),
  }),
]);
type Applied = z.infer<typeof Applied>;

export const applyJob = defineJob<
  { call: string; frozen: FrozenCommit; values?: ValueReport | undefined },
  Applied,
  ScriptsContext
>({
  kind: 'apply',
  subject: ({ call }) => call,
  result: Applied,
  async run({ frozen, values }, { host }) {
    const result = await applyCommit(frozen, host);
    if ('refusal' in result) return result;
    return { checkpoints: await checkpointsOf(frozen), scripts: changedScripts(frozen), values };
  },
  done: (ctx, result, { subject: call }) => onApplied(ctx, call, result),
});

/** Also for a commit that has been dropped meanwhile, since its files have moved all the same. */
function onApplied(ctx: ScriptsContext, call: string, result: Applied): void {
  const { project, chat } = ctx;
  const wasAwaited = chat.awaitsMove && (!isApprovedHere(ctx) || project.approved?.call === call);
  if (wasAwaited) dropApproved(ctx);
  const commit = chat.commit?.call === call ? chat.commit : null;
  if ('refusal' in result) {
    // An earlier commit's files may still be waiting for their import.
    project.importsCommit &&= project.refreshOwed;
    if (wasAwaited && !project.importsCommit) ctx.publish('commitSettled', {});
    if (commit) refuseCommit(ctx, call, result.refusal);
    else if (wasAwaited) reportFailure(ctx, result.refusal);
    return;
  }
  ctx.publish('filesChanged', { call, checkpoints: result.checkpoints });
  if (result.values) ctx.publish('valuesLost', result.values);
  const spent = result.scripts.map((path) => path.toLowerCase());
  for (const path of Object.keys(project.stagedBases)) {
    if (spent.includes(path.toLowerCase())) delete project.stagedBases[path];
  }
  project.unimported = [...new Set([...project.unimported, ...result.scripts])];
  Object.assign(project, { refreshOwed: true, importsCommit: true });
  if (!commit?.frozen || !commit.check) return;
  chat.commit = null;
  importScripts(ctx, call, committedText(commit.frozen, commit.check));
}
