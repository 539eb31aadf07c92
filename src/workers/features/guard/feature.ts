import { z } from 'zod';
import type { Context, HookAnswer } from '../../core/context.ts';
import type { ToolHook } from '../../core/events.ts';
import { defineFeature, defineJob } from '../../core/feature.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { judgeCall, needsJudging } from './judge-call.ts';
import { Judgement, type Denial, type GuardedCall } from './verdict.ts';

/** If a refusal has no note of its own, the call's row shows the reason. */
function noteDenial(ctx: Context, { cause, path, reason }: Denial, tool: string): void {
  if (cause === 'scriptGate') ctx.note('scriptRefused', path);
  if (cause === 'panelFolder') ctx.note('panelFolderRefused', tool);
  if (cause === 'assetId') ctx.note('assetIdRefused', path);
  if (cause === 'openScene' && path) ctx.note('openSceneRefused', path);
  if (cause === 'error') ctx.note('internalError', reason);
}

const judgeJob = defineJob({
  kind: 'judge',
  endsWith: 'agent',
  subject: ({ hook }: { hook: ToolHook; call: GuardedCall }) => hook.request,
  result: Judgement.extend({ call: z.string(), tool: z.string() }),
  run: async ({ hook, call }, { host, agentFiles }) => ({
    call: hook.call,
    tool: call.tool,
    ...(await judgeCall(call, host, agentFiles)),
  }),
  done(ctx, { call, tool, verdict, bases, copies, saved = null }, { subject: request, awaited }) {
    ctx.publish('scriptsStaged', { bases, byThisChat: copies !== undefined });
    if (!awaited || !ctx.facts.agent || ctx.facts.agent.phase === 'ending') return;
    const answer = (answer: HookAnswer): void => ctx.agent.answerHook({ request, call }, answer);
    if (verdict.decision === 'deny') {
      noteDenial(ctx, verdict, tool);
      return answer(verdict);
    }
    const isShell = SHELL_TOOLS.includes(tool);
    const writes = isShell || FILE_TOOLS.includes(tool);
    if (writes) ctx.publish('toolStarting', { call, isShell, file: saved, copies: copies ?? [] });
    switch (verdict.decision) {
      case 'redirect':
        return answer({ ...verdict, writes });
      case 'ask':
        return answer({ decision: 'ask', why: { cause: verdict.cause, path: verdict.path } });
      default:
        // Staging needs no card, but Plan mode promises that nothing is written.
        return answer(ctx.facts.permissionMode === 'plan' ? { decision: 'pass' } : verdict);
    }
  },
});

/** The guard sees every tool call first, and the agent starts none without its answer. */
export const guardFeature = defineFeature({
  name: 'guard',
  jobs: [judgeJob],
  on: {
    toolProposed(ctx, { hook, tool, input, cwd, needsNoCard }) {
      if (!needsJudging(tool, input))
        return ctx.agent.answerHook(hook, { decision: needsNoCard ? 'allow' : 'pass' });
      const { settings, stagedBases, chatId, permissionMode } = ctx.facts;
      const call = {
        tool,
        input,
        cwd,
        chat: chatId,
        ...ctx.facts.stagingLane,
        scriptGate: settings.scriptGate,
        approvesAll: settings.autoApprove === 'all',
        planning: permissionMode === 'plan',
        bases: { ...stagedBases },
      };
      ctx.job(judgeJob, { hook, call });
    },
  },
});
