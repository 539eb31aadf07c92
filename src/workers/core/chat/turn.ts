// The end of a turn, and of the agent that ran it.
import type { LossCause } from '../../../bridge/view.ts';
import { takeAll } from '../../base/lists.ts';
import { callOff } from '../../kernel/outbox.ts';
import { askForSnapshot } from '../../kernel/state.ts';
import { whatEnds } from '../jobs.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { waitingCalls } from '../tools/state.ts';
import { attempt } from './rows.ts';
import { chatOf, type AgentState } from './state.ts';
import { endToolCall, endWriter, openToolRow } from './tool-rows.ts';

/** Leaves nothing in the transcript that looks as if it were still going on, but for open cards. */
export function endTurn(scope: Scope, agent: AgentState): void {
  publish(scope, 'turnEnded', {});
  const asking = chatOf(scope).cards.flatMap(({ call }) => call?.id ?? []);
  const isOver = (id: string): boolean => !asking.includes(id);
  for (const id of agent.writers.filter(isOver)) endWriter(scope, agent, id, 'cutOff');
  for (const id of Object.keys(agent.toolStartedAt).filter(isOver)) {
    const row = openToolRow(scope, id);
    if (row) endToolCall(scope, agent, row, 'stopped');
  }
  if (asking.length === 0) agent.callFacts = {};
  Object.assign(agent, { busy: false, interrupting: false, pausing: false });
  // So that the journal which a later build has to read is as short as can be.
  askForSnapshot(scope, 'ifCheap');
}

export function pauseTurn(scope: Scope): void {
  scope.agent.interrupt(scope);
  const { agent } = chatOf(scope);
  if (agent?.interrupting) agent.pausing = true;
}

/** For an agent that is gone or going: its cards go too, and their calls never ran. */
export function releaseAgent(scope: Scope, agent: AgentState): void {
  for (const { call } of takeAll(chatOf(scope).cards, (card) => card.call !== null)) {
    if (call) endWriter(scope, agent, call.id, false);
  }
  endTurn(scope, agent);
  Object.assign(agent, { phase: 'ending', handedOver: [] });
  callOff(
    scope.state,
    (effect) =>
      whatEnds(scope, effect) === 'agent' && 'chat' in effect && effect.chat === scope.chatId,
  );
}

/** For an end that nobody asked for. */
export function loseAgent(scope: Scope, agent: AgentState, cause: LossCause): void {
  // This comes before the teardown, so that the loss is on record even if the teardown fails.
  publish(scope, 'agentLost', {
    cause,
    turnWasRunning: agent.busy && agent.hadTurn,
    stoppedByUser: agent.interrupting,
    droppedTools: chatOf(scope).cards.flatMap(({ call }) => call?.tool ?? []),
    unknownCalls: waitingCalls(scope)
      .filter(({ request }) => request.session !== null && !request.changesNothing)
      .map(({ tool }) => tool),
  });
  attempt(scope, () => releaseAgent(scope, agent));
}
