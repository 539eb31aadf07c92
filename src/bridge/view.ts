// What the Worker shows the components. It holds codes and raw text; the components add the words.
import type { Attachment, ErrorMark } from './attachments.ts';
import type { Fields, FileDiff } from './call-details.ts';
import type { ActiveChat, ChatName } from './chats.ts';
import type { EditorContext } from './editor-context.ts';
import type { ProofRow } from './proof.ts';
import type { SceneChange } from './scene-edits.ts';
import type { Tuned } from './tuning.ts';
import type { Unapplied } from './unapplied.ts';
import type { ValueReport } from './stored-values.ts';
import type { AllowRule, PermissionCard } from './cards.ts';
import type { CallProgress, EditorFacts } from './editor-messages.ts';
import type { HostHealth, HostInfo, Surface } from './host-messages.ts';

/** Every project begins with this conversation, so a draft has a key before the host answers. */
export const FIRST_CONVERSATION_ID = 'first';
/** The longest message that may be sent, in UTF-16 units. */
export const MAX_MESSAGE_LENGTH = 1_000_000;
export const MAX_ATTACHMENTS = 20;
export const MAX_IMAGE_FILE_BYTES = 30 * 1024 * 1024;
/** The most files, changes or errors of one kind that a receipt lists. */
export const MAX_ON_RECEIPT = { changes: 500, errors: 20 };

/** Standing instructions are passed on a command line, whose length Windows limits. */
export const MAX_INSTRUCTIONS_LENGTH = 8000;

export interface Settings {
  language: 'auto' | 'en' | 'ja';
  autoApprove: 'ask' | 'readOnly' | 'undoable' | 'play' | 'unity' | 'all';
  scriptGate: boolean;
  onReload: 'keep' | 'restart';
  autoContinueInterruptedTurn: boolean;
  autoContinueAfterCompile: boolean;
  /** A turn is paused once it has worked this long, or cost this many dollars. Zero is no limit. */
  turnMinutes: number;
  turnCostUsd: number;
  /** These alert the user, if they are elsewhere, when a card waits or a long turn ends. */
  alertSound: boolean;
  alertNotification: boolean;
  /** When Play ends, values that were changed in it are offered for keeping. */
  offerPlayValues: boolean;
  /** The size of the chat's text in pixels, from 10 to 20. */
  fontSize: number;
  sendKey: 'enter' | 'ctrlEnter';
  /** Added to the system prompt, from the CLI's next start. At most `MAX_INSTRUCTIONS_LENGTH`. */
  instructions: string;
  /** An empty path means that the panel looks for the program. */
  cliPath: string;
  browserPath: string;
}

export interface UserRow {
  kind: 'user';
  /** The id of the `send` intent. */
  id: string;
  text: string;
  /** The message is safe in the journal, but the CLI has not read it yet. */
  queued: boolean;
  /** Why the panel still holds a queued message. Null once the CLI has it, which can still give it back. */
  held: 'compiling' | 'cliDown' | 'noRoom' | 'paused' | null;
  /** It goes out only when the user says so, as after Stop. */
  paused?: true;
  /** The panel wrote it, in English, to continue a turn. */
  fromPanel: boolean;
  attachments?: Attachment[];
}

export interface ProseRow {
  kind: 'text' | 'thinking';
  id: string;
  text: string;
  streaming: boolean;
}

export interface ToolRow {
  kind: 'tool';
  id: string;
  /** Without the MCP prefix for the panel's own tools: `Edit`, `uap_ping`. */
  name: string;
  /** One line that says what the call is about: a path, a command, a pattern. */
  subject: string;
  /** `waiting` is for a permission card. */
  status: 'running' | 'waiting' | 'done' | 'failed' | 'denied' | 'stopped';
  /** Set once the call has ended. It leaves out the time that a card waited. */
  durationMs: number | null;
  autoApproved: boolean;
  /** A command or an MCP call that failed because a rule, a hook or an earlier failure kept it from running. */
  refused?: true;
  fields: Fields;
  diff: FileDiff | null;
  /** The result; for `denied`, the user's reason. */
  output: string;
  /** How many characters were cut from the end of `output`. */
  omitted: number;
  /** For `readBlob`: the whole output, where `output` is only its start. */
  outputBlob?: string;
  /** The names under which `readBlob` gives the call's images. */
  images?: string[];
  /** What a subagent is doing. Its call stays `running` for as long as it works. */
  agent?: {
    background: boolean;
    /** The subagent's latest 100 calls, which may start subagents too. `earlier` counts those before them. */
    rows: (ProseRow | ToolRow)[];
    earlier: number;
  };
  /** The scripts that the call applies, once they have been listed. */
  scripts?: string[];
  /** The title of the chat that has the editor, while the call waits for its turn. */
  waitsFor?: string;
  /** How far a test run or a long search has got. */
  progress?: CallProgress;
}

