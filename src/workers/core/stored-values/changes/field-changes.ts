// Compares what two classes serialize, and says which stored values to look for.
import type { TypeUse } from '../../../../bridge/compiled-types.ts';
import {
  MAX_DEPTH,
  type EnumShape,
  type SerializedField,
  type Shape,
  type Shapes,
} from '../code/shapes.ts';
import { keyOf, memberName, plainName, typeText } from '../code/type-names.ts';
import { isMarked } from '../code/type-set.ts';
import { enumNumber, isUnset, itemsOf, membersAt } from '../stored-value.ts';
import { watchFields, type Watch } from '../watch.ts';
import { isPackedAlike, lossTest, shiftedMembers } from './conversions.ts';
import type { Finding } from './finding.ts';

type Found = Watch<Finding> | null;

const MAX_IN_CURE = 30;
const MIGRATE =
  'keep the old field as it is, add the new one under another name, and copy the value over in OnAfterDeserialize or OnValidate.';

/** `m_MoveSpeed` and `_move_speed` both give " move speed ". */
const wordOf = (name: string): string =>
  ` ${memberName(name)
    .replace(/^[ms]?_+/, '')
    .replace(/_+|(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()} `;

const answersTo = (field: SerializedField, key: string): boolean =>
  field.name === key || field.formerNames.includes(key);

export class FieldChanges {
  private readonly compared = new Map<string, Found>();

  constructor(
    private readonly before: Shapes,
    private readonly after: Shapes,
    /** The name that a class has after the change. */
    private readonly renamed: (name: string) => string,
  ) {}

  /** Null if every value that `old` stores reaches `next`. */
  between(old: TypeUse, next: TypeUse, depth = 0): Found {
    if (depth > MAX_DEPTH) return null;
    const pair = `${depth} ${old.assembly} ${keyOf(old)} ${keyOf(next)}`;
    if (!this.compared.has(pair)) this.compared.set(pair, this.compare(old, next, depth));
    return this.compared.get(pair) ?? null;
  }

  private compare(old: TypeUse, next: TypeUse, depth: number): Found {
    const [oldFields, newFields] = [this.before.fieldsOf(old), this.after.fieldsOf(next)];
    const heirTo = (key: string) =>
      newFields.find(({ name }) => name === key) ??
      newFields.find((field) => answersTo(field, key));
    const added = newFields.filter(
      (field) => !oldFields.some(({ name }) => answersTo(field, name)),
    );
    return watchFields(oldFields, (field, key) => {
      const name = `${plainName(field.owner.name)}.${memberName(key)}`;
      const heir = heirTo(key);
      if (heir) return this.convert(name, field.shape, heir.shape, depth);
      const kept = heirTo(field.name);
      const finding = kept
        ? renamedTo(name, key, [kept])
        : this.withoutHeir(name, key, field, next, added);
      return {
        shape: field.shape,
        judge: (value) => (isUnset(value, field.shape) ? undefined : finding),
      };
    });
  }

  private withoutHeir(
    name: string,
    key: string,
    field: SerializedField,
    next: TypeUse,
    added: SerializedField[],
  ): Finding {
    const word = wordOf(field.name);
    const alike = added.filter(({ shape }) => this.isAlike(field.shape, shape));
    const sameWord = added.filter(
      (one) => wordOf(one.name).includes(word) || word.includes(wordOf(one.name)),
    );
    const best = alike.filter((one) => sameWord.includes(one));
    if (best.length > 0) return renamedTo(name, key, best);

    const plain = { name, from: '', to: '' };
    const declared = this.after.types.lineOf(next).flatMap(({ type }) => type.fields);
    const left = declared.find((one) => memberName(one.name) === memberName(field.name));
    // [NonSerialized], static and const say what is meant.
    if (left && (left.isNonSerialized || left.isStatic))
      return { ...plain, kind: 'fieldRemoved', cure: '' };
    if (left && isMarked(left) && keyOf(left.type) === keyOf(field.shape.use)) {
      const cure = `keep ${typeText(left.type)} [Serializable] and not abstract, or keep [SerializeReference] on the field.`;
      return { ...plain, kind: 'fieldUnserialized', cure };
    }
    if (left && isMarked(left)) {
      const cure = `Unity does not serialize ${typeText(left.type)}. Use a type that it does, or ${MIGRATE}`;
      return {
        kind: 'fieldRetyped',
        name,
        from: typeText(field.shape.use),
        to: typeText(left.type),
        cure,
      };
    }
    if (left) {
      const cure =
        left.name === key
          ? 'give it [SerializeField], and do not make it readonly.'
          : `give the property a setter and [field: SerializeField, ${formerly(key)}].`;
      return { ...plain, kind: 'fieldUnserialized', cure };
    }
    if (alike.length > 0) return renamedTo(name, key, alike);

    const inside = added.flatMap((group) =>
      (group.shape.kind === 'group' ? this.after.fieldsOf(group.shape.use) : [])
        .filter((inner) => wordOf(inner.name) === word)
        .map((inner) => `${memberName(group.name)}.${memberName(inner.name)}`),
    );
    const others = [...inside, ...sameWord.map((one) => memberName(one.name))];
    if (others.length === 0) return { ...plain, kind: 'fieldRemoved', cure: '' };
    return { ...plain, kind: 'fieldRenamed', to: others.join(', '), cure: MIGRATE };
  }

