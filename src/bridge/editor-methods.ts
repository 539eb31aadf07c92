// Everything that the Worker can ask of the editor. test/examples/editor-methods.json has an example of each.
import { z } from 'zod';
import { AvatarReport } from './avatars.ts';
import { Described, Mention } from './editor-context.ts';
import {
  AssemblyPlan,
  ScriptLayout,
  CompileOutcome,
  Diagnostics,
  PlayOutcome,
  Pulse,
  Screenshot,
  Side,
  TestOutcome,
  ViewSize,
} from './editor-messages.ts';
import { InstalledPackage, PackageChange, PackageOutcome } from './packages.ts';
import { PlaytestArgs, PlaytestOutcome } from './playtest.ts';
import {
  AssetOutcome,
  ChangeReading,
  EditOutcome,
  EditPreview,
  EditStep,
  RevertOutcome,
} from './scene-edits.ts';
import {
  FindPage,
  HierarchyPage,
  InspectPage,
  MenuOutcome,
  UnsavedScenes,
} from './scene-queries.ts';
import { SceneRewind, SceneRewindArgs } from './scene-rewind.ts';
import { SnippetArgs, SnippetOutcome, SnippetPlan } from './snippets.ts';
import { TunedAnswer, TunedOutcome } from './tuning.ts';

const nothing = z.object({});
const optionalText = z.string().optional();
const paging = { offset: z.int().optional(), limit: z.int().optional() };
/** `label` names the Undo step. */
const editBatch = { label: optionalText, steps: z.array(EditStep) };

/** The link's own thread answers these, so they work while the main thread is blocked. */
const LINK_METHODS = {
  ping: { args: nothing, result: Pulse },
  /** Stops the call with this id unless it has started. */
  withdraw: { args: z.object({ call: z.string() }), result: Pulse },
  /**
   * Stops the call with this id from starting, or ends a long call on the next tick. Either way its outcome
   * is `cancelled`. Any other call keeps its own. Just before a reload it gets no answer: send it again.
   */
  cancel: { args: z.object({ call: z.string() }), result: Pulse },
};

/** These methods change nothing, so a repeated id is answered afresh. */
const READING_METHODS = {
  diagnostics: { args: nothing, result: Diagnostics },
  /** The scripts need not exist yet. */
  assemblies: { args: z.object({ paths: z.array(z.string()) }), result: AssemblyPlan },
  /** It is large, so it is asked as a `query`, which is not journalled. */
  scriptLayout: { args: nothing, result: ScriptLayout },
  snippetPlan: { args: nothing, result: SnippetPlan },
  packages: { args: nothing, result: z.array(InstalledPackage) },
  /** The paths of the scenes that are open, and of the prefab in Prefab Mode. */
  openScenes: { args: nothing, result: z.array(z.string()) },
  hierarchy: {
    args: z.object({
      root: optionalText,
      name: optionalText,
      component: optionalText,
      depth: z.int().optional(),
      ...paging,
    }),
    result: HierarchyPage,
  },
  inspect: {
    args: z.object({
      object: z.string(),
      component: optionalText,
      property: optionalText,
      ...paging,
    }),
    result: InspectPage,
  },
  /** A search for references takes many frames, and reports `progress`. */
  find: {
    args: z.object({
      kind: z.enum(['assets', 'components', 'packages', 'references']),
      query: optionalText,
      folder: optionalText,
      ...paging,
    }),
    result: FindPage,
  },
  /** Takes the `revert` of each `SceneChange`. Null where the property is not found, as in a closed scene. */
  readChanges: {
    args: z.object({ reverts: z.array(z.string()) }),
    result: z.array(ChangeReading.nullable()),
  },
  /**
   * The components of `classes` in scenes with unsaved changes, with their top-level `fields`. With `words`,
   * also every script that has one of them as a value, and all their fields. It is asked as a `query`.
   */
  unsavedValues: {
    args: z.object({
      classes: z.array(z.string()),
      fields: z.array(z.string()),
      words: z.array(z.string()),
    }),
    result: UnsavedScenes,
  },
  /** A batch that would fail is an `error` outcome, whose text names the step. `label` is ignored. */
  previewEdit: { args: z.object(editBatch), result: EditPreview },
  previewRewind: { args: SceneRewindArgs, result: SceneRewind },
};