/** What ended the CLI: `reload` is Unity's, in "restart" mode; `editor` is a restart of Unity; `update` is the panel's. */
export type LossCause = 'reload' | 'cli' | 'host' | 'editor' | 'update';
export type ContinueReason = 'interruption' | 'compile';

export type NoteCode =
  | 'stopped' // the user stopped the turn
  | 'paused' // at a limit that the user has set
  | 'playAllowed' // for this chat
  | 'cliExited' // it died, and is restarted unless suspended; detail: exit code and stderr
  | 'interrupted' // a running turn was cut off; detail: a LossCause
  | 'permissionDropped' // neither approved nor denied, and not run; detail: the tool
  | 'callUnknown' // a Unity call was cut off and is not run again; detail: the tool
  | 'autoContinued' // precedes an automatic message; detail: a ContinueReason
  | 'autoContinueOff' // nothing was sent because its setting is off; detail: a ContinueReason
  | 'continueWithdrawn' // it could not be sent in time; detail: a ContinueReason
  | 'notResumed' // the model starts afresh, the transcript stays; detail: the CLI's words
  | 'turnFailed' // detail: the error
  | 'panelFolderRefused' // detail: the tool that reached for the panel's own folder
  | 'scriptRefused' // a command would have changed it past the script gate; detail: the script
  | 'assetIdRefused' // a command would have orphaned or doubled its GUID; detail: the asset
  | 'openSceneRefused' // its file was not written, since it is open; detail: the scene or prefab
  | 'applyFailed' // the user's own Apply; detail: why
  | 'applyConflicts' // the same met the user's own edits; detail: a script on each line
  | 'scriptsMerged' // with the user's own edits; detail: a script on each line
  | 'scriptsDiscarded' // detail: a script on each line
  | 'waitingScriptsDropped' // by a rewind; detail: a script on each line
  | 'commitDeferred' // approved scripts move when Play mode ends
  | 'commitFailed' // approved scripts could not be moved after all; detail: why
  | 'projectCommandsChanged' // the project's hooks changed on disk and were not loaded
  | 'rewound' // detail: `files`, `conversation` or `both`
  | 'takenBack' // one file of a turn; detail: its path
  | 'takeBackFailed' // detail: why
  | 'rewindFailed' // detail: why
  | 'rewindHeldBack' // it would break something that its preview did not show; detail: what
  | 'rewindLeft' // detail: a file or object on each line
  | 'droppedByUpdate' // work that was waiting when the panel was updated; detail: `scripts` or `rewind`
  | 'requestFailed' // a change of model or mode, or opening a conversation; detail: why
  | 'cliNotice' // such as why a hook of the user's blocked the message; detail: the CLI's words
  | 'modelFellBack' // detail: the CLI's words
  | 'compacted'
  | 'cleared' // by /clear: the model has forgotten what is above
  | 'journalDamaged' // detail: where the file was set aside
  | 'rebuilt' // rows that damage had taken were filled in from the CLI's transcript
  | 'broughtAlong' // detail: the folder that the project was in
  | 'internalError'; // detail: the error

export interface NoteRow {
  kind: 'note';
  id: string;
  code: NoteCode;
  detail: string;
}

