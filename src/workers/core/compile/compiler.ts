// Runs Unity's own C# compiler, with its files in a scratch folder.
import type { AssemblyPlan, CompileError } from '../../../bridge/editor-messages.ts';
import { encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath, isWithin, resolvePath } from '../../base/paths.ts';

const SERVER_IDLE_SECONDS = 900;
const TIMEOUT_MS = 300_000;
const ERROR_LINE = /^(?:(.+?)\((\d+),(\d+)\): |\w+ : )?error (.+?)\r?$/gm;
/** Unity turns these warnings off, which matters where warnings are errors. */
const COMMON = '-nologo -nostdlib -target:library -codepage:65001 -nowarn:169,282,649,1701,1702';

export interface Compilation {
  name: string;
  options: string[];
  references: string[];
  sources: string[];
}

export interface Compiled {
  errors: CompileError[];
  /** Null after errors. */
  output: string | null;
}

export class Compiler {
  private runs = 0;

  private constructor(
    private readonly host: HostAccess,
    private readonly command: AssemblyPlan['compiler'],
    private readonly scratch: string,
  ) {}

  /** `files` are base64, by their paths in the project. Errors in them are given under those paths. */
  static async open(
    host: HostAccess,
    command: AssemblyPlan['compiler'],
    files: Map<string, string>,
  ): Promise<Compiler> {
    const { path } = await host.request('newScratch', {});
    const compiler = new Compiler(host, command, resolvePath(path, host.info));
    const changes = [...files].map(([name, base64]) => ({
      path: compiler.copyOf(name),
      expect: null,
      base64,
    }));
    await host.request('changeFiles', { changes });
    return compiler;
  }

  copyOf(path: string): string {
    return `${this.scratch}/sources/${path}`;
  }

  /** Throws when the compiler gives no verdict. */
  async run({ name, options, references, sources }: Compilation): Promise<Compiled> {
    const folder = `${this.scratch}/${++this.runs}`;
    const [output, responseFile] = [`${folder}/${name}.dll`, `${folder}/check.rsp`];
    const quoted = (path: string): string => `"${resolvePath(path, this.host.info)}"`;
    const lines = [
      COMMON,
      ...options,
      `-out:${quoted(output)}`,
      ...references.map((path) => `-reference:${quoted(path)}`),
      ...sources.map(quoted),
    ];
    const base64 = encodeText(`\ufeff${lines.join('\n')}`);
    await this.host.request('changeFiles', {
      changes: [{ path: responseFile, expect: null, base64 }],
    });

    const { dotnet: file, csc } = this.command;
    // A server of this project's own, never Unity's. If it cannot start, csc compiles by itself.
    const server = [
      `-shared:agent-panel-${/(\w+)\W+scratch\W+[^/]*$/.exec(this.scratch)?.[1]}`,
      `-keepalive:${SERVER_IDLE_SECONDS}`,
    ];
    const env = { ...this.command.env, DOTNET_HOST_PATH: file };
    const args = [
      'exec',
      csc,
      ...server,
      '-noconfig',
      '-utf8output',
      '-preferreduilang:en-US',
      `@${responseFile}`,
    ];
    const { code, stdout, stderr } = await this.host.request('run', {
      file,
      args,
      env,
      inProject: true,
      leavesServer: true,
      timeoutMs: TIMEOUT_MS,
    });
    const errors = [...stdout.matchAll(ERROR_LINE)].map(
      ([, path, line = '0', column = '0', message = '']) => ({
        file: path ? this.inProject(path) : '',
        line: Number(line),
        column: Number(column),
        message,
      }),
    );
    if (code === 0) return { errors: [], output };
    if (errors.length > 0) return { errors, output: null };
    throw new Error(
      code === null
        ? `no answer in ${TIMEOUT_MS / 1000} s`
        : `exit ${code}: ${stdout}${stderr}`.slice(0, 1000),
    );
  }

  private inProject(path: string): string {
    const { info } = this.host;
    const copies = this.copyOf('');
    return displayPath(
      path,
      isWithin(path, copies, info) ? { ...info, projectPath: copies } : info,
    );
  }
}
