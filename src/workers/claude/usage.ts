// A chat's usage, over all its processes. A resumed one counts on from whatever the last one had saved.
import type { Scope } from '../core/scope.ts';
import { cliOf, sessionOf, type Usage } from './state.ts';

type ByModel = Record<string, Record<string, unknown>>;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, costUsd: 0 };

export function usageFrom(byModel: ByModel, costUsd: number): Usage {
  const sum = (...keys: string[]): number =>
    Object.values(byModel).reduce(
      (total, used) => total + keys.reduce((some, key) => some + (Number(used[key]) || 0), 0),
      0,
    );
  const inputTokens = sum('inputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens');
  return { inputTokens, outputTokens: sum('outputTokens'), costUsd };
}

/**
 * `total` is what this process has counted. Until it has said what it started from, it is taken to have started
 * from the chat's total.
 */
export function countUsage(scope: Scope, total: Usage): void {
  const [session, cli] = [sessionOf(scope), cliOf(scope)];
  const usage = session.usage ?? { ...NO_USAGE };
  const counted = cli.counted ?? { ...usage };
  for (const key of ['inputTokens', 'outputTokens', 'costUsd'] as const)
    usage[key] += Math.max(0, total[key] - counted[key]);
  [session.usage, cli.counted] = [usage, total];
}
