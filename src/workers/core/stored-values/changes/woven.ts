// Packages such as Mirror and Fusion add members to Unity's DLL after it is compiled. The check's own DLL
// lacks those, and that is no loss.
import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import { memberName, shortName } from '../code/type-names.ts';

/** Removes from `before` the woven members: those that `after` lacks, although no changed script named them. */
export function withoutWoven(
  before: CompiledType[],
  after: CompiledType[],
  words: Set<string>,
): CompiledType[] {
  const successors = new Map(after.map((type) => [type.name, type]));
  const own = <Member extends { name: string }>(members: Member[], later: Member[]) =>
    members.filter(
      ({ name }) =>
        words.has(name) ||
        words.has(memberName(name).replace(/^set_/, '')) ||
        later.some((one) => one.name === name),
    );
  return before.flatMap((type) => {
    const next = successors.get(type.name);
    if (!next) return words.has(shortName(type.name)) ? type : [];
    return {
      ...type,
      fields: own(type.fields, next.fields),
      methods: own(type.methods, next.methods),
    };
  });
}
