import { z } from 'zod';
import { StagedBases } from '../../base/script-paths.ts';
import { byId, emptyAtFirst } from '../../base/stored-shapes.ts';
import type { ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import type { CommitCheck, CommitRequest, FrozenCommit } from './commit-types.ts';
import { SetAside } from './set-aside.ts';

export interface Approved {
  chat: string;
  call: string;
  frozen: FrozenCommit;
  check?: CommitCheck;
  checkedAt?: number | undefined;
  /** The event at which it was approved. */
  seq: number;
  /** By the user's own Apply, so the model has yet to hear of it. */
  byUser: boolean;
}

const noLanes = (): Record<string, number> => ({});

/** There is one import for all chats. */
export const stagingSlice = defineSlice({
  kept: z.object({
    /** The bases of copies that no chat owns, since the release that staged them had one folder for all chats. */
    stagedBases: StagedBases.default({}),
    /** Scripts that a commit has moved, and Unity has not compiled yet. */
    unimported: emptyAtFirst(z.string()),
    /** Files may have changed that Unity has not been told of. */
    refreshOwed: z.boolean().default(false),
    /** Unity has been asked to import them. An update drops that request, so it is owed again. */
    refreshUnanswered: z.boolean().default(false),
  }),
  live: () => ({
    /** By chat, for those that have one now. */
    lanes: noLanes(),
    /** Whose commit moved last, and at which event. */
    lastMove: null as { chat: string; seq: number } | null,
    refreshHeld: false,
    /** Until then the compiler's server is taken to be running. */
    warmUntil: 0,
  }),
});

/** A staged copy that differs from its script. `added` and `removed` count lines. */
export const ListedCopy = z.object({
  path: z.string(),
  change: z.enum(['added', 'edited']),
  sha256: z.string(),
  added: z.int(),
  removed: z.int(),
});
export type ListedCopy = z.infer<typeof ListedCopy>;

/** A commit under way, up to the move. */
export interface Commit {
  /** The tool-use id of its call, or the id of the user's Apply. */
  call: string;
  request: CommitRequest;
  acceptLoss: string[];
  frozen: FrozenCommit | null;
  check: CommitCheck | null;
  /** The event at which that check began. */
  checkedAt?: number;
  /** How often it has been checked again, so that each card has an id of its own. */
  repeats?: number;
  /** Its card waits for an answer. */
  asking?: boolean;
  /**
   * Set once the user has agreed to these very bytes. It is the check whose warnings they saw, or null if they
   * saw none.
   */
  agreed?: CommitCheck | null;
  /** The writes that the user agreed to, kept while the commit is frozen once more. */
  agreedTo?: FrozenCommit['writes'];
  /** The model made it, and it waited for Play mode to end. So the model is still owed the compile's result. */
  wasDeferred?: boolean;
  /** It had been approved, and is checked again because another chat's commit moved first. */
  overtaken?: boolean;
  /** An earlier card was needed at every level, so a later one is too. */
  mustAsk?: boolean;
  /** The files that the user has left out. */
  without?: string[];
  /** The user has refused on its card a change that waited for Play mode to end. */
  calledOff?: boolean;
}

export const commitSlice = defineSlice({
  kept: z.object({
    /** The user has approved a commit here that has not moved yet. An update drops it, and says so. */
    awaitsMove: z.boolean().default(false),
    /** The lane of the staging folder that it has, or last had. */
    lane: z.int().default(0),
    bases: StagedBases.default({}),
    /** Each with the events at which it was first and last seen to change. */
    staged: emptyAtFirst(ListedCopy.extend({ since: z.int(), changedAt: z.int() })),
    /** The scripts whose copies may have changed since they were listed. `*` is for all. */
    unlisted: emptyAtFirst(z.string()),
    /** By tool-use id: the scripts whose copies a call that has not ended may be writing. */
    writing: byId(z.array(z.string())),
    setAside: SetAside,
    /** The event at which the model was last reminded of its staged changes. */
    remindedAt: z.int().default(0),
  }),
  live: () => ({
    commit: null as Commit | null,
    /** It outlives its call: the move may wait for the end of Play mode. A later one replaces it. */
    approved: null as Approved | null,
    /**
     * `owesRefresh`: the import that is owed is for this chat's changes. `importsCommit`: they are a commit's,
     * so the compile's result is wanted.
     */
    owesRefresh: false,
    importsCommit: false,
    /** With the gate off, the open calls of file tools that write a script in the project. */
    directEdits: [] as string[],
    /** With the gate off, a file tool has changed a script in the project, and no import has begun since. */
    editedDirectly: false,
    /** The call of the last approved commit, until its files have moved. It stays if they never do. */
    unmovedCall: null as string | null,
    /** The last call that was answered without the compile that it asked for, until an import begins. */
    uncompiledCall: null as string | null,
    /** What the running job lists. A job that is lost with its host is owed again. */
    listing: [] as string[],
    /** The agent's request to end its turn, which waits for the list. */
    turnEnd: null as string | null,
    remindedInTurn: false,
    /** The staged changes have changed since they were last checked ahead. */
    checkOwed: false,
  }),
});

export type ScriptsContext = ContextFor<typeof stagingSlice, typeof commitSlice>;
