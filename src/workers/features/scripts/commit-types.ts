// What the steps of a script commit hand on. The results are journalled, so they are stored formats.
import { z } from 'zod';
import { FileWrite } from '../../../bridge/page-messages.ts';
import { ValueReport } from '../../../bridge/stored-values.ts';
import { StagedBases } from '../../base/script-paths.ts';
import type { SetAside } from './set-aside.ts';
import { CheckResult, ScriptChanges } from '../../core/compile/changes.ts';

/** The arguments of `uap_scripts_commit`, with paths as the model wrote them. */
export type CommitRequest = {
  delete: string[];
  move: { from: string; to: string }[];
  /** Copies that were set aside, and are wanted after all. */
  include: string[];
  discard: string[];
  /** For the user's own Apply: just these copies, as they were listed. */
  only?: { path: string; sha256: string }[];
};

export const NO_ARGUMENTS: CommitRequest = { delete: [], move: [], include: [], discard: [] };

export interface FreezeInput {
  request: CommitRequest;
  chat: string;
  bases: StagedBases;
  setAside: SetAside;
  /** Scripts that an earlier commit has changed, and Unity has not compiled yet. */
  unimported: string[];
}

/** The exact bytes to commit. Nothing is read from the staging folder after this is made. */
export const FrozenCommit = ScriptChanges.extend({
  /** The staged files as they were read, to remove afterwards if they are still the same. */
  staged: z.array(FileWrite.extend({ script: z.string().optional() })),
  /** The scripts whose text joins the staged change with an edit of the user's. */
  merged: z.array(z.string()).optional(),
  /** There is a card at every level: an `ask` rule covers a destination, or the user refused one before. */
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

/** The call came to no commit, but may have changed the staged copies. */
export const NotFrozen = Refused.extend({
  /** For copies that now hold the user's edit too, between conflict marks. Null: the user removed the script. */
  bases: StagedBases.optional(),
  /** The scripts whose changes could not be joined with the user's. */
  conflicts: z.array(z.string()).optional(),
  /** All that was asked was to discard, so `refusal` is no error. */
  discarded: z.boolean().optional(),
});
export type NotFrozen = z.infer<typeof NotFrozen>;
