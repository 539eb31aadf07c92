// Where a field is stored, and with what values.
import type { CompiledType, TypeUse } from '../../../bridge/compiled-types.ts';
import type { BlindSpot } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { queryEditor } from '../editor/query-editor.ts';
import { dllsByName } from './changes/compare-code.ts';
import { storableByReference, withHolders } from './code/holders.ts';
import { namesOf } from './code/moved-from.ts';
import { scriptFilesOf } from './code/script-files.ts';
import { MAX_DEPTH, Shapes, type SerializedField, type Shape } from './code/shapes.ts';
import { keyOf, memberName, plainName, shortName, useOf } from './code/type-names.ts';
import { TypeSet } from './code/type-set.ts';
import { sight, type Sighting } from './watch-list.ts';
import { watchFields, type Watch } from './watch.ts';

/** The query names nothing that is stored. The message says what there is instead. */
export class NoSuchField extends Error {}

/** `query` is `Coin.m_Value`, with or without a namespace. Subclasses are included. */
export async function findValues(
  query: string,
  host: HostAccess,
): Promise<{ sightings: Sighting<true>[]; blindSpots: BlindSpot[] }> {
  const [, className = '', fieldName = ''] = /^(.+)\.([^.]+)$/.exec(query.trim()) ?? [];
  if (!className) throw new NoSuchField('Give a class and its field, such as Coin.m_Value.');
  const layout = await queryEditor(host, 'scriptLayout', {});
  const project = layout.assemblies.map(({ output }) => output);
  const types = new TypeSet(
    host,
    dllsByName([...layout.libraries.map(({ path }) => path), ...project]),
  );
  const shapes = new Shapes(types);

  const dotted = (name: string) => `.${name.replace(/`\d+/g, '').replaceAll('+', '.')}`;
  const named = (await types.search(project, { names: [shortName(className)] })).filter(
    ({ name }) => dotted(name).endsWith(dotted(className)),
  );
  if (named.length === 0)
    throw new NoSuchField(`The project's compiled scripts have no class ${className}.`);
  await types.loadWithFields(named.map(useOf));
  const isAsked = ({ name, formerNames }: SerializedField) =>
    [name, ...formerNames].some((one) => one === fieldName || memberName(one) === fieldName);
  // A generic class's field has no shape until a subclass gives it one.
  const owners = named.filter(
    (type) => type.isGeneric || shapes.fieldsOf(useOf(type)).some(isAsked),
  );
  if (owners.length === 0)
    throw new NoSuchField(named.map((type) => fieldList(type, shapes, fieldName)).join('\n'));

  const holders = await withHolders(types, project, owners);
  await types.loadWithFields(holders.map(useOf));
  const watchOf = watcher(
    shapes,
    (use, field) => isAsked(field) && owners.some(({ name }) => types.kindsOf(use).includes(name)),
  );
  const scripts = holders.filter((type) => types.isScript(type));
  const files = await scriptFilesOf(host, scripts, () => layout.scripts);
  return sight(host, {
    scripts: scripts.map((type) => {
      const watch = watchOf(useOf(type));
      return {
        type,
        byGuid: new Map(
          files.get(type)?.flatMap(({ guid }) => (guid ? [[guid, watch] as const] : [])),
        ),
        byName: new Map(namesOf(type).map(({ name }) => [name, watch])),
        keys: watch && 'fields' in watch ? watch.fields.map(({ key }) => key) : [],
      };
    }),
    managed: (await storableByReference(types, project, holders)).map((type) => ({
      type,
      watchOf: () => watchOf(useOf(type)),
    })),
  });
}

function fieldList(type: CompiledType, shapes: Shapes, asked: string): string {
  const names = shapes.fieldsOf(useOf(type)).map(({ name }) => memberName(name));
  return `${plainName(type.name)} has no serialized field ${asked}. It has: ${names.join(', ') || 'none'}.`;
}

function watcher(shapes: Shapes, isAsked: (holder: TypeUse, field: SerializedField) => boolean) {
  const known = new Map<string, Watch<true> | null>();
  function inside(shape: Shape, depth: number): Watch<true> | null {
    if (shape.kind === 'group') return watchOf(shape.use, depth + 1);
    if (shape.kind !== 'list') return null;
    const each = inside(shape.element, depth);
    return each && { element: shape.element, each };
  }
  function watchOf(use: TypeUse, depth = 0): Watch<true> | null {
    const key = `${depth} ${use.assembly} ${keyOf(use)}`;
    if (depth <= MAX_DEPTH && !known.has(key)) {
      const watch = watchFields(shapes.fieldsOf(use), (field): Watch<true> | null =>
        isAsked(use, field)
          ? { shape: field.shape, judge: () => true }
          : inside(field.shape, depth),
      );
      known.set(key, watch);
    }
    return known.get(key) ?? null;
  }
  return watchOf;
}
