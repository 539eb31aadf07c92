// Claude Code, as the core sees it.
import type { HostAccess } from '../base/host-channel.ts';
import { parentOf } from '../base/paths.ts';
import { chatOf } from '../core/chat/state.ts';
import type { Agent, Scope } from '../core/scope.ts';
import type { AgentFiles } from '../core/services.ts';
import { MCP_SERVER_NAME } from '../core/tools/tool-names.ts';
import { callOff } from '../kernel/outbox.ts';
import { endCli, interrupt, restartCli, wantCli } from './ending.ts';
import { answerHook } from './hooks.ts';
import { readRules } from './rules/rule-files.ts';
import { cliOf, installOf, sessionOf } from './state.ts';
import { writeRequest, writeResponse, writeUserMessage } from './stdin.ts';
import { toRows } from './transcripts/to-rows.ts';
import { rowBefore } from './transcripts/transcript-rows.ts';
import { Transcripts } from './transcripts/transcripts.ts';

function files(scope: Scope, host: HostAccess): AgentFiles {
  const { settingsFiles } = installOf(scope);
  const { rules: others } = sessionOf(scope);
  const transcripts = () => Transcripts.open(host, settingsFiles);
  const entriesOf = async (sessionId: string) => (await transcripts()).read(sessionId);
  return {
    userFolder: settingsFiles && parentOf(settingsFiles.userSettings, host.info),
    rules: async () => [...(settingsFiles ? await readRules(settingsFiles, host) : []), ...others],
    history: async (search, signal) => (await transcripts()).list(search, signal),
    rowsOf: async (sessionId) => toRows(await entriesOf(sessionId), host.info, scope.features),
    titleOf: async (sessionId) => (await transcripts()).titleOf(sessionId),
    savedOf: async (sessionId, messages) => (await transcripts()).savedOf(sessionId, messages),
    sessionWith: async (messages, orLatest) =>
      (await transcripts()).sessionWith(messages, orLatest),
    bringSessions: async (from) =>
      (await Transcripts.open(from, settingsFiles)).copyTo(await transcripts()),
    placeBefore: async (sessionId, message) => rowBefore(await entriesOf(sessionId), message),
  };
}

export const claudeAgent: Agent = {
  start: wantCli,
  restart: restartCli,
  interrupt,
  askForCost: (scope) => void writeRequest(scope, { subtype: 'get_usage' }, 'cost'),
  end: endCli,
  dropUnsent(scope) {
    const { process } = cliOf(scope);
    callOff(scope.state, (effect) => 'process' in effect && effect.process === process);
  },
  send: writeUserMessage,
  recall: (scope, message_uuid) =>
    void writeRequest(scope, { subtype: 'cancel_async_message', message_uuid }),
  answerHook,
  answerMcp: (scope, request, message) => writeResponse(scope, request, { mcp_response: message }),
  notifyMcp: (scope, message) =>
    void writeRequest(scope, { subtype: 'mcp_message', server_name: MCP_SERVER_NAME, message }),
  continuesSession: (scope, sessionId) =>
    chatOf(scope).sessionId === sessionId && !sessionOf(scope).resumeAt,
  files,
};
