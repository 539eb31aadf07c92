// Decides when a draft receipt becomes a row, and how long that row follows later compiles and runs.
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import type { ReceiptRow } from '../../../bridge/view.ts';
import { advanceCommands, awaitsScan, endWatch } from './commands.ts';
import { followProof, noteCompile } from './proof.ts';
import { latestReceipt, type ReceiptsContext } from './state.ts';
import { readValuesIfStale } from './values.ts';

/** For a chat that is not open, a compile that comes later than this is taken to be about something else. */
const COMPILE_FOLLOWS_WITHIN_MS = 300_000;

function stopIfLongAside({ chat, facts }: ReceiptsContext): void {
  if (!chat.latest || chat.latest.draft || facts.isOpen) return;
  if (facts.now - chat.latest.scriptsChangedAt > COMPILE_FOLLOWS_WITHIN_MS) chat.latest = null;
}

export function onCompiled(ctx: ReceiptsContext, result: CompileResult): void {
  stopIfLongAside(ctx);
  noteCompile(ctx, result);
}

/** A receipt can end up empty, as when one command made a file and another removed it. */
const isEmpty = ({ files, changes, byCommands, values }: ReceiptRow): boolean =>
  !values && [files, changes, byCommands?.files ?? []].every(({ length }) => length === 0);

function closeTurn(ctx: ReceiptsContext): void {
  const { chat } = ctx;
  const draft = chat.latest?.draft;
  const byCommands = endWatch(ctx, draft?.files ?? []);
  if (chat.latest && draft) {
    const row = { ...draft, ranCommands: chat.turnRanCommands, ...byCommands };
    chat.latest.draft = null;
    if (isEmpty(row)) chat.latest = null;
    else ctx.rows.add(row);
  }
  chat.turnRanCommands = false;
}

export function advanceReceipt(ctx: ReceiptsContext): void {
  stopIfLongAside(ctx);
  advanceCommands(ctx);
  const { chat, facts } = ctx;
  const hasTurn = Boolean(chat.latest?.draft) || chat.turnRanCommands || chat.watch !== null;
  if (hasTurn && !facts.working && !facts.isHeld('files') && !awaitsScan(ctx)) closeTurn(ctx);
  readValuesIfStale(ctx);
  const { latest } = chat;
  if (!latest) return;
  followProof(ctx, latest);
  // What happens from here on is another chat's doing, once this one's own scripts have compiled.
  if (!facts.isOpen && !latest.draft && latestReceipt(ctx)?.compiled !== 'notYet')
    chat.latest = null;
}
