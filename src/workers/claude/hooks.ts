// The CLI asks before each tool call, before it ends a turn, and before it takes up changed settings.
import { isObject, type JsonObject } from '../base/parse-json.ts';
import { levelCovers } from '../core/chat/approval.ts';
import { addNote } from '../core/chat/rows.ts';
import { callFacts, listeningAgent, type AgentState } from '../core/chat/state.ts';
import { markAutoApproved, openToolRow } from '../core/chat/tool-rows.ts';
import type { HookAnswer } from '../core/context.ts';
import type { ToolHook } from '../core/events.ts';
import { defineJob, type EndedJob } from '../core/feature.ts';
import { startJob } from '../core/jobs.ts';
import { publish } from '../core/publish.ts';
import { shared, withScope, type Scope } from '../core/scope.ts';
import { unityToolOf } from '../core/tools/tool-names.ts';
import { reachOfCall } from '../core/tools/tool.ts';
import { restartEveryCli } from './ending.ts';
import type { ControlRequest } from './frames.ts';
import { ProjectScan, decideTrust } from './launch/project-commands.ts';
import { scanProject } from './launch/scan-project.ts';
import { CONFIG_HOOK, STOP_HOOK } from './launch/start-up.ts';
import { REDIRECT_REASON } from './redirects.ts';
import { cliOf, installOf } from './state.ts';
import { writeResponse } from './stdin.ts';

const PASS = {};

/**
 * Allowing a read in the hook spares the round trip of the CLI's prompt. The CLI's `deny` and `ask` rules still
 * win, and in Plan mode it asks anyway.
 */
function isApprovedRead(scope: Scope, input: JsonObject): boolean {
  const isOurs = isObject(input.mcp_server) && input.mcp_server.source === 'sdk';
  const tool = isOurs ? unityToolOf(scope.features, String(input.tool_name)) : undefined;
  return (
    tool !== undefined &&
    input.permission_mode !== 'plan' &&
    reachOfCall(tool, input.tool_input) === 'nothing' &&
    levelCovers(shared(scope, 'settings').autoApprove, 'nothing', null)
  );
}

export function onHook(
  scope: Scope,
  agent: AgentState,
  request: string,
  { callback_id, input }: ControlRequest<'hook_callback'>,
): void {
  const cli = cliOf(scope);
  if (callback_id === CONFIG_HOOK) {
    // A running CLI takes up changed settings files by itself, new hooks included.
    if (cli.loadsProject) return startJob(scope, scanProjectJob, { request });
    return writeResponse(scope, request, PASS);
  }
  if (callback_id === STOP_HOOK) return publish(scope, 'turnEnding', { request });
  const call = String(input.tool_use_id);
  // The call's time counts from now. Its row may have waited behind another call's card since the model wrote it.
  if (openToolRow(scope, call)) agent.toolStartedAt[call] = scope.state.now;
  if (typeof input.agent_id === 'string')
    callFacts(agent, call).agent = cli.subagents[input.agent_id] ?? String(input.agent_type);
  publish(scope, 'toolProposed', {
    needsNoCard: isApprovedRead(scope, input),
    hook: { request, call },
    tool: String(input.tool_name),
    input: isObject(input.tool_input) ? input.tool_input : {},
    cwd: typeof input.cwd === 'string' ? input.cwd : scope.host.projectPath,
  });
}

/** A hook's `deny` wins over every rule and permission mode of the CLI, and its `ask` always prompts. */
export function answerHook(scope: Scope, { request, call }: ToolHook, answer: HookAnswer): void {
  const agent = listeningAgent(scope);
  if (!agent) return;
  if (answer.decision === 'pass') return writeResponse(scope, request, PASS);
  if (answer.decision === 'remind') {
    const hookSpecificOutput = { hookEventName: 'Stop', additionalContext: answer.text };
    return writeResponse(scope, request, { hookSpecificOutput });
  }
  if (answer.decision === 'redirect') return redirect(scope, agent, { request, call }, answer);
  if (answer.decision === 'allow') markAutoApproved(scope, call);
  if (answer.decision === 'ask') callFacts(agent, call).why = answer.why;
  writeResponse(scope, request, {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: answer.decision,
      permissionDecisionReason: answer.decision === 'deny' ? answer.reason : 'Agent Panel',
    },
  });
}

/** A read gets no decision, so the user's rules and mode judge it as ever. */
function redirect(
  scope: Scope,
  agent: AgentState,
  { request, call }: ToolHook,
  { input, hint, diff, writes }: Extract<HookAnswer, { decision: 'redirect' }>,
): void {
  const row = openToolRow(scope, call);
  if (row && diff) row.diff = diff;
  if (writes)
    callFacts(agent, call).redirect = { copy: String(input.file_path), ownDiff: diff !== null };
  writeResponse(scope, request, {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      updatedInput: input,
      ...(writes && { permissionDecision: 'ask', permissionDecisionReason: REDIRECT_REASON }),
      ...(hint && { additionalContext: hint }),
    },
  });
}

export const scanProjectJob = defineJob({
  kind: 'scanProject',
  endsWith: 'agent',
  subject: ({ request }: { request: string }) => request,
  result: ProjectScan,
  run: (_input, { host }) => scanProject(host),
  done: withScope((scope, project: ProjectScan, { subject: request, awaited }: EndedJob) => {
    const agent = listeningAgent(scope);
    if (!agent || !awaited) return;
    if (decideTrust(project, installOf(scope).trust) === 'load')
      return writeResponse(scope, request, PASS);
    const reason = 'The user has not approved the commands in these settings.';
    writeResponse(scope, request, { decision: 'block', reason });
    if (!agent.outdated) addNote(scope, 'projectCommandsChanged');
    restartEveryCli(scope);
  }),
});
