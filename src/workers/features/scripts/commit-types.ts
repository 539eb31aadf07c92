// What the steps of a script commit hand on. The results are journalled, so they are stored formats.
import { z } from 'zod';
import { FileWrite } from '../../../bridge/page-messages.ts';
import { ValueReport } from '../../../bridge/stored-values.ts';
import type { StagedBases } from '../../base/script-paths.ts';
import { CheckResult, ScriptChanges } from '../../core/compile/changes.ts';

/** The arguments of `uap_scripts_commit`, with paths as the model wrote them. */
export type CommitRequest = {
  delete: string[];
  move: { from: string; to: string }[];
};

export interface FreezeInput {
  request: CommitRequest;
  bases: StagedBases;
  /** Scripts that an earlier commit has changed, and Unity has not compiled yet. */
  unimported: string[];
}

/** The exact bytes to commit. Nothing is read from the staging folder after this is made. */
export const FrozenCommit = ScriptChanges.extend({
  /** The staged files as they were read, to remove afterwards if they are still the same. */
  staged: z.array(FileWrite),
  /** One of the user's `ask` rules covers a destination, so there is a card at every level. */
  mustAsk: z.boolean(),
  /** Words for the model about what was left out. */
  leftOut: z.array(z.string()),
});
export type FrozenCommit = z.infer<typeof FrozenCommit>;

/** `values` is there if stored values would be lost, or could not be looked at. */
export const CommitCheck = CheckResult.extend({ values: ValueReport.optional() });
export type CommitCheck = z.infer<typeof CommitCheck>;

/** `refusal` is words for the model: the cause, and what to do. Nothing has been changed. */
export const Refused = z.object({ refusal: z.string() });
export type Refused = z.infer<typeof Refused>;
