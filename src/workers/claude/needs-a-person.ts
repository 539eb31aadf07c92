import type { ControlRequest } from './frames.ts';

const CONVERSATION_TOOLS = ['AskUserQuestion', 'ExitPlanMode'];

/** Questions, plans, the CLI's safety checks, the user's `ask` rules, and what a hook asks about. */
export function needsAPerson(request: ControlRequest<'can_use_tool'>): boolean {
  const { decision_reason_type: reason = '', permission_suggestions: suggestions } = request;
  return (
    CONVERSATION_TOOLS.includes(request.tool_name) ||
    request.requires_user_interaction === true ||
    ['safetyCheck', 'rule', 'hook'].includes(reason) ||
    request.matched_ask_rule !== undefined ||
    // In a compound command, only these two tell a safety check and an `ask` rule from the rest.
    request.classifier_approvable !== undefined ||
    (reason === 'subcommandResults' && suggestions === undefined)
  );
}
