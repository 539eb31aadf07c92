// Which script file a class belongs to. Objects name it by the GUID in that file's .meta.
import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { guidsOf } from '../files/guids.ts';
import { shortName, storedName } from './type-names.ts';

export interface ScriptFile {
  path: string;
  guid: string | undefined;
}

/** Comments and strings are passed over. The metadata knows all about a class but its file. */
const DECLARATION = /\/\/.*|\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|\bclass\s+@?([\p{L}\p{N}_]+)/gu;

export const classesIn = (code: string): string[] =>
  [...code.matchAll(DECLARATION)].flatMap(([, name]) => name ?? []);

export const stemOf = (path: string): string => path.replace(/^.*[/\\]|\.cs$/gi, '');

/** Several for a partial class, and none for one that shares a file that is named after another. */
export async function scriptFilesOf(
  host: HostAccess,
  types: CompiledType[],
  sourcesOf: (assembly: string) => string[],
): Promise<Map<CompiledType, ScriptFile[]>> {
  const paths = new Map<CompiledType, string[]>();
  for (const assembly of new Set(types.map((type) => type.assembly))) {
    const sources = sourcesOf(assembly);
    const byStem = new Map<string, string[]>();
    for (const path of sources)
      byStem.set(stemOf(path), [...(byStem.get(stemOf(path)) ?? []), path]);
    const own = types.filter((type) => type.assembly === assembly && !type.name.includes('+'));
    const namedAfter = (type: CompiledType) => byStem.get(shortName(type.name)) ?? [];
    const unclear = own.filter((type) => namedAfter(type).length !== 1);
    const texts = await declaring(host, sources, unclear);
    for (const type of own) {
      const declared = [...texts]
        .filter(([path, code]) => isFileOf(type, path, code))
        .map(([path]) => path);
      paths.set(type, namedAfter(type).length === 1 ? namedAfter(type) : declared);
    }
  }
  const guids = await guidsOf(host, [...paths.values()].flat());
  return new Map(
    [...paths].map(([type, found]) => [
      type,
      found.map((path) => ({ path, guid: guids.get(path) })),
    ]),
  );
}

async function declaring(
  host: HostAccess,
  paths: string[],
  types: CompiledType[],
): Promise<Map<string, string>> {
  if (types.length === 0) return new Map();
  const words = types.map(({ name }) => `class ${shortName(name)}`);
  const { files } = await host.request('findSections', {
    paths,
    endings: [],
    words,
    separator: '',
    bytes: [],
  });
  return new Map(files.map(({ path, sections }) => [path, sections.join('')]));
}

function isFileOf(type: CompiledType, path: string, code: string): boolean {
  const [name, classes] = [shortName(type.name), classesIn(code)];
  const spaces = [...code.matchAll(/^\s*namespace\s+([^\s;{]+)/gm)].map(([, space]) => space);
  const { space } = storedName(type.name);
  const isInSpace = spaces.includes(space) || spaces.join('.') === space;
  return (
    isInSpace &&
    classes.includes(name) &&
    (stemOf(path) === name || !classes.includes(stemOf(path)))
  );
}
