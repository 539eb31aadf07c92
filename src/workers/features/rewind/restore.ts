// Plans and carries out the return of files to their state before some checkpoints.
import type { FileWrite } from '../../../bridge/page-messages.ts';
import type { RewindFile, RewindPreview } from '../../../bridge/rewind.ts';
import { getBytes } from '../../base/blobs.ts';
import { decodeText, encodeText } from '../../base/bytes.ts';
import { MAX_SAVED_BYTES, NOT_SAVED, blobOf, keptText } from '../../base/checkpoints.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { displayPath } from '../../base/paths.ts';
import { withoutBom } from '../../base/text.ts';
import {
  historiesOf,
  isEditedSince,
  runsOf,
  withoutRuns,
  type CallCheckpoint,
  type FileHistory,
} from './histories.ts';
import { emptiedFolders } from './new-folders.ts';

interface Present {
  sha256: string | null;
  base64: string | null;
}

interface Restoration {
  history: FileHistory;
  shown: RewindFile;
  /** What it goes back to. Null if it was new. */
  base64: string | null;
  /** False if it is left alone. */
  goes: boolean;
}

export interface RestorePlan {
  files: RewindFile[];
  /** Those of `files` that are not left alone. */
  going: RewindFile[];
  notUndone: RewindPreview['notUndone'];
  /** `shown` is the path in the project. */
  writes: (FileWrite & { shown: string })[];
  /** The indexes of the checkpoints that are taken back. */
  undone: number[];
}

/** `checkpoints` are oldest first. `overwrite` names files whose edits the user discards. */
export async function planRestore(
  host: HostAccess,
  checkpoints: CallCheckpoint[],
  overwrite: string[] = [],
): Promise<RestorePlan> {
  const { path } = await host.request('resolvePath', { path: host.info.projectPath });
  return new Planner(host, path, overwrite).plan(historiesOf(checkpoints));
}

class Planner {
  private readonly notUndone: RestorePlan['notUndone'] = [];
  private readonly read = new Map<string, Present | null>();

  constructor(
    private readonly host: HostAccess,
    private readonly projectPath: string,
    private readonly overwrite: string[],
  ) {}

  async plan(histories: FileHistory[]): Promise<RestorePlan> {
    const all: Restoration[] = [];
    for (const [place, history] of histories.entries()) {
      // If this file was deleted and another was moved onto its path, the file there now is not this one.
      const isReplaced = histories.some(
        (other, at) => other.path === history.path && at !== place && !history.steps.at(-1)?.after,
      );
      const one = await this.planFile(history, isReplaced);
      if (one) all.push(one);
    }
    const possible = await this.withFreePlaces(all);
    const going = possible.filter(({ goes }) => goes);
    return {
      files: possible.map(({ shown }) => shown),
      going: going.map(({ shown }) => shown),
      notUndone: this.notUndone,
      writes: await this.writesOf(going),
      undone: going.flatMap(({ history }) => history.places),
    };
  }

  private async planFile(history: FileHistory, isReplaced: boolean): Promise<Restoration | null> {
    const { origin, steps } = history;
    const path = this.shown(history.path);
    const now = isReplaced ? { sha256: null, base64: null } : await this.present(history.path);
    const wanted = steps[0]?.before ?? null;
    const moves = origin !== history.path && wanted !== null;
    if (now?.sha256 === wanted && !moves) return null;
    // The file is already back, moved by the user or by an earlier run of this rewind.
    if (moves && now?.sha256 === null && (await this.present(origin))?.sha256 === wanted)
      return null;
    const original = await this.kept(wanted);
    if (!now || (wanted !== null && original === null)) {
      this.notUndone.push({ kind: 'notSaved', detail: path });
      return null;
    }
    const runs = runsOf(steps);
    const editedSince = isEditedSince(runs, now.sha256);
    const discards = this.overwrite.includes(path);
    const merged = editedSince && !discards ? await this.merge(runs, now) : null;
    if (merged === now.base64 && merged !== null && !moves) return null;
    const base64 = merged ?? original;
    const [from, to] = [now.base64 ?? '', base64 ?? ''].map(decodeText);
    const isText = typeof from === 'string' && typeof to === 'string';
    const shown: RewindFile = {
      path,
      action: base64 === null ? 'delete' : 'restore',
      ...(moves && { to: this.shown(origin) }),
      diff: isText ? diffTexts(path, withoutBom(from), withoutBom(to)) : null,
      editedSince,
      ...(merged !== null && { merged: true }),
    };
    return { history, shown, base64, goes: !editedSince || discards || merged !== null };
  }

