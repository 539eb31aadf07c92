// The editor's calls for running C# statements, and their card.
import { z } from 'zod';
import { AssemblyPlan } from './editor-messages.ts';
import { SceneChange } from './scene-edits.ts';

/** How to compile against the code that the editor has loaded. */
export const SnippetPlan = z.object({
  compiler: AssemblyPlan.shape.compiler,
  references: z.array(z.string()),
  /** The compiler's arguments, including the defines. */
  options: z.array(z.string()),
  /** Identifies the loaded code, so it changes with each reload. */
  domain: z.string(),
  playing: z.boolean(),
});
export type SnippetPlan = z.infer<typeof SnippetPlan>;

/** `assembly` is a file, with its symbols beside it. `domain` and `playing` are the plan's. */
export const SnippetArgs = z.object({
  assembly: z.string(),
  domain: z.string(),
  playing: z.boolean(),
  seconds: z.number(),
});

export const SnippetRun = z.object({
  /** What the snippet returned, as text or JSON. Null if it returned nothing or did not finish. */
  value: z.string().nullable(),
  /** `line` is the snippet's own. `frames` are the methods that it had called, innermost first. */
  failure: z
    .object({
      cause: z.enum(['threw', 'timeUp', 'cancelled']),
      message: z.string(),
      line: z.int().nullable(),
      frames: z.array(z.string()),
    })
    .nullable(),
  /** The first few lines that were logged. `logCount` counts them all. */
  logs: z.array(z.object({ type: z.string(), message: z.string() })),
  logCount: z.int(),
  /** The first few changes. `changeCount` counts them all. */
  changes: z.array(SceneChange),
  changeCount: z.int(),
  /** False if the open scenes could not be compared whole, as when they are large. */
  sawAll: z.boolean(),
  /** The folder with copies of the scenes that were unsaved when the snippet began. */
  copies: z.string().nullable(),
  /** The unsaved scenes that the snippet closed. */
  closedScenes: z.array(z.string()),
});
export type SnippetRun = z.infer<typeof SnippetRun>;

/** `stale`: the plan no longer holds, and nothing was run. */
export const SnippetOutcome = z.union([z.object({ stale: z.literal(true) }), SnippetRun]);

/** Code that has compiled. */
export interface SnippetCard {
  kind: 'snippet';
  code: string;
  /** Its loops are stopped after this long. */
  seconds: number;
  playing: boolean;
  /** It was allowed already, but Play mode had begun or ended by then. */
  askedAgain: boolean;
}
