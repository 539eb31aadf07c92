// There is one editor, so the chats take turns at whatever changes it. Reads need no turn.
import { chatOf } from '../chat/state.ts';
import { isHeld } from '../holds.ts';
import { awakeChats, isFromAnotherBuild, type Scope } from '../scope.ts';
import { runningLate, toolsOf, type OpenCall } from '../tools/state.ts';
import { LONGEST_WAIT_MS } from './patience.ts';
import { editorOf, type PanelCall } from './state.ts';

/** A card may wait for hours, so its call gives the editor up until it is answered. */
const isUnderWay = (chat: Scope, { id, takesTurn, parked }: OpenCall): boolean =>
  takesTurn === true && !parked && !chatOf(chat).cards.some(({ call }) => call?.id === id);

export const panelCallsOf = (chat: Scope): PanelCall[] =>
  editorOf(chat).panelCalls.filter((asked) => asked.chat === chat.chatId);

/**
 * Such a call has no time-out, so an editor that has gone or hangs must not keep other chats waiting for good.
 * Another build's outcomes may have other ids, which would leave its calls under way for the rest of a replay.
 */
const hasPanelCallUnderWay = (chat: Scope): boolean =>
  editorOf(chat).link !== 'away' &&
  !isFromAnotherBuild(chat) &&
  panelCallsOf(chat).some(
    ({ tookTurnAt = -Infinity }) => chat.state.now < tookTurnAt + LONGEST_WAIT_MS,
  );

export const hasEditor = (chat: Scope): boolean =>
  editorOf(chat).playedBy === chat.chatId ||
  toolsOf(chat).calls.some((call) => isUnderWay(chat, call)) ||
  runningLate(chat).some(({ since }) => chat.state.now < since + LONGEST_WAIT_MS) ||
  hasPanelCallUnderWay(chat) ||
  isHeld(chat, 'editor');

const parkedSince = (chat: Scope): number =>
  Math.min(
    ...toolsOf(chat).calls.map(({ parked }) => parked?.since ?? Infinity),
    ...panelCallsOf(chat).map((asked) => asked.parkedSince ?? Infinity),
  );

/** The chat that has the editor, or else one that has waited for it longer. */
export function chatAheadOf(scope: Scope): Scope | undefined {
  const others = awakeChats(scope).filter(({ chatId }) => chatId !== scope.chatId);
  if (others.length === 0 || hasEditor(scope)) return undefined;
  return others.find(hasEditor) ?? others.find((chat) => parkedSince(chat) < parkedSince(scope));
}

export const waitsForEditor = (scope: Scope): boolean =>
  (parkedSince(scope) < Infinity || isHeld(scope, 'queuesForEditor')) &&
  chatAheadOf(scope) !== undefined;

/** True if the call has to wait. `allowed` is the answer to its card, which its tool hears when the turn comes. */
export function parkIfTaken(
  scope: Scope,
  call: OpenCall,
  allowed?: NonNullable<OpenCall['parked']>['allowed'],
): boolean {
  // It must not count as under way while the question is asked.
  call.parked = { since: scope.state.seq, ...(allowed && { allowed }) };
  if (call.takesTurn && chatAheadOf(scope)) return true;
  delete call.parked;
  return false;
}

/** Play that a chat's call has started is that chat's, until its turn ends. */
export function followPlay(scope: Scope, playing: boolean): void {
  const editor = editorOf(scope);
  if (!playing) editor.playedBy = null;
  else if (!editor.facts?.playing)
    editor.playedBy =
      awakeChats(scope).find((chat) => chatOf(chat).agent?.busy && hasEditor(chat))?.chatId ?? null;
}
