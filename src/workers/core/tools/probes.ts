// Questions about a request. The link's own thread answers them, so a blocked editor does too.
import { callEditor, sendToEditor } from '../editor/panel-calls.ts';
import { editorOf } from '../editor/state.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { addLateCall } from './editor-calls.ts';
import { closeCall } from './mcp-replies.ts';
import { TOOLS } from './state.ts';

type Probe = 'ping' | 'withdraw';

export function probe(scope: Scope, method: Probe, call: string): void {
  sendToEditor(scope, { id: `${method}:${call}`, method, args: method === 'ping' ? {} : { call } });
}

/** The probe that has this id, and the request that it was about. */
export function probeNamed(id: string): { method: Probe; call: string } | null {
  const [, method, call] = /^(ping|withdraw):(.*)$/s.exec(id) ?? [];
  return method && call !== undefined ? { method: method as Probe, call } : null;
}

export const canCancel = (scope: Scope): boolean => editorOf(scope).methods.includes('cancel');

/** For a call that nobody waits for any more. What it asked of the editor never starts, or is cut short. */
export function abandonCall(scope: Scope, id: string): void {
  const open = closeCall(scope, id);
  const request = open?.request;
  if (!request || request.patience === 'ping') return;
  const { id: call, method } = request.call;
  if (!canCancel(scope)) probe(scope, 'withdraw', call);
  else if (request.session !== null) cancelRequest(scope, call);
  const mayHaveBegun = request.session !== null && !request.changesNothing;
  if (mayHaveBegun && scope.features.find(open.tool)?.outlastsStop)
    addLateCall(scope, open, request);
  publish(scope, 'requestWithdrawn', { method });
}

/** As a call of the panel's, so that it also reaches a request that is in the middle of a reload. */
export function cancelRequest(scope: Scope, call: string): void {
  callEditor(scope, TOOLS, { method: 'cancel', args: { call }, about: { call } });
}
