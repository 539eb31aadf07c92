import type { HostInfo } from '../../bridge/host-messages.ts';
import { claudeAgent } from '../claude/agent.ts';
import { ChatContext } from '../core/bound/chat-context.ts';
import { chatListOf } from '../core/chat/state.ts';
import { listEveryChat } from '../core/chat/switching.ts';
import type { Scope, Wiring } from '../core/scope.ts';
import { emptyState } from '../kernel/slices.ts';
import type { State } from '../kernel/state.ts';
import { REGISTRY } from './features.ts';

export const wire = (host: HostInfo, features = REGISTRY): Wiring => ({
  host,
  features,
  agent: claudeAgent,
  contextOf: (scope, { name }) => new ChatContext(scope, name),
});

/** From the open chat. On a state that is not being reduced, it is only for reading. */
export const scopeOver = (state: State, wiring: Wiring): Scope => ({
  ...wiring,
  state,
  idCounts: new Map(),
  chatId: chatListOf({ state }).open,
});

export function initialState(wiring: Wiring): State {
  const state = emptyState(wiring.features.layout);
  listEveryChat(scopeOver(state, wiring));
  return state;
}
