// Where one chat's staged copies are. Each lane of the project's folder holds one chat's at a time, so that
// the agent finds them where it left them. Those of other chats wait in the panel's own folder.
import { z } from 'zod';
import type { FileWrite } from '../../bridge/page-messages.ts';
import { stateFile } from './blobs.ts';
import { encodeText, readWhole, type WholeFile } from './bytes.ts';
import type { HostAccess } from './host-channel.ts';
import { refuseNewer } from './newer-data.ts';
import { parseKnown } from './parse-json.ts';
import { isWithin } from './paths.ts';
import type { Places } from './places.ts';
import { STAGING_FOLDER, gatedScript, laneAt, laneFolder, stagedPathOf } from './script-paths.ts';

export const MAX_STAGED_FILES = 500;
const MAX_MOVED_FILES = 20_000;
const OWNER_VERSION = 1;
const MAX_CLAIM_ATTEMPTS = 5;
/** `chat` has the first lane, and `others` the rest. An empty name is nobody's. */
const Owner = z.object({
  version: z.number(),
  chat: z.string(),
  others: z.array(z.string()).default([]),
});
const OWN_FILES = /(^|\/)\.gitignore$|\.old$/;

const ownerFile = (host: HostAccess): string => stateFile(host, 'staging/owner.json');
const asideFolder = (host: HostAccess, chat: string): string =>
  stateFile(host, `staging/chats/${chat.replace(/[^\w-]/g, '_')}`);

/** `chats` has the owner of each lane, in order. */
async function readOwners(host: HostAccess): Promise<{ chats: string[]; sha256: string | null }> {
  const file = await readWhole(host, ownerFile(host));
  const owner = parseKnown(Owner, file?.text ?? '');
  refuseNewer(owner?.version, OWNER_VERSION);
  return { chats: owner ? [owner.chat, ...owner.others] : [], sha256: file?.sha256 ?? null };
}

export class StagingFolder {
  private constructor(
    private readonly host: HostAccess,
    readonly path: string,
    private readonly lane = 0,
  ) {}

  /** Finds the folder where this chat's copies are now. Throws if that is behind a link. */
  static async of(host: HostAccess, places: Places, chat: string): Promise<StagingFolder> {
    const { chats } = await readOwners(host);
    const lane = chats.length === 0 ? 0 : chats.indexOf(chat);
    if (lane < 0) return new StagingFolder(host, asideFolder(host, chat));
    if (await isLink(host, places, lane))
      throw new Error(`${laneFolder(lane)} is a link. It must be a plain folder.`);
    return new StagingFolder(host, `${places.project}/${laneFolder(lane)}`, lane);
  }

  /** The copy's path as the model knows it. */
  nameOf(script: string): string {
    return stagedPathOf(script, this.lane);
  }

  pathOf(script: string): string {
    return `${this.path}/${script}`;
  }

  read(script: string): Promise<WholeFile | null> {
    return readWhole(this.host, this.pathOf(script));
  }

  /** `others` are links, and files that are no scripts. */
  async list(): Promise<{ scripts: string[]; others: string[] }> {
    const { path } = this;
    const { files, more } = await this.host.request('listFiles', { path, max: MAX_MOVED_FILES });
    const own = files.filter((file) => laneAt(this.nameOf(file.path)) === this.lane);
    if (more || own.length > MAX_STAGED_FILES)
      throw new Error(`${laneFolder(this.lane)}/ has more than ${MAX_STAGED_FILES} files.`);
    const listed = own.filter((file) => !OWN_FILES.test(file.path));
    return {
      scripts: listed.filter(isScript).map((file) => file.path),
      others: listed.filter((file) => !isScript(file)).map((file) => file.path),
    };
  }

  /** Removes the copies of these scripts, matched in any letter case. Null removes all copies. */
  async discard(scripts: string[] | null): Promise<void> {
    const wanted = scripts && new Set(scripts.map((script) => script.toLowerCase()));
    const changes: FileWrite[] = [];
    for (const script of await scriptsIn(this.host, this.path)) {
      const copy = (wanted?.has(script.toLowerCase()) ?? true) && (await this.read(script));
      if (copy) changes.push({ path: this.pathOf(script), expect: copy.sha256, base64: null });
    }
    const { conflicts } = await this.host.request('changeFiles', { changes });
    if (conflicts.length > 0) throw new Error('A staged copy was being written just then.');
  }
}

