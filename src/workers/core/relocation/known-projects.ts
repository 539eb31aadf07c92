// Tells a project that was moved or copied, by what it holds. Nothing is written to the project.
import { z } from 'zod';
import { encodeText, readWhole } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { readFile } from '../../base/read-file.ts';

const VERSION = 1;
const MAX_PROJECTS = 2000;
const MAX_MARKS = 200;
const KEY = /[^\\/]+(?=[\\/][^\\/]+$)/;

const Known = z.object({
  version: z.literal(VERSION),
  /** The path as the editor gave it. `realPath` is the same path after following links. */
  path: z.string(),
  realPath: z.string(),
  /** Unity's `productGUID`. */
  guid: z.string().nullable(),
  /** The files directly in Assets, where each folder has a .meta file. */
  marks: z.array(z.string()),
});
type Known = z.infer<typeof Known>;

export const Origin = z.object({
  /** The name of its folder among the panel's own. */
  key: z.string(),
  path: z.string(),
  realPath: z.string(),
  /** The project is still there too. */
  isCopy: z.boolean(),
});
export type Origin = z.infer<typeof Origin>;

const folderOf = ({ info }: HostAccess): string => `${info.panelPath}/known-projects`;
const keyOf = ({ info }: HostAccess): string => KEY.exec(info.settingsFile)?.[0] ?? '';

/** The same host, with the paths of the project's earlier folder. */
export const hostAt = (host: HostAccess, { key, realPath }: Origin): HostAccess => ({
  info: {
    ...host.info,
    projectPath: realPath,
    settingsFile: host.info.settingsFile.replace(KEY, key),
  },
  request: (type, args) => host.request(type, args),
});

export async function noteProject(host: HostAccess): Promise<Known> {
  const { projectPath: path } = host.info;
  const settings = await readFile(host, 'ProjectSettings/ProjectSettings.asset');
  const assets = await host.request('listFiles', { path: 'Assets', max: MAX_MARKS, shallow: true });
  const own: Known = {
    version: VERSION,
    path,
    realPath: (await host.request('resolvePath', { path })).path,
    guid: (settings.status === 'ok' && /productGUID: (\w+)/.exec(settings.text)?.[1]) || null,
    marks: assets.files.map((file) => file.path.normalize()),
  };
  const file = `${folderOf(host)}/${keyOf(host)}.json`;
  const before = await readWhole(host, file);
  const isNewer = parseKnown(z.object({ version: z.int().gt(VERSION) }), before?.text ?? '');
  // The time makes every opening rewrite the file, so the file's date shows which copy was opened last.
  const base64 = encodeText(JSON.stringify({ ...own, openedAt: Date.now() }));
  const changes = [{ path: file, expect: before?.sha256 ?? null, base64 }];
  if (!isNewer) await host.request('changeFiles', { changes });
  return own;
}

/** Projects from one template share their GUID, so most of what the other had must be here too. */
const isAlike = (own: Known, other: Known): boolean =>
  own.guid === other.guid &&
  other.marks.filter((mark) => own.marks.includes(mark)).length >= 0.75 * other.marks.length;

/** Folders that no longer exist come first. After that, the most recently opened comes first. */
export async function originsOf(host: HostAccess, own: Known): Promise<Origin[]> {
  const folder = folderOf(host);
  const listing = await host.request('listFiles', {
    path: folder,
    max: MAX_PROJECTS,
    shallow: true,
  });
  const origins: Origin[] = [];
  for (const file of listing.files.toSorted((a, b) => b.modifiedAt - a.modifiedAt)) {
    const key = /^(\w+)\.json$/.exec(file.path)?.[1];
    if (!key || key === keyOf(host)) continue;
    const stored = await readFile(host, `${folder}/${file.path}`);
    const other = stored.status === 'ok' ? parseKnown(Known, stored.text) : undefined;
    if (!other || !isAlike(own, other)) continue;
    const { path, realPath } = other;
    const there = await host.request('resolvePath', { path: `${path}/Assets` }).catch(() => null);
    const isCopy = there?.kind !== 'missing';
    if (!isCopy || own.guid !== null) origins.push({ key, path, realPath, isCopy });
  }
  return origins.toSorted((a, b) => Number(a.isCopy) - Number(b.isCopy));
}
