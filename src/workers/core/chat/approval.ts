// Which calls the user's level approves without a card.
import type { Settings } from '../../../bridge/view.ts';
import type { UnityTool } from '../tools/tool.ts';

/** `tool` is undefined for any but the panel's own. Plan mode would mean nothing if it were approved away. */
export function levelCovers(
  level: Settings['autoApprove'],
  tool: UnityTool | undefined,
  mode: string | null,
): boolean {
  if (level === 'ask') return false;
  if (tool?.readOnly) return true;
  if (mode === 'plan' || level === 'readOnly') return false;
  if (level === 'undoable') return tool?.undoable ?? false;
  return level === 'all' || tool !== undefined;
}

/** For the model. */
export function denialText(
  { reason }: { reason: string },
  what = 'The user denied this tool call.',
): string {
  return reason.trim() ? `${what} Their reason: ${reason.trim()}` : what;
}
