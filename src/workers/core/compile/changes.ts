// What the check is given, and what it finds. Both are journalled, so they are stored formats.
import { z } from 'zod';
import { CompileError } from '../../../bridge/editor-messages.ts';
import { FileWrite } from '../../../bridge/page-messages.ts';
import { StoredDiff } from '../../base/stored-shapes.ts';

/** Changes to the project's scripts that have not been made yet. */
export const ScriptChanges = z.object({
  /** For the card and the reply. */
  files: z.array(
    z.object({
      change: z.enum(['added', 'edited', 'deleted', 'moved']),
      path: z.string(),
      from: z.string().nullable(),
      diff: StoredDiff.nullable(),
      unsentLines: z.number().optional(),
    }),
  ),
  /** Every change to the project, `.meta` files included. `script` is a script's path in it. */
  writes: z.array(FileWrite.extend({ script: z.string().optional() })),
  unimported: z.array(z.object({ path: z.string(), exists: z.boolean() })),
});
export type ScriptChanges = z.infer<typeof ScriptChanges>;

export const changedScripts = ({ writes }: ScriptChanges): string[] =>
  writes.flatMap(({ script }) => script ?? []);

export const IS_CODE = /\.cs$/i;

/** The C# files that are written, as base64 by their paths. */
export const writtenCode = ({ writes }: ScriptChanges): Map<string, string> =>
  new Map(
    writes.flatMap(({ script = '', base64 }) =>
      base64 !== null && IS_CODE.test(script) ? [[script, base64] as const] : [],
    ),
  );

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

/** An assembly whose own scripts change. Paths are of DLLs with all their members, private ones too. */
export interface BuiltAssembly {
  name: string;
  /** Null for an assembly that is new, or that did not compile without the changes. */
  before: string | null;
  /** Null for an assembly that goes away. */
  after: string | null;
  /** What `after` was compiled against. */
  references: string[];
}
