// What the CLI offers and has used: commands, models, context, cost, limits, tasks and other servers.
import { addNote } from '../core/chat/rows.ts';
import { agentOf, chatOf } from '../core/chat/state.ts';
import type { Scope } from '../core/scope.ts';
import { MCP_SERVER_NAME } from '../core/tools/tool-names.ts';
import { nextId } from '../kernel/ids.ts';
import { restartCli } from './ending.ts';
import type { FrameOf, ResponseBody, ToolUseResult } from './frames.ts';
import { cliOf, installOf, sessionOf, type Choice } from './state.ts';
import { writeRequest } from './stdin.ts';

/** Neither makes a request to the model. */
export function askForStatus(scope: Scope): void {
  writeRequest(scope, { subtype: 'get_context_usage', detail: 'summary' }, 'context');
  writeRequest(scope, { subtype: 'mcp_status' }, 'servers');
}

export function onSessionResponse(
  scope: Scope,
  id: string,
  value: ResponseBody,
  error: string | undefined,
): void {
  const [install, session] = [installOf(scope), sessionOf(scope)];
  if (value.commands) install.commands = value.commands;
  if (value.models)
    install.models = value.models.map(
      ({ displayName: name, resolvedModel: id, supportedEffortLevels: efforts, ...model }) => ({
        ...model,
        name,
        id,
        efforts,
      }),
    );
  if (value.mcpServers)
    install.mcpServers = value.mcpServers.filter(({ name }) => name !== MCP_SERVER_NAME);
  if (value.totalTokens !== undefined && value.maxTokens)
    session.context = { tokens: value.totalTokens, limit: value.maxTokens };
  if (value.model && error === undefined) install.model = session.model = value.model;
  const choice = session.cli.choices[id];
  if (!choice) return;
  delete session.cli.choices[id];
  if (error === undefined) adopt(scope, choice);
  else addNote(scope, 'requestFailed', error);
}

function adopt(scope: Scope, choice: Choice): void {
  if ('permissionMode' in choice)
    chatOf(scope).permissionMode = sessionOf(scope).chosenMode = choice.permissionMode;
  else Object.assign(sessionOf(scope), choice);
}

function requestFor(choice: Choice): object {
  if ('chosenModel' in choice) return { subtype: 'set_model', model: choice.chosenModel };
  // It joins the settings that the CLI was started with, and is written to no file.
  if ('chosenEffort' in choice)
    return { subtype: 'apply_flag_settings', settings: { effortLevel: choice.chosenEffort } };
  return { subtype: 'set_permission_mode', mode: choice.permissionMode };
}

/**
 * A choice takes effect only once the running CLI has agreed to it. If none is running, the next one starts with
 * it.
 */
export function choose(scope: Scope, choice: Choice): void {
  const agent = agentOf(scope);
  if (agent?.phase !== 'ready') {
    adopt(scope, choice);
    return agent ? restartCli(scope) : undefined;
  }
  cliOf(scope).choices[writeRequest(scope, requestFor(choice), nextId(scope, 'choice'))] = choice;
}

export function onRateLimit(
  scope: Scope,
  { rate_limit_info: info }: FrameOf<'rate_limit_event'>,
): void {
  const { rateLimitType: kind = '', status, utilization: used = null, resetsAt } = info;
  const install = installOf(scope);
  install.rateLimits = [
    ...install.rateLimits.filter((other) => other.kind !== kind),
    {
      kind,
      status: status === 'allowed_warning' ? 'warning' : status,
      used,
      resetsAt: resetsAt ? resetsAt * 1000 : null,
    },
  ];
}

export function followTasks(
  scope: Scope,
  tool: string,
  subject: string | undefined,
  result: ToolUseResult,
): void {
  const session = sessionOf(scope);
  if (tool === 'TaskCreate' && result.task)
    session.tasks.push({ ...result.task, status: 'pending' });
  if (tool === 'TaskList' && result.tasks) session.tasks = result.tasks;
  const task = tool === 'TaskUpdate' && session.tasks.find(({ id }) => id === result.taskId);
  if (!task) return;
  const status = result.statusChange?.to ?? task.status;
  if (status === 'deleted') session.tasks = session.tasks.filter((other) => other !== task);
  else Object.assign(task, { status, subject: subject ?? task.subject });
}
