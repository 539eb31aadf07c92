// Manages the one automatic message that may wait, from the decision to send it until the agent takes it up.
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import type { ContinueReason } from '../../../bridge/view.ts';
import { uuidOfEvent } from '../../core/chat/message-text.ts';
import { continueMessage } from './continue-message.ts';
import { CONTINUATION_PATIENCE_MS } from './decisions.ts';
import { findSavedJob } from './forgotten.ts';
import { suspended, type RecoveryContext } from './state.ts';

/** A blocked editor must not keep the turn from going on. */
export const DIAGNOSTICS_PATIENCE_MS = 5000;

export function queueContinuation(
  { chat, facts }: RecoveryContext,
  reason: ContinueReason | 'user',
  compile: CompileResult | null = null,
): void {
  chat.continuation = {
    reason,
    compile,
    since: facts.now,
    askedAt: null,
    diagnostics: null,
    messageId: null,
  };
}

export function onContinue(ctx: RecoveryContext): void {
  if (!ctx.chat.interruption || ctx.chat.continuation) return;
  if (suspended(ctx)) ctx.agent.restart();
  queueContinuation(ctx, 'user');
}

/** Withdraws a continuation that has waited too long, or that a suspension has ended. */
export function settleContinuation(ctx: RecoveryContext): void {
  const slot = ctx.chat.continuation;
  if (!slot || isWithAgent(ctx)) return;
  const { editorBusy, now } = ctx.facts;
  slot.since = editorBusy ? null : (slot.since ?? now);
  if (!suspended(ctx) && now - (slot.since ?? now) < CONTINUATION_PATIENCE_MS) return;
  cancelContinuation(ctx);
  ctx.note('continueWithdrawn', slot.reason === 'compile' ? 'compile' : 'interruption');
}

export function cancelContinuation(ctx: RecoveryContext): void {
  const id = ctx.chat.continuation?.messageId;
  if (id && !isWithAgent(ctx)) ctx.queue.remove(id);
  ctx.chat.continuation = null;
}

const isWithAgent = ({ chat, facts }: RecoveryContext): boolean =>
  facts.agent?.handedOver.includes(chat.continuation?.messageId ?? '') ?? false;

/** The queue waits while the automatic message is unwritten, so that this message goes out first. */
export const isUnwritten = ({ chat }: RecoveryContext): boolean =>
  chat.continuation?.messageId === null;

/** Unity is asked for its errors only when the message could go out, so that they are fresh. */
export function composeContinuation(ctx: RecoveryContext): void {
  const { chat, facts } = ctx;
  const slot = chat.continuation;
  if (!slot || slot.messageId || !facts.canSend || ctx.isRunning(findSavedJob)) return;
  // A new domain reports what it logged while loading before anything else.
  if (!slot.diagnostics && (!slot.compile || facts.editor.loading)) {
    if (slot.askedAt === null)
      ctx.callEditor({ method: 'diagnostics', args: {}, outlivesHost: true });
    slot.askedAt ??= facts.now;
    if (facts.now - slot.askedAt < DIAGNOSTICS_PATIENCE_MS) return;
  }
  const diagnostics = slot.compile ? { compile: slot.compile } : slot.diagnostics;
  const text = continueMessage(
    slot.reason === 'compile',
    chat.interruption,
    diagnostics,
    facts.editor,
  );
  if (slot.reason !== 'user') ctx.note('autoContinued', slot.reason);
  slot.messageId = uuidOfEvent(facts);
  ctx.queue.addFirst(slot.messageId, text);
}