/** Each runs at most once for an id, and ends in the tick in which it starts. */
const COMMANDS = {
  /**
   * Says whether auto-refresh should be held. It does not count up. The editor forgets it with the host, and
   * lets go for as long as no page is active.
   */
  holdRefresh: { args: z.object({ held: z.boolean() }), result: nothing },
  /** Imports changed files once, held or not. */
  refresh: { args: nothing, result: nothing },
  /** Opens Project Settings > Editor. */
  openPlayModeSettings: { args: nothing, result: nothing },
  /** Clears Unity's Console window. */
  clearConsole: { args: nothing, result: nothing },
  /** Ends an outdated host, and starts the new one. */
  replaceHost: { args: nothing, result: nothing },
  /** Plays the system's alert sound. It is answered as a `query` too. */
  beep: { args: nothing, result: nothing },
  /** Goes back to the size from before `gameViewSize`, unless the user has chosen another since. */
  restoreGameViewSize: { args: nothing, result: nothing },
  /** Sets the size if both sides are given. With `keep`, there is no going back. */
  gameViewSize: {
    args: z.object({
      width: z.int().optional(),
      height: z.int().optional(),
      keep: z.boolean().optional(),
    }),
    result: ViewSize,
  },
  /** The outcome is `stale` if the preview's `fingerprint` no longer holds. */
  edit: { args: z.object({ ...editBatch, fingerprint: z.string() }), result: EditOutcome },
  /** Takes a `SceneChange`'s `revert`. It is also answered as a `query`. */
  revertChange: { args: z.object({ revert: z.string() }), result: RevertOutcome },
  /** Keeps values from Play mode as one Undo step, and forgets others. */
  answerTuned: { args: TunedAnswer, result: TunedOutcome },
  /** Turning the recording off also forgets the values that wait to be kept. */
  watchTuning: { args: z.object({ on: z.boolean() }), result: nothing },
  /** Each step is judged as it is reached, so a repeat undoes nothing twice. */
  rewind: { args: SceneRewindArgs, result: SceneRewind },
  asset: {
    args: z.object({
      action: z.enum([
        'create',
        'copy',
        'move',
        'trash',
        'savePrefab',
        'applyPrefab',
        'revertPrefab',
        'openScene',
        'saveScene',
      ]),
      path: optionalText,
      to: optionalText,
      type: optionalText,
      object: optionalText,
      additive: z.boolean().optional(),
    }),
    result: AssetOutcome,
  },
  menu: {
    args: z.object({ select: z.array(z.string()).optional(), item: optionalText }),
    result: MenuOutcome,
  },
  /** Only a project with VRChat's avatar SDK has it. It changes nothing, but is too slow to repeat. */
  avatarRank: { args: z.object({ object: optionalText }), result: AvatarReport },
  /** `cancel` stops its loops, and its outcome then says so. */
  runSnippet: { args: SnippetArgs, result: SnippetOutcome },
  /** Runs a `ProjectTool`. */
  projectTool: {
    args: z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) }),
    result: z.string(),
  },
};

/** Each runs at most once for an id, and ends on a later tick, perhaps in a later domain. `cancel` ends it early. */
const LONG_CALLS = {
  /** Refreshes. It ends at once after a failure, and otherwise in the next domain. */
  compile: { args: nothing, result: CompileOutcome },
  /** It ends as `compile` does. A refusal by the Package Manager is an `error` outcome. */
  changePackage: { args: PackageChange, result: PackageOutcome },
  /** Presses the button after `delayMs`, and ends once the editor has settled. */
  play: {
    args: z.object({
      action: z.enum(['start', 'stop', 'pause', 'resume', 'step']),
      delayMs: z.number().optional(),
    }),
    result: PlayOutcome,
  },
  /** It takes a `view`, or an `object` with its `sides`. */
  screenshot: {
    args: z.object({
      view: z.enum(['game', 'scene']).optional(),
      object: optionalText,
      sides: z.array(Side).optional(),
    }),
    result: Screenshot,
  },
  /** Reports `progress`. A step that can never work is an `error` outcome, before Play mode begins. */
  playtest: { args: PlaytestArgs, result: PlaytestOutcome },
  /** Reports `progress`. `filter` and `category` are regular expressions. Only a project with the Test Framework has it. */
  runTests: {
    args: z.object({
      mode: z.enum(['EditMode', 'PlayMode']),
      filter: optionalText,
      category: optionalText,
      assembly: optionalText,
    }),
    result: TestOutcome,
  },
};

/** For the user's own clicks. They are answered only as a `query`, and nothing records them. */
const USER_QUERIES = {
  /** `what` is `selection`, `scene`, or the id of a mention. Null if there is nothing. */
  attach: { args: z.object({ what: z.string() }), result: Described.nullable() },
  mentions: { args: z.object({ text: z.string() }), result: z.array(Mention) },
  /** For each path or bare file name, the project file that it means, or null. */
  locate: {
    args: z.object({ names: z.array(z.string()) }),
    result: z.array(z.string().nullable()),
  },
  /** Pings the asset in the Project window, or with a line opens it there. */
  reveal: {
    args: z.object({ path: z.string(), line: z.int().nullable() }),
    result: z.null(),
  },
  /** Pings an object or an asset; `number` picks among namesakes, from 1. False if there is none. */
  pingObject: { args: z.object({ address: z.string(), number: z.int() }), result: z.boolean() },
  /** Opens Unity's file dialog. Gives the chosen file's absolute path, or null. */
  pickImage: { args: nothing, result: z.string().nullable() },
};

export const EDITOR_METHODS = {
  ...LINK_METHODS,
  ...READING_METHODS,
  ...COMMANDS,
  ...LONG_CALLS,
  ...USER_QUERIES,
} satisfies Record<string, { args: z.ZodObject; result: z.ZodType }>;

export type EditorMethod = keyof typeof EDITOR_METHODS;
export type EditorArgs<M extends EditorMethod> = z.input<(typeof EDITOR_METHODS)[M]['args']>;
export type EditorResult<M extends EditorMethod> = z.output<(typeof EDITOR_METHODS)[M]['result']>;
