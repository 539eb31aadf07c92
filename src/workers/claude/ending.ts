// How a CLI process is stopped or replaced.
import type { SetupProblem } from '../../bridge/view.ts';
import { addNote } from '../core/chat/rows.ts';
import { agentOf, isInTurn, isOpen, listeningAgent } from '../core/chat/state.ts';
import { releaseAgent } from '../core/chat/turn.ts';
import { awakeChats, type Scope } from '../core/scope.ts';
import { callOff } from '../kernel/outbox.ts';
import { signInCommand } from './launch/terminal-commands.ts';
import { installOf, sessionOf, setupOf } from './state.ts';
import { interruptAndClose, writeRequest } from './stdin.ts';

export const LAUNCH_CHECK = 'checkLaunch';

export function interrupt(scope: Scope): void {
  const agent = agentOf(scope);
  if (agent?.phase !== 'ready' || !isInTurn(scope)) return;
  agent.interrupting = true;
  writeRequest(scope, { subtype: 'interrupt', cancel_queued: true });
}

export function endCli(scope: Scope): void {
  const agent = listeningAgent(scope);
  if (!agent) return;
  const cutShort = agent.busy && !setupOf(scope);
  releaseAgent(scope, agent);
  if (cutShort) addNote(scope, 'stopped');
  interruptAndClose(scope);
}

/** A check that is under way may have read what no longer holds. The next event starts another. */
export function callOffLaunchCheck({ state }: Scope): void {
  callOff(state, (effect) => effect.type === 'job' && effect.kind === LAUNCH_CHECK);
}

/** A chat that is not open gets a CLI only when it has work for one. */
export function wantCli(scope: Scope): void {
  if (isOpen(scope)) installOf(scope).wanted = true;
}

/** Replaces this chat's CLI, with its launch checked afresh. A running turn is left to finish first. */
export function restartCli(scope: Scope): void {
  const [agent, session] = [agentOf(scope), sessionOf(scope)];
  installOf(scope).setup = null;
  session.problem = null;
  session.deaths.count = 0;
  wantCli(scope);
  callOffLaunchCheck(scope);
  if (agent?.phase === 'starting') endCli(scope);
  else if (agent) agent.outdated = true;
}

/** For a change to what every CLI reads when it starts. */
export function restartEveryCli(scope: Scope): void {
  for (const chat of awakeChats(scope)) restartCli(chat);
}

export function giveUp(scope: Scope, problem: SetupProblem): void {
  if (problem.kind === 'resumeFailed') sessionOf(scope).problem = problem;
  else installOf(scope).setup = problem;
  endCli(scope);
}

const cliPath = (scope: Scope): string => installOf(scope).install?.path ?? '';

export const signedOut = (scope: Scope): SetupProblem => ({
  kind: 'signedOut',
  path: cliPath(scope),
  command: signInCommand(cliPath(scope), scope.host.platform),
});

export const broken = (scope: Scope, detail: string): SetupProblem => ({
  kind: 'cliBroken',
  path: cliPath(scope),
  detail,
});
