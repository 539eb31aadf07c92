// One `uap_scripts_commit` call, in order: freeze, plan, check, card. `move.ts` and `import.ts` do the rest.
import { z } from 'zod';
import type { CommitCard } from '../../../bridge/cards.ts';
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import { denialText } from '../../core/chat/approval.ts';
import { checkCommit, pathsToPlan } from '../../core/compile/check.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineCard, defineJob } from '../../core/feature.ts';
import { findLosses } from '../../core/stored-values/find-losses.ts';
import { judgeLosses } from '../../core/stored-values/judge.ts';
import { rejectedText } from './commit-text.ts';
import {
  CommitCheck,
  FrozenCommit,
  Refused,
  type CommitRequest,
  type FreezeInput,
} from './commit-types.ts';
import { freezeCommit } from './freeze.ts';
import { approve, refuseCommit } from './move.ts';
import type { ScriptsContext } from './state.ts';

const commitOf = ({ chat: { commit } }: ScriptsContext, call: string) =>
  commit?.call === call ? commit : null;

export function startCommit(
  ctx: ScriptsContext,
  call: string,
  { acceptLoss, ...request }: CommitRequest & { acceptLoss: string[] },
): void {
  const { chat, project } = ctx;
  if (chat.commit)
    return ctx.reply(call, {
      text: 'Another commit is under way. Wait for it to end.',
      isError: true,
    });
  chat.commit = { call, frozen: null, check: null, acceptLoss };
  const [bases, unimported] = [{ ...project.stagedBases }, [...project.unimported]];
  ctx.job(freezeJob, { call, request, bases, unimported });
}

export const freezeJob = defineJob({
  kind: 'freeze',
  subject: ({ call }: FreezeInput & { call: string }) => call,
  result: z.union([Refused, FrozenCommit]),
  run: (input, { host, agentFiles }) => freezeCommit(input, host, agentFiles),
  done(ctx: ScriptsContext, result, { subject: call }) {
    const commit = commitOf(ctx, call);
    if (!commit) return;
    if ('refusal' in result) return refuseCommit(ctx, call, result.refusal);
    commit.frozen = result;
    const args = { paths: pathsToPlan(result) };
    ctx.calls.lookAhead(call, `${call}/plan`, { method: 'assemblies', args });
  },
});

export function onAssemblies(ctx: ScriptsContext, call: string, outcome: Outcome): void {
  const frozen = commitOf(ctx, call)?.frozen;
  if (!frozen) return;
  const plan = resultOf('assemblies', outcome);
  if (plan) return ctx.job(checkJob, { call, frozen, plan });
  const { value } = outcome;
  const detail = typeof value === 'string' ? value : 'Unity did not list its assemblies.';
  onChecked(ctx, call, {
    newErrors: [],
    otherErrors: [],
    caveats: [{ code: 'checkFailed', detail }],
  });
}

export const checkJob = defineJob({
  kind: 'checkScripts',
  subject: ({ call }: { call: string; frozen: FrozenCommit; plan: AssemblyPlan }) => call,
  result: CommitCheck,
  async run({ frozen, plan }, { host }): Promise<CommitCheck> {
    const { result, built } = await checkCommit(frozen, plan, host);
    if (result.newErrors.length > 0) return result;
    const values = await findLosses({ changes: frozen, plan, built }, host);
    return values ? { ...result, values } : result;
  },
  done: (ctx: ScriptsContext, check, { subject: call }) => onChecked(ctx, call, check),
});

function onChecked(ctx: ScriptsContext, call: string, check: CommitCheck): void {
  const commit = commitOf(ctx, call);
  if (!commit?.frozen) return;
  if (check.newErrors.length > 0)
    return ctx.reply(call, { text: rejectedText(check), isError: true });
  const verdict = judgeLosses(check.values, commit.acceptLoss);
  if ('refusal' in verdict) return refuseCommit(ctx, call, verdict.refusal);
  commit.check = check;
  const { files, mustAsk } = commit.frozen;
  const { caveats, otherErrors, values } = check;
  // Code that nothing has looked at does not go in unseen, whatever the level.
  const unchecked = caveats.some(({ code }) => code === 'checkFailed');
  const data = { files, caveats, otherErrors: otherErrors.length, ...(values && { values }) };
  ctx.askOrApprove(commitCard, {
    id: call,
    call,
    data,
    mustAsk: mustAsk || unchecked || verdict.mustAsk,
  });
}

export const commitCard = defineCard<Omit<CommitCard, 'kind'>, ScriptsContext>({
  kind: 'commit',
  show: (data) => ({ kind: 'commit', ...data }),
  answered(ctx, { id: call }, answer) {
    const { frozen, check } = commitOf(ctx, call) ?? {};
    if (!frozen || !check) return;
    if (answer.type !== 'deny') return approve(ctx, call, frozen, check);
    const text = `${denialText(answer)}\nNothing was committed. The staged files are kept.`;
    ctx.reply(call, { text, isError: true });
  },
});
