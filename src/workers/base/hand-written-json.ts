import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { withoutBom } from './text.ts';

/** For a file that people edit, so with comments and trailing commas. Throws with the cause. */
export function parseHandWritten(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(withoutBom(text), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return value;
  const line = text.slice(0, error.offset).split('\n').length;
  throw new Error(`It is not JSON: ${printParseErrorCode(error.error)} in line ${line}.`);
}
