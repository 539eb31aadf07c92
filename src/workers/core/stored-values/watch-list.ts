// Applies what is watched for in some classes to the project's objects.
import type { CompiledType } from '../../../bridge/compiled-types.ts';
import type { BlindSpot, Loss, StoredPlace } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { namesOf, type ClassName } from './code/moved-from.ts';
import { memberName } from './code/type-names.ts';
import { findObjects } from './files/find-objects.ts';
import type { Script, StoredObject } from './files/stored-object.ts';
import { pathTo, textOf, valueText, type Fields } from './stored-value.ts';
import { hitsIn, type Hit, type Watch } from './watch.ts';

export interface WatchedScript<Found> {
  type: CompiledType;
  /** The watches for objects that name the class by a script's GUID. `byName` is for those that give its name. */
  byGuid: Map<string, Watch<Found> | null>;
  byName: Map<string, Watch<Found> | null>;
  /** The top-level fields that these watches look at. */
  keys: string[];
  calls?: { names: string[]; judge(call: Fields): Found | undefined };
}

/** A class under [SerializeReference]. */
export interface WatchedValue<Found> {
  type: CompiledType;
  watchOf(stored: ClassName): Watch<Found> | null;
}

export interface WatchList<Found> {
  scripts: WatchedScript<Found>[];
  managed: WatchedValue<Found>[];
}

export type Sighting<Found> = Hit<Found> & { object: StoredObject };

/** Reads no file if there is nothing to look for. */
export async function sight<Found>(
  host: HostAccess,
  list: WatchList<Found>,
): Promise<{ sightings: Sighting<Found>[]; blindSpots: BlindSpot[] }> {
  const methods = new Set(list.scripts.flatMap(({ calls }) => calls?.names ?? []));
  const isWatched = ({ byGuid, byName }: WatchedScript<Found>) =>
    [...byGuid.values(), ...byName.values()].some(Boolean);
  // Where a call's target is a subclass that still has the method, that must be known too.
  const scripts = list.scripts.filter((script) => isWatched(script) || methods.size > 0);
  const managed = new Map(
    list.managed.flatMap((value) =>
      namesOf(value.type).flatMap((stored) =>
        value.watchOf(stored) ? [[stored.name, value] as const] : [],
      ),
    ),
  );
  if (scripts.length + managed.size === 0) return { sightings: [], blindSpots: [] };

  const { objects, blindSpots } = await findObjects(host, {
    scripts: scripts.map(({ byGuid, byName }) => ({
      names: [...byName.keys()],
      guids: [...byGuid.keys()],
    })),
    keys: new Set(scripts.flatMap(({ keys }) => keys)),
    managed: [...managed.keys()],
    methods,
  });
  const watched = new Map(
    scripts.flatMap((script) =>
      [...script.byName, ...script.byGuid].map(([key, watch]) => [key, { script, watch }] as const),
    ),
  );
  const watchedAs = (script: Script | null) =>
    script ? watched.get('guid' in script ? script.guid : script.name) : undefined;

  const sightings: Sighting<Found>[] = [];
  for (const object of objects) {
    const look = (watch: Watch<Found> | null | undefined, fields: Fields, path: string) => {
      for (const hit of watch ? hitsIn(watch, fields, path) : [])
        sightings.push({ ...hit, object });
    };
    if (!object.override || Object.keys(object.fields).length > 0)
      look(watchedAs(object.script)?.watch, object.fields, '');
    for (const value of object.managed)
      look(managed.get(value.name)?.watchOf(value), value.fields, value.path);
    for (const { path, fields, target } of object.calls) {
      // A prefab's call may get its target only in a scene, and an override may give only the method.
      const named = textOf(fields.m_TargetAssemblyTypeName).replace(/,.*/s, '');
      const isUnknown = !target && !named && !('m_Target' in fields);
      const targets = isUnknown ? scripts : [watchedAs(target ?? { name: named })?.script];
      const found = targets.map((script) => script?.calls?.judge(fields)).find(Boolean);
      if (found) sightings.push({ found, path, value: null, shape: null, object });
    }
  }
  return { sightings, blindSpots };
}

/** The path is given where the field's name alone would not lead to the value. */
export function placeOf(
  { object, path, value, shape }: Sighting<unknown>,
  exact = false,
): StoredPlace {
  const { file, override, unsaved } = object;
  const inside =
    !shape || /[.[]/.test(path) ? path.split('.').map(memberName).reduce(pathTo, '') : '';
  return {
    file,
    object: [object.object, inside].filter(Boolean).join(' › '),
    value: shape ? valueText(value, shape, exact) : '',
    override,
    unsaved,
  };
}

export function countFiles(sightings: Sighting<unknown>[]): Pick<Loss, 'count' | 'files'> {
  const files = [...new Set(sightings.map(({ object }) => object.file))];
  const scenes = files.filter((file) => /^$|\.unity$/i.test(file)).length;
  const prefabs = files.filter((file) => /\.prefab$/i.test(file)).length;
  return {
    count: sightings.length,
    files: { scenes, prefabs, assets: files.length - scenes - prefabs },
  };
}
