import { resultOf } from '../../core/editor/requests.ts';
import { NO_DATA, after, defineFeature, defineIntent, moveTimes } from '../../core/feature.ts';
import { considerCompileReport, onCompileResult } from './compile-report.ts';
import {
  DIAGNOSTICS_PATIENCE_MS,
  cancelContinuation,
  composeContinuation,
  isUnwritten,
  onContinue,
  settleContinuation,
} from './continuation.ts';
import { COMPILE_REPORT_LIFE_MS, CONTINUATION_PATIENCE_MS } from './decisions.ts';
import { findSavedJob } from './forgotten.ts';
import { isRecoveryDue, recover } from './recover.ts';
import { recoverySlice, type RecoveryContext } from './state.ts';

function sendNothingMore(ctx: RecoveryContext): void {
  ctx.chat.compileReport = null;
  cancelContinuation(ctx);
}

function freeSlot({ chat }: RecoveryContext, { id }: { id: string }): void {
  if (chat.continuation?.messageId === id) chat.continuation = null;
}

export const recoveryFeature = defineFeature({
  name: 'recovery',
  chat: recoverySlice,
  jobs: [findSavedJob],
  intents: {
    continue: defineIntent(NO_DATA, onContinue),
    dismissInterruption: defineIntent(NO_DATA, (ctx: RecoveryContext) => {
      ctx.chat.interruption = null;
      if (ctx.chat.continuation?.reason !== 'compile') cancelContinuation(ctx);
    }),
  },
  outcomes: {
    diagnostics({ chat: { continuation } }, outcome) {
      if (continuation) continuation.diagnostics ??= resultOf('diagnostics', outcome) ?? null;
    },
  },
  on: {
    clockJumped({ chat }, { by }) {
      moveTimes(chat.continuation, by, 'since', 'askedAt');
      moveTimes(chat.compileReport, by, 'idleSince');
    },
    agentLost: ({ chat, facts }, loss) =>
      void (chat.loss = { ...loss, editorSession: facts.editor.session }),
    stoppedByUser(ctx) {
      if (ctx.chat.loss) ctx.chat.loss.stoppedByUser = true;
      sendNothingMore(ctx);
    },
    turnRegained(ctx, { ended }) {
      const { interruption } = ctx.chat;
      if (interruption) Object.assign(interruption, { droppedTools: [], unknownCalls: [] });
      if (!ended) return;
      ctx.chat.interruption = null;
      sendNothingMore(ctx);
    },
    rewindStarted: sendNothingMore,
    rewound({ chat }, { conversation }) {
      if (conversation) chat.interruption = null;
    },
    messageTakenUp(ctx, message) {
      ctx.chat.interruption = null;
      freeSlot(ctx, message);
    },
    messageWithdrawn: freeSlot,
    // After an update, an automatic message that the earlier build queued must not be sent.
    hostLost(ctx, { updated }) {
      for (const row of updated ? [...ctx.facts.rows] : []) {
        if (row.kind === 'user' && row.queued && row.fromPanel) ctx.queue.remove(row.id);
      }
    },
    scriptsApproved: ({ chat }) => void (chat.compileReport = { importedAt: null, result: null }),
    importStarted({ chat, facts }) {
      if (chat.compileReport) chat.compileReport.importedAt ??= facts.now;
    },
    compiled: (ctx, { result }) => onCompileResult(ctx, result),
    importEnded: (ctx, { result }) => onCompileResult(ctx, result),
    commitSettled: ({ chat }) => void (chat.compileReport = null),
  },
  advance(ctx) {
    if (isRecoveryDue(ctx)) recover(ctx);
    if (ctx.chat.loss) return;
    settleContinuation(ctx);
    considerCompileReport(ctx);
    composeContinuation(ctx);
  },
  holds: {
    launch: ({ chat }) => chat.loss !== null,
    turn: ({ chat }) => chat.loss?.turnWasRunning === true || chat.continuation !== null,
    queue: (ctx) => isUnwritten(ctx) || ctx.isRunning(findSavedJob),
    host: ({ chat }) => chat.compileReport !== null,
  },
  deadlines: ({ chat: { continuation, compileReport } }) => [
    after(continuation?.since, CONTINUATION_PATIENCE_MS),
    after(continuation?.askedAt, DIAGNOSTICS_PATIENCE_MS),
    after(compileReport?.idleSince, COMPILE_REPORT_LIFE_MS),
  ],
  view: ({ chat: { interruption, continuation } }) => ({
    interruption: interruption && { cause: interruption.cause, continuing: continuation !== null },
  }),
});
