// Calls that the panel makes for itself.
import type { EditorCall } from '../../../bridge/editor-messages.ts';
import type { EditorMethod } from '../../../bridge/editor-methods.ts';
import { take, takeAll } from '../../base/lists.ts';
import { nextId } from '../../kernel/ids.ts';
import { emit } from '../../kernel/outbox.ts';
import type { Step } from '../../kernel/state.ts';
import { wake } from '../chat/switching.ts';
import type { Scope } from '../scope.ts';
import type { Outcome, PanelRequest } from './requests.ts';
import { editorOf, type PanelCall } from './state.ts';
import { chatAheadOf, panelCallsOf } from './turns.ts';

export function sendToEditor(scope: Step, call: EditorCall): void {
  if (editorOf(scope).link !== 'connected') return;
  emit(scope, { type: 'callEditor', body: JSON.stringify(call) });
}

export function callEditor(scope: Scope, feature: string, request: PanelRequest): void {
  const { method, args, about = null, outlivesHost = false, takesTurn } = request;
  const { panelCalls } = editorOf(scope);
  // It replaces an earlier one, unless another chat waits for that one's outcome.
  const isAwaited = scope.features.named(feature).outcomes?.[method] !== undefined;
  const isReplaced = ({ call, chat }: PanelCall): boolean =>
    call.method === method && (chat === scope.chatId || !isAwaited);
  if (!about) takeAll(panelCalls, isReplaced);
  // The editor's record of ids may be older than the journal, so the time is part of each.
  const call = { id: `panel-${scope.state.now}-${nextId(scope, method)}`, method, args };
  const asked = { call, chat: scope.chatId, feature, about, outlivesHost };
  panelCalls.push(takesTurn ? { ...asked, parkedSince: scope.state.seq } : asked);
  if (takesTurn) sendParkedCalls(scope);
  else sendToEditor(scope, call);
}

export function sendParkedCalls(scope: Scope): void {
  for (const asked of panelCallsOf(scope)) {
    if (asked.parkedSince === undefined || chatAheadOf(scope)) continue;
    delete asked.parkedSince;
    asked.tookTurnAt = scope.state.now;
    sendToEditor(scope, asked.call);
  }
}

/** False if the id is no panel call's. */
export function onPanelOutcome(scope: Scope, id: string, outcome: Outcome): boolean {
  const asked = take(editorOf(scope).panelCalls, ({ call }) => call.id === id);
  if (!asked) return false;
  const feature = scope.features.named(asked.feature);
  const handler = feature.outcomes?.[asked.call.method as EditorMethod];
  const chat = handler && wake(scope, asked.chat);
  if (chat) handler(chat.contextOf(chat, feature), outcome, asked.about ?? {});
  return true;
}
