// What the Worker and the editor say to each other. The host carries it as opaque JSON text.
import { z } from 'zod';
import { EditorContext } from './editor-context.ts';
import { ErrorCount, LoggedError } from './logs.ts';
import { ProjectTool } from './scene-edits.ts';
import { TunedReport } from './tuning.ts';

export const EditorFacts = z.object({
  unityVersion: z.string(),
  projectName: z.string(),
  skin: z.enum(['dark', 'light']),
  /** The system's language, when it is one that the panel speaks. */
  language: z.enum(['en', 'ja']),
  playing: z.boolean(),
  paused: z.boolean(),
  /** The editor is on its way into Play mode, or out of it. */
  switching: z.boolean(),
  compiling: z.boolean(),
  compileFailed: z.boolean(),
  focused: z.boolean(),
  runInBackground: z.boolean(),
  /** The project's Enter Play Mode Options, as stored. The flags count only while `enabled`. */
  playModeOptions: z.object({
    enabled: z.boolean(),
    disableDomainReload: z.boolean(),
    disableSceneReload: z.boolean(),
  }),
  /** The present or last Play run. They are counted from 1 in each editor process. */
  playRun: z.int(),
  /** The last run in which the game moved. An older journal lacks it. */
  playedRun: z.int().optional(),
  /** The project has the Test Framework. */
  hasTests: z.boolean(),
  /** The package has changed, and a host built from it is ready to replace the running one. */
  hostOutdated: z.boolean(),
});
export type EditorFacts = z.infer<typeof EditorFacts>;

export const CompileError = z.object({
  /** The path as the compiler gives it. For an error of no file it is empty, and the line and column are 0. */
  file: z.string(),
  line: z.int(),
  column: z.int(),
  /** The message has the error's code, but not its place: `CS0103: The name 'x' does not exist…`. */
  message: z.string(),
});
export type CompileError = z.infer<typeof CompileError>;

export const CompileResult = z.object({
  /** When it ended, in milliseconds since 1970. */
  at: z.number(),
  success: z.boolean(),
  /** The first 30 errors. `errorCount` counts them all. */
  errors: z.array(CompileError),
  errorCount: z.int(),
});
export type CompileResult = z.infer<typeof CompileResult>;

export const Diagnostics = z.object({
  /** The last compile that this editor process saw since the panel was opened. */
  compile: CompileResult.nullable(),
});
export type Diagnostics = z.infer<typeof Diagnostics>;

/** Paths are absolute, or relative to the project folder, with forward slashes. */
export const ScriptAssembly = z.object({
  name: z.string(),
  /** Where Unity writes the DLL. Assemblies that depend on it have this path among their `references`. */
  output: z.string(),
  /** Where the scripts are on disk. For a package's script, that differs from its asset path. */
  sources: z.array(z.string()),
  references: z.array(z.string()),
  defines: z.array(z.string()),
  /** Further arguments, as they would stand in a response file: language version, unsafe, analysers. */
  options: z.array(z.string()),
});
export type ScriptAssembly = z.infer<typeof ScriptAssembly>;

export const AssemblyPlan = z.object({
  /** Unity's own compiler. */
  compiler: z.object({
    dotnet: z.string(),
    csc: z.string(),
    env: z.record(z.string(), z.string()),
  }),
  /** For each path asked about, its assembly's name, or null if Unity would not compile it. */
  owners: z.array(z.string().nullable()),
  /** The assemblies in `owners` that have scripts already, and all that depend on them, directly or not. */
  assemblies: z.array(ScriptAssembly),
  /** Unity's last compile failed or has not ended, so its outputs may be of older code. */
  outputsStale: z.boolean().optional(),
});
export type AssemblyPlan = z.infer<typeof AssemblyPlan>;

/** What Unity makes its assemblies from, as of its last import. Paths are as in `ScriptAssembly`. */
export const ScriptLayout = z.object({
  /** Every C# file, compiled or not. */
  scripts: z.array(z.string()),
  /** Every .asmdef and .asmref, with its text and that of its .meta file. */
  definitions: z.array(
    z.object({ path: z.string(), text: z.string(), meta: z.string().nullable() }),
  ),
  responseFiles: z.array(
    z.object({
      path: z.string(),
      defines: z.array(z.string()),
      references: z.array(z.string()),
      options: z.array(z.string()),
    }),
  ),
  /** The assemblies that Unity compiles for the editor, without what their response files add. */
  assemblies: z.array(
    z.object({
      name: z.string(),
      output: z.string(),
      editorOnly: z.boolean(),
      dependencies: z.array(z.string()),
      /** Indexes into `libraries`, since each assembly has hundreds of references and most are shared. */
      libraries: z.array(z.int()),
      defines: z.array(z.string()),
      unsafe: z.boolean(),
      analyzers: z.array(z.string()),
      options: z.array(z.string()),
    }),
  ),
  /** Precompiled assemblies. A `plugin` is the project's or a package's. */
  libraries: z.array(z.object({ path: z.string(), kind: z.enum(['plugin', 'engine', 'other']) })),
  /** The version of each package by its name, and the editor's under "Unity". */
  versions: z.record(z.string(), z.string()),
  platforms: z.array(z.string()),
  /** The player setting, which is for the predefined assemblies. */
  allowUnsafeCode: z.boolean(),
});
export type ScriptLayout = z.infer<typeof ScriptLayout>;

