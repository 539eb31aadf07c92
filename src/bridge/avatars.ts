// What VRChat's SDK says of an avatar. Every name of a rank or a measure is the SDK's own.
import { z } from 'zod';

/** A count, a switch, or the size of the bounds. Null if the SDK did not give it. */
const Amount = z.union([z.number(), z.boolean(), z.array(z.number())]).nullable();

export const PlatformRank = z.object({
  rank: z.string(),
  /** The ranks, with the best first. */
  ranks: z.array(z.string()),
  /** `nextLimit` is the most that the next better rank allows. */
  measures: z.array(
    z.object({ name: z.string(), rank: z.string(), value: Amount, nextLimit: Amount }),
  ),
});
export type PlatformRank = z.infer<typeof PlatformRank>;

export const SyncedParameters = z.object({
  bits: z.int(),
  limit: z.int(),
  synced: z.array(z.object({ name: z.string(), type: z.string() })),
});
export type SyncedParameters = z.infer<typeof SyncedParameters>;

export const AvatarReport = z.object({
  /** False for any other object, such as an outfit, which is measured as it stands. */
  isAvatar: z.boolean(),
  /** The avatar was measured as NDMF builds it. */
  built: z.boolean(),
  pc: PlatformRank,
  mobile: PlatformRank,
  parameters: SyncedParameters.nullable(),
  buildProblems: z.array(z.string()),
  /** Each names a member that the SDK lacks, or that threw. */
  gaps: z.array(z.string()),
  path: z.string(),
});
export type AvatarReport = z.infer<typeof AvatarReport>;
