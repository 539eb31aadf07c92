// The verdict on a playtest. It is green only if the editor measured the project as it is now.
import { msg, str } from '@lit/localize';
import type { PlaytestFailure } from '../../bridge/playtest.ts';
import type { ProofRow } from '../../bridge/proof.ts';
import type { IconName } from '../shared/icon.ts';

export type Tone = 'good' | 'bad' | 'unknown';
export const MARKS: Record<Tone, IconName> = { good: 'done', bad: 'failed', unknown: 'minus' };

/** These say nothing about the game. */
const INTERRUPTIONS: Partial<Record<PlaytestFailure['cause'], () => string>> = {
  cancelled: () => msg('It was stopped.'),
  playEnded: () => msg('Play mode ended before the last step.'),
  paused: () => msg('The game was paused.'),
  stalled: () => msg('The game stood still.'),
  reloaded: () => msg('Unity reloaded its scripts during the run.'),
  notStarted: () => msg('Unity did not enter Play mode.'),
};

export function verdictOf({ result, error, stale, profiles }: ProofRow): [Tone, string] {
  if (!result) return ['unknown', error === null ? msg('Playing…') : msg('Not run')];
  const { failure, checks } = result;
  if (failure && INTERRUPTIONS[failure.cause]) return ['unknown', msg('Not finished')];
  if (stale) return ['unknown', msg('Out of date')];
  if (failure) return ['bad', msg('Failed')];
  if (checks.length > 0) return ['good', msg('Passed')];
  return ['unknown', profiles ? msg('Measured') : msg('Nothing checked')];
}

/** Null for a failed expectation, which its own line tells. */
export function failureWords({ cause, step, frame, detail }: PlaytestFailure): string | null {
  if (cause === 'check') return null;
  if (cause === 'exception') return msg(str`An exception ended the run in frame ${frame}.`);
  return INTERRUPTIONS[cause]?.() ?? msg(str`Step ${step + 1} could not be carried out: ${detail}`);
}
