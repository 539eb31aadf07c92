// A value as a file or the editor gives it. Only its field's shape says what it means.
import { cutText } from '../../base/text.ts';
import type { EnumShape, NumberForm, Shape } from './code/shapes.ts';
import { typeText } from './code/type-names.ts';

export type Stored = string | number | boolean | null | Stored[] | Fields;
/** An override has only a part of a value. Of a list that is `size` and items such as `[2]`. */
export interface Fields {
  [key: string]: Stored | undefined;
}

const MAX_TEXT = 80;
const MAX_ITEMS = 20;

export const isFields = (value: Stored | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const textOf = (value: Stored | undefined): string =>
  typeof value === 'object' || value === undefined ? '' : String(value);

/** Every group inside a value, and the value itself, each with its path. */
export function* groupsIn(value: Stored | undefined, path = ''): Generator<[string, Fields]> {
  if (Array.isArray(value))
    for (const [at, item] of value.entries()) yield* groupsIn(item, `${path}[${at}]`);
  if (!isFields(value)) return;
  yield [path, value];
  for (const [key, inner] of Object.entries(value))
    if (typeof inner === 'object') yield* groupsIn(inner, pathTo(path, key));
}

export const pathTo = (path: string, key: string): string =>
  path === '' || key.startsWith('[') ? path + key : `${path}.${key}`;

/** Gives each item with its index, as in `[2]`. Unity's YAML packs whole numbers into hex, low byte first. */
export function* itemsOf(list: Stored, element: Shape): Generator<[string, Stored]> {
  if (Array.isArray(list)) for (const [at, item] of list.entries()) yield [`[${at}]`, item];
  if (isFields(list))
    for (const [key, item] of Object.entries(list))
      if (key.startsWith('[')) yield [key, item ?? null];
  const form = 'form' in element ? element.form : null;
  if (typeof list !== 'string' || !form?.bytes || /[^\da-f]/i.test(list)) return;
  const digits = 2 * form.bytes;
  for (let at = 0; (at + 1) * digits <= list.length; at++) {
    const bytes = list.slice(at * digits, (at + 1) * digits).match(/../g) ?? [];
    yield [`[${at}]`, String(inForm(BigInt(`0x${bytes.reverse().join('')}`), form))];
  }
}

const inForm = (number: bigint, { bytes, min }: NumberForm): bigint =>
  min < 0 ? BigInt.asIntN(8 * (bytes ?? 8), number) : BigInt.asUintN(8 * (bytes ?? 8), number);

/** The editor gives a member's name, and a file its number. */
export function enumNumber(value: Stored, shape: EnumShape): bigint | undefined {
  const text = textOf(value);
  return /^-?\d+$/.test(text) ? inForm(BigInt(text), shape.form) : shape.members.get(text);
}

/** The member with this number, or the flags that add up to it. Empty if there are none. */
export function membersAt(number: bigint, { members, isFlags }: EnumShape): string[] {
  const exact = [...members].find(([, value]) => value === number);
  if (exact) return [exact[0]];
  if (!isFlags) return [];
  const flags = [...members].filter(
    ([, bit]) => bit > 0n && (bit & (bit - 1n)) === 0n && (number & bit) !== 0n,
  );
  return flags.reduce((sum, [, bit]) => sum | bit, 0n) === number
    ? flags.map(([name]) => name)
    : [];
}

/** There is nothing in it to lose: no object is referred to, or no listener is called. */
export function isUnset(value: Stored, shape: Shape): boolean {
  if (shape.kind === 'event')
    return ![...groupsIn(value)].some(([, group]) => 'm_MethodName' in group);
  if (shape.kind !== 'reference' && shape.kind !== 'managed') return false;
  // Unity's YAML has a negative id for a null under [SerializeReference].
  if (isFields(value))
    return value.fileID === '0' || value.$type === '' || textOf(value.rid).startsWith('-');
  return value === null || value === '';
}

/** The value as short text. A reference shows its type for people, or with `exact` its ids for the model. */
export const valueText = (value: Stored, shape: Shape, exact = false): string => {
  const text = wholeText(value, shape, exact);
  const max = exact ? 3 * MAX_TEXT : MAX_TEXT;
  return text.length > max ? `${cutText(text, max)}…` : text;
};

function wholeText(value: Stored, shape: Shape, exact: boolean): string {
  if (isUnset(value, shape)) return 'None';
  switch (shape.kind) {
    case 'text':
      return JSON.stringify(textOf(value));
    case 'number':
      return shape.use.name === 'System.Boolean' ? String(Number(value) !== 0) : textOf(value);
    case 'enum': {
      const number = enumNumber(value, shape);
      return (number === undefined ? '' : membersAt(number, shape).join(' | ')) || textOf(value);
    }
    case 'list':
      return listText(value, shape.element, exact);
    case 'event':
      return [...groupsIn(value)].flatMap(([, call]) => textOf(call.m_MethodName) || []).join(', ');
    case 'reference':
    case 'managed': {
      const name = isFields(value) ? textOf(value.$name) : '';
      return exact && !name ? plainText(value) : `${name} (${typeText(shape.use)})`.trimStart();
    }
    default:
      return plainText(value);
  }
}

function listText(list: Stored, element: Shape, exact: boolean): string {
  const texts = isFields(list) && 'size' in list ? [`size: ${textOf(list.size)}`] : [];
  for (const [index, item] of itemsOf(list, element)) {
    if (texts.length >= MAX_ITEMS) return `[${texts.join(', ')}, …]`;
    texts.push(`${isFields(list) ? `${index}: ` : ''}${wholeText(item, element, exact)}`);
  }
  return `[${texts.join(', ')}]`;
}

function plainText(value: Stored | undefined): string {
  if (Array.isArray(value)) return `[${value.slice(0, MAX_ITEMS).map(plainText).join(', ')}]`;
  if (!isFields(value)) return value === null ? 'None' : textOf(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${plainText(inner)}`)
    .join(', ')}}`;
}
