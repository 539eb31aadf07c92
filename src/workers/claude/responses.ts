// The CLI's answers to the panel's requests.
import { chatOf, type AgentState } from '../core/chat/state.ts';
import { publish } from '../core/publish.ts';
import type { Scope } from '../core/scope.ts';
import { broken, giveUp, signedOut } from './ending.ts';
import type { FrameOf } from './frames.ts';
import { INITIALIZE_ID, isSignedOut } from './launch/start-up.ts';
import { RULES_ID, askCliForRules, onRulesInForce } from './rules/rule-list.ts';
import { askForStatus, onSessionResponse } from './session.ts';
import { installOf } from './state.ts';

export function onResponse(scope: Scope, agent: AgentState, frame: FrameOf<'control_response'>) {
  const { request_id, error, response: value = {} } = frame.response;
  if (request_id === RULES_ID && value.state) onRulesInForce(scope, value.state.rules);
  if (value.session) publish(scope, 'costCounted', { costUsd: value.session.total_cost_usd });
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
}
