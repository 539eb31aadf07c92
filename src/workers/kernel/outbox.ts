import { takeAll } from '../base/lists.ts';
import { nextId } from './ids.ts';
import type { Effect, PendingJob, State, Step } from './state.ts';

type WithoutId<T> = T extends unknown ? Omit<T, 'id'> : never;

export function emit(step: Step, effect: WithoutId<Effect>): string {
  const id = nextId(step, effect.type === 'job' ? effect.kind : effect.type);
  step.state.outbox.push({ ...effect, id });
  return id;
}

export const pendingJobs = ({ outbox }: State): PendingJob[] =>
  outbox.filter((effect) => effect.type === 'job');

export function callOff(state: State, matches: (effect: Effect) => boolean): void {
  takeAll(state.outbox, matches);
}
