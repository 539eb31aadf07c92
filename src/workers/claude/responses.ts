// The CLI's answers to the panel's requests.
import { chatOf, type AgentState } from '../core/chat/state.ts';
import { publish } from '../core/publish.ts';
import type { Scope } from '../core/scope.ts';
import { broken, giveUp, signedOut } from './ending.ts';
import type { FrameOf } from './frames.ts';
import { INITIALIZE_ID, isSignedOut } from './launch/start-up.ts';
import { RULES_ID, askCliForRules, onRulesInForce } from './rules/rule-list.ts';
import { askForStatus, onSessionResponse } from './session.ts';
import { cliOf, installOf } from './state.ts';
import { writeRequest } from './stdin.ts';
import { RENAME_ID, onTitleStored } from './titles.ts';
import { NO_USAGE, countUsage, usageFrom } from './usage.ts';

const USAGE_AT_START = 'usage-at-start';

export function onResponse(scope: Scope, agent: AgentState, frame: FrameOf<'control_response'>) {
  const { request_id, error, response: value = {} } = frame.response;
  if (request_id === RULES_ID && value.state) onRulesInForce(scope, value.state.rules);
  if (request_id === RENAME_ID) onTitleStored(scope);
  if (value.session) {
    const { total_cost_usd: costUsd, model_usage: byModel } = value.session;
    if (request_id !== USAGE_AT_START) publish(scope, 'costCounted', { costUsd });
    else if (byModel && !cliOf(scope).counted) countUsage(scope, usageFrom(byModel, costUsd));
  }
  onSessionResponse(scope, request_id, value, error);
  if (request_id !== INITIALIZE_ID) return;
  if (error !== undefined) return giveUp(scope, broken(scope, error));
  if (isSignedOut(value.account)) return giveUp(scope, signedOut(scope));
  agent.phase = 'ready';
  chatOf(scope).permissionMode = value.current_permission_mode ?? null;
  const { settingsFiles } = installOf(scope);
  if (settingsFiles && value.user_output_styles_dir)
    settingsFiles.userSettings = value.user_output_styles_dir.replace(/[^\\/]*$/, 'settings.json');
  askCliForRules(scope);
  askForStatus(scope);
  if (cliOf(scope).resuming) writeRequest(scope, { subtype: 'get_usage' }, USAGE_AT_START);
  else cliOf(scope).counted = NO_USAGE;
}
