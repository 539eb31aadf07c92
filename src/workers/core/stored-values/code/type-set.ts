// The types of one state of the project's code. Only those that matter are read from the DLLs.
import type { CompiledField, CompiledType, TypeUse } from '../../../../bridge/compiled-types.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { filledIn, useOf, usesIn } from './type-names.ts';

const UNITY_OBJECT = 'UnityEngine.Object';
/** Nearly every chain of base types ends in one of these, so the engine's DLL is not opened for them. */
const ENGINE_BASES: Record<string, string[]> = {
  'UnityEngine.MonoBehaviour': ['UnityEngine.Behaviour', 'UnityEngine.Component', UNITY_OBJECT],
  'UnityEngine.ScriptableObject': [UNITY_OBJECT],
  [UNITY_OBJECT]: [],
};
/** Stale DLLs can disagree about who derives from whom. */
const MAX_BASES = 64;

export const hasAttribute = (owner: Pick<CompiledField, 'attributes'>, name: string): boolean =>
  owner.attributes.some((attribute) => attribute.name === name);

export const isByReference = (field: CompiledField): boolean =>
  hasAttribute(field, 'UnityEngine.SerializeReference');

/** Whether Unity serializes the field, provided that its type can be serialized. */
export const isMarked = (field: CompiledField): boolean =>
  !field.isStatic &&
  !field.isReadOnly &&
  !field.isNonSerialized &&
  (field.isPublic || hasAttribute(field, 'UnityEngine.SerializeField') || isByReference(field));

export const isEngineType = ({ assembly }: Pick<TypeUse, 'assembly'>): boolean =>
  /^Unity(Engine|Editor)(\.\w+Module)?$/.test(assembly);

export class TypeSet {
  private readonly byName = new Map<string, CompiledType[]>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly host: HostAccess,
    /** By assembly name. */
    private readonly dlls: Map<string, string>,
    /** No other methods are read. */
    private readonly methods: string[] = [],
  ) {}

  add(types: CompiledType[]): void {
    for (const type of types) {
      const namesakes = this.byName.get(type.name) ?? [];
      if (!namesakes.some(({ assembly }) => assembly === type.assembly))
        this.byName.set(type.name, [...namesakes, type]);
    }
  }

  /** A DLL that was not compiled again still names the assembly that a type has left. */
  get({ name, assembly }: Pick<TypeUse, 'name' | 'assembly'>): CompiledType | undefined {
    const namesakes = this.byName.get(name);
    return namesakes?.find((type) => type.assembly === assembly) ?? namesakes?.[0];
  }

  /** The type and its known bases, each with the generic arguments that it is given. */
  lineOf(use: TypeUse): { type: CompiledType; use: TypeUse }[] {
    const line = [];
    for (let next: TypeUse | null = use; next && line.length < MAX_BASES;) {
      const type = this.get(next);
      if (!type) break;
      line.push({ type, use: next });
      next = type.base && filledIn(type.base, next.arguments);
    }
    return line;
  }

  /** Its own name, and those of its bases. */
  kindsOf(use: TypeUse): string[] {
    const names = [use.name, ...this.lineOf(use).flatMap(({ type }) => type.base?.name ?? [])];
    return [...names, ...(ENGINE_BASES[names.at(-1) ?? ''] ?? [])];
  }

  isUnityObject(use: TypeUse): boolean {
    return this.kindsOf(use).includes(UNITY_OBJECT);
  }

  /** Objects can be made of it, each with an `m_Script`. */
  isScript(type: CompiledType): boolean {
    return !type.isAbstract && !type.isGeneric && this.isUnityObject(useOf(type));
  }

  /** Reads the types of these DLLs that have one of `names`, or use one of `mentioning`. Not their bases. */
  async search(
    paths: string[],
    wanted: { names?: string[]; mentioning?: string[] },
  ): Promise<CompiledType[]> {
    const { names = [], mentioning = [] } = wanted;
    if (names.length + mentioning.length === 0) return [];
    const { types } = await this.host.request('readTypes', {
      paths,
      names,
      mentioning,
      methods: this.methods,
    });
    this.add(types);
    return types.flatMap((type) => this.get(type) ?? []);
  }

  /** Reads them and their bases. */
  async load(uses: TypeUse[]): Promise<void> {
    for (let round = uses, depth = 0; round.length > 0 && depth < MAX_BASES; depth++) {
      const wanted = new Map<string, string[]>();
      for (const { name, assembly } of round) {
        const [path, key] = [this.dlls.get(assembly), `${assembly}/${name}`];
        const isKnown = this.get({ name, assembly })?.assembly === assembly || this.asked.has(key);
        if (!path || isKnown || name in ENGINE_BASES || name.startsWith('System.')) continue;
        this.asked.add(key);
        wanted.set(path, [...(wanted.get(path) ?? []), name]);
      }
      await Promise.all([...wanted].map(([path, names]) => this.search([path], { names })));
      round = [...new Set(round.map((use) => this.get(use)))].flatMap((type) =>
        type?.base ? usesIn(type.base) : [],
      );
    }
  }

  /** Also loads every type that is stored inside these. For a type that is only referred to, its bases are enough. */
  async loadWithFields(uses: TypeUse[]): Promise<void> {
    const entered = new Set<CompiledType>();
    await this.load(uses);
    for (let round = uses; round.length > 0;) {
      const inner: TypeUse[] = [];
      for (const { type, use } of round.flatMap((one) => this.lineOf(one))) {
        if (entered.has(type) || isEngineType(type)) continue;
        entered.add(type);
        const held = [...type.fields.filter(isMarked).map((field) => field.type), ...use.arguments];
        inner.push(...held.flatMap(usesIn), ...(type.base?.arguments.flatMap(usesIn) ?? []));
      }
      await this.load(inner);
      round = inner.filter((use) => !this.isUnityObject(use));
    }
  }
}
