// Follows a link to the component that it means, through variants and nested prefabs.
import type { HostAccess } from '../../../base/host-channel.ts';
import { guidsOf, pathsByGuid } from './guids.ts';
import { documentIn, SEPARATOR, sourcePrefabOf, type Link } from './unity-yaml.ts';

const ID_BITS = (1n << 63n) - 1n;

export class PrefabLinks {
  /** By file and id, the script's GUID. */
  private readonly scripts = new Map<string, Map<string, string>>();
  /** By file, the prefabs inside it. */
  private readonly nested = new Map<string, { id: bigint; guid: string }[]>();
  /** As `scripts`, with those of nested prefabs. */
  private readonly flattened = new Map<string, Map<string, string>>();
  private paths = new Map<string, string>();

  constructor(
    private readonly host: HostAccess,
    private readonly folders: string[],
  ) {}

  note(file: string, id: string, script: string): void {
    this.scripts.set(file, (this.scripts.get(file) ?? new Map<string, string>()).set(id, script));
  }

  /** Reads what it takes to follow these links, once all scripts have been noted. */
  async prepare(links: Link[]): Promise<void> {
    const outward = links.filter(({ guid }) => guid);
    if (this.scripts.size === 0 || outward.length === 0) return;
    // Most links lead straight to a file that has their id, and then the other .meta files need not be read.
    const ids = new Set(outward.map(({ id }) => id));
    const likely = [...this.scripts].flatMap(([file, own]) =>
      [...own.keys()].some((id) => ids.has(id)) ? file : [],
    );
    this.paths = new Map(
      [...(await guidsOf(this.host, likely))].map(([path, guid]) => [guid, path]),
    );
    if (outward.every((link) => this.scriptAt('', link))) return;

    this.paths = await pathsByGuid(this.host, this.folders);
    const unread = (guids: (string | undefined)[]) => [
      ...new Set(
        guids
          .flatMap((guid) => this.paths.get(guid ?? '') ?? [])
          .filter((path) => !this.nested.has(path)),
      ),
    ];
    let paths = unread(outward.filter((link) => !this.scriptAt('', link)).map(({ guid }) => guid));
    while (paths.length > 0) {
      const words = ['m_SourcePrefab:'];
      const { files } = await this.host.request('findSections', {
        paths,
        endings: [],
        words,
        separator: SEPARATOR,
        bytes: [],
      });
      for (const path of paths) this.nested.set(path, []);
      for (const { path, sections } of files) this.nested.set(path, sections.flatMap(instanceIn));
      paths = unread(
        files.flatMap(({ path }) => this.nested.get(path) ?? []).map(({ guid }) => guid),
      );
    }
  }

  /** The GUID of its script, if that was noted. `file` is where the link stands. */
  scriptAt(file: string, { id, guid }: Link): string | undefined {
    const path = guid ? (this.paths.get(guid) ?? '') : file;
    return (
      this.scripts.get(path)?.get(id) ??
      (this.nested.has(path) ? this.allIn(path).get(id) : undefined)
    );
  }

  /** An object of a nested prefab has its own id, mixed with that of the instance. */
  private allIn(path: string): Map<string, string> {
    const known = this.flattened.get(path);
    if (known) return known;
    // Files that were merged badly can nest each other.
    this.flattened.set(path, new Map());
    const all = new Map(this.scripts.get(path));
    for (const instance of this.nested.get(path) ?? [])
      for (const [id, script] of this.allIn(this.paths.get(instance.guid) ?? ''))
        all.set(String((BigInt(id) ^ instance.id) & ID_BITS), script);
    this.flattened.set(path, all);
    return all;
  }
}

function instanceIn(section: string): { id: bigint; guid: string }[] {
  const document = documentIn(section);
  const guid = document && sourcePrefabOf(document)?.guid;
  return guid ? [{ id: BigInt(document.id), guid }] : [];
}
