// Searches the project's scenes, prefabs and assets, and what is open and not saved.
import { fromUint8Array } from 'js-base64';
import type { BlindSpot } from '../../../../bridge/stored-values.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { storedName } from '../code/type-names.ts';
import { textOf } from '../stored-value.ts';
import { jsonObjects, jsonWords } from './json-objects.ts';
import { PrefabLinks } from './prefab-links.ts';
import type { Search, StoredObject } from './stored-object.ts';
import { documentIn, SEPARATOR, YamlReader } from './unity-yaml.ts';
import { unsavedObjects } from './unsaved-objects.ts';
import { YamlObjects, yamlWords } from './yaml-objects.ts';

const FOLDERS = ['Assets', 'Packages', 'ProjectSettings'];
/** The last two hold state machine behaviours and Timeline clips. */
const ENDINGS = ['.unity', '.prefab', '.asset', '.controller', '.playable'];
const FILES_NAMED = 3;

export async function findObjects(
  host: HostAccess,
  search: Search,
): Promise<{ objects: StoredObject[]; blindSpots: BlindSpot[] }> {
  const [unsaved, { files, binary, unreadable }] = await Promise.all([
    unsavedObjects(host, search),
    host.request('findSections', {
      paths: FOLDERS,
      endings: ENDINGS,
      words: [...yamlWords(search), ...jsonWords(search)],
      separator: SEPARATOR,
      bytes: binaryWords(search),
    }),
  ]);
  const yaml = new YamlObjects(search, new PrefabLinks(host, FOLDERS));
  const objects: StoredObject[] = [];
  const broken = new Set(unreadable);
  for (const { path, sections } of files) {
    for (const section of sections) {
      try {
        if (/^\s*\{/.test(section))
          for (const object of jsonObjects(path, section, search)) objects.push(object);
        else yaml.read(path, section);
      } catch {
        broken.add(path);
      }
    }
  }
  const saved = objects
    .concat(await yaml.finish())
    .filter(({ file }) => !unsaved.files.includes(file));
  return {
    objects: unsaved.objects.concat(saved),
    blindSpots: [
      ...blindSpot('binary', binary),
      ...blindSpot('unreadable', [...broken]),
      ...unsaved.blindSpots,
    ],
  };
}

function blindSpot(code: BlindSpot['code'], files: string[]): BlindSpot[] {
  const detail = [
    ...files.slice(0, FILES_NAMED),
    ...(files.length > FILES_NAMED ? ['…'] : []),
  ].join(', ');
  return files.length > 0 ? [{ code, count: files.length, detail }] : [];
}

/** Unity's binary form swaps the digits in each byte of a GUID, and puts the length before a text. */
function binaryWords({ scripts, managed, methods }: Search): string[] {
  const guids = scripts
    .flatMap((script) => script.guids.filter((guid) => guid.length === 32))
    .map((guid) =>
      [...guid.matchAll(/(.)(.)/g)].map(([, low, high]) => Number.parseInt(`${high}${low}`, 16)),
    );
  const texts = [...managed.map((name) => storedName(name).className), ...methods].map((text) => {
    const bytes = new TextEncoder().encode(text);
    return [bytes.length & 0xff, bytes.length >> 8, 0, 0, ...bytes];
  });
  return [...guids, ...texts].map((bytes) => fromUint8Array(new Uint8Array(bytes)));
}

/** In YAML a component's name is in another document. That is read only for the objects that are shown. */
export async function fillNames(host: HostAccess, objects: StoredObject[]): Promise<void> {
  const nameless = objects.filter(({ owner, object }) => owner && !object);
  if (nameless.length === 0) return;
  const { files } = await host.request('findSections', {
    paths: [...new Set(nameless.map(({ file }) => file))],
    endings: [],
    words: nameless.flatMap(({ owner }) => ['\n', '\r'].map((end) => `!u!1 &${owner}${end}`)),
    separator: SEPARATOR,
    bytes: [],
  });
  const reader = new YamlReader();
  for (const object of nameless) {
    const sections = files.find(({ path }) => path === object.file)?.sections ?? [];
    const document = sections.map(documentIn).find((one) => one?.id === object.owner);
    if (document)
      object.object = textOf(reader.fieldsOf(document, (key) => key === 'm_Name').m_Name);
  }
}