/** What a turn changed, as the panel measured it. The last one follows later compiles, runs and errors. */
export interface ReceiptRow {
  kind: 'receipt';
  id: string;
  files: string[];
  /** The files that the turn changed and the user has taken back. */
  takenBack?: string[];
  /** Shell commands, menu items, project tools or snippets ran too. */
  ranCommands: boolean;
  /** The other project files that changed while they ran. Releases up to 0.2.0 did not look. */
  byCommands?: { files: { path: string; removed: boolean }[]; complete: boolean };
  /**
   * `overwritten`: it was found to have another value. `changedSince` and `failed` are reverts that did
   * nothing. `detail` is the present value, or why.
   */
  changes: (SceneChange & {
    state: 'applied' | 'reverting' | 'reverted' | 'overwritten' | 'changedSince' | 'failed';
    detail: string;
  })[];
  /** `notNeeded`: no script changed. */
  compiled: 'notNeeded' | 'notYet' | 'succeeded' | 'failed';
  /** Whether the game has been played since the last change. */
  played: boolean;
  /** Play mode was entered after the last change, but the game did not advance. */
  stoodStill?: true;
  tested: { passed: number; failed: number } | null;
  /** An error is gone only after a compile that succeeded, or a whole Play run without it. */
  newErrors: string[];
  goneErrors: string[];
  /** The row ids of the playtests that ran since the receipt began. Only each label's latest run is listed. */
  proofs?: string[];
  /** The stored values that were lost through the turn's script changes. */
  values?: ValueReport;
}

export type Row = UserRow | ProseRow | ToolRow | NoteRow | ReceiptRow | ProofRow;

/** What the CLI offers and has used. It is empty until a CLI has reported that. */
export interface Session {
  /** The names of the slash commands, without the slash. */
  commands: { name: string; description: string; argumentHint: string }[];
  /** `id` is the model that `value` stands for, and `efforts` are the levels that it takes. */
  models: { value: string; name: string; description: string; id: string; efforts: string[] }[];
  /** The `value` that the user chose, if any. */
  chosenModel: string | null;
  chosenEffort: string | null;
  context: { tokens: number; limit: number } | null;
  /** What this conversation has used. The cost is the CLI's estimate. */
  usage: { inputTokens: number; outputTokens: number; costUsd: number } | null;
  /** `kind` is the CLI's name, such as `five_hour`. `used` is 0 to 1, and `resetsAt` in ms since 1970. */
  rateLimits: {
    kind: string;
    status: 'allowed' | 'warning' | 'rejected';
    used: number | null;
    resetsAt: number | null;
  }[];
  tasks: { id: string; subject: string; status: 'pending' | 'in_progress' | 'completed' }[];
  /** The other MCP servers. `status` is `connected`, `failed`, `needs-auth`, `pending` or `disabled`. */
  mcpServers: { name: string; status: string }[];
  compacting: boolean;
}

/** Something that the project's own Claude settings would run, change or allow. */
export interface ProjectCommand {
  file: string;
  /** `unreadable`: the file could not be checked, and `command` says why. */
  kind:
    'hook' | 'mcp' | 'setting' | 'skill' | 'agent' | 'rule' | 'mode' | 'directory' | 'unreadable';
  /** The hook's event, the server's name or the setting's key. */
  name: string;
  command: string;
}

/** What keeps the CLI from running. Messages sent meanwhile stay queued. */
export type SetupProblem =
  | { kind: 'cliMissing'; setting: string; searched: string[] }
  /** `command` fixes the problem when it is run in a terminal, which on Windows is PowerShell. */
  | { kind: 'cliTooOld'; path: string; version: string; minimum: string; command: string }
  | { kind: 'cliBroken'; path: string; detail: string }
  /** The CLI died four times in a row. `detail` has its stderr, and Retry sends `checkAgain`. */
  | { kind: 'suspended'; detail: string }
  | { kind: 'signedOut'; path: string; command: string }
  /** The chat's transcript is there, but the CLI would not go on with it just now. */
  | { kind: 'resumeFailed'; detail: string }
  | { kind: 'trust'; commands: ProjectCommand[]; fingerprint: string; changed: boolean };

