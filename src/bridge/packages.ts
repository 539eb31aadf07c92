// The editor's calls for adding and removing a package, and their card.
import { z } from 'zod';
import { CompileResult } from './editor-messages.ts';

export const InstalledPackage = z.object({
  name: z.string(),
  version: z.string(),
  /** Unity's word: `Registry`, `BuiltIn`, `Embedded`, `Git` and others. */
  source: z.string(),
  /** The project asks for it itself, and not only through another package. */
  direct: z.boolean(),
  dependencies: z.array(z.string()),
});
export type InstalledPackage = z.infer<typeof InstalledPackage>;

/** `target` is a package's name. To add one, it may also be `name@version`, a Git URL or a `file:` path. */
export const PackageChange = z.object({ action: z.enum(['add', 'remove']), target: z.string() });
export type PackageChange = z.infer<typeof PackageChange>;

export const PackageOutcome = z.object({
  /** Every package that came, went or changed. A version is null where there is no such package. */
  changed: z.array(
    z.object({ name: z.string(), from: z.string().nullable(), to: z.string().nullable() }),
  ),
  compile: CompileResult,
});
export type PackageOutcome = z.infer<typeof PackageOutcome>;

export interface PackageCard extends PackageChange {
  kind: 'package';
  origin: 'registry' | 'git' | 'disk';
  /** The version that the project has now. */
  installed: string | null;
}
