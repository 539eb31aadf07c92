// Which classes have some types stored inside them.
import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import { useOf, usesIn } from './type-names.ts';
import { isByReference, isMarked, type TypeSet } from './type-set.ts';

/** Finds `seeds`, and every type in `dlls` that derives from one or stores one inline, however indirectly. */
export async function withHolders(
  types: TypeSet,
  dlls: string[],
  seeds: CompiledType[],
): Promise<CompiledType[]> {
  const found = new Set(seeds);
  for (let round = seeds; round.length > 0;) {
    await types.load(round.map(useOf));
    const names = new Set(round.map(({ name }) => name));
    const inPlace = new Set(
      round.filter((type) => !types.isUnityObject(useOf(type))).map(({ name }) => name),
    );
    const holds = ({ base, fields }: CompiledType): boolean =>
      names.has(base?.name ?? '') ||
      [...(base?.arguments ?? []), ...fields.filter(isMarked).map(({ type }) => type)]
        .flatMap(usesIn)
        .some(({ name }) => inPlace.has(name));
    round = (await types.search(dlls, { mentioning: [...names] })).filter(
      (type) => !found.has(type) && holds(type),
    );
    for (const type of round) found.add(type);
  }
  return [...found];
}

/** Those of `candidates` that a [SerializeReference] field may hold. Unity does not insist on [Serializable]. */
export async function storableByReference(
  types: TypeSet,
  dlls: string[],
  candidates: CompiledType[],
): Promise<CompiledType[]> {
  const classes = candidates.filter((type) => {
    const kinds = types.kindsOf(useOf(type));
    return (
      !type.isAbstract && !type.isGeneric && !kinds.some((name) => NEVER_BY_REFERENCE.test(name))
    );
  });
  const kindsOf = (type: CompiledType): string[] =>
    types
      .lineOf(useOf(type))
      .flatMap((one) => [one.type.name, ...one.type.interfaces.map(({ name }) => name)])
      .filter((name) => !name.startsWith('System.'));
  const mentioning = [...new Set(classes.filter((type) => !type.isSerializable).flatMap(kindsOf))];
  const held = new Set(
    (await types.search(dlls, { mentioning }))
      .flatMap(({ fields }) => fields.filter(isByReference))
      .flatMap(({ type }) => usesIn(type).map(({ name }) => name)),
  );
  return classes.filter(
    (type) => type.isSerializable || kindsOf(type).some((name) => held.has(name)),
  );
}

const NEVER_BY_REFERENCE = /^(UnityEngine\.Object|System\.(Enum|MulticastDelegate))$/;
