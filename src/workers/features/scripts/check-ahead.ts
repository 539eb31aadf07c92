// Does the check's work while the model is still writing. It decides nothing: the commit's own check
// finds the compiles done, or joins them, for as long as their inputs are the same.
import { z } from 'zod';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath } from '../../base/paths.ts';
import { gatedScript } from '../../base/script-paths.ts';
import { IS_CODE } from '../../core/compile/changes.ts';
import { checkCommit, pathsToPlan } from '../../core/compile/check.ts';
import { SERVER_IDLE_SECONDS } from '../../core/compile/compiler-server.ts';
import { warmUp } from '../../core/compile/warm-up.ts';
import { queryEditor } from '../../core/editor/query-editor.ts';
import type { Events } from '../../core/events.ts';
import { defineJob } from '../../core/feature.ts';
import type { RuleSource } from '../../core/services.ts';
import { freezeInputOf } from './commit-flow.ts';
import { NO_ARGUMENTS, type FreezeInput } from './commit-types.ts';
import { freezeCommit } from './freeze.ts';
import { isListing, pendingCopies } from './staged-list.ts';
import type { ScriptsContext } from './state.ts';

const STAYS_WARM_MS = (SERVER_IDLE_SECONDS * 1000) / 2;

/** Whatever fails here fails again in the commit's check, which tells of it. */
const quietly = (work: Promise<void>): Promise<null> => work.then(() => null).catch(() => null);

async function checkStaged(input: FreezeInput, host: HostAccess, rules: RuleSource) {
  const frozen = await freezeCommit(input, host, rules);
  if ('refusal' in frozen) return;
  const plan = await queryEditor(host, 'assemblies', { paths: pathsToPlan(frozen) });
  await checkCommit(frozen, plan, host);
}

async function warmFor(path: string, host: HostAccess) {
  await warmUp(await queryEditor(host, 'assemblies', { paths: [path] }), host);
}

export const checkAheadJob = defineJob({
  kind: 'checkAhead',
  subject: ({ chat }: FreezeInput) => chat,
  result: z.null(),
  run: (input, { host, agentFiles }) => quietly(checkStaged(input, host, agentFiles)),
});

export const warmUpJob = defineJob({
  kind: 'warmCompiler',
  subject: ({ path }: { path: string }) => path,
  result: z.null(),
  run: ({ path }, { host }) => quietly(warmFor(path, host)),
});

/** Reading a script is the first sign that one may change. A chat that reads none starts no compiler. */
export function warmOnRead(ctx: ScriptsContext, { tool, input }: Events['toolProposed']): void {
  const { project, facts } = ctx;
  if (tool !== 'Read' || typeof input.file_path !== 'string' || !facts.settings.scriptGate) return;
  const path = gatedScript(displayPath(input.file_path, facts.host));
  if (!path || !IS_CODE.test(path) || facts.now < project.warmUntil) return;
  project.warmUntil = facts.now + STAYS_WARM_MS;
  ctx.job(warmUpJob, { path });
}

/** One at a time, so that a burst of edits costs two checks and not one each. */
export function checkAheadIfOwed(ctx: ScriptsContext): void {
  const { project, chat, facts } = ctx;
  const isWriting = isListing(ctx) || Object.keys(chat.writing).length > 0;
  if (!chat.checkOwed || isWriting || ctx.isRunning(checkAheadJob)) return;
  chat.checkOwed = false;
  // Outside a turn no commit is about to come, and one that has begun makes its own check.
  if (!facts.working || chat.commit || pendingCopies(ctx).length === 0) return;
  project.warmUntil = facts.now + STAYS_WARM_MS;
  ctx.job(checkAheadJob, freezeInputOf(ctx, NO_ARGUMENTS));
}
