// What the guard is given, and what it decides. A judgement is journalled, so it is a stored format.
import { z } from 'zod';
import { Checkpoint } from '../../base/checkpoints.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { StagedBases } from '../../base/script-paths.ts';
import { StoredAskReason, StoredDiff } from '../../base/stored-shapes.ts';

export interface GuardedCall {
  tool: string;
  input: JsonObject;
  cwd: string;
  chat: string;
  /** Where the chat stages its scripts, and whether other chats are staging beside it. */
  lane: number;
  sharesStaging: boolean;
  scriptGate: boolean;
  approvesAll: boolean;
  planning: boolean;
  bases: StagedBases;
}

const Verdict = z.discriminatedUnion('decision', [
  z.object({ decision: z.literal('pass') }),
  z.object({ decision: z.literal('allow') }),
  StoredAskReason.extend({ decision: z.literal('ask') }),
  /** The call runs with `input`, which names the script's staged copy. */
  z.object({
    decision: z.literal('redirect'),
    input: z.record(z.string(), z.unknown()),
    hint: z.string(),
    diff: StoredDiff.nullable(),
  }),
  z.object({
    decision: z.literal('deny'),
    /** `scriptEdit`: a file tool's change of a script could not be staged. */
    cause: z.enum(['panelFolder', 'scriptGate', 'scriptEdit', 'assetId', 'openScene', 'error']),
    path: z.string().default(''),
    reason: z.string(),
  }),
]);
export type Verdict = z.infer<typeof Verdict>;
export type Denial = Extract<Verdict, { decision: 'deny' }>;

export const denial = (cause: Denial['cause'], path: string, reason: string): Denial => ({
  decision: 'deny',
  cause,
  path,
  reason,
});

export const Judgement = z.object({
  verdict: Verdict,
  bases: StagedBases,
  /** The scripts whose staged copies the call writes. Releases with one folder for all chats left it out. */
  copies: z.array(z.string()).optional(),
  /** The file that a file tool is about to write, as it is now. */
  saved: Checkpoint.omit({ after: true }).optional(),
});
export type Judgement = z.infer<typeof Judgement>;
