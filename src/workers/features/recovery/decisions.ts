// Pure functions that decide whether to continue automatically after a compile or an interruption.
import type { CompileResult } from '../../../bridge/editor-messages.ts';

const SECOND = 1000;
export const CONTINUATION_PATIENCE_MS = 60 * SECOND;
export const COMPILE_REPORT_LIFE_MS = 300 * SECOND;

/** A script commit moved files, and its turn has not heard how the compile went. */
export interface CompileReport {
  /** Null until the import, which may wait for the end of the turn or of Play mode. */
  importedAt: number | null;
  /** The time since which the report has waited with no compile or reload under way. */
  idleSince?: number | null;
  result: CompileResult | null;
}

export function decideCompileContinuation(facts: {
  report: CompileReport;
  now: number;
  enabled: boolean;
  suspended: boolean;
  /** A turn is running, or Unity has yet to load what it compiled. */
  busy: boolean;
}): 'send' | 'off' | 'wait' | 'expired' | 'drop' {
  const { importedAt, idleSince = importedAt, result } = facts.report;
  if (facts.suspended) return 'drop';
  if (idleSince !== null && facts.now - idleSince >= COMPILE_REPORT_LIFE_MS) {
    return facts.enabled ? 'expired' : 'drop';
  }
  if (!result || facts.busy) return 'wait';
  return facts.enabled ? 'send' : 'off';
}

export function decideInterruptionContinuation(facts: {
  turnWasRunning: boolean;
  stoppedByUser: boolean;
  enabled: boolean;
  suspended: boolean;
  slotTaken: boolean;
}): 'send' | 'off' | 'nothing' {
  const { turnWasRunning, stoppedByUser, suspended, slotTaken } = facts;
  if (!turnWasRunning || stoppedByUser || suspended || slotTaken) return 'nothing';
  return facts.enabled ? 'send' : 'off';
}
