import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import { fullName, storedName } from './type-names.ts';

const MOVED_FROM = 'UnityEngine.Scripting.APIUpdating.MovedFromAttribute';

/** How a file names a class. Only Unity's YAML gives the assembly. */
export interface ClassName {
  name: string;
  assembly?: string;
}

/** Its own name, then the one that its [MovedFrom] gives. */
export function namesOf(type: CompiledType): Required<ClassName>[] {
  const own = storedName(type.name);
  const former = type.attributes
    .filter(({ name }) => name === MOVED_FROM)
    .map(({ arguments: given }) => {
      const [space, assembly, className] = given.length === 1 ? given : given.slice(1);
      return {
        name: fullName(space ?? own.space, className ?? own.className),
        assembly: assembly ?? type.assembly,
      };
    });
  return [{ name: type.name, assembly: type.assembly }, ...former];
}

export const answersTo = (type: CompiledType, stored: ClassName): boolean =>
  namesOf(type).some(
    ({ name, assembly }) => name === stored.name && assembly === (stored.assembly ?? assembly),
  );

/** The attribute that makes `type` answer to `stored`. */
export function movedFromText(stored: ClassName, type: CompiledType): string {
  const { space, className } = storedName(stored.name);
  const texts = [space, stored.assembly ?? type.assembly, className].map((text) =>
    JSON.stringify(text),
  );
  return `[UnityEngine.Scripting.APIUpdating.MovedFrom(false, ${texts.join(', ')})]`;
}
