// A write that the guard has sent to a script's staged copy. A hook of the user's can undo a redirect that
// merely allows, and the write would then reach the script. So the panel's hook asks, and answers itself.
import { comparable, resolvePath } from '../base/paths.ts';
import type { AgentState } from '../core/chat/state.ts';
import type { Scope } from '../core/scope.ts';
import type { ControlRequest } from './frames.ts';
import { writeResponse } from './stdin.ts';

export const REDIRECT_REASON = 'Agent Panel stages this script';

/** False for a request that needs a card: another call's, or one that the user's own hook asks about. */
export function answerRedirected(
  scope: Scope,
  agent: AgentState,
  id: string,
  { tool_use_id: call = id, input, decision_reason: reason }: ControlRequest<'can_use_tool'>,
): boolean {
  const copy = agent.callFacts[call]?.redirect?.copy;
  if (copy === undefined) return false;
  const keyOf = (path: string): string => comparable(resolvePath(path, scope.host), scope.host);
  if (typeof input.file_path !== 'string' || keyOf(input.file_path) !== keyOf(copy)) {
    const message = `Another hook sent this write past the script's staged copy. Make it to ${copy} itself.`;
    writeResponse(scope, id, { behavior: 'deny', message });
    return true;
  }
  if (reason !== REDIRECT_REASON) return false;
  writeResponse(scope, id, { behavior: 'allow' });
  return true;
}