export const CompileOutcome = z.object({
  /** False when Unity found nothing to compile; `result` is then how things stand. */
  compiled: z.boolean(),
  result: CompileResult,
});

/** The link's own thread sends this, so it arrives even while the main thread is blocked. */
export const Pulse = z.object({
  /** As of the last tick. */
  facts: EditorFacts,
  sinceTickMs: z.number(),
  /** For `withdraw` and `cancel`: whether the call had started. If it had not, it never will. */
  started: z.boolean().optional(),
});

export const PlayOutcome = z.object({
  facts: EditorFacts,
  /** The id of the last line logged before. */ logsBefore: z.int(),
});

export const Side = z.enum(['front', 'back', 'left', 'right', 'top', 'bottom']);

/** What a picture shows. An asset has Unity's preview, and so is not `framed`. */
export const Pictured = z.object({
  path: z.string(),
  /** The sides are laid out in rows. `span` is each one's width and height, in the world's units. */
  framed: z
    .object({ sides: z.array(Side), columns: z.int(), span: z.number(), isDrawn: z.boolean() })
    .optional(),
});
export type Pictured = z.infer<typeof Pictured>;

/** `path` is a PNG in the project's Temp folder. Without `overlay` it is only what cameras see. */
export const Screenshot = z.object({
  path: z.string(),
  overlay: z.boolean(),
  of: Pictured.optional(),
});

export const ViewSize = z.object({ width: z.int(), height: z.int() });

export const TestOutcome = z.union([
  z.object({ unsavedScenes: z.array(z.string()) }),
  z.object({ error: z.string() }),
  z.object({
    passed: z.int(),
    failed: z.int(),
    skipped: z.int(),
    /** The scenes that were saved for the run, because only the agent had changed them. */
    savedScenes: z.array(z.string()).optional(),
    /** The first 50 failures. */
    failures: z.array(z.object({ name: z.string(), message: z.string(), stack: z.string() })),
  }),
]);

export const CallProgress = z.object({ done: z.int(), total: z.int(), current: z.string() });
export type CallProgress = z.infer<typeof CallProgress>;

export const EditorReport = z.discriminatedUnion('type', [
  /** On connecting, and on each change. */
  z.object({ type: z.literal('facts'), facts: EditorFacts }),
  /** Sent when a compile ends, before any reload. It may be sent again on connecting, with the same `at`. */
  z.object({ type: z.literal('compiled'), result: CompileResult }),
  /** New errors, and the counts of earlier ones. It precedes any other report, and may repeat an error. */
  z.object({
    type: z.literal('errors'),
    errors: z.array(LoggedError),
    counts: z.array(ErrorCount),
  }),
  z.object({ type: z.literal('logCleared'), lastId: z.int() }),
  /** Sent at most once after each `readChanges`, when there is something new to read. */
  z.object({ type: z.literal('objectsChanged') }),
  /** Sent at most once after each playtest, when a scene or an asset changes. */
  z.object({ type: z.literal('projectEdited') }),
  /** The user has used Undo or Redo on a step of the panel's. */
  z.object({ type: z.literal('undone'), step: z.string(), isRedo: z.boolean() }),
  TunedReport,
  z.object({ type: z.literal('progress'), id: z.string(), progress: CallProgress }),
  z.object({ type: z.literal('context'), context: EditorContext }),
  /** On connecting. */
  z.object({ type: z.literal('projectTools'), tools: z.array(ProjectTool) }),
  /** On connecting: the methods that this editor answers. An editor without `cancel` does not send it. */
  z.object({ type: z.literal('methods'), names: z.array(z.string()) }),
  /** The domain is about to be unloaded. */
  z.object({ type: z.literal('reloading') }),
  /** `unknown`: the call had started, and was cut off before it ended. */
  z.object({
    type: z.literal('outcome'),
    id: z.string(),
    status: z.enum(['ok', 'error', 'unknown', 'cancelled']),
    /** For `ok` the call's value, for `error` a message, for `cancelled` how things were left. */
    value: z.unknown().optional(),
  }),
]);
export type EditorReport = z.infer<typeof EditorReport>;

/**
 * One of the methods in editor-methods.ts. The editor answers a repeated `id` from its record. A tool's call
 * has the tool-use id.
 */
export const EditorCall = z.object({
  id: z.string(),
  method: z.string(),
  args: z.record(z.string(), z.unknown()),
});
export type EditorCall = z.infer<typeof EditorCall>;
