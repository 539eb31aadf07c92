// A request that Unity does not answer: it is withdrawn, or becomes a late call. It never runs unseen.
import { Pulse } from '../../../bridge/editor-messages.ts';
import { describeStall, seconds } from '../editor/editor-text.ts';
import {
  PROBE_PATIENCE_MS,
  SUSPICIOUS_MS,
  afterTimeout,
  stallCause,
  timesOutAt,
} from '../editor/patience.ts';
import { editorOf } from '../editor/state.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { addLateCall, waitingFor } from './editor-calls.ts';
import { replyToCall } from './mcp-replies.ts';
import { canCancel, cancelRequest, probe, probeNamed } from './probes.ts';
import { lateCallsOf, waitingCalls, type AwaitedRequest, type WaitingCall } from './state.ts';

const NOT_STARTED = 'The call did not start, and will not run later.';

/** When the request's present `watch` state ends. */
export function dueAt(scope: Scope, request: AwaitedRequest): number {
  const editor = editorOf(scope);
  const { watch, aliveAt } = request;
  if (watch.state === 'withdrawing') return watch.since + PROBE_PATIENCE_MS;
  const timeout = timesOutAt(request, editor);
  if (watch.state === 'suspected' || editor.steadySince === null || editor.link !== 'connected')
    return timeout;
  return Math.min(timeout, Math.max(aliveAt, editor.steadySince) + SUSPICIOUS_MS);
}

export function watchCalls(scope: Scope): void {
  for (const open of waitingCalls(scope)) {
    if (scope.state.now >= dueAt(scope, open.request)) onDue(scope, open);
  }
}

function onDue(scope: Scope, open: WaitingCall): void {
  const [editor, { request }, { now }] = [editorOf(scope), open, scope.state];
  const reloading = editor.link === 'reloading';
  if (request.watch.state === 'waiting' && now < timesOutAt(request, editor)) {
    request.watch = { state: 'suspected' };
    probe(scope, 'ping', request.call.id);
  } else if (request.patience === 'ping') {
    const text = reloading
      ? 'Unity is alive and reloading its scripts. Ask again in a moment.'
      : 'Unity does not answer: its process is not connected, or stands still.';
    replyToCall(scope, open.id, { text, isError: !reloading });
  } else if (request.watch.state !== 'withdrawing' && editor.link === 'connected') {
    request.watch = { state: 'withdrawing', since: now };
    probe(scope, 'withdraw', request.call.id);
  } else {
    const why = reloading
      ? 'It is still reloading its scripts.'
      : 'Its process is not connected, or stands still. Ask the user to look at Unity.';
    giveUpOn(scope, open, why, request.session === null ? 'no' : 'perhaps');
  }
}

/** A late call that the editor says had not started never will. */
export function settleUnstarted(scope: Scope, id: string, started = true): void {
  const late = lateCallsOf(scope).find(({ call }) => call.id === id);
  if (late && !started) late.outcome ??= { status: 'error', value: NOT_STARTED };
}

/** False if the id is no probe's. */
export function onProbeAnswer(scope: Scope, probeId: string, value: unknown): boolean {
  const asked = probeNamed(probeId);
  const pulse = asked && Pulse.safeParse(value).data;
  if (!asked || !pulse) return asked !== null;
  const { started = true, sinceTickMs } = pulse;
  settleUnstarted(scope, asked.call, started);
  const [chat, open] = waitingFor(scope, asked.call);
  if (!chat || !open) return true;

  const [{ request }, { now }] = [open, scope.state];
  const stalled = sinceTickMs >= SUSPICIOUS_MS - 500;
  if (stalled && request.patience !== 'blocks') editorOf(scope).stall = stallCause(pulse.facts);
  if (asked.method === 'ping') return true;
  const verdict = afterTimeout({
    patience: request.patience,
    waitedMs: now - request.since,
    silentMs: now - request.progressAt,
    started,
    sinceTickMs,
  });
  if (verdict === 'goesOn') {
    Object.assign(request, { aliveAt: now, watch: { state: 'suspected' } });
    return true;
  }
  const cancels = verdict === 'isCancelled' && canCancel(scope);
  if (cancels) cancelRequest(chat, asked.call);
  const cause = stalled ? describeStall(stallCause(pulse.facts)) : 'Unity is still working on it.';
  const why = [
    `Its main thread last ticked ${seconds(sinceTickMs)} ago.`,
    cancels ? 'The call makes no progress, so Unity has been told to stop it.' : cause,
  ];
  giveUpOn(chat, open, why.join(' '), started ? 'yes' : 'no');
  return true;
}

function giveUpOn(scope: Scope, open: WaitingCall, why: string, started: 'yes' | 'no' | 'perhaps') {
  const { request, preface } = open;
  const { id, method } = request.call;
  const isLate = started !== 'no' && !request.changesNothing;
  if (isLate) addLateCall(scope, open, request);
  else publish(scope, 'requestWithdrawn', { method });
  const fate = isLate
    ? `The call ${started === 'yes' ? 'has' : 'may have'} started. Do not repeat it: read its result with uap_job_status, job_id "${id}".`
    : request.changesNothing
      ? 'Nothing was changed, and nothing will be.'
      : NOT_STARTED;
  const waited = seconds(scope.state.now - request.since);
  const text = `${preface}Unity did not answer within ${waited}. ${why} ${fate}`;
  replyToCall(scope, open.id, { text, isError: true });
}
