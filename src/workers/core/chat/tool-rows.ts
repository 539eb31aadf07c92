import type { HostInfo } from '../../../bridge/host-messages.ts';
import type { ProseRow, ToolRow } from '../../../bridge/view.ts';
import { take } from '../../base/lists.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { cutText } from '../../base/text.ts';
import type { ToolFinder } from '../feature.ts';
import { startJob } from '../jobs.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { describeCall } from '../tools/describe-call.ts';
import { addRow, findRow } from './rows.ts';
import { agentOf, callFacts, type AgentState } from './state.ts';
import { storeBlob } from './store-blob.ts';

/** A row holds this much. The rest is a blob, which costs nothing until the card is opened. */
export const MAX_OUTPUT_LENGTH = 4000;
const MAX_FIELD_LENGTH = 20_000;
const MAX_NESTED_ROWS = 100;

type ToolUse = { id: string; name: string; input: JsonObject };

/** The row of a call that has not ended, in the transcript or inside a subagent's call. */
export function openToolRow(scope: Scope, id: string): ToolRow | undefined {
  const agent = agentOf(scope);
  return agent && Object.hasOwn(agent.toolStartedAt, id) ? rowOf(scope, agent, id) : undefined;
}

function rowOf(scope: Scope, agent: AgentState, id: string): ToolRow | undefined {
  const parent = agent.callFacts[id]?.parent;
  const row = parent
    ? rowOf(scope, agent, parent)?.agent?.rows.findLast((other) => other.id === id)
    : findRow(scope, id);
  return row?.kind === 'tool' ? row : undefined;
}

export function newToolRow(use: ToolUse, host: HostInfo, tools: ToolFinder): ToolRow {
  const { tool: name, subject, fields } = describeCall(use.name, use.input, host, tools);
  for (const field of fields.filter(({ value }) => value.length > MAX_FIELD_LENGTH)) {
    field.value = `${cutText(field.value, MAX_FIELD_LENGTH)}… (+${field.value.length - MAX_FIELD_LENGTH})`;
  }
  return {
    kind: 'tool',
    id: use.id,
    name,
    subject,
    fields,
    status: 'running',
    durationMs: null,
    autoApproved: false,
    diff: null,
    output: '',
    omitted: 0,
  };
}

export function addNestedRow(parent: ToolRow, row: ProseRow | ToolRow): void {
  parent.agent ??= { background: false, rows: [], earlier: 0 };
  parent.agent.rows.push(row);
  parent.agent.earlier += parent.agent.rows.splice(
    0,
    parent.agent.rows.length - MAX_NESTED_ROWS,
  ).length;
}

/** Called when the block begins to stream, and again with its whole input. */
export function showToolCall(
  scope: Scope,
  agent: AgentState,
  use: ToolUse,
  parent?: ToolRow,
): void {
  const [shown, row] = [openToolRow(scope, use.id), newToolRow(use, scope.host, scope.features)];
  agent.toolStartedAt[use.id] = scope.state.now;
  if (shown) Object.assign(shown, { subject: row.subject, fields: row.fields });
  else if (!parent) addRow(scope, row);
  else {
    callFacts(agent, use.id).parent = parent.id;
    addNestedRow(parent, row);
  }
}

export function markAutoApproved(scope: Scope, id: string): void {
  const row = openToolRow(scope, id);
  if (row) row.autoApproved = true;
}

export function setOutput(row: ToolRow, output: string): void {
  row.output = cutText(output, MAX_OUTPUT_LENGTH);
  row.omitted = output.length - row.output.length;
}

export function endToolCall(
  scope: Scope,
  agent: AgentState,
  row: ToolRow,
  status: 'done' | 'failed' | 'denied' | 'stopped',
  output = '',
): void {
  const { now } = scope.state;
  const ran = row.status === 'running';
  row.durationMs = ran ? Math.max(0, now - (agent.toolStartedAt[row.id] ?? now)) : null;
  row.status = status;
  delete row.progress;
  delete row.waitsFor;
  delete agent.toolStartedAt[row.id];
  setOutput(row, output);
  if (row.omitted === 0) return;
  row.outputBlob = `${row.id}-output`;
  startJob(scope, storeBlob, { blob: row.outputBlob, text: output });
}

/** For a call that `toolStarting` announced. Any other is left alone. */
export function endWriter(
  scope: Scope,
  agent: AgentState,
  call: string,
  wrote: boolean | 'cutOff',
) {
  if (!take(agent.writers, (id) => id === call)) return;
  const since = agent.toolStartedAt[call] ?? 0;
  publish(scope, 'toolEnded', {
    call,
    mayHaveWritten: wrote !== false,
    cutOff: wrote === 'cutOff',
    since,
  });
}
