// Compiles some changes with the rest of their assemblies, and all that they can affect.
import type { CommitCaveat } from '../../../bridge/cards.ts';
import type { AssemblyPlan, CompileError } from '../../../bridge/editor-messages.ts';
import { decodeText, encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { isIgnoredByUnity } from '../../base/script-paths.ts';
import { queryEditor } from '../editor/query-editor.ts';
import type { Assemblies, Assembly, Unknown } from './assembly.ts';
import { Builds } from './builds.ts';
import {
  changedScripts,
  writtenCode,
  type BuiltAssembly,
  type CheckResult,
  type ScriptChanges,
} from './changes.ts';
import { Compiler, type Compilation, type Compiled } from './compiler.ts';
import { IS_DEFINITION, readDefinition, readReference } from './definition-files.ts';
import { assembliesFromLayout } from './from-layout.ts';
import { assembliesFromPlan, beyondPlan } from './from-plan.ts';
import { sortErrors, type Baseline } from './new-errors.ts';
import { PathMap } from './path-map.ts';

export { pathsToPlan } from './from-plan.ts';

/** The compiler stops after parsing when that fails, so with this file all other errors are of syntax. */
const STOPPER = new Map([['stop-after-syntax.cs', encodeText('#error\n')]]);

/** Never rejects. Once `signal` is aborted it begins no more compiles, and its result is of no use. */
export async function checkCommit(
  changes: ScriptChanges,
  plan: AssemblyPlan,
  host: HostAccess,
  signal?: AbortSignal,
): Promise<{ result: CheckResult; built: BuiltAssembly[] }> {
  const result: CheckResult = {
    newErrors: unreadableDefinitions(changes),
    otherErrors: [],
    caveats: [],
  };
  try {
    const compiler = await Compiler.of(host);
    const copies = await compiler.copy(writtenCode(changes));
    const check = new Check(changes, plan, host, compiler, copies, result, signal);
    return { result, built: await check.run() };
  } catch (error) {
    result.caveats.push({ code: 'checkFailed', detail: errorText(error) });
    return { result, built: [] };
  }
}

function unreadableDefinitions({ writes }: ScriptChanges): CompileError[] {
  return writes.flatMap(({ script: path = '', base64 }) => {
    if (base64 === null || !IS_DEFINITION.test(path)) return [];
    try {
      const read = /def$/i.test(path) ? readDefinition : readReference;
      read({ path, text: decodeText(base64) ?? '', meta: null });
      return [];
    } catch (error) {
      return [{ file: path, line: 1, column: 1, message: errorText(error) }];
    }
  });
}

class Check {
  constructor(
    private readonly changes: ScriptChanges,
    private readonly plan: AssemblyPlan,
    private readonly host: HostAccess,
    private readonly compiler: Compiler,
    /** By the path of each C# file that is written, its copy. */
    private readonly copies: Map<string, string>,
    private readonly result: CheckResult,
    private readonly signal?: AbortSignal,
  ) {}

  async run(): Promise<BuiltAssembly[]> {
    const { changes, plan, host, result } = this;
    this.warn(
      'responseFile',
      changedScripts(changes).filter((path) => /\.rsp$/i.test(path)),
    );
    const { definitions, firsts } = beyondPlan(changes, plan);
    let assemblies =
      definitions.length + firsts.length > 0
        ? await this.workOutAssemblies()
        : assembliesFromPlan(changes, plan, host.info);
    if ('unknown' in assemblies) {
      result.newErrors.push(...assemblies.errors);
      if (definitions.length > 0) {
        if (result.newErrors.length === 0) this.warn('assemblyDefinition', definitions);
        await this.checkSyntax([...this.copies.keys()]);
        return [];
      }
      const written = firsts.filter((path) => this.copies.has(path));
      this.warn('newAssembly', written);
      await this.checkSyntax(written);
      assemblies = assembliesFromPlan(changes, plan, host.info);
    }
    this.warn('notCompiled', assemblies.notCompiled);
    await this.checkSyntax(assemblies.notCompiled);

    const copies = new PathMap(host.info, [...this.copies]);
    const builds = new Builds(assemblies, copies, (unit) => this.compile(unit), host);
    for (const assembly of assemblies.after.values())
      if (await builds.isAffected(assembly)) await this.checkAssembly(assembly, assemblies, builds);
    return result.newErrors.length > 0 ? [] : this.built(assemblies, builds);
  }

  private async workOutAssemblies(): Promise<Assemblies | Unknown> {
    const unknown: Unknown = { unknown: true, errors: [] };
    if (this.result.newErrors.length > 0) return unknown;
    const layout = await queryEditor(this.host, 'scriptLayout', {}).catch(() => null);
    return layout ? assembliesFromLayout(this.changes, layout, this.host) : unknown;
  }

  private compile(unit: Compilation): Promise<Compiled> {
    this.signal?.throwIfAborted();
    return this.compiler.run(this.plan.compiler, unit);
  }

  private warn(code: CommitCaveat['code'], details: string[]): void {
    const { caveats } = this.result;
    for (const detail of details)
      if (!caveats.some((one) => one.code === code && one.detail === detail))
        caveats.push({ code, detail });
  }

  private async checkSyntax(paths: string[]): Promise<void> {
    const sources = paths
      .filter((path) => !isIgnoredByUnity(path))
      .flatMap((path) => this.copies.get(path) ?? []);
    if (sources.length === 0) return;
    const options = [
      '-langversion:9.0',
      '-unsafe',
      `-define:${this.plan.assemblies[0]?.defines.join(';') || 'UNITY_EDITOR'}`,
    ];
    sources.push(...(await this.compiler.copy(STOPPER)).values());
    const { errors } = await this.compile({
      name: 'Syntax',
      options,
      references: [],
      sources,
      makes: 'code',
    });
    const isEdited = (file: string) =>
      this.changes.files.some(({ path, diff }) => path === file && diff);
    this.result.newErrors.push(...errors.filter(({ file }) => isEdited(file)));
  }

  private async checkAssembly(
    assembly: Assembly,
    assemblies: Assemblies,
    builds: Builds,
  ): Promise<void> {
    const { errors, blockedBy } = await builds.build(assembly, 'after');
    const blocker = assemblies.after.get(blockedBy ?? '');
    // A blocking assembly that the changes affect reports its own errors.
    if (blocker && !(await builds.isAffected(blocker))) this.warn('alreadyBroken', [blocker.name]);
    if (errors.length === 0) return;
    const sorted = sortErrors(
      errors,
      await this.baselineOf(assembly, assemblies, builds),
      this.changes.files,
    );
    this.result.newErrors.push(...sorted.newErrors);
    this.result.otherErrors.push(...sorted.otherErrors);
    if (sorted.otherErrors.length > 0) this.warn('alreadyBroken', [assembly.name]);
  }

  /** The errors from before the changes, in every assembly that this one's scripts were in. */
  private async baselineOf(
    assembly: Assembly,
    { before }: Assemblies,
    builds: Builds,
  ): Promise<Baseline> {
    const movedFrom = (path: string) => this.changes.files.find((file) => file.path === path)?.from;
    const sources = new Set(assembly.sources.map((path) => movedFrom(path) ?? path));
    const baseline: Baseline = { errors: [], incomplete: false };
    for (const old of before.values()) {
      if (old.name !== assembly.name && !old.sources.some((path) => sources.has(path))) continue;
      const { errors, code } = await builds.build(old, 'before');
      baseline.errors.push(...errors);
      baseline.incomplete ||= !code && !(await builds.surfaceOf(old, 'before'));
    }
    return baseline;
  }

  private async built({ before, after }: Assemblies, builds: Builds): Promise<BuiltAssembly[]> {
    const codeOf = async (old: Assembly) =>
      (this.plan.outputsStale ? null : await builds.currentOutputOf(old)) ??
      (await builds.build(old, 'before')).code;
    const built: BuiltAssembly[] = [];
    for (const name of new Set([...after.keys(), ...before.keys()])) {
      const [old, next] = [before.get(name), after.get(name)];
      // Other defines give other code from the same scripts.
      if (!builds.hasOwnChanges(name) && old?.options.join() === next?.options.join()) continue;
      const code = next ? (await builds.build(next, 'after')).code : null;
      if (next && !code) continue;
      built.push({
        name,
        before: old ? await codeOf(old) : null,
        after: code,
        references: next ? await builds.fullReferencesOf(next) : (old?.libraries ?? []),
      });
    }
    return built;
  }
}