export interface PlayModeAdvice {
  /** How this Unity shows the options: 2022.3 has checkboxes, Unity 6 one dropdown. */
  control: 'checkboxes' | 'dropdown';
  options: EditorFacts['playModeOptions'];
  reloadsDomain: boolean;
  reloadsScene: boolean;
  /** What entering Play does to a running turn, under the present `onReload`. */
  turn: 'untouched' | 'keptThroughReload' | 'interrupted';
}

/** `throttled`: playing while unfocused, with Run In Background off. `blocked`: most likely a dialog. */
export type StallCause = 'throttled' | 'unfocused' | 'blocked';

/** Console and compile errors that still stand, and that the user has not yet sent or dismissed. */
export interface NewErrors {
  /** How many different errors there are. Repeats are not counted. */
  count: number;
  /** The first compile error, or else the latest run's first error, with its place and its number of repeats. */
  first: string;
  place: string;
  repeats: number;
  /** Exactly what attaching them sends. */
  text: string;
  mark: ErrorMark;
}

/** The last turn ended early, at a limit of the user's or over an error of the API, and may be continued. */
export interface Pause {
  cause:
    'time' | 'cost' | 'usageLimit' | 'rateLimit' | 'billing' | 'server' | 'connection' | 'other';
  /** When a usage limit ends, in ms since 1970. */
  resetsAt: number | null;
  /** The user has asked for the turn to go on then. */
  goesOnThen: boolean;
}

export interface Summary {
  host: HostInfo;
  conversationId: string;
  /** A chat from History is being read, and will show next. */
  openingSession: boolean;
  /** Conversations that New chat put aside, newest first. */
  recent: ChatName[];
  /** The open chat, and those that work or have something to show, in the order in which they began. */
  chats: ActiveChat[];
  /** `off`: no CLI runs; the next message starts it, unless there is a `setup` problem. */
  activity: 'off' | 'starting' | 'idle' | 'working' | 'waiting' | 'stopping';
  /** The API is being tried again. `status` is its HTTP status. */
  retry: {
    attempt: number;
    limit: number;
    status: number | null;
    /** In ms since 1970. */ nextAt: number;
  } | null;
  /** The last turn was cut off, and may be continued. `continuing` while that waits to be sent. */
  interruption: { cause: LossCause; continuing: boolean } | null;
  pause: Pause | null;
  /** The notes that are hidden because `pause` or `setup` reports the same failure just now. */
  reportedNotes: NoteRow[];
  /** The turn has had no output for ten minutes. */
  stalled: boolean;
  playMode: PlayModeAdvice | null;
  model: string | null;
  session: Session;
  context: EditorContext | null;
  cli: { path: string; version: string } | null;
  editor: {
    link: 'connected' | 'reloading' | 'away';
    facts: EditorFacts | null;
    /** A call has found that the editor's main thread does not tick. */
    stall: StallCause | null;
  };
  /** The oldest open request, and how many wait behind it. */
  permission: PermissionCard | null;
  morePermissions: number;
  unapplied: Unapplied | null;
  tuned: Tuned | null;
  /** The CLI's permission mode: `default`, `acceptEdits`, `plan`, `bypassPermissions` or another. */
  permissionMode: string | null;
  /** The rules as the last `listRules` found them. */
  allowRules: AllowRule[] | null;
  rulesError: string | null;
  setup: SetupProblem | null;
  /** The project seems to have been in another folder, whose chats, drafts and settings can be brought. */
  moved: { from: string; isCopy: boolean; bringing: boolean; error: string | null } | null;
  /** The answer in force about the project's own commands; null when there is none to give. */
  projectCommands: 'loaded' | 'skipped' | null;
  settings: Settings;
  /** Why the settings file, or a value in it, is not in use. */
  settingsError: string | null;
}

export type Connection =
  { state: 'connecting' | 'active' | 'lost' } | { state: 'standby'; holder: Surface };

/** Only what changed is present. The first update of each lease has the summary and every row. */
export interface ViewUpdate {
  connection?: Connection;
  health?: HostHealth;
  summary?: Summary;
  newErrors?: NewErrors | null;
  /** The snapshot or the settings file was saved by a newer release, and is left as it is. */
  newerData?: boolean;
  rows?: { length: number; changed: [index: number, row: Row][] };
}
