// When a CLI process starts and ends. A chat has at most one, so two never write one transcript.
import { hasMessageToSend } from '../../core/chat/queue.ts';
import { agentOf, chatOf, isInTurn, isOpen, newAgent } from '../../core/chat/state.ts';
import { defineJob, type EndedJob } from '../../core/feature.ts';
import { hasRoomForAgent, isHeld, isWorking } from '../../core/holds.ts';
import { startJob } from '../../core/jobs.ts';
import { publish } from '../../core/publish.ts';
import { awakeChats, shared, withScope, type Scope } from '../../core/scope.ts';
import { emit, pendingJobs } from '../../kernel/outbox.ts';
import { LAUNCH_CHECK, endCli } from '../ending.ts';
import { Cli, cliOf, installOf, processState, sessionOf, setupOf } from '../state.ts';
import { LaunchCheck, checkLaunch } from './check-launch.ts';
import { CLI_ENVIRONMENT, UNREAD_FIELDS, cliArguments } from './start-up.ts';
import { decideTrust, withItemsOf } from './trust.ts';

export const launchCheckJob = defineJob({
  kind: LAUNCH_CHECK,
  subject: () => '',
  result: LaunchCheck,
  run: (_input: null, { host }) => checkLaunch(host),
  done: withScope((scope, check: LaunchCheck, { awaited }: EndedJob) => {
    if (!awaited) return;
    const { settings, settingsError, isNewer } = check;
    publish(scope, 'settingsRead', { settings, settingsError, isNewer });
    // Another build may have called off the check that led to it. If so, it was never started.
    for (const chat of awakeChats(scope).filter(awaitsSpawn)) chatOf(chat).agent = null;
    // The chat that asked comes first, so that any build reads from the journal whose process this is.
    const next = nextToLaunch(scope, [scope]) ?? nextToLaunch(scope);
    if (next) launch(next, check);
  }),
});

export const isChecking = ({ state }: Scope): boolean =>
  pendingJobs(state).some(({ kind }) => kind === LAUNCH_CHECK);

export const awaitsSpawn = (chat: Scope): boolean => agentOf(chat) !== null && !cliOf(chat).spawned;

const hasWork = (chat: Scope): boolean => isWorking(chat) || hasMessageToSend(chat);

const lacksCli = (chat: Scope): boolean =>
  !agentOf(chat) && !setupOf(chat) && !isHeld(chat, 'launch');

const waitsForCli = (chat: Scope): boolean => lacksCli(chat) && hasWork(chat);

/** A turn that was cut off goes first, and an open chat with nothing to send last. */
function nextToLaunch(scope: Scope, among = awakeChats(scope)): Scope | undefined {
  if (!hasRoomForAgent(scope)) return undefined;
  const chats = among.filter(lacksCli);
  const { wanted } = installOf(scope);
  return chats.find(isWorking) ?? chats.find(hasWork) ?? (wanted ? chats.find(isOpen) : undefined);
}

/** The open chat's CLI stays ready for its next message, unless another chat needs the room. */
const isSpare = (scope: Scope): boolean =>
  !hasWork(scope) &&
  (!isOpen(scope) || (!hasRoomForAgent(scope) && awakeChats(scope).some(waitsForCli)));

export function advanceCli(scope: Scope): void {
  const agent = agentOf(scope);
  if (agent && ((agent.outdated && !isInTurn(scope)) || isSpare(scope))) endCli(scope);
  // One start at a time, so that the journal tells whose process each is.
  if (agent || isChecking(scope) || awakeChats(scope).some(awaitsSpawn)) return;
  if (nextToLaunch(scope)?.chatId === scope.chatId) startJob(scope, launchCheckJob, null);
}

function launch(
  scope: Scope,
  { cli: found, project, settingsFiles, surroundings }: LaunchCheck,
): void {
  const install = installOf(scope);
  // Only a running CLI tells where the user's settings are, and other chats need that while this one starts.
  const userSettings = install.settingsFiles?.userSettings;
  install.settingsFiles = settingsFiles && {
    ...settingsFiles,
    ...(userSettings && { userSettings }),
  };
  install.hasProjectCommands = project.commands.length > 0;
  if (isOpen(scope)) install.wanted = false;
  if ('kind' in found) return void Object.assign(install, { install: null, setup: found });
  install.install = { path: found.path, version: found.version };
  install.trust = withItemsOf(install.trust, project);
  const decision = decideTrust(project, install.trust);
  const { restrictions = { deny: [], ask: [] }, ...listed } = project;
  if (decision === 'ask') {
    install.setup = { kind: 'trust', ...listed, changed: install.trust !== null };
    return;
  }
  const [{ sessionId, permissionMode }, { resumeAt, chosenMode, chosenModel, chosenEffort }] = [
    chatOf(scope),
    sessionOf(scope),
  ];
  const session = { sessionId, permissionMode, resumeAt, chosenMode, chosenModel, chosenEffort };
  const loadsProject = decision === 'load';
  const skipped = loadsProject ? null : restrictions;
  const args = [
    ...found.args,
    ...cliArguments(session, skipped, shared(scope, 'settings'), surroundings),
  ];
  const process = emit(scope, {
    type: 'spawn',
    file: found.file,
    args,
    env: CLI_ENVIRONMENT,
    unread: UNREAD_FIELDS,
  });
  beginProcess(scope, { process, resuming: sessionId !== null, loadsProject });
}

export function beginProcess(scope: Scope, cli: Partial<Cli>): void {
  chatOf(scope).agent = newAgent();
  Object.assign(sessionOf(scope), { ...processState(), cli: Cli.parse(cli) });
}
