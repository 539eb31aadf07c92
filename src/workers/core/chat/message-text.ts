import type { Row } from '../../../bridge/view.ts';

/** How the panel's own messages begin, so that the agent's transcript tells them from the user's. */
export const PANEL_MESSAGE_START = 'This message is from Agent Panel, not typed by the user.';

export const titleOf = (text: string): string => /\S.{0,79}/u.exec(text)?.[0] ?? '';

export const titleOfChat = (rows: readonly Row[]): string =>
  titleOf(rows.find((row) => row.kind === 'user')?.text ?? '');
