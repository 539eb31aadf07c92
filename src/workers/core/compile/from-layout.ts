// Works the assemblies out afresh, for a change of definitions or the first script of an assembly.
import type { ScriptLayout } from '../../../bridge/editor-messages.ts';
import { decodeText, readWhole } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath } from '../../base/paths.ts';
import { isIgnoredByUnity } from '../../base/script-paths.ts';
import { AssemblyRules, NoModel, type ProjectScripts } from './assembly-rules.ts';
import { isSame, type Assemblies, type Assembly, type Unknown } from './assembly.ts';
import { IS_CODE, type ScriptChanges } from './changes.ts';
import { IS_DEFINITION, type DefinitionFile } from './definition-files.ts';
import { Definitions } from './definitions.ts';
import { sortErrors } from './new-errors.ts';
import { PathMap } from './path-map.ts';

export async function assembliesFromLayout(
  changes: ScriptChanges,
  reported: ScriptLayout,
  host: HostAccess,
): Promise<Assemblies | Unknown> {
  const layout = withProjectPaths(reported, host);
  const [before, after] = await projectsOf(changes, layout, host);
  const unknown = (): Unknown => {
    const baseline = { errors: before.definitions.errors, incomplete: false };
    const { newErrors } = sortErrors(after.definitions.errors, baseline, changes.files);
    return { unknown: true, errors: newErrors };
  };
  try {
    const rules = new AssemblyRules(layout, await explicitPluginsOf(layout, host));
    const [imported, old, next] = [
      rules.assembliesOf(rules.imported),
      rules.assembliesOf(before),
      rules.assembliesOf(after),
    ];
    cutCycles(old, before.definitions);
    cutCycles(next, after.definitions);
    if (after.definitions.errors.length > 0) return unknown();
    const edited = new Set(changes.unimported.map(({ path }) => before.definitions.ownerOf(path)));
    return {
      before: old,
      after: next,
      unimported: new Set(
        [...old.values()]
          .filter((one) => !isSame(one, imported.get(one.name)) || edited.has(one.name))
          .map(({ name }) => name),
      ),
      notCompiled: leftOut(changes, after, next),
    };
  } catch (error) {
    if (error instanceof NoModel) return unknown();
    throw error;
  }
}

function withProjectPaths(layout: ScriptLayout, { info }: HostAccess): ScriptLayout {
  const inProject = (path: string): string => displayPath(path, info);
  const withPath = <T extends { path: string }>(one: T): T => ({
    ...one,
    path: inProject(one.path),
  });
  return {
    ...layout,
    scripts: layout.scripts.map(inProject),
    definitions: layout.definitions.map(withPath),
    responseFiles: layout.responseFiles.map(withPath),
    libraries: layout.libraries.map(withPath),
    assemblies: layout.assemblies.map((one) => ({
      ...one,
      analyzers: one.analyzers.map(inProject),
    })),
  };
}

/** The project as it is on disk, and as it would be. */
async function projectsOf(
  { writes, files, unimported }: ScriptChanges,
  layout: ScriptLayout,
  host: HostAccess,
): Promise<[ProjectScripts, ProjectScripts]> {
  const textOf = async (path: string) => (await readWhole(host, path))?.text ?? null;
  const scripts = new PathMap(
    host.info,
    layout.scripts.map((path) => [path, path]),
  );
  const definitions = new PathMap<DefinitionFile>(
    host.info,
    layout.definitions.map((file) => [file.path, file]),
  );
  const project = (): ProjectScripts => ({
    scripts: scripts.values(),
    definitions: new Definitions(definitions.values(), layout),
  });

  for (const { path, exists } of unimported.filter((one) => !isIgnoredByUnity(one.path))) {
    if (IS_CODE.test(path)) scripts.put(path, exists ? path : null);
    if (!IS_DEFINITION.test(path)) continue;
    const text = await textOf(path);
    definitions.put(
      path,
      text === null ? null : { path, text, meta: await textOf(`${path}.meta`) },
    );
  }
  const before = project();

  for (const { script: path, path: real, base64 } of writes) {
    if (!path || isIgnoredByUnity(path)) continue;
    if (IS_CODE.test(path)) scripts.put(path, base64 === null ? null : path);
    if (!IS_DEFINITION.test(path)) continue;
    const newMeta = writes.find((write) => write.path === `${real}.meta`)?.base64;
    const from = files.find((file) => file.path === path)?.from ?? path;
    const meta = newMeta ? decodeText(newMeta) : await textOf(`${from}.meta`);
    // The changed definition moves to the end of the list, so that it gets the error if two clash.
    definitions.put(path, null);
    if (base64 !== null) definitions.put(path, { path, text: decodeText(base64) ?? '', meta });
  }
  return [before, project()];
}

async function explicitPluginsOf(
  { libraries }: ScriptLayout,
  host: HostAccess,
): Promise<Set<string>> {
  const explicit = await Promise.all(
    libraries
      .filter(({ kind }) => kind === 'plugin')
      .map(async ({ path }) => {
        const meta = await host.request('readFile', { path: `${path}.meta`, maxBytes: 100_000 });
        return meta.status === 'ok' && meta.text.includes('isExplicitlyReferenced: 1') ? path : [];
      }),
  );
  return new Set(explicit.flat());
}

/** Rejects each cycle, and opens it so that what is left can be built. */
function cutCycles(assemblies: Map<string, Assembly>, definitions: Definitions): void {
  const seen = new Set<string>();
  function visit(name: string, way: string[]): void {
    if (way.includes(name)) {
      const cycle = way.slice(way.indexOf(name));
      // A cycle is always named from the same assembly, so that an old cycle gives the same message as before.
      const start = cycle.indexOf(cycle.toSorted()[0] ?? name);
      const [first = name, ...rest] = [...cycle.slice(start), ...cycle.slice(0, start)];
      const message = `Assemblies cannot refer to each other: ${[first, ...rest, first].join(' → ')}.`;
      const last = assemblies.get(way.at(-1) ?? name);
      if (last) last.dependencies = last.dependencies.filter((other) => other !== name);
      return definitions.reject(definitions.byName.get(first)?.path ?? '', message);
    }
    if (seen.has(name)) return;
    seen.add(name);
    for (const next of assemblies.get(name)?.dependencies ?? []) visit(next, [...way, name]);
  }
  for (const name of [...assemblies.keys()].sort()) visit(name, []);
}

/** The written scripts that no assembly has, and the written definitions whose scripts are left out. */
function leftOut(
  { writes }: ScriptChanges,
  { scripts, definitions }: ProjectScripts,
  assemblies: Map<string, Assembly>,
): string[] {
  const withScripts = new Set(scripts.map((path) => definitions.ownerOf(path)));
  return writes.flatMap(({ script = '', base64 }) => {
    const isCode = IS_CODE.test(script);
    if (base64 === null || !(isCode || IS_DEFINITION.test(script))) return [];
    if (isIgnoredByUnity(script)) return script;
    const owner = definitions.ownerOf(script);
    const isCompiled = owner !== null && assemblies.has(owner);
    return !isCompiled && (isCode || withScripts.has(owner)) ? script : [];
  });
}
