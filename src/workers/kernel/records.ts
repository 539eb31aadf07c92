import { z } from 'zod';
import type { PendingJob } from './state.ts';

/** What a page puts in the journal: an intent, or the result of a job. Its owner has the schema of `data`. */
export const PageRecord = z.object({
  chat: z.string(),
  feature: z.string(),
  kind: z.string(),
  /** For a result: its job's subject. */
  subject: z.string().optional(),
  data: z.unknown(),
});
export type PageRecord = z.infer<typeof PageRecord>;

export const isResultOf = (
  job: PendingJob,
  { chat, feature, kind, subject }: PageRecord,
): boolean =>
  job.chat === chat && job.feature === feature && job.kind === kind && job.subject === subject;
