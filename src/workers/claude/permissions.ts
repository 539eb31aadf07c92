// Whether a permission request gets a card. Refusals come earlier, in the hook.
import type { FileDiff } from '../../bridge/call-details.ts';
import { fileChange, type FileChange } from '../base/file-diff.ts';
import { StoredDiff } from '../base/stored-shapes.ts';
import { askOrApprove } from '../core/chat/cards.ts';
import { callFacts, chatOf, type AgentState } from '../core/chat/state.ts';
import { openToolRow, showToolCall } from '../core/chat/tool-rows.ts';
import { defineJob, type EndedJob } from '../core/feature.ts';
import { startJob } from '../core/jobs.ts';
import { withScope, type Scope } from '../core/scope.ts';
import { whySkipped } from '../core/tools/sequence.ts';
import { unityToolOf } from '../core/tools/tool-names.ts';
import { reachOfCall } from '../core/tools/tool.ts';
import { previewFile } from './file-preview.ts';
import type { ControlRequest } from './frames.ts';
import { chooseSuggestions, describeGrants } from './grants.ts';
import { needsAPerson } from './needs-a-person.ts';
import { ALLOW, permissionCard, type PermissionRequest } from './permission-card.ts';
import { cliOf, installOf } from './state.ts';
import { writeResponse } from './stdin.ts';

export function onPermissionRequest(
  scope: Scope,
  agent: AgentState,
  id: string,
  request: ControlRequest<'can_use_tool'>,
): void {
  const { tool_name: name, input, tool_use_id: call = id, agent_id: subagent } = request;
  const facts = callFacts(agent, call);
  if (subagent) facts.agent ??= cliOf(scope).subagents[subagent] ?? subagent;
  // The answer must stay in the transcript, even for a call that was never announced.
  if (!openToolRow(scope, call)) showToolCall(scope, agent, { id: call, name, input });

  const named = unityToolOf(scope.features, name);
  // Another MCP server may call itself "unity" too.
  const tool = request.mcp_server?.source === 'sdk' ? named : undefined;
  const mustAsk = needsAPerson(request);
  if (tool?.raisesOwnCard) {
    facts.mustAsk = mustAsk;
    return writeResponse(scope, id, ALLOW);
  }
  // The user is not asked about a call that would be skipped.
  const message = tool && whySkipped(scope, call);
  if (message) return writeResponse(scope, id, { behavior: 'deny', message });
  const change = fileChange(name, input);
  // An allow rule would not keep such a call from being asked about again, so none is offered.
  const offersNoRule = mustAsk || request.suppress_always_allow_rule;
  const always = offersNoRule
    ? []
    : chooseSuggestions(request.permission_suggestions, cliOf(scope).loadsProject);
  const grants = describeGrants(always, installOf(scope).settingsFiles);
  const raised = askOrApprove<PermissionRequest>(scope, permissionCard, {
    id,
    call: { id: call, tool: named?.name ?? name },
    data: { tool: name, input, always, grants, diff: change ? 'pending' : null },
    reach: tool && reachOfCall(tool, input),
    mustAsk,
  });
  if (raised && change) startJob(scope, previewJob, { card: id, change });
}

export const previewJob = defineJob({
  kind: 'preview',
  endsWith: 'agent',
  subject: ({ card }: { card: string; change: FileChange }) => card,
  result: StoredDiff,
  run: ({ change }, { host }) => previewFile(host, change),
  done: withScope((scope, diff: FileDiff, { subject }: EndedJob) => {
    const card = chatOf(scope).cards.find(({ id }) => id === subject);
    if (!card?.call) return;
    (card.data as PermissionRequest).diff = diff;
    const row = openToolRow(scope, card.call.id);
    if (row) row.diff = diff;
  }),
});
