// Compiles a frozen commit with the rest of its assemblies, and all that depend on them.
import type { CommitCaveat } from '../../../bridge/cards.ts';
import type {
  AssemblyPlan,
  CompileError,
  ScriptAssembly,
} from '../../../bridge/editor-messages.ts';
import { decodeText, encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText, parseObjectFile } from '../../base/parse-json.ts';
import { comparable, resolvePath } from '../../base/paths.ts';
import { isIgnoredByUnity } from '../../base/script-paths.ts';
import {
  changedScripts,
  type BuiltAssembly,
  type CheckResult,
  type ScriptChanges,
} from './changes.ts';
import { Compiler, type Compiled } from './compiler.ts';
import { sortErrors } from './new-errors.ts';

const IS_CODE = /\.cs$/i;
const IS_DEFINITION = /\.(asmdef|asmref)$/i;
/** The compiler stops after parsing when that fails, so with this file all other errors are of syntax. */
const STOPPER = 'stop-after-syntax.cs';

type Side = 'before' | 'after';

interface Built extends Compiled {
  /** False when a dependency gave nothing to compile against. */
  tried: boolean;
  /** All of its types, which a dependent needs. Errors inside methods do not prevent that. */
  types: string | null;
}

/** The scripts whose assemblies Unity is asked for. */
export function pathsToPlan(frozen: ScriptChanges): string[] {
  const paths = [...changedScripts(frozen), ...frozen.unimported.map(({ path }) => path)];
  return [...new Set(paths)].filter((path) => IS_CODE.test(path) && !isIgnoredByUnity(path));
}

/** Never rejects. */
export async function checkCommit(
  frozen: ScriptChanges,
  plan: AssemblyPlan,
  host: HostAccess,
): Promise<{ result: CheckResult; built: BuiltAssembly[] }> {
  const result: CheckResult = { newErrors: definitionErrors(frozen), otherErrors: [], caveats: [] };
  let built: BuiltAssembly[] = [];
  try {
    const code = new Map(
      frozen.writes.flatMap(({ script = '', base64 }) =>
        base64 !== null && IS_CODE.test(script) ? [[script, base64] as const] : [],
      ),
    );
    const compiler = await Compiler.open(
      host,
      plan.compiler,
      new Map([...code, [STOPPER, encodeText('#error\n')]]),
    );
    const check = new Check(frozen, plan, host, compiler, [...code.keys()], result);
    await check.run();
    built = await check.built();
  } catch (error) {
    result.caveats.push({ code: 'checkFailed', detail: errorText(error) });
  }
  return { result, built };
}

function definitionErrors({ writes }: ScriptChanges): CompileError[] {
  return writes.flatMap(({ script: file = '', base64 }) => {
    if (base64 === null || !IS_DEFINITION.test(file)) return [];
    const key = /def$/i.test(file) ? 'name' : 'reference';
    try {
      if (!parseObjectFile(decodeText(base64) ?? '')[key]) throw new Error(`"${key}" is missing.`);
      return [];
    } catch (error) {
      return [{ file, line: 1, column: 1, message: errorText(error) }];
    }
  });
}

class Check {
  private readonly owners: Map<string, string | null>;
  private readonly builds = new Map<string, Promise<Built>>();

  constructor(
    private readonly frozen: ScriptChanges,
    private readonly plan: AssemblyPlan,
    private readonly host: HostAccess,
    private readonly compiler: Compiler,
    /** The C# files that the commit writes. */
    private readonly written: string[],
    private readonly result: CheckResult,
  ) {
    this.owners = new Map(
      pathsToPlan(frozen).map((path, index) => [path, plan.owners[index] ?? null]),
    );
  }

