// The names of compiled types: as the metadata has them, and as people write them.
import type { CompiledType, TypeUse } from '../../../../bridge/compiled-types.ts';

const KEYWORDS: Record<string, string> = {
  'System.Boolean': 'bool',
  'System.Byte': 'byte',
  'System.SByte': 'sbyte',
  'System.Char': 'char',
  'System.Int16': 'short',
  'System.UInt16': 'ushort',
  'System.Int32': 'int',
  'System.UInt32': 'uint',
  'System.Int64': 'long',
  'System.UInt64': 'ulong',
  'System.Single': 'float',
  'System.Double': 'double',
  'System.String': 'string',
  'System.Object': 'object',
};

/** `Game.Spawner+Wave` gives `Spawner.Wave`. */
export const plainName = (name: string): string =>
  name.replace(/^.*\./, '').replace(/`\d+/g, '').replaceAll('+', '.');

/** `Game.Spawner+Wave` gives `Wave`. */
export const shortName = (name: string): string => plainName(name).replace(/^.*\./, '');

/** As Unity stores a class: the namespace apart, and `/` before a nested one. */
export function storedName(name: string): { space: string; className: string } {
  const at = name.lastIndexOf('.');
  return {
    space: name.slice(0, Math.max(0, at)),
    className: name.slice(at + 1).replaceAll('+', '/'),
  };
}

export const fullName = (space: string, className: string): string =>
  `${space && `${space}.`}${className.replaceAll('/', '+')}`;

/** A property's name, for the field that the compiler made for it. */
export const memberName = (field: string): string =>
  /^<(.+)>k__BackingField$/.exec(field)?.[1] ?? field;

export function typeText({ name, arguments: inner }: TypeUse): string {
  const texts = inner.map(typeText).join(', ');
  if (/^[[&*]/.test(name)) return `${texts}${name}`;
  return `${KEYWORDS[name] ?? plainName(name)}${texts && `<${texts}>`}`;
}

export const useOf = ({ name, assembly }: CompiledType): TypeUse => ({
  name,
  assembly,
  arguments: [],
});

/** It and all its arguments. */
export const usesIn = (use: TypeUse): TypeUse[] => [use, ...use.arguments.flatMap(usesIn)];

/** Tells `List<A>` from `List<B>`, and stays the same when a type moves to another assembly. */
export const keyOf = (use: TypeUse): string => `${use.name}<${use.arguments.map(keyOf).join()}>`;

/** Puts a generic type's arguments in place of its parameters. */
export const filledIn = (use: TypeUse, given: TypeUse[]): TypeUse =>
  (/^!\d/.test(use.name) ? given[Number(use.name.slice(1))] : undefined) ?? {
    ...use,
    arguments: use.arguments.map((inner) => filledIn(inner, given)),
  };
