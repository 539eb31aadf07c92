import { isObject } from '../base/parse-json.ts';
import { markTakenUp, messagesOfTurn, releaseMessages } from '../core/chat/queue.ts';
import { onGivenBack } from '../core/chat/queue-edits.ts';
import { addNote } from '../core/chat/rows.ts';
import { chatOf, type AgentState } from '../core/chat/state.ts';
import { endTurn } from '../core/chat/turn.ts';
import { publish } from '../core/publish.ts';
import type { Scope } from '../core/scope.ts';
import { onMcpMessage } from '../core/tools/mcp-server.ts';
import { MCP_SERVER_NAME } from '../core/tools/tool-names.ts';
import { failureOf } from './api-failures.ts';
import { giveUp, restartCli, signedOut } from './ending.ts';
import type { Frame, FrameOf } from './frames.ts';
import { onHook } from './hooks.ts';
import { withdrawRequest } from './permission-card.ts';
import { onPermissionRequest } from './permissions.ts';
import { answerRedirected } from './redirects.ts';
import { onResponse } from './responses.ts';
import { askForStatus, onRateLimit } from './session.ts';
import { cliOf, installOf, sessionOf } from './state.ts';
import { writeError } from './stdin.ts';
import { onBlock, onStreamEvent } from './stream.ts';
import { onSubagentBlock, onTaskEnded, onTaskStarted } from './subagents.ts';
import { onTitleReported, oweTitle } from './titles.ts';
import { onToolResults } from './tool-results.ts';
import { countUsage, usageFrom } from './usage.ts';
import { noteWrittenCalls } from './written-calls.ts';

export function onFrame(scope: Scope, agent: AgentState, frame: Frame): void {
  agent.quietSince = scope.state.now;
  switch (frame.type) {
    case 'control_request':
      return onRequest(scope, agent, frame);
    case 'control_cancel_request':
      return withdrawRequest(scope, frame.request_id);
    case 'control_response':
      return onResponse(scope, agent, frame);
    case 'command_lifecycle':
      if (frame.state === 'cancelled') return onGivenBack(scope, agent, frame.command_uuid);
      return frame.state === 'queued' ? undefined : markTakenUp(scope, agent, frame.command_uuid);
    case 'system':
      return onSystem(scope, agent, frame);
    case 'conversation_reset':
      forgetSession(scope);
      Object.assign(sessionOf(scope), { usage: null, tasks: [] });
      cliOf(scope).counted = null;
      return addNote(scope, 'cleared');
    case 'rate_limit_event':
      return onRateLimit(scope, frame);
    case 'stream_event':
      return frame.parent_tool_use_id ? undefined : onStreamEvent(scope, agent, frame);
    case 'assistant':
      return onAssistant(scope, agent, frame);
    case 'user':
      return onToolResults(scope, agent, frame);
    case 'result':
      return onResult(scope, agent, frame);
  }
}

function forgetSession(scope: Scope): void {
  chatOf(scope).sessionId = null;
  sessionOf(scope).resumeAt = null;
}

function onRequest(scope: Scope, agent: AgentState, frame: FrameOf<'control_request'>): void {
  const { request_id: id, request } = frame;
  switch (request?.subtype) {
    case 'can_use_tool':
      if (answerRedirected(scope, agent, id, request)) return;
      return onPermissionRequest(scope, agent, id, request);
    case 'hook_callback':
      return onHook(scope, agent, id, request);
    case 'mcp_message': {
      const { server_name, message } = request;
      if (server_name !== MCP_SERVER_NAME) return writeError(scope, id, 'Unknown server.');
      const meta = message.params?._meta;
      const toolUseId = isObject(meta) ? meta['claudecode/toolUseId'] : undefined;
      return onMcpMessage(scope, id, message, typeof toolUseId === 'string' ? toolUseId : id);
    }
    case undefined:
      return writeError(scope, id, 'Agent Panel does not support this request.');
  }
}

