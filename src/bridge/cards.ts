// The requests that wait for the user, as the Worker shows them to the components.
import type { PackageCard } from './packages.ts';
import type { PlaytestCard } from './proof.ts';
import type { SceneChange } from './scene-edits.ts';
import type { SnippetCard } from './snippets.ts';
import type { ValueReport } from './stored-values.ts';
import type { Fields, FileDiff } from './call-details.ts';

export interface CommitFile {
  change: 'added' | 'edited' | 'deleted' | 'moved';
  /** Relative to the project. For a move, where it goes. */
  path: string;
  from: string | null;
  /** Null for a move that changes no text, for a deleted file that is not UTF-8, and with `unsentLines`. */
  diff: FileDiff | null;
  /** The length of a new file that comes late in a large commit. The query `newScriptDiff` gives its lines. */
  unsentLines?: number | undefined;
}

/** Something that the check before a commit could not judge. */
export interface CommitCaveat {
  code:
    | 'assemblyDefinition' // one changes, so only syntax was checked; detail: its path
    | 'newAssembly' // the first script of its assembly, so only syntax was checked; detail: its path
    | 'notCompiled' // Unity would not compile this file; detail: its path
    | 'responseFile' // checked without it; detail: its path
    | 'alreadyBroken' // existing errors may hide others; detail: the assembly
    | 'checkFailed'; // the compiler could not be run; detail: why
  detail: string;
}

/**
 * Where a rule holds. `session`: until the CLI restarts (a mode: for this conversation); `local`: this
 * user in this project; `project`: shared with the project; `managed`: set by the organisation.
 */
export type RuleScope = 'session' | 'local' | 'project' | 'user' | 'managed' | 'other';

/** One change that "always allow" would make. */
export interface Grant {
  kind: 'rule' | 'mode' | 'directory';
  /** `Bash(npm test)`, `acceptEdits`, or a folder. */
  value: string;
  scope: RuleScope;
  /** Where it is stored, unless that is only in memory. */
  file: string | null;
}

export interface AllowRule {
  rule: string;
  scope: RuleScope;
  file: string | null;
  /** Removing a `session` rule ends all of them, once no turn is running. */
  removable: boolean;
}

/** Why the panel asks, whatever the CLI's mode and rules would allow. */
export interface AskReason {
  cause: 'getsCodeIntoUnity' | 'claudeSettings' | 'cannotJudge' | 'networkPath';
  /** May be empty. */
  path: string;
}

export interface ToolCard {
  kind: 'tool';
  tool: string;
  subject: string;
  /** The arguments that `diff` does not already show. */
  fields: Fields;
  diff: FileDiff | null;
  why: AskReason | null;
  /** The call was allowed once, but the file has changed since, so the call would now do something else. */
  askedAgain?: boolean;
  /** Empty when "always allow" is not on offer. */
  always: Grant[];
}

export interface QuestionCard {
  kind: 'question';
  questions: {
    question: string;
    header: string;
    multiSelect: boolean;
    options: { label: string; description: string }[];
  }[];
}

export interface PlanCard {
  kind: 'plan';
  /** Markdown. */
  plan: string;
}

/** Scripts that have passed the check. Allowing it moves them into the project, where Unity runs them. */
export interface CommitCard {
  kind: 'commit';
  files: CommitFile[];
  /** The paths whose text joins Claude's change with an edit of the user's. */
  merged?: string[];
  caveats: CommitCaveat[];
  /** How many errors the project would still have that are not this commit's. */
  otherErrors: number;
  values?: ValueReport;
}

/** The dry run of a `uap_edit` batch. */
export interface EditCard {
  kind: 'edit';
  changes: SceneChange[];
  /** The editor is in Play mode, so the changes are lost when it ends. */
  playing: boolean;
  /**
   * The edit was approved already, but this had changed by then. `unseen` is for a change that the card does not
   * show.
   */
  askedAgain: 'value' | 'playStarted' | 'playEnded' | 'unseen' | null;
}

export type CardContent =
  | ToolCard
  | QuestionCard
  | PlanCard
  | CommitCard
  | EditCard
  | SnippetCard
  | PackageCard
  | PlaytestCard;

export type PermissionCard = CardContent & {
  id: string;
  /** It may be allowed for the rest of the chat, with every other call that only plays the game. */
  forChat?: boolean;
  /** The playtest that Claude has sent after this call. The answer can cover it too. */
  next?: PlaytestCard;
  /** What the asking subagent is called. */
  agent: string | null;
};
