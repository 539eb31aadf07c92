import { emit, pendingJobs } from '../kernel/outbox.ts';
import type { Effect } from '../kernel/state.ts';
import type { JobHandle } from './context.ts';
import type { JobKind } from './feature.ts';
import type { Scope } from './scope.ts';

export function startJob<Input>(scope: Scope, job: JobHandle<Input>, input: Input): void {
  const { kind } = job;
  const feature = scope.features.job(kind).feature.name;
  emit(scope, {
    type: 'job',
    chat: scope.chatId,
    feature,
    kind,
    subject: job.subject(input),
    input,
  });
}

export const isJobRunning = ({ state, chatId }: Scope, { kind }: JobHandle, subject?: string) =>
  pendingJobs(state).some(
    (job) => job.kind === kind && job.chat === chatId && job.subject === (subject ?? job.subject),
  );

/** What calls this effect off. */
export const whatEnds = ({ features }: Scope, effect: Effect): JobKind['endsWith'] =>
  (effect.type === 'job' ? features.job(effect.kind).part.endsWith : undefined) ?? 'host';
