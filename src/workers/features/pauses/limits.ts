// The user's limits on a turn. It is paused between two steps, so that none is left half done.
import type { PauseContext } from './state.ts';

/** The agent may look up its plan's limits for each answer, so it is not asked at every step. */
const ASKS_FOR_COST_EVERY_MS = 2000;

export function countTime({ chat: { used }, facts }: PauseContext): void {
  const isWorking = facts.inTurn && !facts.asking;
  if (isWorking === (used.workingSince !== null)) return;
  used.workedMs += facts.now - (used.workingSince ?? facts.now);
  used.workingSince = isWorking ? facts.now : null;
}

export function askForCost(ctx: PauseContext): void {
  const { chat, facts } = ctx;
  if (facts.settings.turnCostUsd === 0 || facts.now - chat.used.askedAt < ASKS_FOR_COST_EVERY_MS)
    return;
  chat.used.askedAt = facts.now;
  ctx.agent.askForCost();
}

export function countCost(
  { chat: { used } }: PauseContext,
  { costUsd }: { costUsd: number },
): void {
  // A restarted agent may count from zero again.
  used.costUsd += Math.max(0, costUsd - (used.totalUsd ?? costUsd));
  used.totalUsd = costUsd;
}

export function pauseIfOverLimit(ctx: PauseContext): void {
  const { chat, facts } = ctx;
  const { workedMs, workingSince, costUsd } = chat.used;
  const { turnMinutes, turnCostUsd } = facts.settings;
  const minutes = (workedMs + facts.now - (workingSince ?? facts.now)) / 60_000;
  const isOver = (amount: number, limit: number): boolean => limit > 0 && amount >= limit;
  const cause = isOver(minutes, turnMinutes)
    ? 'time'
    : isOver(costUsd, turnCostUsd)
      ? 'cost'
      : null;
  if (cause === null) return askForCost(ctx);
  if (chat.pause) return;
  chat.pause = { cause, resetsAt: null, goesOnThen: false };
  ctx.agent.pause();
}
