// Which calls the user's level approves without a card.
import type { Settings } from '../../../bridge/view.ts';
import type { Reach } from '../context.ts';

/** Only a call of the panel's own tools has a `reach`. Plan mode would mean nothing if it were approved away. */
export function levelCovers(
  level: Settings['autoApprove'],
  reach: Reach | undefined,
  mode: string | null,
): boolean {
  if (level === 'ask') return false;
  if (reach === 'nothing') return true;
  if (mode === 'plan' || level === 'readOnly') return false;
  if (level === 'undoable') return reach === 'undoable';
  if (level === 'play') return reach === 'undoable' || reach === 'play';
  return level === 'all' || reach !== undefined;
}

/** For the model. */
export function denialText(
  { reason }: { reason: string },
  what = 'The user denied this tool call.',
): string {
  return reason.trim() ? `${what} Their reason: ${reason.trim()}` : what;
}
