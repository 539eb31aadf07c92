// The one recovery path, whatever ended the agent.
import { errorText } from '../../base/parse-json.ts';
import { considerCompileReport } from './compile-report.ts';
import { queueContinuation, settleContinuation } from './continuation.ts';
import { decideInterruptionContinuation } from './decisions.ts';
import { lookForForgotten } from './forgotten.ts';
import { suspended, type Loss, type RecoveryContext } from './state.ts';

export type RecoveryStep = (ctx: RecoveryContext, loss: Loss) => void;

/** The host has ended the old process and its descendants, so anything still addressed to it is dropped. */
const reapOrphans: RecoveryStep = (ctx) => ctx.agent.dropUnsent();

const resume: RecoveryStep = (ctx) => {
  ctx.agent.start();
  lookForForgotten(ctx);
};

const noteWhatWasDropped: RecoveryStep = (ctx, loss) => {
  if (!loss.turnWasRunning) return;
  if (loss.stoppedByUser) return ctx.note('stopped');
  const { droppedTools, unknownCalls } = loss;
  const editorChanged = ![null, ctx.facts.editor.session].includes(loss.editorSession);
  const cause = editorChanged ? 'editor' : loss.cause;
  ctx.chat.interruption = { cause, droppedTools, unknownCalls };
  ctx.note('interrupted', cause);
  for (const tool of droppedTools) ctx.note('permissionDropped', tool);
  for (const tool of unknownCalls) ctx.note('callUnknown', tool);
};

const considerInterruption: RecoveryStep = (ctx, { turnWasRunning, stoppedByUser }) => {
  const decision = decideInterruptionContinuation({
    turnWasRunning,
    stoppedByUser,
    enabled: ctx.facts.settings.autoContinueInterruptedTurn,
    suspended: suspended(ctx),
    slotTaken: ctx.chat.continuation !== null,
  });
  if (decision === 'send') queueContinuation(ctx, 'interruption');
  if (decision === 'off') ctx.note('autoContinueOff', 'interruption');
};

const sendQueue: RecoveryStep = (ctx) => ctx.queue.send();

export const RECOVERY_STEPS: RecoveryStep[] = [
  reapOrphans,
  settleContinuation,
  considerCompileReport,
  resume,
  noteWhatWasDropped,
  considerInterruption,
  sendQueue,
];

/**
 * Recovery waits for the editor to connect. Only then is its reload over, and a lost host can be
 * told from a restarted editor.
 */
export const isRecoveryDue = ({ chat: { loss }, facts }: RecoveryContext): boolean =>
  loss !== null &&
  facts.agent === null &&
  (loss.cause === 'cli' || facts.editor.link === 'connected');

/** A step that throws leaves a note, and does not keep the next one from running. */
export function recover(ctx: RecoveryContext, steps = RECOVERY_STEPS): void {
  const { loss } = ctx.chat;
  if (!loss) return;
  ctx.chat.loss = null;
  for (const step of steps) {
    try {
      step(ctx, loss);
    } catch (error) {
      ctx.note('internalError', errorText(error));
    }
  }
}