  /** Whether a field of the new shape could take over the old one's values through [FormerlySerializedAs]. */
  private isAlike(old: Shape, next: Shape): boolean {
    if (old.kind === 'list' && next.kind === 'list') return this.isAlike(old.element, next.element);
    if (old.kind !== next.kind) return false;
    if (old.kind === 'number')
      return (old.use.name === 'System.Boolean') === (next.use.name === 'System.Boolean');
    if (old.kind === 'group' || old.kind === 'enum')
      return old.use.name === next.use.name || !this.after.types.get(old.use);
    return lossTest(old, next, this.fits) === null;
  }

  private readonly fits = (old: Shape, next: Shape): boolean => {
    const { types } = this.before;
    const interfaces = types
      .lineOf(old.use)
      .flatMap(({ type }) => type.interfaces.map(({ name }) => name));
    return [...types.kindsOf(old.use), ...interfaces, 'System.Object'].some(
      (name) => name === next.use.name || this.renamed(name) === next.use.name,
    );
  };

  private convert(
    name: string,
    old: Shape,
    next: Shape,
    depth: number,
    whole = [old, next],
  ): Found {
    if (old.kind === 'group' && next.kind === 'group')
      return this.between(old.use, next.use, depth + 1);
    const looksSame = new Set(whole.map(({ use }) => typeText(use))).size === 1;
    const [from = '', to = ''] = whole.map(
      (shape) => typeText(shape.use) + (looksSame ? formOf(shape) : ''),
    );
    const retyped: Finding = {
      kind: 'fieldRetyped',
      name,
      from,
      to,
      cure: `keep the type, or ${MIGRATE}`,
    };
    if (old.kind === 'enum' && next.kind === 'enum') {
      const isSameEnum = old.use.name === next.use.name || !this.after.types.get(old.use);
      return isSameEnum ? renumbering(old, next) : { shape: old, judge: () => retyped };
    }
    if (old.kind === 'list' && next.kind === 'list') {
      const { element } = old;
      if (!isPackedAlike(element, next.element))
        return {
          shape: old,
          judge: (list) => (itemsOf(list, element).next().done ? undefined : retyped),
        };
      const each = this.convert(name, element, next.element, depth, whole);
      return each && { element, each };
    }
    const isLost = lossTest(old, next, this.fits);
    return isLost && { shape: old, judge: (value) => (isLost(value) ? retyped : undefined) };
  }
}

/** Tells two types of one name apart. */
function formOf(shape: Shape): string {
  if (shape.kind === 'list') return formOf(shape.element);
  if (shape.kind === 'enum') return ` (${8 * (shape.form.bytes ?? 0)} bit)`;
  const forms = {
    group: 'Serializable',
    managed: 'SerializeReference',
    reference: 'UnityEngine.Object',
  };
  return ` (${shape.kind in forms ? forms[shape.kind as keyof typeof forms] : shape.use.name})`;
}

const formerly = (key: string): string =>
  `UnityEngine.Serialization.FormerlySerializedAs(${JSON.stringify(key)})`;

function renamedTo(name: string, key: string, heirs: SerializedField[]): Finding {
  const to = heirs.map((heir) => memberName(heir.name));
  const target = heirs.every((heir) => heir.name !== memberName(heir.name)) ? 'field: ' : '';
  const where = to.length === 1 ? to.join() : 'the one that takes its place';
  return {
    kind: 'fieldRenamed',
    name,
    from: '',
    to: to.join(', '),
    cure: `put [${target}${formerly(key)}] on ${where}.`,
  };
}

function renumbering(old: EnumShape, next: EnumShape): Found {
  const shifted = shiftedMembers(old, next);
  if (shifted.size === 0) return null;
  const numbers = [...shifted]
    .slice(0, MAX_IN_CURE)
    .map((member) => `${member} = ${old.members.get(member)}`);
  const cure = `keep each member and write out its old number (${numbers.join(', ')}), and give new members unused numbers.`;
  return {
    shape: old,
    judge(value) {
      const number = enumNumber(value, old);
      const meant = number === undefined ? [] : membersAt(number, old);
      if (number === undefined || !meant.some((member) => shifted.has(member))) return undefined;
      const to = membersAt(number, next).join(' | ') || String(number);
      return {
        kind: 'enumRenumbered',
        name: plainName(old.use.name),
        from: meant.join(' | '),
        to,
        cure,
      };
    },
  };
}
