import type { Session } from '../../bridge/view.ts';
import type { Events } from '../core/events.ts';

/** What kind of failure ended a turn. `status` is the API's, which a lost connection does not have. */
export function failureOf(
  status: number | undefined,
  words: string,
  limits: Session['rateLimits'],
  now: number,
): Events['turnFailed'] {
  const reached = limits.filter(
    (limit) => limit.status === 'rejected' && (limit.resetsAt ?? Infinity) > now,
  );
  if (reached.length > 0 && (status ?? 429) === 429) {
    // All must have ended before a request can succeed.
    const last = Math.max(...reached.map(({ resetsAt }) => resetsAt ?? Infinity));
    return { cause: 'usageLimit', resetsAt: Number.isFinite(last) ? last : null };
  }
  return { cause: causeOf(status, words), resetsAt: null };
}

function causeOf(status: number | undefined, words: string): Events['turnFailed']['cause'] {
  if (status === 429) return 'rateLimit';
  if (status === 402 || /credit balance/i.test(words)) return 'billing';
  if (status !== undefined) return status >= 500 ? 'server' : 'other';
  return /connect|timed out|network/i.test(words) ? 'connection' : 'other';
}
