import { z } from 'zod';
import type { ValueReport } from '../../../bridge/stored-values.ts';
import { StagedBases } from '../../base/script-paths.ts';
import { emptyAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { CommitCheck, FrozenCommit } from './commit-types.ts';

/** There is one staging folder, and one import, for all chats. */
export const stagingSlice = defineSlice({
  kept: z.object({
    stagedBases: StagedBases.default({}),
    /** Scripts that a commit has moved, and Unity has not compiled yet. */
    unimported: emptyAtFirst(z.string()),
    /** Files may have changed that Unity has not been told of. */
    refreshOwed: z.boolean().default(false),
    /** Unity has been asked to import them. An update drops that request, so it is owed again. */
    refreshUnanswered: z.boolean().default(false),
  }),
  live: () => ({
    /** It outlives its call: the move may wait for the end of Play mode. A later one replaces it. */
    approved: null as {
      chat: string;
      call: string;
      frozen: FrozenCommit;
      values?: ValueReport | undefined;
    } | null,
    /** The next import is a commit's, so its result is wanted. */
    importsCommit: false,
    refreshHeld: false,
  }),
});

export const commitSlice = defineSlice({
  kept: z.object({
    /** The user has approved a commit here that has not moved yet. An update drops it, and says so. */
    awaitsMove: z.boolean().default(false),
  }),
  live: () => ({
    /** The `uap_scripts_commit` call under way, up to the move. `call` is its tool-use id. */
    commit: null as {
      call: string;
      frozen: FrozenCommit | null;
      check: CommitCheck | null;
      acceptLoss?: string[];
    } | null,
  }),
});

export type ScriptsContext = ContextFor<typeof stagingSlice, typeof commitSlice>;
