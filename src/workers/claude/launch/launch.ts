// When a CLI process starts. There is at most one, so two never write one transcript.
import { queuedMessages } from '../../core/chat/rows.ts';
import { agentOf, chatListOf, chatOf, isInTurn, newAgent } from '../../core/chat/state.ts';
import { defineJob, type EndedJob } from '../../core/feature.ts';
import { anyAgent, isHeldAnywhere, isWorking } from '../../core/holds.ts';
import { startJob } from '../../core/jobs.ts';
import { publish } from '../../core/publish.ts';
import { awakeChats, inChat, shared, withScope, type Scope } from '../../core/scope.ts';
import { emit, pendingJobs } from '../../kernel/outbox.ts';
import { LAUNCH_CHECK, endCli } from '../ending.ts';
import { Cli, cliOf, installOf, sessionOf, sessionSlice } from '../state.ts';
import { LaunchCheck, checkLaunch } from './check-launch.ts';
import { CLI_ENVIRONMENT, cliArguments } from './start-up.ts';
import { decideTrust, withItemsOf } from './trust.ts';

export const launchCheckJob = defineJob({
  kind: LAUNCH_CHECK,
  subject: () => '',
  result: LaunchCheck,
  run: (_input: null, { host }) => checkLaunch(host),
  done: withScope((scope, check: LaunchCheck, { awaited }: EndedJob) => {
    if (!awaited) return;
    const { settings, settingsError, isNewer } = check;
    // Another chat may have been opened meanwhile.
    const open = inChat(scope, chatListOf(scope).open);
    publish(open, 'settingsRead', { settings, settingsError, isNewer });
    launch(open, check);
  }),
});

export const isChecking = ({ state }: Scope): boolean =>
  pendingJobs(state).some(({ kind }) => kind === LAUNCH_CHECK);

export function advanceCli(scope: Scope): void {
  const agent = agentOf(scope);
  if (agent) return agent.outdated && !isInTurn(scope) ? endCli(scope) : undefined;
  const { wanted, setup } = installOf(scope);
  if (chatListOf(scope).open !== scope.chatId || setup || isChecking(scope)) return;
  if (!wanted && !isWorking(scope) && queuedMessages(scope).length === 0) return;
  if (!anyAgent(scope) && !isHeldAnywhere(scope, 'launch')) startJob(scope, launchCheckJob, null);
}

function launch(
  scope: Scope,
  { cli: found, project, settingsFiles, surroundings }: LaunchCheck,
): void {
  // Another build may have called off the check that led to it. If so, it was never started.
  for (const chat of awakeChats(scope)) if (!cliOf(chat).spawned) chatOf(chat).agent = null;
  if (anyAgent(scope) || isHeldAnywhere(scope, 'launch')) return;
  const install = installOf(scope);
  const hasProjectCommands = project.commands.length > 0;
  Object.assign(install, { wanted: false, setup: null, settingsFiles, hasProjectCommands });
  if ('kind' in found) return void Object.assign(install, { install: null, setup: found });
  install.install = { path: found.path, version: found.version };
  install.trust = withItemsOf(install.trust, project);
  const decision = decideTrust(project, install.trust);
  const { restrictions = { deny: [], ask: [] }, ...listed } = project;
  if (decision === 'ask') {
    install.setup = { kind: 'trust', ...listed, changed: install.trust !== null };
    return;
  }
  const [{ sessionId, permissionMode }, { resumeAt, chosenMode, chosenModel }] = [
    chatOf(scope),
    sessionOf(scope),
  ];
  const session = { sessionId, permissionMode, resumeAt, chosenMode, chosenModel };
  const loadsProject = decision === 'load';
  const skipped = loadsProject ? null : restrictions;
  const args = [
    ...found.args,
    ...cliArguments(session, skipped, shared(scope, 'settings'), surroundings),
  ];
  const process = emit(scope, { type: 'spawn', file: found.file, args, env: CLI_ENVIRONMENT });
  beginProcess(scope, { process, resuming: sessionId !== null, loadsProject });
}

export function beginProcess(scope: Scope, cli: Partial<Cli>): void {
  chatOf(scope).agent = newAgent();
  Object.assign(sessionOf(scope), { ...sessionSlice.live(), cli: Cli.parse(cli) });
}
