// A project's assembly definitions together: which folder is whose, and what Unity would reject.
import type { CompileError, ScriptLayout } from '../../../bridge/editor-messages.ts';
import { errorText } from '../../base/parse-json.ts';
import { isValidConstraint } from './define-constraints.ts';
import {
  isCodeGen,
  readDefinition,
  readReference,
  type Definition,
  type DefinitionFile,
} from './definition-files.ts';
import { isInRange } from './version-ranges.ts';

const [MAIN, FIRST_PASS] = ['Assembly-CSharp', 'Assembly-CSharp-firstpass'];
const [EDITOR, EDITOR_FIRST_PASS] = ['Assembly-CSharp-Editor', 'Assembly-CSharp-Editor-firstpass'];

/** The assemblies of scripts that have no definition. */
export const PREDEFINED = new Map([
  [MAIN, { editorOnly: false, references: [FIRST_PASS] }],
  [FIRST_PASS, { editorOnly: false, references: [] }],
  [EDITOR, { editorOnly: true, references: [FIRST_PASS, MAIN, EDITOR_FIRST_PASS] }],
  [EDITOR_FIRST_PASS, { editorOnly: true, references: [FIRST_PASS] }],
]);

const FIRST_PASS_FOLDER = /^assets\/(plugins|(pro |iphone )?standard assets)\/$/;
const RETIRED_PLATFORM =
  /^(PSMobile|Tizen|WiiU|Nintendo3DS|PSVita|LinuxStandalone(32|Universal)|Lumin|Stadia|Bratwurst)$/i;

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const fileNameOf = (path: string): string => path.slice(folderOf(path).length);
export const platformsOf = (names: string[]): string[] =>
  names.filter((name) => !RETIRED_PLATFORM.test(name)).map((name) => name.toLowerCase());

/** Paths are relative to the project where they can be. Unity ignores their letter case on every system. */
export class Definitions {
  readonly byName = new Map<string, Definition>();
  readonly errors: CompileError[] = [];
  private readonly byGuid = new Map<string, Definition>();
  private readonly owners = new Map<string, string>();

  constructor(
    files: DefinitionFile[],
    private readonly layout: ScriptLayout,
  ) {
    const isReference = ({ path }: DefinitionFile): boolean => /ref$/i.test(path);
    for (const file of files.filter((one) => !isReference(one)))
      this.reading(file, () => this.add(readDefinition(file)));
    for (const file of files.filter(isReference))
      this.reading(file, () => this.addFolder(file.path, this.nameOf(readReference(file))));
    for (const definition of this.byName.values())
      for (const message of this.faultsOf(definition)) this.reject(definition.path, message);
    for (const [first, ...others] of Map.groupBy(files, ({ path }) =>
      folderOf(path).toLowerCase(),
    ).values())
      for (const { path } of others)
        this.reject(path, `A folder may have one definition, and this one has ${first?.path}.`);
  }

  /** A reference to an assembly that does not exist is no error to Unity, and has no effect. */
  referencesOf({ references }: Definition): string[] {
    return references.map((reference) => this.nameOf(reference)).filter(Boolean);
  }

  /** The assembly of the nearest definition above a file. */
  definedOwnerOf(path: string): string | null {
    const owner = this.ownerOf(path);
    return owner !== null && PREDEFINED.has(owner) ? null : owner;
  }

  ownerOf(script: string): string | null {
    const path = script.toLowerCase();
    const inEditorFolder = path.includes('/editor/');
    for (let folder = folderOf(path); folder; folder = folderOf(folder.slice(0, -1))) {
      const owner = this.owners.get(folder);
      if (owner) return owner;
      if (FIRST_PASS_FOLDER.test(folder) && !this.owners.has('assets/'))
        return inEditorFolder ? EDITOR_FIRST_PASS : FIRST_PASS;
      if (folder === 'assets/') return inEditorFolder ? EDITOR : MAIN;
    }
    return null;
  }

  reject(file: string, message: string): void {
    this.errors.push({ file, line: 1, column: 1, message });
  }

  private reading({ path }: DefinitionFile, read: () => void): void {
    try {
      read();
    } catch (error) {
      this.reject(path, errorText(error));
    }
  }

  private add(definition: Definition): void {
    const { name, guid, path } = definition;
    const twin = [...this.byName.values()].find(
      (other) => other.name.toLowerCase() === name.toLowerCase(),
    );
    if (twin) throw new Error(`An assembly named ${twin.name} exists already, in ${twin.path}.`);
    const isSystem = this.layout.libraries.some(
      (library) =>
        library.kind === 'other' &&
        /^(System|Microsoft|mscorlib|netstandard)\b/.test(name) &&
        library.path.endsWith(`/${name}.dll`),
    );
    if (PREDEFINED.has(name) || isSystem) throw new Error(`The name ${name} is reserved.`);
    this.byName.set(name, definition);
    if (guid) this.byGuid.set(guid, definition);
    this.addFolder(path, name);
  }

  private addFolder(file: string, name: string): void {
    if (this.byName.has(name)) this.owners.set(folderOf(file).toLowerCase(), name);
  }

  private nameOf(reference: string): string {
    if (!/^guid:/i.test(reference)) return reference;
    return this.byGuid.get(reference.slice('guid:'.length).toLowerCase())?.name ?? '';
  }

  private *faultsOf(definition: Definition): Generator<string> {
    const { name, includePlatforms, excludePlatforms } = definition;
    const { platforms, versions } = this.layout;
    if (includePlatforms.length > 0 && excludePlatforms.length > 0)
      yield '"includePlatforms" and "excludePlatforms" cannot both be set.';
    for (const platform of [...includePlatforms, ...excludePlatforms])
      if (platformsOf([platform]).some((one) => !platformsOf(platforms).includes(one)))
        yield `There is no platform "${platform}". There are: ${platforms.join(', ')}.`;
    if (definition.autoReferenced && isCodeGen(name))
      yield `${name} is a CodeGen assembly, so "autoReferenced" must be false.`;
    const references = this.referencesOf(definition);
    for (const twice of references.filter((one, place) => references.indexOf(one) < place))
      yield `${twice} is referenced twice.`;
    for (const constraint of definition.defineConstraints.filter((one) => !isValidConstraint(one)))
      yield `${JSON.stringify(constraint)} is not a valid define constraint.`;
    for (const { name: of, expression } of definition.versionDefines)
      if (Object.hasOwn(versions, of) && isInRange(of, versions[of] ?? '', expression) === null)
        yield `${JSON.stringify(expression)} is not a valid version expression.`;
  }
}
