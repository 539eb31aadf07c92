// The objects that a search finds in the sandbox's JSON files, where a record names its class.
import { z } from 'zod';
import { textOf, type Fields, type Stored } from '../stored-value.ts';
import { callsIn, managedIn } from './inline-parts.ts';
import type { Search, StoredObject } from './stored-object.ts';

const JsonFile = z.object({
  objects: z.array(
    z.object({
      id: z.number(),
      type: z.string(),
      fields: z.custom<Fields>((fields) => typeof fields === 'object' && fields !== null),
      overrides: z.array(z.string()).optional(),
    }),
  ),
});

export const jsonWords = ({ scripts, managed, methods }: Search): string[] =>
  [...scripts.flatMap(({ names }) => names), ...managed, ...methods].flatMap((name) =>
    [':', ': '].map((colon) => colon + JSON.stringify(name)),
  );

/** Throws if the text is no such file. */
export function jsonObjects(file: string, text: string, search: Search): StoredObject[] {
  const { objects } = JsonFile.parse(JSON.parse(text));
  const byId = new Map<Stored | undefined, (typeof objects)[number]>(
    objects.map((record) => [record.id, record]),
  );
  const scriptAt = (target: Stored | undefined) => {
    const name = byId.get(target)?.type;
    return name ? { name } : null;
  };
  return objects.flatMap(({ type, fields: all, overrides = [] }) => {
    if (/^UnityEngine\.\w+$/.test(type)) return [];
    // An instance's record repeats the prefab's values.
    const override = Boolean(all.m_CorrespondingSourceObject);
    const fields = override
      ? Object.fromEntries(Object.entries(all).filter(([key]) => overrides.includes(key)))
      : all;
    return {
      file,
      object: textOf((byId.get(all.m_GameObject)?.fields ?? all).m_Name),
      override,
      unsaved: false,
      script: { name: type },
      fields,
      managed: managedIn(fields, search, '$class'),
      calls: callsIn(fields, search, scriptAt),
    };
  });
}
