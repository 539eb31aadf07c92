// Models often send the right value in the wrong form. Where only one reading fits the schema, it is taken.
import { z } from 'zod';
import { parseKnown } from './parse-json.ts';

/** What is valid as it stands is never reinterpreted. The error lists only what no reading could mend. */
export function parseAsMeant<T>(schema: z.ZodType<T>, input: unknown): z.ZodSafeParseResult<T> {
  const parsed = schema.safeParse(input, { reportInput: true });
  const mends = (parsed.error?.issues ?? []).flatMap((issue) => {
    const value = meant(issue);
    return value === undefined ? [] : [{ path: issue.path, value }];
  });
  if (mends.length === 0) return parsed;
  const mended = mends.reduce((whole, { path, value }) => withValueAt(whole, path, value), input);
  // A value that was unpacked from a JSON string may need mending too.
  return parseAsMeant(schema, mended);
}

function meant(issue: z.core.$ZodIssue): unknown {
  const { input } = issue;
  if (input === undefined || input === null) return undefined;
  if (issue.code === 'invalid_type') return asType(issue.expected, input) ?? undefined;
  if (issue.code !== 'invalid_value' || typeof input !== 'string') return undefined;
  const spelling = input.trim().toLowerCase();
  const choices = issue.values.filter((choice) => String(choice).toLowerCase() === spelling);
  return choices.length === 1 ? choices[0] : undefined;
}

function asType(expected: string, input: unknown): unknown {
  // A fraction may have lost a zero on its way here, so its text is not known.
  if (expected === 'string') return Number.isSafeInteger(input) ? JSON.stringify(input) : null;
  if (typeof input !== 'string') return expected === 'array' ? [input] : null;
  switch (expected) {
    case 'number':
      return parseKnown(z.number(), input);
    case 'boolean':
      return parseKnown(z.boolean(), input.toLowerCase());
    case 'object':
      return parseKnown(z.looseObject({}), input);
    case 'array':
      return input.trimStart().startsWith('[') ? parseKnown(z.array(z.unknown()), input) : [input];
    default:
      return null;
  }
}

function withValueAt(whole: unknown, [key, ...rest]: PropertyKey[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = whole as Record<PropertyKey, unknown>;
  const copy = Array.isArray(whole) ? [...(whole as unknown[])] : { ...holder };
  return Object.assign(copy, { [key]: withValueAt(holder[key], rest, value) });
}
