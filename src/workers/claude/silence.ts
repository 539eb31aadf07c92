// A turn in which the CLI has said nothing for long.
import { agentOf, chatOf, isInTurn } from '../core/chat/state.ts';
import type { Scope } from '../core/scope.ts';
import { toolsOf } from '../core/tools/state.ts';

export const STALL_MS = 600_000;

/** When the CLI's silence would count as a stall. Null outside a turn, and while a card or a Unity call waits. */
export function stallsAt(scope: Scope): number | null {
  const { agent, cards } = chatOf(scope);
  if (agent?.phase !== 'ready' || !isInTurn(scope)) return null;
  return cards.length > 0 || toolsOf(scope).calls.length > 0 ? null : agent.quietSince + STALL_MS;
}

export function keepWaiting(scope: Scope): void {
  const agent = agentOf(scope);
  if (agent) agent.quietSince = scope.state.now;
}
