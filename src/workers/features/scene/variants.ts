// One flat object for several variants costs the model far fewer tokens than a union does.
import type { z } from 'zod';

/** By variant: its arguments with spaces between them, and `?` after each that is optional. */
export type Variants<Name extends string> = Record<Name, string>;

export const namesOf = <Name extends string>(variants: Variants<Name>): Name[] =>
  Object.keys(variants) as Name[];

export const signatures = (variants: Variants<string>): string =>
  Object.entries(variants)
    .map(([name, fields]) => `${name}(${fields})`)
    .join(', ');

/** Refuses a missing argument, and one that the variant would ignore. */
export function checkVariant(
  name: string,
  signature: string,
  given: Record<string, unknown>,
  context: z.RefinementCtx,
): void {
  const fields = signature.split(' ');
  const refuse = (field: string, fault: string): void =>
    context.addIssue({
      code: 'custom',
      path: [field],
      message: `"${field}" ${fault}. ${name} takes: ${fields.join(', ')}.`,
    });
  for (const field of fields) {
    if (!field.endsWith('?') && given[field] === undefined) refuse(field, 'is missing');
  }
  for (const field of Object.keys(given)) {
    if (!fields.includes(field) && !fields.includes(`${field}?`)) refuse(field, 'has no use here');
  }
}