export interface LaneHolder {
  chat: string;
  lane: number;
}

/** Brings this chat's copies into its lane, and takes another's out, in one step. */
export async function claimStaging(host: HostAccess, places: Places, holder: LaneHolder) {
  // Another job may have claimed a lane at the same moment.
  for (let attempt = 0; attempt < MAX_CLAIM_ATTEMPTS; attempt++)
    if (await tryToClaim(host, places, holder)) return;
  throw new Error(`${STAGING_FOLDER}/ changed while it was handed to this chat. Try again.`);
}

async function tryToClaim(host: HostAccess, places: Places, { chat, lane }: LaneHolder) {
  const { chats, sha256 } = await readOwners(host);
  if (chats[lane] === chat || (await isLink(host, places, lane))) return true;
  const folderOf = (one: number): string => `${places.project}/${laneFolder(one)}`;
  const changes = new Map<string, FileWrite>();
  const put = async (path: string, base64: string | null): Promise<void> => {
    const expect = (await readWhole(host, path))?.sha256 ?? null;
    changes.set(path, { path, expect, base64 });
  };
  const move = async (from: string, to: string): Promise<void> => {
    for (const script of await scriptsIn(host, from)) {
      // A copy that is too large to read stays where it is, and then blocks every commit with that reason.
      const copy = await readWhole(host, `${from}/${script}`).catch(() => null);
      if (!copy) continue;
      await put(`${from}/${script}`, null);
      await put(`${to}/${script}`, copy.base64);
    }
  };
  const [evicted, before] = [chats[lane], chats.indexOf(chat)];
  if (evicted) await move(folderOf(lane), asideFolder(host, evicted));
  await move(before < 0 ? asideFolder(host, chat) : folderOf(before), folderOf(lane));
  if (before >= 0) chats[before] = '';
  chats[lane] = chat;
  const { conflicts } = await host.request('changeFiles', {
    changes: [...changes.values(), ownerWrite(host, chats, sha256)],
  });
  return conflicts.length === 0;
}

/** Brings along the staged copies of a moved project. The lanes moved with the project, and the rest are copied. */
export async function bringStaging(
  host: HostAccess,
  old: HostAccess,
  chats: string[],
  idOf: (chat: string) => string,
): Promise<void> {
  const [{ chats: owners }, own] = [await readOwners(old), await readOwners(host)];
  const keepsLanes = own.chats.length === 0 && owners.length > 0;
  if (keepsLanes)
    await host.request('changeFiles', {
      changes: [ownerWrite(host, owners.map(idOf), own.sha256)],
    });
  for (const chat of chats) {
    const lane = owners.indexOf(chat);
    if (lane >= 0 && (keepsLanes || own.chats.includes(idOf(chat)))) continue;
    const from = lane < 0 ? asideFolder(old, chat) : `${host.info.projectPath}/${laneFolder(lane)}`;
    for (const script of await scriptsIn(host, from))
      await host.request('copyFiles', {
        from: `${from}/${script}`,
        to: `${asideFolder(host, idOf(chat))}/${script}`,
      });
  }
}

function ownerWrite(host: HostAccess, chats: string[], expect: string | null): FileWrite {
  const [chat, ...others] = Array.from(chats, (owner) => owner ?? '');
  const base64 = encodeText(JSON.stringify({ version: OWNER_VERSION, chat, others }));
  return { path: ownerFile(host), expect, base64 };
}

const isScript = ({ path, link }: { path: string; link: boolean }): boolean =>
  !link && gatedScript(path) !== null;

async function scriptsIn(host: HostAccess, path: string): Promise<string[]> {
  const { files } = await host.request('listFiles', { path, max: MAX_MOVED_FILES });
  return files.filter(isScript).map((file) => file.path);
}

async function isLink(host: HostAccess, places: Places, lane: number): Promise<boolean> {
  const folder = `${places.project}/${laneFolder(lane)}`;
  const [real = ''] = (await places.locate(folder)).spellings;
  return !isWithin(real, folder, host.info);
}
