import { askForSnapshot } from '../../kernel/state.ts';
import { hasMessageToSend } from '../chat/queue.ts';
import { defineFeature } from '../feature.ts';
import { isHeld, isWorking } from '../holds.ts';
import { awakeChats, shared, withScope, type Scope } from '../scope.ts';
import { callEditor } from './panel-calls.ts';
import { editorOf } from './state.ts';

const HOST_UPDATE = 'hostUpdate';

const isBusy = (chat: Scope): boolean =>
  isWorking(chat) ||
  isHeld(chat, 'host') ||
  isHeld(chat, 'files') ||
  (hasMessageToSend(chat) && !shared(chat, 'setup'));

function replaceOutdatedHost(scope: Scope): void {
  const { facts, link, panelCalls } = editorOf(scope);
  if (!facts?.hostOutdated || link !== 'connected' || panelCalls.length > 0) return;
  if (awakeChats(scope).some(isBusy)) return;
  facts.hostOutdated = false;
  askForSnapshot(scope, 'always');
  callEditor(scope, HOST_UPDATE, { method: 'replaceHost', args: {} });
}

/** The next build drops all work in flight, so it takes over only when there is none. */
export const hostUpdateFeature = defineFeature({
  name: HOST_UPDATE,
  advance: withScope(replaceOutdatedHost),
});
