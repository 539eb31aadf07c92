import type { CompileResult } from '../../../bridge/editor-messages.ts';

const NO_DETAILS =
  "Unity gave no messages. An assembly definition or a package may be broken; see Unity's log.";

export function listErrors({
  errors,
  errorCount,
}: Pick<CompileResult, 'errors' | 'errorCount'>): string[] {
  const lines = errors.map(({ file, line, column, message }) =>
    file ? `${file}(${line},${column}): ${message}` : message,
  );
  if (errorCount === 0) return [NO_DETAILS];
  return errorCount > errors.length
    ? [...lines, `…and ${errorCount - errors.length} more.`]
    : lines;
}

export function describeCompile(result: CompileResult): string {
  if (result.success) return "Unity's latest compile succeeded.";
  return [
    "Unity's latest compile failed, so it still runs the old scripts:",
    ...listErrors(result),
  ].join('\n');
}
