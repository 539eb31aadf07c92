// Finds the parts that can occur anywhere inside an object: UnityEvent calls and [SerializeReference] values.
import { groupsIn, textOf, type Fields, type Stored } from '../stored-value.ts';
import type { Script, Search, StoredObject } from './stored-object.ts';

/** The listeners of its UnityEvents that call one of the search's methods. */
export function callsIn(
  fields: Fields,
  { methods }: Search,
  scriptAt: (target: Stored | undefined) => Script | null,
): StoredObject['calls'] {
  return (methods.size > 0 ? [...groupsIn(fields)] : [])
    .filter(([, call]) => methods.has(textOf(call.m_MethodName)))
    .map(([path, call]) => ({
      path: path.replace(/\.m_PersistentCalls\..*/, ''),
      fields: call,
      target: scriptAt(call.m_Target),
    }));
}

/** Values under [SerializeReference], where they stand in place with their class under `classKey`. */
export const managedIn = (
  fields: Fields,
  { managed }: Search,
  classKey: string,
): StoredObject['managed'] =>
  (managed.length > 0 ? [...groupsIn(fields)] : []).flatMap(([path, group]) =>
    group[classKey] ? { name: textOf(group[classKey]), path, fields: group } : [],
  );
