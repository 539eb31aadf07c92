// Runs Unity's own C# compiler, with its files in a scratch folder. A result is used again for as long as
// nothing that went into it has changed, which is how a check that was begun ahead pays off.
import type { AssemblyPlan, CompileError } from '../../../bridge/editor-messages.ts';
import { encodeText, sha256 } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath, isWithin, resolvePath } from '../../base/paths.ts';
import { runOnServer } from './compiler-server.ts';

const ERROR_LINE = /^(?:(.+?)\((\d+),(\d+)\): |\w+ : )?error (.+?)\r?$/gm;
/** Unity turns these warnings off, which matters where warnings are errors. */
const COMMON =
  '-nologo -nostdlib -target:library -codepage:65001 -deterministic -nowarn:169,282,649,1701,1702';
const NAMES_FILES =
  /^[-/](?:a|analyzer|additionalfile|analyzerconfig|ruleset|r|reference|l|link|addmodule|keyfile):(.+)/i;
/** These options make the compiler read files that the option itself does not name. */
const READS_MORE = /^(?:[^-/]|[-/](?:recurse|lib|res|resource):)/i;
/** After this many, a new folder is begun, so that the host can remove the old one. */
const COMPILES_PER_FOLDER = 24;

export interface Compilation {
  name: string;
  options: string[];
  references: string[];
  sources: string[];
  /** `surface` is a reference assembly: only what another assembly can see, or depends on. */
  makes: 'code' | 'surface' | 'both';
}

export interface Compiled {
  errors: CompileError[];
  /** Each is null after errors, or if it was not asked for. */
  code: string | null;
  surface: string | null;
}

const hashOf = (value: unknown): Promise<string> =>
  sha256(new TextEncoder().encode(JSON.stringify(value)));

export class Compiler {
  private static readonly byHost = new WeakMap<HostAccess, Promise<Compiler>>();
  private readonly results = new Map<string, Promise<Compiled>>();
  /** By an output's path, the hash of what it was made from. */
  private readonly origins = new Map<string, string>();
  private runs = 0;

  private constructor(
    private readonly host: HostAccess,
    private readonly scratch: string,
  ) {}

  static of(host: HostAccess): Promise<Compiler> {
    const last = Compiler.byHost.get(host);
    const next = (async () => {
      const compiler = await last?.catch(() => null);
      if (compiler && (await compiler.isUsable())) return compiler;
      return new Compiler(
        host,
        resolvePath((await host.request('newScratch', {})).path, host.info),
      );
    })();
    Compiler.byHost.set(host, next);
    return next;
  }

  /** `files` are base64, by their paths in the project. Errors in the copies are given under those paths. */
  async copy(files: Map<string, string>): Promise<Map<string, string>> {
    const copies = new Map<string, string>();
    const changes = [];
    for (const [name, base64] of files) {
      const path = `${this.scratch}/sources/${(await hashOf(base64)).slice(0, 12)}/${name}`;
      copies.set(name, path);
      changes.push({ path, expect: null, base64 });
    }
    // Another check may be making some of the same copies.
    for (let missing = changes; missing.length > 0;) {
      const { conflicts } = await this.host.request('changeFiles', { changes: missing });
      const rest = missing.filter(({ path }) => !conflicts.includes(path));
      missing = rest.length < missing.length ? rest : [];
    }
    return copies;
  }

  /** Throws when the compiler gives no verdict. */
  async run(command: AssemblyPlan['compiler'], unit: Compilation): Promise<Compiled> {
    const key = await this.keyOf(command, unit);
    const known =
      this.results.get(`${unit.makes} ${key}`) ??
      (await this.results.get(`both ${key}`)?.then((both) => (both.code ? both : undefined)));
    if (known) {
      const result = await known;
      // The result holds, unless a file changed while it was being compiled.
      if ([unit.makes, 'both'].some((makes) => this.results.has(`${makes} ${key}`))) return result;
    }
    const entry = `${unit.makes} ${key}`;
    const compiling = this.compileAndKeep(command, unit, key, entry);
    this.results.set(entry, compiling);
    return compiling;
  }

