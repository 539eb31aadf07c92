// Separates the errors that a commit brings from those that the project had. These functions are pure.
import type { CommitFile } from '../../../bridge/cards.ts';
import type { CompileError } from '../../../bridge/editor-messages.ts';

export interface Baseline {
  errors: CompileError[];
  /** The compiler stopped before it looked into methods, so there may have been more. */
  incomplete: boolean;
}

export function sortErrors(
  errors: CompileError[],
  baseline: Baseline,
  files: CommitFile[],
): { newErrors: CompileError[]; otherErrors: CompileError[] } {
  // Errors are matched by file and message, since an edit above an error moves its line.
  const unmatched = baseline.errors.map(({ file, message }) => ({
    file: files.find(({ from }) => from === file)?.path ?? file,
    message,
  }));
  const old = errors.filter(({ file, message }) => {
    const index = unmatched.findIndex((other) => other.file === file && other.message === message);
    return index >= 0 && unmatched.splice(index, 1);
  });
  // With the old errors gone the compiler gets further, and what it finds there may have been there before.
  const sawFurther = baseline.incomplete && old.length === 0;
  const isNew = (error: CompileError): boolean =>
    !old.includes(error) && (!sawFurther || isOnAddedLine(error, files));
  return { newErrors: errors.filter(isNew), otherErrors: errors.filter((error) => !isNew(error)) };
}

function isOnAddedLine({ file, line }: CompileError, files: CommitFile[]): boolean {
  const changed = files.find(({ path }) => path === file);
  if (changed?.change === 'added') return true;
  const lines = changed?.diff?.hunks.flat() ?? [];
  return lines.some(({ kind, number }) => kind === 'added' && number === line);
}
