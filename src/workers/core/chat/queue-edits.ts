// What the user does to a queued message. One that is with the agent is asked back first.
import { take } from '../../base/lists.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { isWithAgent, removeMessage } from './queue.ts';
import { queuedMessage, queuedMessages } from './rows.ts';
import { chatOf, isInTurn, type AgentState, type ChatState } from './state.ts';

export function pauseMessage(scope: Scope, id: string): void {
  const row = queuedMessage(scope, id);
  if (!row || row.paused) return;
  row.paused = true;
  if (isWithAgent(scope, id)) scope.agent.recall(scope, id);
}

/** It does not ask the agent for messages back, since Stop does that for all of them at once. */
export function pauseQueue(scope: Scope): void {
  for (const row of queuedMessages(scope)) if (!row.fromPanel) row.paused = true;
}

export function changeMessage(scope: Scope, id: string, to: ChatState['recalls'][string]): void {
  const row = queuedMessage(scope, id);
  if (!row || (to && row.fromPanel)) return;
  pauseMessage(scope, id);
  chatOf(scope).recalls[id] = to;
  settleRecalls(scope);
}

export function resumeMessage(scope: Scope, id: string, newId: string): void {
  const text = queuedMessage(scope, id)?.text;
  if (text !== undefined) changeMessage(scope, id, { id: newId, text });
}

/** An edited message gets a new id: an agent may have seen the old one, and would drop a repeat. */
export function settleRecalls(scope: Scope): void {
  const { recalls, messageExtras } = chatOf(scope);
  for (const [id, to] of Object.entries(recalls)) {
    if (isWithAgent(scope, id)) continue;
    delete recalls[id];
    const [row, extras] = [queuedMessage(scope, id), messageExtras[id]];
    if (!row) continue;
    if (!to) {
      removeMessage(scope, id);
      publish(scope, 'messageWithdrawn', { id });
      continue;
    }
    if (extras) messageExtras[to.id] = { images: extras.images, news: extras.news };
    delete messageExtras[id];
    delete row.paused;
    Object.assign(row, to);
  }
}

/** The agent has dropped a message unread, as it was asked to. */
export function onGivenBack(scope: Scope, agent: AgentState, id: string): void {
  const row = take(agent.handedOver, (other) => other === id) && queuedMessage(scope, id);
  if (!row) return;
  row.paused = true;
  if (row.fromPanel) changeMessage(scope, id, null);
  // Stop came before the turn had begun, so no end of it follows.
  if (!isInTurn(scope)) Object.assign(agent, { interrupting: false, pausing: false });
}
