// Which values Unity carries over when a field's type changes.
import type { EnumShape, NumberForm, Shape } from '../code/shapes.ts';
import { keyOf } from '../code/type-names.ts';
import { enumNumber, isUnset, membersAt, type Stored } from '../stored-value.ts';

/** Whether a value is lost. Null where none can be. */
export type LossTest = ((value: Stored) => boolean) | null;

/** In these conversions between vectors, every part keeps its name and none is dropped. */
const WIDER =
  /^UnityEngine\.Vector(2 UnityEngine\.Vector[34]|3 UnityEngine\.Vector4|2Int UnityEngine\.Vector3Int)$/;

/** Two lists, groups or enums are compared part by part elsewhere. `fits` judges the type of a referenced object. */
export function lossTest(
  old: Shape,
  next: Shape,
  fits: (old: Shape, next: Shape) => boolean,
): LossTest {
  const anySet = (value: Stored) => !isUnset(value, old);
  if ('form' in old && next.kind === 'number') {
    if (covers(next.form, old.form)) return null;
    return (value) =>
      !holds(next.form, Number(old.kind === 'enum' ? enumNumber(value, old) : value), old.form);
  }
  if (old.kind === 'number' && next.kind === 'enum') {
    return (value) => {
      const number = enumNumber(value, next);
      return number === undefined || membersAt(number, next).length === 0;
    };
  }
  if (old.kind !== next.kind) return anySet;
  if (old.kind === 'event' && next.kind === 'event')
    return old.given.map(keyOf).join() === next.given.map(keyOf).join() ? null : anySet;
  if (keyOf(old.use) === keyOf(next.use) || WIDER.test(`${old.use.name} ${next.use.name}`))
    return null;
  return old.kind !== 'builtIn' && fits(old, next) ? null : anySet;
}

/** A list of whole numbers is stored as its bytes, which mean something else at another size. */
export const isPackedAlike = (old: Shape, next: Shape): boolean =>
  !('form' in old && 'form' in next) || old.form.bytes === next.form.bytes;

const covers = (next: NumberForm, old: NumberForm): boolean =>
  next.min <= old.min && next.max >= old.max && (next.bytes === null || old.bytes !== null);

function holds({ bytes, min, max }: NumberForm, number: number, old: NumberForm): boolean {
  // From double to float only digits are lost.
  if (bytes === null && old.bytes === null)
    return !Number.isFinite(number) || Number.isFinite(Math.fround(number));
  return Number.isInteger(number) && number >= min && number <= max;
}

/** The old members whose number now means something else. A member that was only renamed is not among them. */
export function shiftedMembers(old: EnumShape, next: EnumShape): Set<string> {
  const isRenamed = (number: bigint) =>
    [...next.members].some(([name, at]) => at === number && !old.members.has(name));
  const isKept = ([name, number]: [string, bigint]) =>
    next.members.has(name) ? next.members.get(name) === number : isRenamed(number);
  return new Set([...old.members].filter((member) => !isKept(member)).map(([name]) => name));
}
