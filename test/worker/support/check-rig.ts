// The check before a commit, with a compiler that only records what it is given.
import { encodeText } from '../../../src/workers/base/bytes.ts';
import { checkCommit, pathsToPlan } from '../../../src/workers/core/compile/check.ts';
import { Disk } from './disk.ts';
import { PLAN } from './samples.ts';

export const outputOf = (name) => `Library/ScriptAssemblies/${name}.dll`;
const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content));

/** A source's lines that begin with "public" are its surface, and one that begins with "bad" is an error. */
export class CheckRig extends Disk {
  compiles = [];
  scratches = 0;
  /** What the editor answers to `scriptLayout`. Without one it is away. */
  layout = null;

  newScratch() {
    return { path: `/scratch${++this.scratches}` };
  }

  queryEditor() {
    if (!this.layout) throw new Error('Unity is away.');
    const outcome = { type: 'outcome', id: 'q', status: 'ok', value: this.layout };
    return { body: JSON.stringify(outcome) };
  }

  async run({ args }) {
    const lines = this.text(args.at(-1).slice(1)).split('\n');
    const values = (option) =>
      lines.flatMap((line) =>
        line.startsWith(option) ? line.slice(option.length).replaceAll('"', '') : [],
      );
    const short = (path) => path.replace(/^.*?(?=Assets\/|Packages\/)/, '');
    const nameOf = (path) => /([^/]+?)(\.ref)?\.dll$/.exec(path)[1];
    const [paths, [output], [surface]] = [values('"'), values('-out:'), values('-refout:')];
    const surfaceOnly = lines.includes('-refonly');
    const code = paths.flatMap((path) =>
      this.text(path)
        .split('\n')
        .map((line) => ({ path, line })),
    );
    this.compiles.push({
      name: nameOf(output),
      surfaceOnly,
      lines,
      sources: paths.map(short),
      references: values('-reference:').map(nameOf),
      defines: values('-define:'),
      analyzers: values('-analyzer:'),
    });
    await this.whileCompiling?.();
    const errors = code.filter(({ line }) => line.startsWith('bad') && !surfaceOnly);
    if (errors.length > 0) {
      const stdout = errors.map(({ path, line }) => `${path}(1,1): error ${line}`).join('\n');
      return { code: 1, stdout, stderr: '' };
    }
    const all = code.map(({ line }) => line);
    const visible = `:${all.filter((line) => line.startsWith('public'))}`;
    this.files[output] = surfaceOnly ? visible : all.join('\n');
    if (surface) this.files[surface] = visible;
    return { code: 0, stdout: '', stderr: '' };
  }

  /** `written` is by path: the new content, or null to delete. `moves` is from a new path to its old one. */
  async check(
    written,
    { assemblies = [], owner = 'Unlisted', moves = {}, unimported = [], ...plan } = {},
  ) {
    const entries = Object.entries(written);
    const changes = {
      files: entries
        .filter(([path]) => !path.endsWith('.meta'))
        .map(([path]) => ({
          change: 'edited',
          path,
          from: moves[path] ?? null,
          diff: { hunks: [] },
        })),
      writes: entries.map(([path, content]) => ({
        path: this.real(path),
        script: path.endsWith('.meta') ? undefined : path,
        expect: null,
        base64: content === null ? null : encodeText(textOf(content)),
      })),
      unimported: unimported.map((path) => ({ path, exists: path in this.files })),
    };
    const owners = pathsToPlan(changes).map(
      (path) => assemblies.find(({ sources }) => sources.includes(path))?.name ?? owner,
    );
    this.compiles = [];
    const { result, built } = await checkCommit(
      changes,
      { ...PLAN, ...plan, owners, assemblies },
      this,
    );
    const compiled = this.compiles.filter(({ surfaceOnly }) => !surfaceOnly);
    return {
      ...result,
      built,
      names: compiled.map(({ name }) => name),
      // The first of a name is with the changes.
      compiled: Object.fromEntries(compiled.toReversed().map((one) => [one.name, one])),
    };
  }
}
