// From the types that a change alters to what must be looked for in the project's objects.
import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { displayPath } from '../../../base/paths.ts';
import { storableByReference, withHolders } from '../code/holders.ts';
import { namesOf, type ClassName } from '../code/moved-from.ts';
import { scriptFilesOf, type ScriptFile } from '../code/script-files.ts';
import { Shapes } from '../code/shapes.ts';
import { useOf } from '../code/type-names.ts';
import { TypeSet } from '../code/type-set.ts';
import type { WatchedScript, WatchList } from '../watch-list.ts';
import type { Watch } from '../watch.ts';
import { ClassChanges, type Fate } from './class-changes.ts';
import type { CheckedChanges, ComparedCode } from './compare-code.ts';
import { FieldChanges } from './field-changes.ts';
import type { Finding } from './finding.ts';
import { MethodChanges } from './method-changes.ts';
import type { ScriptEdits } from './script-edits.ts';

export async function watchChanges(
  checked: CheckedChanges,
  code: ComparedCode,
  edits: ScriptEdits,
  host: HostAccess,
): Promise<WatchList<Finding>> {
  const before = new TypeSet(host, code.before.dlls, code.listeners);
  const after = new TypeSet(host, code.after.dlls, code.listeners);
  before.add(code.before.changed);
  after.add(code.after.changed);
  const oldNames = new Set(code.before.changed.map(({ name, assembly }) => `${assembly}/${name}`));
  const added = code.after.changed.filter(
    ({ name, assembly }) => !oldNames.has(`${assembly}/${name}`),
  );

  // Without new code there is no telling what becomes of a class.
  const isCompared = ({ assembly }: CompiledType) => !code.notCompared.includes(assembly);
  const displaced = (await before.search(code.project, { names: edits.displaced })).filter(
    isCompared,
  );
  const affected = await withHolders(before, code.project, [
    ...new Set([...code.atRisk, ...displaced]),
  ]);
  await Promise.all([
    before.loadWithFields(affected.map(useOf)),
    after.loadWithFields([...affected, ...added].map(useOf)),
  ]);
  const scripts = affected.filter((type) => before.isScript(type));
  const files = await scriptFilesOf(host, scripts, (assembly) =>
    sourcesOf(assembly, checked, edits, host),
  );

  const watcher = new Watcher(before, after, new ClassChanges(after, added, edits));
  return {
    scripts: scripts.map((type) => watcher.script(type, files.get(type) ?? [])),
    managed: (await storableByReference(before, code.project, affected)).map((type) => ({
      type,
      watchOf: (stored) => watcher.managed(type, stored),
    })),
  };
}

/** Unity's list lacks the scripts that it has not imported yet. */
function sourcesOf(
  assembly: string,
  { plan, changes }: CheckedChanges,
  edits: ScriptEdits,
  host: HostAccess,
): string[] {
  const listed = plan.assemblies
    .filter(({ name }) => name === assembly)
    .flatMap(({ sources }) => sources);
  const others = [...changes.unimported.filter(({ exists }) => exists), ...edits.all].map(
    ({ path }) => path,
  );
  return [
    ...new Set([...listed.map((path) => displayPath(path, host.info)), ...others.filter(Boolean)]),
  ];
}

class Watcher {
  private readonly shapes: Shapes;
  private readonly fields: FieldChanges;

  constructor(
    private readonly before: TypeSet,
    private readonly after: TypeSet,
    private readonly classes: ClassChanges,
  ) {
    this.shapes = new Shapes(before);
    this.fields = new FieldChanges(this.shapes, new Shapes(after), (name) => {
      const old = before.get({ name, assembly: '' });
      return (old && classes.heirOf(old)?.name) ?? name;
    });
  }

  script(type: CompiledType, files: ScriptFile[]): WatchedScript<Finding> {
    const { before, after, classes } = this;
    const byGuid = files.flatMap(({ path, guid }) =>
      guid ? [[guid, classes.byFile(type, path)] as const] : [],
    );
    const byName = namesOf(type).map(
      ({ name }) => [name, classes.byName(type, { name }, (next) => after.isScript(next))] as const,
    );
    const watches = (fates: (readonly [string, Fate])[]) =>
      new Map(fates.map(([key, fate]) => [key, this.watch(type, fate)]));
    const script = { type, byGuid: watches(byGuid), byName: watches(byName) };
    const keys = [...script.byGuid.values(), ...script.byName.values()].flatMap((watch) => {
      if (!watch) return [];
      return 'fields' in watch
        ? watch.fields.map(({ key }) => key)
        : this.shapes.fieldsOf(useOf(type)).map(({ name }) => name);
    });
    const [next] = [...byGuid, ...byName].flatMap(([, fate]) => ('next' in fate ? fate.next : []));
    return {
      ...script,
      keys,
      ...(next && { calls: new MethodChanges(before, type, after, next) }),
    };
  }

  managed(type: CompiledType, stored: ClassName): Watch<Finding> | null {
    const canBeMade = (next: CompiledType) =>
      !next.isAbstract && !this.after.isUnityObject(useOf(next));
    return this.watch(type, this.classes.byName(type, stored, canBeMade));
  }

  private watch(type: CompiledType, fate: Fate): Watch<Finding> | null {
    return 'lost' in fate
      ? { shape: null, judge: () => fate.lost }
      : this.fields.between(useOf(type), useOf(fate.next));
  }
}
