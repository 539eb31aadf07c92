// What the host says of a CLI process.
import type { LossCause } from '../../bridge/view.ts';
import { parseKnown } from '../base/parse-json.ts';
import { addNote } from '../core/chat/rows.ts';
import { agentOf, chatOf, listeningAgent } from '../core/chat/state.ts';
import { loseAgent } from '../core/chat/turn.ts';
import { awakeChats, shared, type Scope } from '../core/scope.ts';
import { broken } from './ending.ts';
import { Frame } from './frames.ts';
import { countDeath, isSuspended } from './launch/deaths.ts';
import { awaitsSpawn, beginProcess } from './launch/launch.ts';
import { INITIALIZE_ID, INITIALIZE_REQUEST } from './launch/start-up.ts';
import { onFrame } from './on-frame.ts';
import { cliOf, installOf, processState, sessionOf } from './state.ts';
import { interruptAndClose, writeRequest } from './stdin.ts';

const chatRunning = (scope: Scope, process: string): Scope | undefined =>
  awakeChats(scope).find((chat) => agentOf(chat) && cliOf(chat).process === process);

/** The journal has the last word: another build, which wrote it, may have chosen other ids. */
function chatStarting(scope: Scope, process: string): Scope {
  const awaiting = awakeChats(scope).find(awaitsSpawn);
  const chat = chatRunning(scope, process) ?? awaiting;
  if (chat) {
    Object.assign(cliOf(chat), { process, spawned: true });
    return chat;
  }
  beginProcess(scope, { process, spawned: true });
  return scope;
}

export function onSpawned(scope: Scope, process: string): void {
  writeRequest(chatStarting(scope, process), INITIALIZE_REQUEST, INITIALIZE_ID);
}

export function onSpawnFailed(scope: Scope, process: string, error: string): void {
  const chat = chatStarting(scope, process);
  if (listeningAgent(chat)) installOf(chat).setup = broken(chat, error);
  chatOf(chat).agent = null;
}

export function onOutput(scope: Scope, process: string, line: string): void {
  const chat = chatRunning(scope, process);
  const agent = chat && listeningAgent(chat);
  const frame = agent && parseKnown(Frame, line);
  if (chat && agent && frame) onFrame(chat, agent, frame);
}

export function onExit(
  scope: Scope,
  exit: { process: string; code: number; stderr: string },
): void {
  const chat = chatRunning(scope, exit.process);
  // A stop that the panel ordered is no death.
  if (!chat || !forgetProcess(chat, 'cli')) return;
  const detail = `exit ${exit.code}\n${exit.stderr}`.trim();
  addNote(chat, 'cliExited', detail);
  const session = sessionOf(chat);
  session.deaths = countDeath(session.deaths, chat.state.now);
  if (isSuspended(session.deaths)) session.problem = { kind: 'suspended', detail };
}

/** For a process that has gone. True if that was a loss. */
export function forgetProcess(scope: Scope, cause: LossCause): boolean {
  const agent = listeningAgent(scope);
  if (agent) loseAgent(scope, agent, cause);
  chatOf(scope).agent = null;
  Object.assign(sessionOf(scope), processState());
  return agent !== null;
}

export function onEditorReloading(scope: Scope): void {
  const agent = listeningAgent(scope);
  if (!agent || shared(scope, 'settings').onReload !== 'restart') return;
  loseAgent(scope, agent, 'reload');
  agent.phase = 'ending';
  interruptAndClose(scope);
}
