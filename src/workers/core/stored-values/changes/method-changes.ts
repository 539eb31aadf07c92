// Which calls of a UnityEvent would no longer find their method.
import type { CompiledMethod, CompiledType } from '../../../../bridge/compiled-types.ts';
import { keyOf, plainName, typeText, useOf } from '../code/type-names.ts';
import type { TypeSet } from '../code/type-set.ts';
import { textOf, type Fields } from '../stored-value.ts';
import type { Finding } from './finding.ts';

const MAX_PARAMETERS = 4;
/** A call's `m_Mode`, by number in a file and by name in the editor. The first passes on the event's arguments. */
const MODES = ['EventDefined', 'Void', 'Object', 'Int', 'Float', 'String', 'Bool'];
const ARGUMENTS: Record<string, string> = {
  Int: 'System.Int32',
  Float: 'System.Single',
  String: 'System.String',
  Bool: 'System.Boolean',
};

const signatureOf = ({ name, parameters }: CompiledMethod): string =>
  `${name}(${parameters.map(keyOf).join()})`;
const parametersOf = (method: CompiledMethod): string => signatureOf({ ...method, name: '' });
const nameOf = ({ name }: CompiledMethod): string => name.replace(/^set_/, '');

/** The Inspector offers it as a listener. Once chosen, it may become private or return something. */
const isOffered = ({ isPublic, returns, parameters }: CompiledMethod): boolean =>
  isPublic && returns === 'System.Void' && parameters.length <= MAX_PARAMETERS;

const missingFrom = (methods: CompiledMethod[], others: CompiledMethod[]): CompiledMethod[] => {
  const signatures = new Set(others.map(signatureOf));
  return methods.filter((method) => !signatures.has(signatureOf(method)));
};

/** The listener methods that `old` itself declares, and that `next` lacks. */
export const goneListeners = (
  old: CompiledType,
  next: CompiledType | undefined,
): CompiledMethod[] => missingFrom(old.methods.filter(isOffered), next?.methods ?? []);

function takes({ parameters }: CompiledMethod, mode: string): boolean {
  const [only] = parameters.length === 1 ? parameters : [];
  if (mode === 'Void') return parameters.length === 0;
  if (mode === 'Object') return only !== undefined && only.assembly !== '';
  return !(mode in ARGUMENTS) || only?.name === ARGUMENTS[mode];
}

export class MethodChanges {
  private readonly old: { owner: CompiledType; method: CompiledMethod }[];
  private readonly gone: CompiledMethod[];
  private readonly added: CompiledMethod[];

  /** For objects of the class `old`, which become `next`. */
  constructor(before: TypeSet, old: CompiledType, after: TypeSet, next: CompiledType) {
    this.old = before
      .lineOf(useOf(old))
      .flatMap(({ type }) => type.methods.map((method) => ({ owner: type, method })));
    const had = this.old.map(({ method }) => method);
    const has = after.lineOf(useOf(next)).flatMap(({ type }) => type.methods);
    this.gone = missingFrom(had.filter(isOffered), has);
    this.added = missingFrom(has, had);
  }

  get names(): string[] {
    return this.gone.map(({ name }) => name);
  }

  judge(call: Fields): Finding | undefined {
    const stored = textOf(call.m_Mode);
    const mode = MODES[Number.parseInt(stored)] ?? stored;
    const lost = this.gone.find(
      (method) => method.name === call.m_MethodName && takes(method, mode),
    );
    const owner = this.old.find(({ method }) => method === lost)?.owner;
    if (!lost || !owner) return undefined;

    const name = `${plainName(owner.name)}.${nameOf(lost)}`;
    const overloads = this.added.filter((method) => method.name === lost.name);
    const alike = this.added.filter(
      (method) => method.isPublic && parametersOf(method) === parametersOf(lost),
    );
    const heirs = overloads.length > 0 ? overloads : alike;
    if (heirs.length === 0) return { kind: 'methodRemoved', name, from: '', to: '', cure: '' };
    const text = (method: CompiledMethod) =>
      method.name === nameOf(method)
        ? `${method.name}(${method.parameters.map(typeText).join(', ')})`
        : nameOf(method);
    const cure = `keep ${text(lost)}, and have it call the new one. It can go once uap_edit has changed each call's m_MethodName and the files are saved.`;
    return { kind: 'methodRenamed', name, from: '', to: heirs.map(text).join(', '), cure };
  }
}
