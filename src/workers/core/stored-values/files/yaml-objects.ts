// The objects that a search finds in files of Unity's YAML.
import { fullName, storedName } from '../code/type-names.ts';
import { groupsIn, isFields, textOf, type Fields, type Stored } from '../stored-value.ts';
import { callsIn } from './inline-parts.ts';
import type { PrefabLinks } from './prefab-links.ts';
import type { Search, StoredObject } from './stored-object.ts';
import {
  documentIn,
  gameObjectOf,
  linkIn,
  scriptOf,
  spellingsOf,
  YamlReader,
  type Link,
  type Modification,
  type YamlDocument,
} from './unity-yaml.ts';

const MANAGED = /^managedReferences\[(-?\d+)\]\.?(.*)/;

/** One of these is in every document that matters. */
export function yamlWords({ scripts, keys, managed, methods }: Search): string[] {
  const after = (lead: string, names: Iterable<string>) =>
    [...names].flatMap(spellingsOf).map((name) => lead + name);
  const guids = scripts.flatMap((script) => script.guids);
  return [
    ...guids,
    // A field called `m` would otherwise match every prefab instance.
    ...after('propertyPath: ', guids.length > 0 ? keys : []).flatMap((word) =>
      [...'\r\n."'].map((end) => word + end),
    ),
    ...after(
      '{class: ',
      managed.map((name) => storedName(name).className),
    ),
    ...(managed.length > 0 ? ['managedReferences['] : []),
    ...after('m_MethodName: ', methods),
    ...after('  value: ', methods),
  ];
}

export class YamlObjects {
  private readonly objects: StoredObject[] = [];
  private readonly overridden = new Map<StoredObject, Link>();
  /** By its id, the class of each value under [SerializeReference]. An override gives only the id. */
  private readonly managedClasses = new Map<string, { name: string; assembly: string }>();
  private readonly reader = new YamlReader();
  private readonly guids: Set<string>;

  constructor(
    private readonly search: Search,
    private readonly links: PrefabLinks,
  ) {
    this.guids = new Set(search.scripts.flatMap(({ guids }) => guids));
  }

  /** Throws if a field that matters is not YAML. */
  read(file: string, section: string): void {
    const document = documentIn(section);
    if (document?.kind === 'script') this.readScript(file, document);
    if (document?.kind === 'instance') this.readInstance(file, document);
  }

  async finish(): Promise<StoredObject[]> {
    const { objects, links } = this;
    const calls = objects.flatMap(({ file, calls }) =>
      calls.map((call) => ({ file, call, link: linkIn(call.fields.m_Target) })),
    );
    await links.prepare([...this.overridden.values(), ...calls.flatMap(({ link }) => link ?? [])]);
    for (const { file, call, link } of calls) {
      const guid = link && links.scriptAt(file, link);
      if (guid) call.target = { guid };
    }
    for (const [object, link] of this.overridden) {
      const guid = links.scriptAt(object.file, link);
      object.script = guid ? { guid } : null;
      for (const [id, fields] of Object.entries(
        isFields(object.fields.managedReferences) ? object.fields.managedReferences : {},
      )) {
        const type = this.managedClasses.get(id);
        if (type && isFields(fields)) object.managed.push({ ...type, path: '', fields });
      }
    }
    return objects;
  }

  private readScript(file: string, document: YamlDocument): void {
    const { keys, managed, methods } = this.search;
    const guid = scriptOf(document)?.guid ?? '';
    const isOurs = this.guids.has(guid);
    if (isOurs) this.links.note(file, document.id, guid);
    if (document.isStripped) return;
    const owner = gameObjectOf(document)?.id;
    const fields = this.reader.fieldsOf(
      document,
      (key, text) =>
        (isOurs && keys.has(key)) ||
        (key === 'm_Name' && !owner) ||
        (key === 'references' && managed.length > 0) ||
        (methods.size > 0 && text.includes('m_MethodName')),
    );
    this.objects.push({
      ...this.blank(file, textOf(fields.m_Name), fields),
      ...(owner && { owner }),
      script: isOurs ? { guid } : null,
      managed: this.registered(fields.references),
    });
  }

  /** Version 1 of the registry has the ids as keys, and version 2 a list. */
  private registered(registry: Stored | undefined): StoredObject['managed'] {
    return [...groupsIn(registry)].flatMap(([, { rid, type, data }]) => {
      if (!isFields(type) || !type.class || !('asm' in type)) return [];
      const named = {
        name: fullName(textOf(type.ns), textOf(type.class)),
        assembly: textOf(type.asm),
      };
      this.managedClasses.set(textOf(rid), named);
      return { ...named, path: '', fields: isFields(data) ? data : {} };
    });
  }

  private readInstance(file: string, document: YamlDocument): void {
    const { keys, managed, methods } = this.search;
    const isWanted = (path: string) =>
      keys.has(path.split('.', 1)[0] ?? '') ||
      (managed.length > 0 && MANAGED.test(path)) ||
      (methods.size > 0 && path.includes('.m_PersistentCalls.'));
    const wanted = this.reader.modificationsOf(
      document,
      (path) => path === 'm_Name' || isWanted(path),
    );
    const name = textOf(wanted.find(({ path }) => path === 'm_Name')?.value);
    const byTarget = new Map<string, { link: Link; fields: Fields }>();
    for (const modification of wanted.filter(({ path }) => isWanted(path))) {
      const { target: link } = modification;
      const target = byTarget.get(`${link.guid} ${link.id}`) ?? { link, fields: {} };
      byTarget.set(`${link.guid} ${link.id}`, target);
      this.apply(modification, target.fields);
    }
    for (const { link, fields } of byTarget.values()) {
      const object = { ...this.blank(file, name, fields), override: true };
      this.objects.push(object);
      this.overridden.set(object, link);
    }
  }

  private apply({ path, value }: Modification, fields: Fields): void {
    const [, id, inside] = MANAGED.exec(path) ?? [];
    const steps = (inside ?? path)
      .replaceAll('.Array.data[', '.[')
      .replace(/\.Array\.size$/, '.size')
      .split('.');
    if (!id) return put(fields, steps, value);
    if (inside) return put(fields, ['managedReferences', id, ...steps], value);
    // The instance has given the field a value of another class, as "Assembly Namespace.Outer/Inner".
    const [, assembly, name] = /^(.+) (\S+)$/.exec(textOf(value)) ?? [];
    if (assembly && name) this.managedClasses.set(id, { name: fullName('', name), assembly });
    put(fields, ['managedReferences', id, '$class'], value);
  }

  private blank(file: string, object: string, fields: Fields): StoredObject {
    const calls = callsIn(fields, this.search, () => null);
    return {
      file,
      object,
      override: false,
      unsaved: false,
      script: null,
      fields,
      managed: [],
      calls,
    };
  }
}

function put(fields: Fields, [step = '', ...rest]: string[], value: Stored): void {
  if (step === '__proto__') return;
  if (rest.length === 0) return void (fields[step] ??= value);
  const inner = fields[step];
  put((fields[step] = isFields(inner) ? inner : {}), rest, value);
}
