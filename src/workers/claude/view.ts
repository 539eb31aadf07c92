// The CLI's part of what the page shows.
import type { Summary } from '../../bridge/view.ts';
import { chatOf } from '../core/chat/state.ts';
import { isHeld, isWorking } from '../core/holds.ts';
import type { Scope } from '../core/scope.ts';
import { isChecking } from './launch/launch.ts';
import { allowRules } from './rules/rule-list.ts';
import { stallsAt } from './silence.ts';
import { installOf, sessionOf, setupOf } from './state.ts';

function activityOf(scope: Scope): Summary['activity'] {
  const { agent, cards } = chatOf(scope);
  if (setupOf(scope)) return 'off';
  if (agent?.interrupting) return 'stopping';
  if (cards.length > 0) return 'waiting';
  // Also while a continuation waits for the CLI, so that Stop is at hand.
  if (isWorking(scope)) return 'working';
  if (agent?.phase === 'ready') return 'idle';
  const onItsWay = agent !== null || isChecking(scope) || isHeld(scope, 'launch');
  return onItsWay ? 'starting' : 'off';
}

export function claudeView(scope: Scope) {
  const { commands, models, rateLimits, mcpServers, install, ...rest } = installOf(scope);
  const setup = setupOf(scope);
  const { model, chosenModel, chosenEffort, context, usage, tasks, compacting, retry } =
    sessionOf(scope);
  const answered = rest.hasProjectCommands && setup?.kind !== 'trust' ? rest.trust : null;
  const offers = { commands, models, rateLimits, mcpServers };
  return {
    activity: activityOf(scope),
    retry,
    stalled: scope.state.now >= (stallsAt(scope) ?? Infinity),
    model: model ?? rest.model,
    session: { ...offers, chosenModel, chosenEffort, context, usage, tasks, compacting },
    cli: install,
    allowRules: allowRules(scope),
    rulesError: rest.ruleList?.error ?? null,
    setup,
    projectCommands: answered && (answered.load ? 'loaded' : 'skipped'),
  } satisfies Partial<Summary>;
}
