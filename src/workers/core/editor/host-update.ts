import { askForSnapshot } from '../../kernel/state.ts';
import { queuedMessages } from '../chat/rows.ts';
import { chatListOf } from '../chat/state.ts';
import { defineFeature } from '../feature.ts';
import { isHeld, isWorking } from '../holds.ts';
import { awakeChats, inChat, shared, withScope, type Scope } from '../scope.ts';
import { callEditor } from './panel-calls.ts';
import { editorOf } from './state.ts';

const HOST_UPDATE = 'hostUpdate';

function replaceOutdatedHost(scope: Scope): void {
  const { facts, link, panelCalls } = editorOf(scope);
  if (!facts?.hostOutdated || link !== 'connected' || panelCalls.length > 0) return;
  const isBusy = (chat: Scope): boolean =>
    isWorking(chat) || isHeld(chat, 'host') || isHeld(chat, 'files');
  const open = inChat(scope, chatListOf(scope).open);
  const messageWaits = queuedMessages(open).length > 0 && !shared(scope, 'setup');
  if (messageWaits || awakeChats(scope).some(isBusy)) return;
  facts.hostOutdated = false;
  askForSnapshot(scope, 'always');
  callEditor(scope, HOST_UPDATE, { method: 'replaceHost', args: {} });
}

/** The next build drops all work in flight, so it takes over only when there is none. */
export const hostUpdateFeature = defineFeature({
  name: HOST_UPDATE,
  advance: withScope(replaceOutdatedHost),
});
