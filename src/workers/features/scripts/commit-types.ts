// What the steps of a script commit hand on. The results are journalled, so they are stored formats.
import { z } from 'zod';
import { CompileError } from '../../../bridge/editor-messages.ts';
import { FileWrite } from '../../../bridge/page-messages.ts';
import type { StagedBases } from '../../base/script-paths.ts';
import { StoredDiff } from '../../base/stored-shapes.ts';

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
export const FrozenCommit = z.object({
  /** For the card and the reply. */
  files: z.array(
    z.object({
      change: z.enum(['added', 'edited', 'deleted', 'moved']),
      path: z.string(),
      from: z.string().nullable(),
      diff: StoredDiff.nullable(),
    }),
  ),
  /** Every change to the project, `.meta` files included. `script` is a script's path in it. */
  writes: z.array(FileWrite.extend({ script: z.string().optional() })),
  unimported: z.array(z.object({ path: z.string(), exists: z.boolean() })),
  /** The staged files as they were read, to remove afterwards if they are still the same. */
  staged: z.array(FileWrite),
  /** One of the user's `ask` rules covers a destination, so there is a card at every level. */
  mustAsk: z.boolean(),
  /** Words for the model about what was left out. */
  leftOut: z.array(z.string()),
});
export type FrozenCommit = z.infer<typeof FrozenCommit>;

/** `refusal` is words for the model: the cause, and what to do. Nothing has been changed. */
export const Refused = z.object({ refusal: z.string() });
export type Refused = z.infer<typeof Refused>;

export const CheckResult = z.object({
  /** Errors that this commit would bring. Any of them blocks it. */
  newErrors: z.array(CompileError),
  /** Errors that the project has without it, and that would remain or come to light. */
  otherErrors: z.array(CompileError),
  caveats: z.array(
    z.object({
      code: z.enum([
        'assemblyDefinition',
        'newAssembly',
        'notCompiled',
        'responseFile',
        'alreadyBroken',
        'checkFailed',
      ]),
      detail: z.string(),
    }),
  ),
});
export type CheckResult = z.infer<typeof CheckResult>;
