// Unity's rules on which fields are serialized, and in what form.
import type { CompiledType, TypeUse } from '../../../../bridge/compiled-types.ts';
import { filledIn, keyOf } from './type-names.ts';
import { hasAttribute, isByReference, isEngineType, isMarked, type TypeSet } from './type-set.ts';

/** Unity stores nothing deeper inside an object. */
export const MAX_DEPTH = 10;

/** `bytes` is the size in a list that is stored as hex. Whole numbers from `min` to `max` are exact. */
export interface NumberForm {
  bytes: number | null;
  min: number;
  max: number;
}

export type Shape = { use: TypeUse } & (
  | { kind: 'number'; form: NumberForm }
  | { kind: 'enum'; form: NumberForm; members: Map<string, bigint>; isFlags: boolean }
  | { kind: 'list'; element: Shape }
  /** `given` are the types that it passes to its listeners. */
  | { kind: 'event'; given: TypeUse[] }
  /** A `group` is a class or struct that is stored in place, and `managed` one under [SerializeReference]. */
  | { kind: 'text' | 'reference' | 'builtIn' | 'group' | 'managed' }
);

export type EnumShape = Extract<Shape, { kind: 'enum' }>;

export interface SerializedField {
  name: string;
  /** From [FormerlySerializedAs]. */
  formerNames: string[];
  /** The type that declares it. */
  owner: CompiledType;
  shape: Shape;
}

const signed = (bytes: number): NumberForm => ({
  bytes,
  min: -(2 ** (8 * bytes - 1)),
  max: 2 ** (8 * bytes - 1) - 1,
});
const unsigned = (bytes: number): NumberForm => ({ bytes, min: 0, max: 2 ** (8 * bytes) - 1 });
const NUMBERS: Record<string, NumberForm> = {
  'System.Boolean': { bytes: 1, min: 0, max: 1 },
  'System.SByte': signed(1),
  'System.Byte': unsigned(1),
  'System.Char': unsigned(2),
  'System.Int16': signed(2),
  'System.UInt16': unsigned(2),
  'System.Int32': signed(4),
  'System.UInt32': unsigned(4),
  'System.Int64': signed(8),
  'System.UInt64': unsigned(8),
  'System.Single': { bytes: null, min: -(2 ** 24), max: 2 ** 24 },
  'System.Double': { bytes: null, min: -(2 ** 53), max: 2 ** 53 },
};

/** The engine serializes these although they lack [Serializable]. */
const BUILT_IN =
  /^UnityEngine\.(Vector[234]|Vector[23]Int|Rect(Int|Offset)?|Bounds(Int)?|Quaternion|Matrix4x4|Color(32)?|(Rendering)?LayerMask|AnimationCurve|Gradient|GUIStyle|Hash128|PropertyName|Rendering\.SphericalHarmonicsL2|(LazyLoad|Exposed)Reference`1)$/;
const LIST = /^(\[\]|System\.Collections\.Generic\.List`1)$/;
const EVENT = /^UnityEngine\.Events\.UnityEvent(`\d)?$/;
const FORMERLY = 'UnityEngine.Serialization.FormerlySerializedAsAttribute';

export class Shapes {
  private readonly fields = new Map<string, SerializedField[]>();

  /** `types` must have been loaded with their fields. */
  constructor(readonly types: TypeSet) {}

  /** The type's serialized fields, including those of its bases. */
  fieldsOf(use: TypeUse): SerializedField[] {
    const key = `${use.assembly}/${keyOf(use)}`;
    const fields =
      this.fields.get(key) ??
      this.types
        .lineOf(use)
        .reverse()
        .flatMap(({ type, use: given }) =>
          isEngineType(type) ? [] : this.declaredIn(type, given.arguments),
        );
    this.fields.set(key, fields);
    return fields;
  }

  private declaredIn(owner: CompiledType, given: TypeUse[]): SerializedField[] {
    return owner.fields.filter(isMarked).flatMap((field) => {
      const shape = this.shapeOf(filledIn(field.type, given), isByReference(field));
      const formerNames = field.attributes.flatMap(({ name, arguments: [former] }) =>
        name === FORMERLY && former ? former : [],
      );
      return shape ? { name: field.name, formerNames, owner, shape } : [];
    });
  }

  /** Null for a type that Unity does not serialize. */
  private shapeOf(use: TypeUse, byReference: boolean): Shape | null {
    const [inner] = use.arguments;
    if (LIST.test(use.name) && inner) {
      const element = this.shapeOf(inner, byReference);
      return element && element.kind !== 'list' ? { kind: 'list', use, element } : null;
    }
    const form = NUMBERS[use.name];
    if (form) return { kind: 'number', use, form };
    if (use.name === 'System.String') return { kind: 'text', use };
    if (BUILT_IN.test(use.name)) return { kind: 'builtIn', use };
    if (this.types.isUnityObject(use)) return { kind: 'reference', use };
    const type = this.types.get(use);
    if (type?.base?.name === 'System.Enum') return enumShape(use, type);
    if (byReference) return { kind: 'managed', use };
    if (use.assembly === '' || use.name.startsWith('System.')) return null;
    const line = this.types.lineOf(use);
    const kinds = [
      use,
      ...line.flatMap(({ type, use }) => (type.base ? filledIn(type.base, use.arguments) : [])),
    ];
    const event = kinds.find(({ name }) => EVENT.test(name));
    if (event && (event === use || type?.isSerializable))
      return { kind: 'event', use, given: event.arguments };
    // The type's DLL is not available. The files will show whether Unity stores it.
    if (!type) return { kind: 'builtIn', use };
    if (!type.isSerializable || type.isAbstract) return null;
    return { kind: isEngineType(type) ? 'builtIn' : 'group', use };
  }
}

function enumShape(use: TypeUse, type: CompiledType): Shape {
  const { fields } = type;
  const number = fields.find(({ isStatic }) => !isStatic)?.type.name ?? '';
  const members = fields.flatMap(({ name, constant }) =>
    constant === null ? [] : [[name, BigInt(constant)] as const],
  );
  return {
    kind: 'enum',
    use,
    form: NUMBERS[number] ?? signed(4),
    members: new Map(members),
    isFlags: hasAttribute(type, 'System.FlagsAttribute'),
  };
}
