// Tells the model how its commit compiled, when its turn ended before that was known.
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import { isCompilingOrReloading } from '../../core/editor/state.ts';
import { cancelContinuation, queueContinuation } from './continuation.ts';
import { decideCompileContinuation } from './decisions.ts';
import { suspended, type RecoveryContext } from './state.ts';

export function onCompileResult(
  { chat: { compileReport } }: RecoveryContext,
  result: CompileResult,
) {
  // The editor repeats its last result on connecting, which may be from before the import.
  if (compileReport && result.at >= (compileReport.importedAt ?? Infinity))
    compileReport.result = result;
}

export function considerCompileReport(ctx: RecoveryContext): void {
  const { chat, facts } = ctx;
  const { compileReport: report } = chat;
  if (!report) return;
  const waits = report.importedAt !== null && !isCompilingOrReloading(facts.editor);
  report.idleSince = waits ? (report.idleSince ?? facts.now) : null;
  const decision = decideCompileContinuation({
    report,
    now: facts.now,
    enabled: facts.settings.autoContinueAfterCompile,
    suspended: suspended(ctx),
    busy: facts.inTurn || facts.editorBusy,
  });
  if (decision === 'wait') return;
  chat.compileReport = null;
  if (decision === 'off') ctx.note('autoContinueOff', 'compile');
  if (decision === 'expired') ctx.note('continueWithdrawn', 'compile');
  if (decision !== 'send') return;
  // The compile report also mentions any interruption, so it may replace a message that waits to continue one.
  cancelContinuation(ctx);
  queueContinuation(ctx, 'compile', report.result);
}
