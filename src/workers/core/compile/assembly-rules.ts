// Unity's rules for making assemblies from scripts and definitions. An assembly whose definition is unchanged keeps the
// settings that Unity reports. A new or changed one is modelled on a reported assembly of the same kind.
import type { ScriptLayout } from '../../../bridge/editor-messages.ts';
import { defineOptions, type Assembly } from './assembly.ts';
import { constraintHolds, isSymbol } from './define-constraints.ts';
import { isCodeGen, NUNIT, TEST_RUNNERS, type Definition } from './definition-files.ts';
import { Definitions, fileNameOf, folderOf, platformsOf, PREDEFINED } from './definitions.ts';
import { isInRange } from './version-ranges.ts';

type Reported = ScriptLayout['assemblies'][number];
type Settings = Pick<Reported, 'output' | 'libraries' | 'defines' | 'unsafe' | 'options'>;

const UI = ['UnityEngine.UI', 'UnityEditor.UI'];
/** Assemblies with these names get a library that no other assembly has. */
const USES_PIPELINE = /^unity\.(.*\.)?((codegen|compiler)(\.tests)?|compiler\.client)$/i;

export interface ProjectScripts {
  scripts: string[];
  definitions: Definitions;
}

/** Unity reports nothing that this assembly could be modelled on. */
export class NoModel extends Error {}

function isEditorOnly(name: string, definition: Definition | undefined): boolean {
  const editorOnly = platformsOf(definition?.includePlatforms ?? []).join() === 'editor';
  return PREDEFINED.get(name)?.editorOnly ?? editorOnly;
}

function isForEditor({ includePlatforms, excludePlatforms }: Definition): boolean {
  if (excludePlatforms.length > 0) return !platformsOf(excludePlatforms).includes('editor');
  return includePlatforms.length === 0 || platformsOf(includePlatforms).includes('editor');
}

export class AssemblyRules {
  /** The project as Unity knows it. */
  readonly imported: ProjectScripts;
  private readonly reported: Map<string, Reported>;
  private readonly hadScripts: Set<string | null>;
  /** The player setting that makes every assembly a test assembly, which Unity does not tell. */
  private readonly testsEverywhere: boolean;

  /** `explicitPlugins` are the plugins that are not auto-referenced. */
  constructor(
    private readonly layout: ScriptLayout,
    private readonly explicitPlugins: Set<string>,
  ) {
    const definitions = new Definitions(layout.definitions, layout);
    this.imported = { scripts: layout.scripts, definitions };
    this.reported = new Map(layout.assemblies.map((one) => [one.name, one]));
    this.hadScripts = new Set(layout.scripts.map((path) => definitions.ownerOf(path)));
    const isRunner = (name: string): boolean => TEST_RUNNERS.includes(name);
    this.testsEverywhere = layout.assemblies.some(({ name, editorOnly, dependencies }) => {
      const definition = definitions.byName.get(name);
      const asks = definition && definitions.referencesOf(definition).some(isRunner);
      return !editorOnly && !asks && dependencies.some(isRunner);
    });
  }

  /** The assemblies that Unity would compile for the editor. Throws `NoModel`. */
  assembliesOf({ scripts, definitions }: ProjectScripts): Map<string, Assembly> {
    const compiled = new Map<string, { settings: Settings; sources: string[] }>();
    for (const [name, sources] of Map.groupBy(scripts, (path) => definitions.ownerOf(path))) {
      const settings = name === null ? null : this.settingsOf(name, definitions.byName.get(name));
      if (name !== null && settings) compiled.set(name, { settings, sources: sources.toSorted() });
    }
    const references = new Map(
      [...compiled.keys()].map((name) => [name, this.referencesOf(name, definitions)]),
    );
    const analyzers = [...new Set(this.layout.assemblies.flatMap((one) => one.analyzers))];
    const assemblies = new Map<string, Assembly>();
    for (const [name, { settings, sources }] of compiled) {
      const named = references.get(name) ?? [];
      const file = this.responseFileOf(definitions.byName.get(name));
      // An analyser under a definition is for that assembly, and all that depend on it.
      const reached = new Set([name]);
      for (const one of reached)
        for (const next of references.get(one) ?? []) if (compiled.has(next)) reached.add(next);
      const applies = (path: string) => reached.has(definitions.definedOwnerOf(path) ?? name);
      assemblies.set(name, {
        name,
        output: settings.output,
        sources,
        dependencies: named.filter((other) => compiled.has(other)),
        libraries: [
          ...named.flatMap((other) => this.outputWithoutDefinition(other)),
          ...settings.libraries.flatMap((place) => this.layout.libraries[place]?.path ?? []),
          ...(file?.references ?? []),
        ],
        options: [
          ...settings.options,
          ...(settings.unsafe ? ['-unsafe'] : []),
          ...analyzers.filter(applies).map((path) => `-analyzer:"${path}"`),
          ...(file?.options ?? []),
          ...defineOptions([...settings.defines, ...(file?.defines ?? [])]),
        ],
      });
    }
    return assemblies;
  }

