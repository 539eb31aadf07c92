// The only source of lines for the CLI's stdin. Anything but one line of JSON would end the CLI.
import { listeningAgent } from '../core/chat/state.ts';
import type { Message, Scope } from '../core/scope.ts';
import { nextId } from '../kernel/ids.ts';
import { emit } from '../kernel/outbox.ts';
import { messageContent } from './message-content.ts';
import { cliOf } from './state.ts';

function write(scope: Scope, message: object): void {
  if (!listeningAgent(scope)) return;
  emit(scope, { type: 'write', process: cliOf(scope).process, line: JSON.stringify(message) });
}

const controlRequest = (request_id: string, request: object): object => ({
  type: 'control_request',
  request_id,
  request,
});

/** Gives the request's id. */
export function writeRequest(scope: Scope, request: object, id = nextId(scope, 'request')): string {
  write(scope, controlRequest(id, request));
  return id;
}

export function writeResponse(scope: Scope, request_id: string, response: object): void {
  const agent = listeningAgent(scope);
  if (agent) agent.quietSince = scope.state.now;
  write(scope, {
    type: 'control_response',
    response: { subtype: 'success', request_id, response },
  });
}

export function writeError(scope: Scope, request_id: string, error: string): void {
  write(scope, { type: 'control_response', response: { subtype: 'error', request_id, error } });
}

/** The CLI runs a `uuid` once, so writing a message again after a restart is safe. */
export function writeUserMessage(scope: Scope, uuid: string, message: Message): void {
  write(scope, {
    type: 'user',
    uuid,
    message: { role: 'user', content: messageContent(message) },
    parent_tool_use_id: null,
  });
}

const STOP_GRACE_MS = 500;

/** Closing stdin alone would let the turn run on. The host does the waiting, and then ends the process tree. */
export function interruptAndClose(scope: Scope): void {
  const request = { subtype: 'interrupt', cancel_queued: true };
  const lastLines = [JSON.stringify(controlRequest(nextId(scope, 'interrupt'), request))];
  emit(scope, { type: 'stop', process: cliOf(scope).process, lastLines, graceMs: STOP_GRACE_MS });
}
