// The documents of a scene, prefab or asset in Unity's YAML. They are cut up by their fixed indentation,
// so that only the fields that are asked for go through the parser.
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { isFields, textOf, type Fields, type Stored } from '../stored-value.ts';

export const SEPARATOR = '\n--- !u!';

/** An object in the same file, or with a `guid` in another. */
export interface Link {
  id: string;
  guid: string | undefined;
}

export interface YamlDocument {
  kind: 'script' | 'instance' | 'other';
  id: string;
  /** It only stands for an object of a prefab instance. */
  isStripped: boolean;
  text: string;
}

export interface Modification {
  target: Link;
  path: string;
  value: Stored;
}

const KINDS: Record<string, YamlDocument['kind']> = { 114: 'script', 1001: 'instance' };
const HEAD = /^--- !u!(\d+) &(-?\d+)( stripped)?/m;
const FIELD_START = /\n(?= {2}[^\s-])/;
const KEY = /^ {2}("(?:[^"\\]|\\.)*"|[^:]+):/;
const MODIFICATION =
  /^ {4}- target: \{fileID: (-?\d+),\s+guid: (\w+)[^}]*\}\r?\n( {6}propertyPath: (.*)[^]*?\n {6}objectReference: \{[^}]*\})/gm;
/** Most fields are a single number. They bypass the parser, which would spend half of a search's time on them. */
const ONE_NUMBER = /^ {2}(\w+): (-?[\d.]+)\s*$/;
/** Unity's writer leaves the quote after a text's last line break at the margin, which YAML forbids. */
const QUOTE_AT_MARGIN = /^'/gm;

/** Every scalar stays text, since ids have 64 bits and a list of numbers is hex. Throws on broken YAML. */
function parse(text: string): Fields {
  const parsed = load(text.replace(QUOTE_AT_MARGIN, `${' '.repeat(80)}'`), {
    schema: FAILSAFE_SCHEMA,
    json: true,
    maxAliases: 0,
  }) as Stored;
  return isFields(parsed) ? parsed : {};
}

const unquoted = (scalar: string): string =>
  /^["']/.test(scalar) ? textOf(parse(`text: ${scalar}`).text) : scalar;

/** A name as it may stand in a file. Unity quotes and escapes one that is not ASCII. */
export function spellingsOf(name: string): string[] {
  const escaped = name.replace(/[^\0-\x7f]/gu, (letter) => {
    const hex = (letter.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return hex.length <= 2
      ? `\\x${hex}`
      : hex.length <= 4
        ? `\\u${hex.padStart(4, '0')}`
        : `\\U${hex.padStart(8, '0')}`;
  });
  return [name, `'${name}`, `"${escaped}`];
}

export function documentIn(text: string): YamlDocument | null {
  const [, classId = '', id, stripped] = HEAD.exec(text) ?? [];
  return id
    ? { kind: KINDS[classId] ?? 'other', id, isStripped: stripped !== undefined, text }
    : null;
}

const linkAfter = (key: string) => {
  const pattern = new RegExp(`^ {2}${key}: \\{fileID: (-?\\d+)(?:,\\s+guid: (\\w+))?`, 'm');
  return ({ text }: YamlDocument): Link | undefined => {
    const [, id, guid] = pattern.exec(text) ?? [];
    return id && id !== '0' ? { id, guid: guid?.toLowerCase() } : undefined;
  };
};
export const scriptOf = linkAfter('m_Script');
export const gameObjectOf = linkAfter('m_GameObject');
export const sourcePrefabOf = linkAfter('(?:m_SourcePrefab|m_ParentPrefab)');

export const linkIn = (value: Stored | undefined): Link | undefined =>
  isFields(value) && typeof value.fileID === 'string' && value.fileID !== '0'
    ? { id: value.fileID, guid: textOf(value.guid).toLowerCase() || undefined }
    : undefined;

export class YamlReader {
  /** Thousands of prefabs store the same few values. */
  private readonly parsed = new Map<string, Fields>();

  fieldsOf({ text }: YamlDocument, isWanted: (key: string, text: string) => boolean): Fields {
    const fields: Fields = {};
    for (const field of text.split(FIELD_START)) {
      const key = KEY.exec(field)?.[1];
      if (key && isWanted(unquoted(key), field)) Object.assign(fields, this.parse(field));
    }
    return fields;
  }

  modificationsOf({ text }: YamlDocument, isWanted: (path: string) => boolean): Modification[] {
    return [...text.matchAll(MODIFICATION)].flatMap(
      ([, id = '', guid = '', rest = '', spelled = '']) => {
        const path = spelled.startsWith("'")
          ? spelled.trimEnd().slice(1, -1)
          : unquoted(spelled.trimEnd());
        if (!isWanted(path)) return [];
        const { value = '', objectReference = null } = this.parse(rest);
        return {
          target: { id, guid: guid.toLowerCase() },
          path,
          value: linkIn(objectReference) ? objectReference : value,
        };
      },
    );
  }

  private parse(text: string): Fields {
    const [, key, number] = ONE_NUMBER.exec(text) ?? [];
    if (key) return { [key]: number };
    const fields = this.parsed.get(text) ?? parse(text);
    this.parsed.set(text, fields);
    return fields;
  }
}
