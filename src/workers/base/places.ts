// Where the paths of a tool call lead, on the real disk.
import { minimatch } from 'minimatch';
import type { HostAccess } from './host-channel.ts';
import { displayPath, isOnNetwork, isWithin, resolvePath } from './paths.ts';

const MAX_LISTED = 20_000;
const GLOB = /[*?]|\[.*\]/;

/** Paths are absolute or begin with `~`. They may hold globs, and may name folders. */
export type ShellWrite =
  { kind: 'write' | 'remove'; path: string } | { kind: 'copy'; path: string; from: string };

export interface Place {
  /** As written, and after links and short names. Absolute. */
  spellings: string[];
  /** Those of them that lie in the project, relative to it. The real one comes first. */
  inProject: string[];
  /** `network`: it is judged by its text alone, and was not looked at. */
  kind: 'file' | 'folder' | 'missing' | 'network';
  /** Where `kind` was found. */
  real: string;
}

const networkPlace = (path: string): Place => ({
  spellings: [path],
  inProject: [],
  kind: 'network',
  real: path,
});

export class Places {
  private constructor(
    private readonly host: HostAccess,
    readonly project: string,
  ) {}

  static async open(host: HostAccess): Promise<Places> {
    const { path } = await host.request('resolvePath', { path: host.info.projectPath });
    return new Places(host, resolvePath(path, host.info));
  }

  /** The first spelling is where a program that takes out `..` by its text would write. */
  async locate(path: string, cwd = this.host.info.projectPath): Promise<Place> {
    const { info } = this.host;
    // Windows drops a name's last dots and spaces, and reads `::$DATA` as the file itself.
    const asWindows = path.replaceAll('\\', '/').replace(/(?<=[^./])(::\$DATA|[. ]+)$/i, '');
    const written = [path, asWindows].map((spelling) => resolvePath(spelling, info, cwd));
    if (this.isOnNetwork(path, cwd)) return networkPlace(path);
    // A shell on Linux or macOS follows a link before it takes the `..` after it.
    const unreduced = info.platform !== 'windows' && path.startsWith('/') ? [path] : [];
    const real = await Promise.all(
      [...new Set([...written, ...unreduced])].map((one) =>
        this.host.request('resolvePath', { path: one }),
      ),
    );
    // The host does not follow a link that leads there.
    const linked = real.find((one) => this.isOnNetwork(one.path) && one.kind === 'missing');
    if (linked) return networkPlace(linked.path);
    const spellings = [...new Set([...real.map((one) => resolvePath(one.path, info)), ...written])];
    const found = real.find(({ kind }) => kind !== 'missing');
    return {
      spellings,
      inProject: this.relative(spellings),
      kind: found?.kind ?? 'missing',
      real: found?.path ?? spellings[0] ?? '',
    };
  }

  /** Every file that the write would change: globs and folders are looked into. */
  async changedBy(write: ShellWrite): Promise<Place[]> {
    if (write.kind !== 'copy') {
      const { root, files } = await this.filesAt(write.path, write.kind === 'remove');
      return [await this.locate(write.path), ...files.map((file) => this.below(root, file))];
    }
    const [target, source] = await Promise.all([
      this.locate(write.path),
      this.filesAt(write.from, true),
    ]);
    const name = write.from.replace(/[\\/]+$/, '').replace(/^.*[\\/]/, '');
    // The same command line may make the folder first.
    const willBeFolder =
      target.kind === 'missing' && source.root.kind !== 'folder' && !/\.\w+$/.test(write.path);
    const intoFolder = target.kind === 'folder' || willBeFolder || /[\\/]$/.test(write.path);
    const inside = intoFolder && !GLOB.test(write.from) ? `${name}/` : '';
    const names = [...(intoFolder ? [name] : []), ...source.files.map((file) => inside + file)];
    return [...(intoFolder ? [] : [target]), ...names.map((file) => this.below(target, file))];
  }

  /** A project on a mapped drive is really on that drive's share. */
  private isOnNetwork(path: string, cwd?: string): boolean {
    const { info } = this.host;
    return [info.projectPath, this.project].every((projectPath) =>
      isOnNetwork(path, { ...info, projectPath }, cwd),
    );
  }

  private relative(spellings: string[]): string[] {
    const { info } = this.host;
    const relative = spellings.flatMap((path) =>
      [this.project, info.projectPath]
        .filter((projectPath) => isWithin(path, projectPath, info))
        .map((projectPath) => displayPath(path, { ...info, projectPath })),
    );
    return [...new Set(relative)];
  }

  private below(folder: Place, file: string): Place {
    const spellings = folder.spellings.map((path) =>
      resolvePath(`./${file}`, this.host.info, path),
    );
    return {
      spellings,
      inProject: this.relative(spellings),
      kind: folder.kind === 'network' ? 'network' : 'file',
      real: spellings[0] ?? '',
    };
  }

  private async filesAt(
    path: string,
    withFolders: boolean,
  ): Promise<{ root: Place; files: string[] }> {
    // Brackets in the project's own path are no glob.
    const prefix =
      [this.project, this.host.info.projectPath].find((start) => path.startsWith(start)) ?? '';
    const names = path.slice(prefix.length).split('/');
    const globAt = names.findIndex((name) => GLOB.test(name));
    const root = await this.locate(
      globAt < 0 ? path : `${prefix}${names.slice(0, globAt).join('/')}/`,
    );
    if (root.kind !== 'folder' || (globAt < 0 && !withFolders)) return { root, files: [] };
    const listing = await this.host
      .request('listFiles', { path: root.real, max: MAX_LISTED })
      // The command could not enter such a folder either.
      .catch(() => ({ files: [] }));
    const all = listing.files.map((file) => file.path);
    const glob = names.slice(globAt).join('/').replace(/\/$/, '');
    const matching = (pattern: string) =>
      minimatch.match(all, pattern, { dot: true, nocase: true });
    // Brackets may be part of a name, as in Assets/[Game].
    const patterns = [...new Set([glob, glob.replace(/[[\]]/g, '\\$&')])];
    const matches = () => patterns.flatMap((one) => [...matching(one), ...matching(`${one}/**`)]);
    return { root, files: globAt < 0 ? all : matches() };
  }
}