  /** Null for one that is not compiled for the editor. */
  private settingsOf(name: string, definition: Definition | undefined): Settings | null {
    const reported = this.reported.get(name);
    if (this.isAsImported(name, definition)) {
      if (reported) return reported;
      // Unity has left it out, maybe for a reason that only it knows, as with a package's tests.
      if (this.hadScripts.has(name) && this.imported.definitions.errors.length === 0) return null;
    }
    if (definition && !isForEditor(definition)) return null;
    const editorOnly = isEditorOnly(name, definition);
    const [model] = this.modelsFor(editorOnly);
    if (!model || (!reported && USES_PIPELINE.test(name))) throw new NoModel();
    const base = reported?.editorOnly === editorOnly && this.hasEngine(name) ? reported : model;
    const defines = [...this.sharedDefinesOf(model), ...this.versionDefinesOf(definition)];
    const all = [...defines, ...(this.responseFileOf(definition)?.defines ?? [])];
    if (definition?.defineConstraints.some((one) => !constraintHolds(one, all))) return null;
    return {
      output: reported?.output ?? `Library/ScriptAssemblies/${name}.dll`,
      libraries: this.librariesOf(base, definition),
      defines,
      unsafe: definition?.allowUnsafeCode ?? this.layout.allowUnsafeCode,
      options: (reported ?? model).options,
    };
  }

  private isAsImported(name: string, definition: Definition | undefined): boolean {
    return (
      JSON.stringify(definition) === JSON.stringify(this.imported.definitions.byName.get(name))
    );
  }

  private hasEngine(name: string): boolean {
    return !this.imported.definitions.byName.get(name)?.noEngineReferences;
  }

  /** The predefined assemblies come first, since no package's analyser settings apply to them. */
  private modelsFor(editorOnly: boolean): Reported[] {
    return this.layout.assemblies
      .filter((one) => one.editorOnly === editorOnly && this.hasEngine(one.name))
      .sort((a, b) => Number(PREDEFINED.has(b.name)) - Number(PREDEFINED.has(a.name)));
  }

  /** Two models are used, since one model's own version define may hide a symbol that all assemblies have. */
  private sharedDefinesOf({ editorOnly }: Reported): string[] {
    const shared = this.modelsFor(editorOnly)
      .slice(0, 2)
      .flatMap(({ name, defines }) => {
        const own = this.imported.definitions.byName.get(name)?.versionDefines ?? [];
        return defines.filter((symbol) => !own.some(({ define }) => define === symbol));
      });
    return [...new Set(shared)];
  }

  private versionDefinesOf(definition: Definition | undefined): string[] {
    const { versions } = this.layout;
    return (definition?.versionDefines ?? [])
      .filter(({ name, define }) => Object.hasOwn(versions, name) && isSymbol(define))
      .filter(({ name, expression }) => isInRange(name, versions[name] ?? '', expression))
      .map(({ define }) => define);
  }

  private librariesOf(base: Reported, definition: Definition | undefined): number[] {
    const { editorOnly } = base;
    // An assembly that does not override its references shows which plugins its kind gets.
    const witness = this.modelsFor(editorOnly).find(
      ({ name }) => !this.imported.definitions.byName.get(name)?.overrideReferences,
    );
    const [inBase, offered] = [new Set(base.libraries), new Set(witness?.libraries)];
    return this.layout.libraries.flatMap(({ path, kind }, place) => {
      const name = fileNameOf(path);
      if (kind !== 'plugin')
        return inBase.has(place) && !(kind === 'engine' && definition?.noEngineReferences)
          ? place
          : [];
      if (name === NUNIT && (editorOnly || this.testsEverywhere)) return place;
      if (definition?.overrideReferences)
        return definition.precompiledReferences.includes(name) ? place : [];
      return (witness ? offered.has(place) : !this.explicitPlugins.has(path)) ? place : [];
    });
  }

  /** The names of the assemblies that it refers to, whether or not they exist. */
  private referencesOf(name: string, definitions: Definitions): string[] {
    const byRule = this.referencesByRule(name, definitions);
    const reported = this.reported.get(name);
    if (!reported || !this.isAsImported(name, definitions.byName.get(name))) return byRule;
    // Where Unity's report differs from these rules, the same difference is assumed after the change.
    const expected = this.referencesByRule(name, this.imported.definitions);
    const wasLeftOut = (other: string): boolean =>
      this.reported.has(other) &&
      expected.includes(other) &&
      !reported.dependencies.includes(other);
    const added = reported.dependencies.filter((other) => !expected.includes(other));
    return [...new Set([...byRule.filter((other) => !wasLeftOut(other)), ...added])].sort();
  }

  private referencesByRule(name: string, definitions: Definitions): string[] {
    const definition = definitions.byName.get(name);
    const names = definition
      ? definitions.referencesOf(definition).filter((other) => !PREDEFINED.has(other))
      : [
          ...(PREDEFINED.get(name)?.references ?? []),
          ...[...definitions.byName.values()]
            .filter((one) => one.autoReferenced)
            .map((one) => one.name),
        ];
    if (!isCodeGen(name) && !TEST_RUNNERS.includes(name)) {
      const isTest = this.testsEverywhere || isEditorOnly(name, definition);
      if (isTest && !names.some((other) => TEST_RUNNERS.includes(other)))
        names.push(...TEST_RUNNERS);
      if (definition && !definition.noEngineReferences && !UI.includes(name)) names.push(...UI);
    }
    return [...new Set(names)].sort();
  }

  /** The DLL of an assembly that Unity lists although none of the project's files defines it. */
  private outputWithoutDefinition(name: string): string[] {
    const isDefined = PREDEFINED.has(name) || this.imported.definitions.byName.has(name);
    const output = this.reported.get(name)?.output;
    return output && !isDefined ? [output] : [];
  }

  private responseFileOf(definition: Definition | undefined) {
    const own = definition ? [`${folderOf(definition.path)}csc.rsp`] : [];
    return [...own, 'Assets/csc.rsp', 'Assets/mcs.rsp']
      .map((path) => this.layout.responseFiles.find((file) => file.path === path))
      .find(Boolean);
  }
}
