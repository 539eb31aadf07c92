// How a call stands, as its row and an export say it.
import { msg } from '@lit/localize';
import type { Row, ToolRow } from '../../bridge/view.ts';
import type { IconName } from '../shared/icon.ts';
import { isSentBack, isSkipped, wasNotRun } from './call-words.ts';

type Status = ToolRow['status'] | 'queued' | 'sentBack' | 'skipped';

export const STATUSES: Record<Status, { icon: IconName; label: () => string }> = {
  running: { icon: 'running', label: () => msg('Running') },
  waiting: { icon: 'clock', label: () => msg('Waiting') },
  queued: { icon: 'clock', label: () => msg('Not started') },
  sentBack: { icon: 'rewind', label: () => msg('Sent back') },
  skipped: { icon: 'minus', label: () => msg('Skipped') },
  done: { icon: 'done', label: () => msg('Done') },
  failed: { icon: 'failed', label: () => msg('Failed') },
  denied: { icon: 'ban', label: () => msg('Denied') },
  stopped: { icon: 'stop', label: () => msg('Stopped') },
};

export function statusOf(row: ToolRow, queued: boolean): Status {
  if (wasNotRun(row)) return 'skipped';
  if (row.refused) return 'denied';
  if (isSentBack(row)) return 'sentBack';
  if (isSkipped(row)) return 'skipped';
  const stepWaits = (step: Row): boolean =>
    step.kind === 'tool' && (step.status === 'waiting' || !!step.agent?.rows.some(stepWaits));
  if (row.status === 'running' && stepWaits(row)) return 'waiting';
  return queued || row.waitsFor !== undefined ? 'queued' : row.status;
}
