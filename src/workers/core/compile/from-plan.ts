// The assemblies of a change that leaves every definition alone. Unity's own list then holds.
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import type { HostInfo } from '../../../bridge/host-messages.ts';
import { displayPath } from '../../base/paths.ts';
import { isIgnoredByUnity } from '../../base/script-paths.ts';
import { defineOptions, type Assemblies, type Assembly } from './assembly.ts';
import { changedScripts, IS_CODE, writtenCode, type ScriptChanges } from './changes.ts';
import { IS_DEFINITION } from './definition-files.ts';
import { PathMap } from './path-map.ts';

const touched = (changes: ScriptChanges): string[] =>
  [...new Set([...changedScripts(changes), ...changes.unimported.map(({ path }) => path)])].filter(
    (path) => !isIgnoredByUnity(path),
  );

/** The scripts whose assemblies Unity is asked for. */
export const pathsToPlan = (changes: ScriptChanges): string[] =>
  touched(changes).filter((path) => IS_CODE.test(path));

const ownersOf = (changes: ScriptChanges, plan: AssemblyPlan) =>
  new Map(pathsToPlan(changes).map((path, place) => [path, plan.owners[place] ?? null]));

/** What Unity's list cannot account for: changed definitions, and scripts of an assembly that it lacks. */
export function beyondPlan(
  changes: ScriptChanges,
  plan: AssemblyPlan,
): { definitions: string[]; firsts: string[] } {
  const isListed = (owner: string) => plan.assemblies.some(({ name }) => name === owner);
  return {
    definitions: touched(changes).filter((path) => IS_DEFINITION.test(path)),
    firsts: [...ownersOf(changes, plan)].flatMap(([path, owner]) =>
      owner && !isListed(owner) ? path : [],
    ),
  };
}

export function assembliesFromPlan(
  changes: ScriptChanges,
  plan: AssemblyPlan,
  info: HostInfo,
): Assemblies {
  const owners = ownersOf(changes, plan);
  const names = new Map(plan.assemblies.map(({ output, name }) => [output, name]));

  function withFiles(files: ScriptChanges['unimported']): Map<string, Assembly> {
    const all = plan.assemblies.map(({ name, output, references, defines, ...listed }) => {
      const paths = listed.sources.map((path) => displayPath(path, info));
      const sources = new PathMap(
        info,
        paths.map((path) => [path, path]),
      );
      for (const { path, exists } of files)
        sources.put(path, exists && owners.get(path) === name ? path : null);
      return {
        name,
        output,
        sources: sources.values().sort(),
        dependencies: references.flatMap((path) => names.get(path) ?? []),
        libraries: references.filter((path) => !names.has(path)),
        options: [...listed.options, ...defineOptions(defines)],
      };
    });
    // An assembly goes with its last script.
    const left = new Map(all.filter((one) => one.sources.length > 0).map((one) => [one.name, one]));
    for (const one of all) one.dependencies = one.dependencies.filter((name) => left.has(name));
    return left;
  }

  const written = writtenCode(changes);
  const changed = changedScripts(changes).map((path) => ({ path, exists: written.has(path) }));
  return {
    // Unity's list is as of its last import, which an earlier commit may still be waiting for.
    before: withFiles(changes.unimported),
    after: withFiles([...changes.unimported, ...changed]),
    unimported: new Set(changes.unimported.flatMap(({ path }) => owners.get(path) ?? [])),
    notCompiled: [...written.keys()].filter((path) => !owners.get(path)),
  };
}
