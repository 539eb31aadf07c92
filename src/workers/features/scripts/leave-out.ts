// What remains of a commit when the user leaves files out on its card. These see only their arguments.
import type { CommitCheck, FrozenCommit } from './commit-types.ts';
import { keyOf } from './set-aside.ts';

/** `paths` are those of the card's files. A move has two scripts, and each may have a .meta file. */
export function scriptsOfFiles({ files }: FrozenCommit, paths: string[]): string[] {
  return files
    .filter(({ path }) => paths.includes(path))
    .flatMap(({ path, from }) => (from === null ? [path] : [path, from]));
}

export function withoutScripts(frozen: FrozenCommit, scripts: string[]): FrozenCommit {
  const keys = new Set(scripts.map(keyOf));
  const stays = (script = ''): boolean => !keys.has(keyOf(script));
  const metas = frozen.writes
    .filter(({ script }) => !stays(script))
    .map(({ path }) => `${path}.meta`);
  return {
    ...frozen,
    files: frozen.files.filter(({ path }) => stays(path)),
    writes: frozen.writes.filter(({ script, path }) => stays(script) && !metas.includes(path)),
    staged: frozen.staged.filter(({ script }) => stays(script)),
    merged: frozen.merged?.filter(stays) ?? [],
  };
}

function warningsOf({ caveats, otherErrors, values }: CommitCheck): string[] {
  const { losses = [], blindSpots = [] } = values ?? {};
  return [...caveats, ...otherErrors, ...losses, ...blindSpots].map((one) => JSON.stringify(one));
}

/** Whether the check has found something that the user has not seen. Null is for having seen no warning. */
export function warnsAfresh(check: CommitCheck, seen: CommitCheck | null): boolean {
  const known = seen ? warningsOf(seen) : [];
  return warningsOf(check).some((warning) => !known.includes(warning));
}
