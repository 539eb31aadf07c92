// The user's messages, from the journal to the agent: in order, and once.
import type { Attachment } from '../../../bridge/attachments.ts';
import type { UserRow } from '../../../bridge/view.ts';
import { isEditorBusy } from '../editor/state.ts';
import type { Facts } from '../facts.ts';
import { hasRoomForAgent, isHeld } from '../holds.ts';
import { publish } from '../publish.ts';
import { isFromAnotherBuild, type Scope } from '../scope.ts';
import { awaitsMentions } from './mentions.ts';
import { addNews, takeNews } from './news.ts';
import { addRow, queuedMessage, queuedMessages, removeRow } from './rows.ts';
import { agentOf, chatOf, isInTurn, type AgentState } from './state.ts';

export function queueMessage(
  scope: Scope,
  id: string,
  {
    text,
    attachments,
    images = [],
  }: { text: string; attachments?: Attachment[]; images?: string[] },
): void {
  const { rows, messageExtras } = chatOf(scope);
  const row = { id, text, queued: true, held: null, fromPanel: false };
  rows.push({ kind: 'user', ...row, ...(attachments?.length && { attachments }) });
  messageExtras[id] = { images, news: null };
}

export function queuePanelMessage(scope: Scope, id: string, text: string): void {
  chatOf(scope).messageExtras[id] = { images: [], news: null };
  addRow(scope, { kind: 'user', id, text, queued: true, held: null, fromPanel: true });
}

/** The news that went with an unread message goes with the next one, ahead of all that has happened since. */
function returnNews(scope: Scope, id: string): void {
  const extras = chatOf(scope).messageExtras[id];
  if (!extras?.news) return;
  for (const words of [extras.news, takeNews(scope)]) if (words) addNews(scope, words);
  extras.news = null;
}

/** For a message that leaves the queue unread. */
export function removeMessage(scope: Scope, id: string): void {
  removeRow(scope, id);
  returnNews(scope, id);
  delete chatOf(scope).messageExtras[id];
}

export function releaseMessages(scope: Scope, ids: string[]): void {
  for (const id of ids) delete chatOf(scope).messageExtras[id];
}

/** Those that the agent has taken up in a turn that has not ended well. */
export const messagesOfTurn = ({
  messageExtras,
  takenUpAt,
}: Pick<Facts, 'messageExtras' | 'takenUpAt'>): string[] =>
  Object.keys(messageExtras).filter((id) => id in takenUpAt);

export const hasMessageToSend = (scope: Scope): boolean =>
  queuedMessages(scope).some(({ paused }) => !paused);

export function canSend(scope: Scope): boolean {
  const agent = agentOf(scope);
  return agent?.phase === 'ready' && !agent.outdated && !isEditorBusy(scope);
}

export const isWithAgent = (scope: Scope, id: string): boolean =>
  agentOf(scope)?.handedOver.includes(id) ?? false;

export function sendQueue(scope: Scope): void {
  const queued = queuedMessages(scope);
  if (queued.length === 0) return;
  const agent = agentOf(scope);
  let open = canSend(scope) && !isHeld(scope, 'queue');
  for (const row of queued) {
    if (row.paused && !isWithAgent(scope, row.id)) returnNews(scope, row.id);
    if (agent && !row.paused && !isWithAgent(scope, row.id)) {
      open &&= !awaitsMentions(scope, row);
      if (open) handOver(scope, agent, row);
    }
    row.held = isWithAgent(scope, row.id) ? null : row.paused ? 'paused' : whyHeld(scope);
  }
}

function whyHeld(scope: Scope): UserRow['held'] {
  if (isEditorBusy(scope)) return 'compiling';
  return agentOf(scope) || hasRoomForAgent(scope) ? 'cliDown' : 'noRoom';
}

function handOver(scope: Scope, agent: AgentState, { id, text, attachments = [] }: UserRow): void {
  if (!isInTurn(scope)) agent.quietSince = scope.state.now;
  agent.handedOver.push(id);
  const extras = chatOf(scope).messageExtras[id];
  // A slash command never reaches the model.
  if (extras && !extras.news && !text.startsWith('/')) extras.news = takeNews(scope);
  scope.agent.send(scope, id, { text, attachments, images: [], news: null, ...extras });
}

/**
 * The agent drops a message that an earlier process has run, and says nothing of it. That shows only when a
 * later message starts, or when it goes idle without a turn. So this takes those before it too.
 */
export function markTakenUp(scope: Scope, agent: AgentState, upTo: string): void {
  const chat = chatOf(scope);
  const ids = agent.handedOver.splice(0, agent.handedOver.indexOf(upTo) + 1);
  // Another build may have sent what this one would have held.
  const wasHeld = ids.length === 0 && isFromAnotherBuild(scope) && queuedMessage(scope, upTo);
  for (const id of wasHeld ? [upTo] : ids) {
    agent.hadTurn = true;
    agent.interrupting = false;
    chat.takenUpAt[id] = scope.state.seq;
    chat.messageExtras[id]?.images.splice(0);
    chat.messageExtras[id]?.files?.splice(0);
    publish(scope, 'messageTakenUp', { id });
    const message = queuedMessage(scope, id);
    if (!message) continue;
    removeRow(scope, id);
    delete message.paused;
    addRow(scope, { ...message, queued: false, held: null });
  }
}
