// A subagent's own text and calls, as rows inside the call that started it.
import type { AgentState } from '../core/chat/state.ts';
import { addNestedRow, endToolCall, openToolRow, showToolCall } from '../core/chat/tool-rows.ts';
import type { Scope } from '../core/scope.ts';
import { nextRowId } from '../kernel/ids.ts';
import type { Block, FrameOf } from './frames.ts';
import { cliOf } from './state.ts';

type System<Subtype> = Extract<FrameOf<'system'>, { subtype: Subtype }>;

export function onSubagentBlock(
  scope: Scope,
  agent: AgentState,
  parentId: string,
  block: Block,
): void {
  const parent = openToolRow(scope, parentId);
  if (!parent) return;
  if (block.type === 'tool_use') return showToolCall(scope, agent, block, parent);
  const text = block.type === 'text' ? block.text : block.thinking;
  if (text)
    addNestedRow(parent, { kind: block.type, id: nextRowId(scope), text, streaming: false });
}

export function onTaskStarted(scope: Scope, frame: System<'task_started'>): void {
  cliOf(scope).subagents[frame.task_id] = frame.description;
  const row = frame.task_type === 'local_agent' && openToolRow(scope, frame.tool_use_id ?? '');
  if (row)
    row.agent = { rows: [], earlier: 0, ...row.agent, background: frame.is_backgrounded ?? false };
}

/** A background agent's call has its result at once, and only this says that the agent has ended. */
export function onTaskEnded(
  scope: Scope,
  agent: AgentState,
  { tool_use_id = '', status, summary }: System<'task_notification'>,
): void {
  const row = openToolRow(scope, tool_use_id);
  if (!row?.agent?.background) return;
  endToolCall(
    scope,
    agent,
    row,
    status === 'completed' ? 'done' : status === 'failed' ? 'failed' : 'stopped',
    summary,
  );
}
