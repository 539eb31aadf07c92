// The MCP server, as part of the reducer: a call can begin under one page and end under another.
import { current } from 'immer';
import { z } from 'zod';
import { parseAsMeant } from '../../base/meant-forms.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { agentOf, listeningAgent } from '../chat/state.ts';
import { callEditor } from '../editor/panel-calls.ts';
import { editorOf } from '../editor/state.ts';
import { parkIfTaken } from '../editor/turns.ts';
import { awakeChats, shared, type Scope } from '../scope.ts';
import { addLateCall, askEditor, awaitEditor } from './editor-calls.ts';
import { answerRpc, answerWith, replyToCall } from './mcp-replies.ts';
import { replyWithOutcome } from './outcome-replies.ts';
import { abandonCall } from './probes.ts';
import { whySkipped } from './sequence.ts';
import { lateCallsOf, toolsOf, waitingCalls, type OpenCall, type RpcTarget } from './state.ts';
import { describeTool, inputSchemaOf } from './tool-listing.ts';
import { reachOfCall, type FirstStep, type Situation, type UnityTool } from './tool.ts';

const METHOD_NOT_FOUND = -32601;

const HANDSHAKE = {
  protocolVersion: '2025-11-25',
  capabilities: { tools: { listChanged: true } },
  serverInfo: { name: 'agent-panel', version: '1' },
};

export interface McpMessage {
  id?: string | number;
  method?: string;
  params?: JsonObject;
}

/** `toolUseId` is the agent's name for the call that the message makes, if it makes one. */
export function onMcpMessage(
  scope: Scope,
  requestId: string,
  message: McpMessage,
  toolUseId = requestId,
): void {
  const target = { requestId, rpcId: message.id ?? 0 };
  const reply = (result: object): void => answerRpc(scope, target, { result });
  switch (message.method) {
    case 'initialize':
      return reply(HANDSHAKE);
    case 'tools/list':
      toolsOf(scope).listedTools = listKey(scope);
      return reply({ tools: offeredTools(scope).map(describeTool) });
    case 'tools/call':
      return callTool(scope, target, toolUseId, message);
    case 'notifications/cancelled': {
      const cancelled = message.params?.requestId;
      const open = toolsOf(scope).calls.find((call) => call.target.rpcId === cancelled);
      if (open) abandonCall(scope, open.id);
      return reply({});
    }
    default: {
      // The agent waits for an answer to a notification too.
      if (message.id === undefined || message.method === 'ping') return reply({});
      const error = { code: METHOD_NOT_FOUND, message: `Unknown method: ${message.method}` };
      return answerRpc(scope, target, { error });
    }
  }
}

const builtIn = (scope: Scope, { facts, methods } = editorOf(scope)): UnityTool[] =>
  scope.features.builtInTools.filter((tool) => tool.offered?.(facts, methods) ?? true);

const offeredTools = (scope: Scope): UnityTool[] => [
  ...builtIn(scope),
  ...scope.features.all.flatMap(
    (feature) => feature.reportedTools?.offered(scope.contextOf(scope, feature).facts) ?? [],
  ),
];

function listKey(scope: Scope): string {
  // This runs after every event, and reading through a draft is slow.
  const editor = current(editorOf(scope));
  return JSON.stringify([builtIn(scope, editor).map(({ name }) => name), editor.projectTools]);
}

/** Has a running agent ask for the list again, if that has changed since it last did. */
export function announceTools(scope: Scope): void {
  const tools = toolsOf(scope);
  if (!listeningAgent(scope)) tools.listedTools = null;
  if (agentOf(scope)?.phase !== 'ready' || [null, listKey(scope)].includes(tools.listedTools))
    return;
  tools.listedTools = null;
  scope.agent.notifyMcp(scope, { jsonrpc: '2.0', method: 'notifications/tools/list_changed' });
}

function callTool(scope: Scope, target: RpcTarget, id: string, { params = {} }: McpMessage): void {
  const refuse = (text: string): void => answerWith(scope, target, { text, isError: true });
  const tools = offeredTools(scope);
  const tool = tools.find(({ name }) => name === params.name);
  if (!tool) return refuse(`Unknown tool. There are: ${tools.map(({ name }) => name).join(', ')}.`);
  const { data: args, error } = parseAsMeant(tool.arguments, params.arguments ?? {});
  if (error) {
    const names = Object.keys(inputSchemaOf(tool).properties ?? {}).join(', ') || 'none';
    return refuse(`${z.prettifyError(error)}\nThe arguments of ${tool.name} are: ${names}.`);
  }
  const takesTurn = reachOfCall(tool, params.arguments ?? {}) !== 'nothing';
  const open = { id, target, tool: tool.name, args, preface: '', request: null, takesTurn };
  toolsOf(scope).calls.push(open);
  const skipped = whySkipped(scope, id);
  if (skipped) replyToCall(scope, id, { text: skipped, isError: true });
  else if (!parkIfTaken(scope, open)) startCall(scope, open);
}

export function startCall(scope: Scope, open: OpenCall): void {
  const { id, args } = open;
  const { feature: owner, part: tool } = scope.features.tool(open.tool) ?? {};
  if (!owner || !tool) return replyToCall(scope, id, { text: 'Unknown tool.', isError: true });
  if ('start' in tool) return tool.start(scope.contextOf(scope, owner), id, args);
  const step = tool.begin(args, situationOf(scope, tool));
  takeStep(scope, open, tool, step);
  if ('besides' in step && step.besides) callEditor(scope, owner.name, step.besides);
}

function situationOf(scope: Scope, { name }: UnityTool): Situation {
  const { link, facts } = editorOf(scope);
  return {
    link,
    facts,
    onReload: shared(scope, 'settings').onReload,
    alreadyRunning: awakeChats(scope)
      .flatMap(waitingCalls)
      .some(({ tool }) => tool === name),
    lateCalls: lateCallsOf(scope),
  };
}

function takeStep(scope: Scope, open: OpenCall, tool: UnityTool, step: FirstStep): void {
  const [{ id }, method] = [open, tool.method ?? ''];
  if ('reply' in step) return replyToCall(scope, id, step.reply);
  if ('later' in step) return replyWithOutcome(scope, id, open, { status: 'ok' });
  if ('call' in step) return awaitEditor(scope, open, { id, method, args: step.call });
  if ('outcomeOf' in step) {
    const late = step.outcomeOf;
    return replyWithOutcome(scope, id, late, late.outcome ?? { status: 'unknown' });
  }
  const text = `Started. A reload restarts you, so this reply comes first. Read the result with uap_job_status, job_id "${id}".`;
  replyToCall(scope, id, { text });
  const call = { id, method, args: step.lateCall };
  askEditor(scope, addLateCall(scope, open, { call, session: null }));
}
