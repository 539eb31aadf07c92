// The types that a change alters in a way that could cost a stored value. Most changes have none.
import type { CompiledField, CompiledType } from '../../../../bridge/compiled-types.ts';
import type { AssemblyPlan } from '../../../../bridge/editor-messages.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { IS_CODE, type BuiltAssembly, type ScriptChanges } from '../../compile/changes.ts';
import { pathsToPlan } from '../../compile/check.ts';
import { namesOf } from '../code/moved-from.ts';
import { isMarked } from '../code/type-set.ts';
import { goneListeners } from './method-changes.ts';
import type { ScriptEdits } from './script-edits.ts';
import { withoutWoven } from './woven.ts';

export interface CheckedChanges {
  changes: ScriptChanges;
  plan: AssemblyPlan;
  built: BuiltAssembly[];
}

export interface CodeSide {
  /** The types that differ from the other side's. */
  changed: CompiledType[];
  /** By assembly name. */
  dlls: Map<string, string>;
}

export interface ComparedCode {
  before: CodeSide;
  after: CodeSide;
  /** The old DLLs that may use a changed type. */
  project: string[];
  /** Those of `before.changed` that could lose a stored value. */
  atRisk: CompiledType[];
  /** The names of the methods that a UnityEvent could call, and that their class no longer declares. */
  listeners: string[];
  /** Assemblies for which there is no DLL on one side. */
  notCompared: string[];
}

export const dllsByName = (paths: string[]): Map<string, string> =>
  new Map(paths.map((path) => [path.replace(/^.*[/\\]|(\.ref)?\.dll$/gi, ''), path]));

export async function compareCode(
  { changes, plan, built }: CheckedChanges,
  edits: ScriptEdits,
  host: HostAccess,
): Promise<ComparedCode> {
  const outputs = new Map(plan.assemblies.map(({ name, output }) => [name, output]));
  const references = [...plan.assemblies, ...built].flatMap((assembly) => assembly.references);
  const dlls = [...dllsByName([...new Set(references)]), ...outputs];
  const before: CodeSide = { changed: [], dlls: new Map(dlls) };
  const after: CodeSide = { changed: [], dlls: new Map(dlls) };
  const owners = pathsToPlan(changes).flatMap((path, at) =>
    IS_CODE.test(path) &&
    changes.files.some((file) => file.change !== 'added' && (file.from ?? file.path) === path)
      ? (plan.owners[at] ?? [])
      : [],
  );
  const notCompared = new Set(owners.filter((owner) => !built.some(({ name }) => name === owner)));

  for (const assembly of built) {
    const { name } = assembly;
    // While the project does not compile, its objects are still those of Unity's last DLL.
    const old = assembly.before ?? outputs.get(name) ?? null;
    const types = await host.request('compareTypes', { before: old, after: assembly.after });
    // A changed definition or response file can take code away from any script.
    const words = changes.files.every(({ path }) => IS_CODE.test(path)) ? edits.wordsBefore : null;
    if (types.before && words && assembly.before === outputs.get(name))
      types.before = withoutWoven(types.before, types.after ?? [], words);
    if (!types.before && owners.includes(name)) notCompared.add(name);
    for (const [side, path, changed] of [
      [before, old, types.before],
      [after, assembly.after, types.after],
    ] as const) {
      side.changed.push(...(changed ?? []));
      if (path) side.dlls.set(name, path);
      else side.dlls.delete(name);
    }
  }

  const successors = new Map(after.changed.map((type) => [type.name, type]));
  const atRisk = before.changed.filter((type) => mayLose(type, successors.get(type.name)));
  const listeners = atRisk.flatMap((type) =>
    goneListeners(type, successors.get(type.name)).map(({ name }) => name),
  );
  const names = new Set([...outputs.keys(), ...built.map(({ name }) => name)]);
  return {
    before,
    after,
    project: [...names].flatMap((name) => before.dlls.get(name) ?? []),
    atRisk,
    listeners: [...new Set(listeners)],
    notCompared: [...notCompared],
  };
}

/** Only additions are sure to be harmless. */
function mayLose(old: CompiledType, next: CompiledType | undefined): boolean {
  if (!next) return true;
  const outline = (type: CompiledType) =>
    JSON.stringify([
      namesOf(type),
      type.base,
      type.isAbstract,
      type.isGeneric,
      type.isSerializable,
    ]);
  const stored = ({ name, type, constant, attributes }: CompiledField) =>
    JSON.stringify([
      name,
      type,
      constant,
      attributes.filter((one) => /Serialize(dAs|Reference)/.test(one.name)),
    ]);
  const matters = (field: CompiledField) =>
    isMarked(field) || (old.base?.name === 'System.Enum' && field.isStatic);
  const kept = new Set(next.fields.filter(matters).map(stored));
  return (
    outline(old) !== outline(next) ||
    old.fields.some((field) => matters(field) && !kept.has(stored(field))) ||
    goneListeners(old, next).length > 0
  );
}
