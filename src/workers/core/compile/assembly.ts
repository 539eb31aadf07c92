import type { CompileError } from '../../../bridge/editor-messages.ts';

/** An assembly as Unity would compile it. */
export interface Assembly {
  name: string;
  output: string;
  /** Sorted, and relative to the project where they can be. */
  sources: string[];
  /** Other assemblies of the same list, by name. */
  dependencies: string[];
  /** Its other references. */
  libraries: string[];
  /** The compiler's options, including the defines. */
  options: string[];
}

export type Side = 'before' | 'after';

/** The assemblies that some changes may affect, before and after those changes. */
export interface Assemblies extends Record<Side, Map<string, Assembly>> {
  /** The assemblies that differ from Unity's last import even before the changes. */
  unimported: Set<string>;
  /** Changed files that Unity would not compile. */
  notCompiled: string[];
}

/** For a change whose assemblies cannot be worked out. Only syntax can be checked then. */
export interface Unknown {
  unknown: true;
  /** What the change breaks in assembly definitions. */
  errors: CompileError[];
}

export const isSame = (a: Assembly | undefined, b: Assembly | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export const defineOptions = (symbols: string[]): string[] =>
  symbols.map((symbol) => `-define:${symbol}`);