  private async merge(runs: FileHistory['steps'], now: Present): Promise<string | null> {
    const texts = new Map<string, string | null>();
    for (const hash of runs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()))
      texts.set(hash, await keptText(this.host, hash));
    const text = now.base64 === null ? null : decodeText(now.base64);
    const merged = text === null ? null : withoutRuns(runs, text, (hash) => texts.get(hash));
    return merged === null ? null : encodeText(merged);
  }

  /** Leaves out each file whose old path is taken. A file that stays may in turn block another one. */
  private async withFreePlaces(all: Restoration[]): Promise<Restoration[]> {
    for (const one of all.filter(({ base64 }) => base64 !== null)) {
      const { origin, path } = one.history;
      const there = all.filter((other) => other !== one && other.history.path === origin);
      const holdsOther = origin !== path || there.length > 0;
      const isFree = !holdsOther || (await this.present(origin))?.sha256 === null;
      if (isFree || (there.length > 0 && there.every(({ goes }) => goes))) continue;
      this.notUndone.push({ kind: 'placeTaken', detail: this.shown(origin) });
      return this.withFreePlaces(all.filter((other) => other !== one));
    }
    return all;
  }

  /** A .meta file goes wherever its file does, so that no GUID is left behind or stands twice. */
  private async writesOf(going: Restoration[]): Promise<RestorePlan['writes']> {
    const wanted = new Map<string, string | null>();
    const metas = new Map<string, string | null>();
    const isAsset = (path: string) => /^(Assets|Packages)\//i.test(this.shown(path));
    for (const { history, base64 } of going) {
      wanted.set(history.path, null);
      const leaves = base64 === null || history.origin !== history.path;
      if (leaves && isAsset(history.path)) metas.set(`${history.path}.meta`, null);
    }
    for (const { history, base64 } of going.filter((one) => one.base64 !== null)) {
      const { origin, path, deletedMeta } = history;
      wanted.set(origin, base64);
      const moved = origin === path ? null : (await this.present(`${path}.meta`))?.base64;
      const meta = (await this.kept(deletedMeta ?? null)) ?? moved;
      if (meta) metas.set(`${origin}.meta`, meta);
    }
    const writes: RestorePlan['writes'] = [];
    for (const [path, base64] of new Map([...wanted, ...metas])) {
      const now = await this.present(path);
      if (now && now.base64 !== base64)
        writes.push({ path, shown: this.shown(path), expect: now.sha256, base64 });
    }
    return writes;
  }

  /** Null if it cannot be read. */
  private async present(path: string): Promise<Present | null> {
    if (!this.read.has(path)) {
      const file = await this.host.request('readBytes', { path, maxBytes: MAX_SAVED_BYTES });
      const missing = file.status === 'missing' ? { sha256: null, base64: null } : null;
      this.read.set(path, file.status === 'ok' ? file : missing);
    }
    return this.read.get(path) ?? null;
  }

  private async kept(hash: string | null): Promise<string | null> {
    return hash === null || hash === NOT_SAVED ? null : getBytes(this.host, blobOf(hash));
  }

  private shown(path: string): string {
    return displayPath(path, { ...this.host.info, projectPath: this.projectPath });
  }
}

/** All or none. `newFolders` are removed too, with what is new inside them, where that leaves them empty. */
export async function restore(
  host: HostAccess,
  { writes }: RestorePlan,
  newFolders: string[],
): Promise<void> {
  const changes = writes.map(({ path, expect, base64 }) => ({ path, expect, base64 }));
  const { folders, metas } = await emptiedFolders(host, newFolders, changes);
  const { conflicts } = await host.request('changeFiles', {
    changes: [...changes, ...metas],
    removeIfEmpty: folders,
  });
  if (conflicts.length > 0)
    throw new Error(`Changed by another program just now: ${conflicts.join(', ')}`);
}
