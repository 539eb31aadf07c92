// What a page journals, and how it reaches its owner.
import { take } from '../base/lists.ts';
import { wake } from '../core/chat/switching.ts';
import type { Registry } from '../core/registry.ts';
import { isFromAnotherBuild, type Scope } from '../core/scope.ts';
import { PageRecord, isResultOf } from '../kernel/records.ts';
import type { Effect, PendingJob } from '../kernel/state.ts';

/** Throws for an intent that no feature takes, or that is not of its schema. */
export function recordOfIntent(
  features: Registry,
  chat: string,
  { type: kind, ...data }: { type: string },
): PageRecord {
  const { feature, part } = features.intent(kind);
  part.data.parse(data);
  return { chat, feature: feature.name, kind, data };
}

export const recordOfResult = (job: PendingJob, data: unknown): PageRecord => {
  const { chat, feature, kind, subject } = job;
  return { chat, feature, kind, subject, data };
};

/** `settled` is the effect that has the record's id. */
export function onRecord(
  scope: Scope,
  id: string,
  body: string,
  settled: Effect | undefined,
): void {
  const record = PageRecord.parse(JSON.parse(body));
  const { kind, subject, data } = record;
  // Another build's ids mean nothing here, and its result counts even if this build did not ask for the job.
  const isForeign = isFromAnotherBuild(scope);
  if (isForeign) take(scope.state.outbox, (job) => job.type === 'job' && isResultOf(job, record));
  const chat = wake(scope, record.chat);
  if (!chat) return;
  // The owner is found by the record's kind, which no two features share, so that a later build may move the kind to
  // another feature.
  if (subject === undefined) {
    const { feature, part } = scope.features.intent(kind);
    return part.run(chat.contextOf(chat, feature), part.data.parse(data), id);
  }
  const { feature, part } = scope.features.job(kind);
  const job = { id, subject, awaited: isForeign || settled !== undefined };
  part.done?.(chat.contextOf(chat, feature), part.result.parse(data), job);
}
