// Unity knows an asset by the GUID in the .meta file beside it. A command that parts the two breaks every
// reference to the asset, and one that copies the .meta file gives two assets one GUID.
import type { Place, Places } from '../../base/places.ts';
import { isIgnoredByUnity } from '../../base/script-paths.ts';
import type { TouchedPlaces } from './touched-places.ts';
import { denial, type Denial } from './verdict.ts';

const IMPORTED = /^(assets|packages\/[^/]+)\/./i;
const META = /\.meta$/i;
const GLOB = /[*?]/;
const ADVICE =
  'Use uap_asset, whose move, copy and trash keep references whole. Nothing in this command has run.';

/** A file's path in the project, if Unity imports the file. */
const importedAt = ({ inProject }: Place): string | undefined =>
  inProject.find((path) => IMPORTED.test(path) && !isIgnoredByUnity(path) && !GLOB.test(path));

/** Letter case is ignored, as Unity does. */
class PathSet {
  private readonly keys = new Set<string>();
  readonly paths: string[];

  constructor(places: Place[]) {
    this.paths = places.flatMap((place) => importedAt(place) ?? []);
    for (const path of this.paths) this.keys.add(path.toLowerCase());
  }

  has(path: string): boolean {
    return this.keys.has(path.toLowerCase());
  }
}

export async function refuseBrokenIds(
  { shellWrites }: TouchedPlaces,
  places: Places,
): Promise<Denial | null> {
  const changedBy = (...kinds: string[]) =>
    new PathSet(
      shellWrites.flatMap(({ write, changed }) => (kinds.includes(write.kind) ? changed : [])),
    );
  const [removed, arriving] = [changedBy('remove'), changedBy('copy', 'write')];
  const exists = async (path: string) => (await places.locate(path)).kind !== 'missing';
  const parted = (path: string) =>
    denial(
      'assetId',
      path,
      `This would part ${path} from its .meta file, which holds its GUID. ${ADVICE}`,
    );

  for (const path of removed.paths) {
    const other = META.test(path) ? path.replace(META, '') : `${path}.meta`;
    // A file that the same line puts back, as a rewrite through a temporary file does, stays whole.
    if (removed.has(other) || arriving.has(path)) continue;
    if (!(await exists(path)) || !(await exists(other))) continue;
    if (!META.test(path)) return parted(path);
    if (!(await isEmptiedFolder(other, removed, places))) return parted(other);
  }
  for (const { write, changed } of shellWrites) {
    const [to] = new PathSet(changed).paths;
    if (write.kind !== 'copy' || to === undefined) continue;
    const { paths: sources } = new PathSet(
      await places.changedBy({ kind: 'remove', path: write.from }),
    );
    const doubled = sources.find((path) => META.test(path) && !removed.has(path));
    if (doubled !== undefined && (await exists(doubled))) {
      const asset = doubled.replace(META, '');
      return denial(
        'assetId',
        asset,
        `This would give the copy of ${asset} the same GUID. ${ADVICE}`,
      );
    }
    const from = importedAt(await places.locate(write.from));
    const losesMeta = from && removed.has(`${from}.meta`) && !arriving.has(`${to}.meta`);
    if (losesMeta && (await exists(`${from}.meta`))) return parted(from);
  }
  return null;
}

/** A glob names a folder's files, but not the folder itself. */
async function isEmptiedFolder(path: string, removed: PathSet, places: Places): Promise<boolean> {
  const [root, ...files] = await places.changedBy({
    kind: 'remove',
    path: `${places.project}/${path}`,
  });
  return root?.kind === 'folder' && new PathSet(files).paths.every((file) => removed.has(file));
}
