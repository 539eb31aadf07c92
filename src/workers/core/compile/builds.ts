// Compiles the assemblies on either side of a change, each at most once and only when it must.
import type { HostAccess } from '../../base/host-channel.ts';
import { isSame, type Assemblies, type Assembly, type Side } from './assembly.ts';
import type { Compilation, Compiled } from './compiler.ts';
import type { PathMap } from './path-map.ts';

export interface Built extends Compiled {
  /** A dependency that gave nothing to compile against, so that the compiler was not run. */
  blockedBy?: string;
  references: string[];
}

/** Anything else is a package that the user does not edit. */
const IS_EDITABLE = /^(Assets|Packages)\//;

export class Builds {
  private readonly answers = new Map<string, Promise<unknown>>();

  constructor(
    private readonly assemblies: Assemblies,
    /** Where each written script's new text is. */
    private readonly copies: PathMap<string>,
    private readonly compile: (unit: Compilation) => Promise<Compiled>,
    private readonly host: HostAccess,
  ) {}

  hasOwnChanges(name: string): boolean {
    const { before, after } = this.assemblies;
    const [old, next] = [before.get(name)?.sources, after.get(name)?.sources];
    return old?.join('\n') !== next?.join('\n') || !!next?.some((path) => this.copies.get(path));
  }

  /** Whether the assembly changes, or the visible part of one of its dependencies does. */
  isAffected(assembly: Assembly): Promise<boolean> {
    const { name } = assembly;
    return this.once(`affected ${name}`, async () => {
      if (this.hasOwnChanges(name) || !isSame(assembly, this.assemblies.before.get(name)))
        return true;
      for (const dependency of this.dependenciesOf(assembly, 'after'))
        if (await this.changesSurface(dependency)) return true;
      return false;
    });
  }

  build(assembly: Assembly, side: Side): Promise<Built> {
    const hasDependants = [...this.assemblies[side].values()].some(({ dependencies }) =>
      dependencies.includes(assembly.name),
    );
    return this.make(assembly, side, hasDependants ? 'both' : 'code');
  }

  /** A reference assembly. Errors inside methods do not prevent one. */
  async surfaceOf(assembly: Assembly, side: Side): Promise<string | null> {
    const built = side === 'after' ? await this.build(assembly, side) : null;
    return built?.surface ?? (await this.make(assembly, side, 'surface')).surface;
  }

  /** Unity's own DLL, unless the scripts on disk have changed since it was made. */
  currentOutputOf({ name, output, sources }: Assembly): Promise<string | null> {
    return this.once(`output ${name}`, async () => {
      if (this.assemblies.unimported.has(name)) return null;
      const paths = [output, ...sources.filter((path) => IS_EDITABLE.test(path))];
      const [dll, ...files] = (await this.host.request('stampFiles', { paths })).files;
      return dll && files.every((file) => file && file.modifiedAt <= dll.modifiedAt)
        ? output
        : null;
    });
  }

  /** The references, as DLLs with their private members wherever such a DLL is available. */
  async fullReferencesOf(assembly: Assembly): Promise<string[]> {
    const { references } = await this.build(assembly, 'after');
    const full = [...references];
    for (const [place, dependency] of this.dependenciesOf(assembly, 'after').entries()) {
      const built = (await this.isAffected(dependency))
        ? await this.build(dependency, 'after')
        : null;
      if (built?.code) full[place] = built.code;
    }
    return full;
  }

  /**
   * The compiler decides what a reference assembly holds, as it does for Unity's own builds: constants, a
   * struct's private fields, and internal members where there is an `InternalsVisibleTo`.
   */
  private changesSurface(assembly: Assembly): Promise<boolean> {
    return this.once(`surface ${assembly.name}`, async () => {
      if (!(await this.isAffected(assembly))) return false;
      const old = this.assemblies.before.get(assembly.name);
      const [before, after] = [
        old && (await this.hashOf(await this.surfaceOf(old, 'before'))),
        await this.hashOf(await this.surfaceOf(assembly, 'after')),
      ];
      return !before || before !== after;
    });
  }

  private async hashOf(path: string | null): Promise<string | null> {
    const file = path && (await this.host.request('readBytes', { path, maxBytes: 32 << 20 }));
    return file && file.status === 'ok' ? file.sha256 : null;
  }

  /** What a dependant is compiled against. */
  private async typesOf(assembly: Assembly, side: Side): Promise<string | null> {
    if (side === 'after' && (await this.isAffected(assembly)))
      return this.surfaceOf(assembly, side);
    return (await this.currentOutputOf(assembly)) ?? this.surfaceOf(assembly, 'before');
  }

  private make(assembly: Assembly, side: Side, makes: Compilation['makes']): Promise<Built> {
    const { name, options, libraries } = assembly;
    return this.once(`${makes} ${side} ${name}`, async () => {
      const references: string[] = [];
      for (const dependency of this.dependenciesOf(assembly, side)) {
        const types = await this.typesOf(dependency, side);
        if (types === null)
          return { errors: [], code: null, surface: null, references, blockedBy: dependency.name };
        references.push(types);
      }
      references.push(...libraries);
      const sources = await this.sourcesOf(assembly, side);
      return { ...(await this.compile({ name, options, references, sources, makes })), references };
    });
  }

  /** Unity still lists a script that was deleted by hand since its last import. */
  private async sourcesOf({ sources }: Assembly, side: Side): Promise<string[]> {
    const paths = sources.map((path) => (side === 'after' && this.copies.get(path)) || path);
    const { files } = await this.host.request('stampFiles', { paths });
    return paths.filter((_, place) => files[place]);
  }

  private dependenciesOf({ dependencies }: Assembly, side: Side): Assembly[] {
    return dependencies.flatMap((name) => this.assemblies[side].get(name) ?? []);
  }

  private once<T>(question: string, answer: () => Promise<T>): Promise<T> {
    const known = (this.answers.get(question) as Promise<T> | undefined) ?? answer();
    this.answers.set(question, known);
    return known;
  }
}
