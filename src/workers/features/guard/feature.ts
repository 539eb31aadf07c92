import { z } from 'zod';
import type { HookAnswer } from '../../core/context.ts';
import type { ToolHook } from '../../core/events.ts';
import { defineFeature, defineJob } from '../../core/feature.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { Judgement, judgeCall, needsJudging, type GuardedCall } from './judge-call.ts';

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
  done(ctx, { call, tool, verdict, bases, saved = null }, { subject: request, awaited }) {
    ctx.publish('scriptsStaged', { bases });
    if (!awaited || !ctx.facts.agent || ctx.facts.agent.phase === 'ending') return;
    const answer = (answer: HookAnswer): void => ctx.agent.answerHook({ request, call }, answer);
    if (verdict.decision === 'deny') {
      if (verdict.cause === 'scriptGate') ctx.note('scriptRefused', verdict.path);
      else if (verdict.cause === 'panelFolder') ctx.note('panelFolderRefused', tool);
      else ctx.note('internalError', verdict.reason);
      return answer(verdict);
    }
    // Staging needs no card, but Plan mode promises that nothing is written.
    if (verdict.decision === 'allow')
      return answer({ decision: ctx.facts.permissionMode === 'plan' ? 'pass' : 'allow' });
    const isShell = SHELL_TOOLS.includes(tool);
    if (isShell || FILE_TOOLS.includes(tool))
      ctx.publish('toolStarting', { call, isShell, file: saved });
    if (verdict.decision === 'pass') return answer(verdict);
    answer({ decision: 'ask', why: { cause: verdict.cause, path: verdict.path } });
  },
});

/** It sees every tool call first, and the agent starts none without its answer. */
export const guardFeature = defineFeature({
  name: 'guard',
  jobs: [judgeJob],
  on: {
    toolProposed(ctx, { hook, tool, input, cwd }) {
      if (!needsJudging(tool, input)) return ctx.agent.answerHook(hook, { decision: 'pass' });
      const { settings, stagedBases } = ctx.facts;
      const { scriptGate, autoApprove } = settings;
      const approvesAll = autoApprove === 'all';
      const call = { tool, input, cwd, scriptGate, approvesAll, bases: { ...stagedBases } };
      ctx.job(judgeJob, { hook, call });
    },
  },
});