function onSystem(scope: Scope, agent: AgentState, frame: FrameOf<'system'>): void {
  const [chat, session] = [chatOf(scope), sessionOf(scope)];
  switch (frame.subtype) {
    case 'init':
      // As after a rewind or `/clear`.
      if (chat.sessionId !== frame.session_id) oweTitle(scope);
      chat.sessionId = frame.session_id;
      chat.permissionMode = frame.permissionMode ?? null;
      session.resumeAt = null;
      installOf(scope).model = session.model = frame.model ?? null;
      return;
    case 'status':
      if (frame.permissionMode) chat.permissionMode = frame.permissionMode;
      if (frame.status !== undefined) session.compacting = frame.status === 'compacting';
      return;
    case 'session_state_changed': {
      // Not `result`: a background subagent goes on working, and asking, after that.
      agent.busy = frame.state !== 'idle';
      if (agent.busy) return;
      const last = agent.handedOver.at(-1);
      if (!agent.hadTurn && last) markTakenUp(scope, agent, last);
      releaseMessages(scope, messagesOfTurn(chat));
      askForStatus(scope);
      return endTurn(scope, agent);
    }
    case 'api_retry':
      session.retry = {
        attempt: frame.attempt,
        limit: frame.max_retries,
        status: frame.error_status ?? null,
        nextAt: scope.state.now + (frame.retry_delay_ms ?? 0),
      };
      return;
    case 'task_started':
      return onTaskStarted(scope, frame);
    case 'task_notification':
      return onTaskEnded(scope, agent, frame);
    case 'informational':
      // The CLI's own terminal hides the lowest level, and shows a tool's progress only while it runs.
      if (frame.level === 'info' || (frame.tool_use_id && frame.level !== 'warning')) return;
      return addNote(scope, 'cliNotice', frame.content);
    case 'model_fallback':
    case 'model_refusal_fallback':
      return addNote(scope, 'modelFellBack', frame.content);
    case 'session_title_changed':
      return onTitleReported(scope, frame.title);
    case 'compact_boundary':
      return addNote(scope, 'compacted');
  }
}

function onAssistant(scope: Scope, agent: AgentState, frame: FrameOf<'assistant'>): void {
  const { message, error, parent_tool_use_id: parent } = frame;
  noteWrittenCalls(scope, frame);
  if (parent) {
    for (const block of message.content) onSubagentBlock(scope, agent, parent, block);
  } else if (error === undefined) {
    for (const block of message.content) onBlock(scope, agent, message.id, block);
  } else if (error === 'authentication_failed') {
    const text = message.content.map((block) => (block.type === 'text' ? block.text : ''));
    addNote(scope, 'turnFailed', text.join('\n'));
    giveUp(scope, signedOut(scope));
  }
  // The words of any other error come again in `result`, if it ends the turn.
}

function onResult(scope: Scope, { phase, pausing }: AgentState, frame: FrameOf<'result'>): void {
  sessionOf(scope).retry = null;
  if (phase === 'ready') {
    const { modelUsage, total_cost_usd: costUsd } = frame;
    if (modelUsage && costUsd !== undefined) countUsage(scope, usageFrom(modelUsage, costUsd));
    sessionOf(scope).deaths.count = 0;
  }
  const detail = frame.result || frame.errors?.join('\n') || '';
  if (frame.terminal_reason?.startsWith('aborted'))
    return addNote(scope, pausing ? 'paused' : 'stopped');
  if (!frame.is_error) return;
  if (phase !== 'starting' || !cliOf(scope).resuming) {
    const { rateLimits } = installOf(scope);
    publish(
      scope,
      'turnFailed',
      failureOf(frame.api_error_status, detail, rateLimits, scope.state.now),
    );
    return addNote(scope, 'turnFailed', detail);
  }
  if (!/No conversation found/i.test(detail))
    return giveUp(scope, { kind: 'resumeFailed', detail });
  // The CLI has no transcript under the chat's session id, so a new session takes over.
  addNote(scope, 'notResumed', detail);
  forgetSession(scope);
  restartCli(scope);
}
