// What to look for inside a stored object: the way to some of its values, and a test for each.
import type { Shape } from './code/shapes.ts';
import { isFields, itemsOf, pathTo, type Stored } from './stored-value.ts';

export type Watch<Found> =
  /** Without a shape it is the object itself that counts. */
  | { shape: Shape | null; judge(value: Stored): Found | undefined }
  /** Unity reads a former name only where none of `unless` is stored. */
  | { fields: { key: string; unless: string[]; watch: Watch<Found> }[] }
  | { element: Shape; each: Watch<Found> };

export interface Hit<Found> {
  found: Found;
  /** Inside the object, such as `m_Waves[2].count`. */
  path: string;
  value: Stored;
  shape: Shape | null;
}

export function* hitsIn<Found>(
  watch: Watch<Found>,
  value: Stored,
  path = '',
): Generator<Hit<Found>> {
  if ('judge' in watch) {
    const found = watch.judge(value);
    if (found !== undefined) yield { found, path, value, shape: watch.shape };
  } else if ('each' in watch) {
    for (const [index, item] of itemsOf(value, watch.element))
      yield* hitsIn(watch.each, item, path + index);
  } else if (isFields(value)) {
    for (const { key, unless, watch: inner } of watch.fields) {
      if (Object.hasOwn(value, key) && !unless.some((other) => Object.hasOwn(value, other)))
        yield* hitsIn(inner, value[key] ?? null, pathTo(path, key));
    }
  }
}

/** One entry for each name under which a field may be stored. Null if `watchOf` gives nothing. */
export function watchFields<Field extends { name: string; formerNames: string[] }, Found>(
  fields: Field[],
  watchOf: (field: Field, key: string) => Watch<Found> | null,
): Watch<Found> | null {
  const entries = fields.flatMap((field) => {
    const keys = [...new Set([field.name, ...field.formerNames])];
    return keys.flatMap((key, at) => {
      const watch = watchOf(field, key);
      return watch ? { key, unless: keys.slice(0, at), watch } : [];
    });
  });
  return entries.length > 0 ? { fields: entries } : null;
}