  private async compileAndKeep(
    command: AssemblyPlan['compiler'],
    unit: Compilation,
    key: string,
    entry: string,
  ): Promise<Compiled> {
    let holds = false;
    try {
      const result = await this.compile(command, unit);
      const readsMore = unit.options.some((option) => READS_MORE.test(option));
      // An error with no place, such as a file in use, may not come again.
      const isSettled = result.errors.every(({ file }) => file !== '');
      holds = !readsMore && isSettled && key === (await this.keyOf(command, unit));
      for (const path of holds ? [result.code, result.surface] : [])
        if (path) this.origins.set(path, key);
      return result;
    } finally {
      if (!holds) this.results.delete(entry);
    }
  }

  private async isUsable(): Promise<boolean> {
    const { kind } = await this.host.request('resolvePath', { path: this.scratch });
    return kind === 'folder' && this.runs < COMPILES_PER_FOLDER;
  }

  /** A staged copy gives the same key as the file will once it is committed. */
  private async keyOf(command: AssemblyPlan['compiler'], unit: Compilation): Promise<string> {
    const { name, options, references, sources } = unit;
    const named = options.flatMap((option) => {
      const value = NAMES_FILES.exec(option)?.[1]?.replaceAll('"', '');
      return value ? [value, ...value.split(/[,;=]/).filter(Boolean)] : [];
    });
    const paths = [command.csc, ...named, ...references, ...sources];
    const stamps = await this.stamps(paths);
    const files = paths.map(
      (path, place) => this.origins.get(path) ?? [this.inProject(path), stamps[place]],
    );
    return hashOf([name, options, files]);
  }

  private async stamps(paths: string[]): Promise<(string | null)[]> {
    const { files } = await this.host.request('stampFiles', { paths });
    return files.map((file) => file?.stamp ?? null);
  }

  private async compile(command: AssemblyPlan['compiler'], unit: Compilation): Promise<Compiled> {
    const { name, makes } = unit;
    const folder = `${this.scratch}/${++this.runs}`;
    const [output, responseFile] = [`${folder}/${name}.dll`, `${folder}/check.rsp`];
    const surface = { code: null, surface: output, both: `${folder}/${name}.ref.dll` }[makes];
    const quoted = (path: string): string => `"${resolvePath(path, this.host.info)}"`;
    const lines = [
      COMMON,
      ...unit.options,
      `-out:${quoted(output)}`,
      ...(surface ? [surface === output ? '-refonly' : `-refout:${quoted(surface)}`] : []),
      ...unit.references.map((path) => `-reference:${quoted(path)}`),
      ...unit.sources.map(quoted),
    ];
    const base64 = encodeText(`\ufeff${lines.join('\n')}`);
    await this.host.request('changeFiles', {
      changes: [{ path: responseFile, expect: null, base64 }],
    });

    const server = /(\w+)\W+scratch\W+[^/]*$/.exec(this.scratch)?.[1] ?? '';
    const { code, stdout, stderr } = await runOnServer(this.host, command, server, responseFile);
    const errors = [...stdout.matchAll(ERROR_LINE)].map(
      ([, path, line = '0', column = '0', message = '']) => ({
        file: path ? this.inProject(path) : '',
        line: Number(line),
        column: Number(column),
        message,
      }),
    );
    if (code === 0) return { errors: [], code: makes === 'surface' ? null : output, surface };
    if (errors.length > 0) return { errors, code: null, surface: null };
    throw new Error(`exit ${code}: ${stdout}${stderr}`.slice(0, 1000));
  }

  private inProject(path: string): string {
    const { info } = this.host;
    const copies = `${this.scratch}/sources`;
    if (!isWithin(path, copies, info)) return displayPath(path, info);
    return displayPath(path, { ...info, projectPath: copies }).replace(/^\w+\//, '');
  }
}