  async run(): Promise<void> {
    const changed = changedScripts(this.frozen);
    const unimported = this.frozen.unimported.map(({ path }) => path);
    const definitions = [...changed, ...unimported].filter((path) => IS_DEFINITION.test(path));
    const isListed = (path: string) =>
      this.plan.assemblies.some(({ name }) => name === this.owners.get(path));
    this.warn(
      'responseFile',
      changed.filter((path) => /\.rsp$/i.test(path)),
    );
    this.warn('assemblyDefinition', definitions);
    if (definitions.length > 0)
      return this.checkSyntax(this.written.filter((path) => this.owners.has(path)));

    const firsts = this.written.filter((path) => this.owners.get(path) && !isListed(path));
    this.warn(
      'notCompiled',
      this.written.filter((path) => !this.owners.get(path)),
    );
    this.warn('newAssembly', firsts);
    await this.checkSyntax(firsts);
    for (const assembly of this.plan.assemblies) await this.checkAssembly(assembly);
  }

  async built(): Promise<BuiltAssembly[]> {
    const built: BuiltAssembly[] = [];
    for (const { name, output: before, references } of this.plan.assemblies) {
      const after = (await this.builds.get(`after ${name}`))?.output;
      if (after && [...this.owners.values()].includes(name))
        built.push({ name, before, after, references });
    }
    return built;
  }

  private warn(code: CommitCaveat['code'], details: string[]): void {
    this.result.caveats.push(...details.map((detail) => ({ code, detail })));
  }

  private async checkSyntax(paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    const options = [
      '-langversion:9.0',
      '-unsafe',
      `-define:${this.plan.assemblies[0]?.defines.join(';') || 'UNITY_EDITOR'}`,
    ];
    const sources = [...paths, STOPPER].map((path) => this.compiler.copyOf(path));
    const { errors } = await this.compiler.run({
      name: 'Syntax',
      options,
      references: [],
      sources,
    });
    const added = (file: string) =>
      this.frozen.files.some(({ path, diff }) => path === file && diff);
    this.result.newErrors.push(...errors.filter(({ file }) => added(file)));
  }

  private async checkAssembly(assembly: ScriptAssembly): Promise<void> {
    const { errors } = await this.build(assembly, 'after');
    if (errors.length === 0) return;
    const before = await this.build(assembly, 'before');
    const sorted = sortErrors(
      errors,
      { errors: before.errors, incomplete: !before.tried || !before.types },
      this.frozen.files,
    );
    this.result.newErrors.push(...sorted.newErrors);
    this.result.otherErrors.push(...sorted.otherErrors);
    if (sorted.otherErrors.length > 0) this.warn('alreadyBroken', [assembly.name]);
  }

  private build(assembly: ScriptAssembly, side: Side): Promise<Built> {
    const key = `${side} ${assembly.name}`;
    const build = this.builds.get(key) ?? this.compile(assembly, side);
    this.builds.set(key, build);
    return build;
  }

  private async compile(assembly: ScriptAssembly, side: Side): Promise<Built> {
    const references: string[] = [];
    for (const path of assembly.references) {
      const dependency = this.plan.assemblies.find(({ output }) => output === path);
      const types = dependency ? (await this.build(dependency, side)).types : path;
      if (types === null) return { errors: [], output: null, types, tried: false };
      references.push(types);
    }
    const options = [...assembly.options, ...assembly.defines.map((symbol) => `-define:${symbol}`)];
    const unit = {
      name: assembly.name,
      options,
      references,
      sources: this.sourcesOf(assembly, side),
    };
    const compiled = await this.compiler.run(unit);
    const types =
      compiled.output ??
      (await this.compiler.run({ ...unit, options: [...options, '-refonly'] })).output;
    return { ...compiled, types, tried: true };
  }

  /** Unity's list is as of its last import, which an earlier commit may still be waiting for. */
  private sourcesOf({ name, sources }: ScriptAssembly, side: Side): string[] {
    const { info } = this.host;
    const keyOf = (path: string): string => comparable(resolvePath(path, info), info);
    const files = new Map(sources.map((path) => [keyOf(path), path]));
    const put = (path: string, source: string | null): void => {
      files.delete(keyOf(path));
      if (source && this.owners.get(path) === name) files.set(keyOf(path), source);
    };
    for (const { path, exists } of this.frozen.unimported) put(path, exists ? path : null);
    for (const path of side === 'after' ? changedScripts(this.frozen) : []) {
      put(path, this.written.includes(path) ? this.compiler.copyOf(path) : null);
    }
    return [...files.values()];
  }
}
