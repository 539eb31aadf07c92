// Carries a tool call to the editor and its outcome back, through any number of reloads.
import type { CallProgress, EditorCall } from '../../../bridge/editor-messages.ts';
import { wake } from '../chat/switching.ts';
import { openToolRow } from '../chat/tool-rows.ts';
import { sendToEditor } from '../editor/panel-calls.ts';
import { resultOf, type Outcome } from '../editor/requests.ts';
import { editorOf } from '../editor/state.ts';
import { publish } from '../publish.ts';
import { awakeChats, type Scope } from '../scope.ts';
import { replyWithOutcome } from './outcome-replies.ts';
import {
  lateCallsOf,
  waitingCalls,
  type Asked,
  type LateCall,
  type OpenCall,
  type SentRequest,
  type WaitingCall,
} from './state.ts';

const MAX_LATE_CALLS = 20;

export function awaitEditor(
  scope: Scope,
  open: OpenCall,
  call: EditorCall,
  changesNothing = false,
): void {
  const { now } = scope.state;
  const patience = changesNothing ? undefined : scope.features.find(open.tool)?.patience;
  open.request = {
    call,
    session: null,
    changesNothing,
    patience: patience ?? 'usual',
    since: now,
    aliveAt: now,
    progressAt: now,
    watch: { state: 'waiting' },
  };
  askEditor(scope, open.request);
}

export function addLateCall(
  scope: Scope,
  { tool, args, preface }: Asked,
  sent: SentRequest & { since?: number },
) {
  const { call, session } = sent;
  const [chat, since] = [scope.chatId, scope.state.now];
  const late: LateCall = { chat, since, tool, args, preface, call, session, outcome: null };
  if (sent.since !== undefined) late.askedAt = sent.since;
  const lateCalls = lateCallsOf(scope);
  lateCalls.splice(0, lateCalls.push(late) - MAX_LATE_CALLS);
  return late;
}

/** Called again for each new domain. The editor's record keeps the call from running twice. */
export function askEditor(scope: Scope, sent: SentRequest): void {
  const { link, session } = editorOf(scope);
  if (link !== 'connected') return;
  // The editor's record of calls ends with its process, so a new process cannot tell whether this one ran.
  if (sent.session !== null && sent.session !== session) {
    return onCallOutcome(scope, sent.call.id, { status: 'unknown' });
  }
  sent.session = session;
  sendToEditor(scope, sent.call);
}

export function askEditorAgain(scope: Scope): void {
  for (const { request } of awakeChats(scope).flatMap(waitingCalls)) {
    // The last domain will not answer that question any more.
    if (request.watch.state === 'withdrawing') request.watch = { state: 'suspected' };
    askEditor(scope, request);
  }
  for (const late of lateCallsOf(scope).filter(({ outcome }) => !outcome)) askEditor(scope, late);
}

/** The open call that waits for this request, and its chat. */
export function waitingFor(scope: Scope, id: string): [Scope, WaitingCall] | [] {
  for (const chat of awakeChats(scope)) {
    const open = waitingCalls(chat).find(({ request }) => request.call.id === id);
    if (open) return [chat, open];
  }
  return [];
}

export function onProgress(scope: Scope, id: string, progress: CallProgress): void {
  const [chat, open] = waitingFor(scope, id);
  const { now } = scope.state;
  if (open) Object.assign(open.request, { aliveAt: now, progressAt: now });
  const row = openToolRow(chat ?? scope, id);
  if (row) row.progress = progress;
}

export function onCallOutcome(scope: Scope, id: string, outcome: Outcome): void {
  const late = lateCallsOf(scope).find(({ call }) => call.id === id);
  if (late && !late.outcome) {
    late.outcome = outcome;
    const chat = wake(scope, late.chat);
    if (chat) observe(chat, late, outcome, late.askedAt ?? late.since);
  }
  const [chat, open] = waitingFor(scope, id);
  if (!chat || !open) return;
  const { call, changesNothing, since } = open.request;
  Object.assign(open, { request: null });
  if (!changesNothing) observe(chat, open, outcome, since);
  const { feature, part: tool } = scope.features.tool(open.tool) ?? {};
  if (feature && tool && 'onOutcome' in tool)
    tool.onOutcome(chat.contextOf(chat, feature), open.id, call.method, outcome);
  else replyWithOutcome(chat, open.id, open, outcome);
}

function observe(scope: Scope, { tool: name, args }: Asked, outcome: Outcome, since: number): void {
  const tool = scope.features.find(name);
  if (!tool?.observe || !tool.method) return;
  const observed = tool.observe(resultOf(tool.method, outcome), args, outcome.status);
  publish(scope, 'callObserved', { ...observed, since });
}
