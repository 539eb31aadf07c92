// An allowed commit that starts over, since the project has changed under it.
import { NO_ARGUMENTS, type FrozenCommit } from './commit-types.ts';
import type { Approved, Commit, ScriptsContext } from './state.ts';

/** Starts the commit over with the files, moves and deletions that it had last. */
export function freezeAgain(commit: Commit): void {
  const files = commit.frozen?.files ?? [];
  Object.assign(commit.request, {
    delete: files.filter(({ change }) => change === 'deleted').map(({ path }) => path),
    move: files.flatMap(({ from, path }) => (from === null ? [] : [{ from, to: path }])),
    include: files.map(({ path }) => path),
    discard: [],
  });
  const { only } = commit.request;
  if (only) commit.request.only = only.filter(({ path }) => !commit.without?.includes(path));
  Object.assign(commit, { repeats: (commit.repeats ?? 0) + 1, frozen: null, check: null });
}

/** Two commits that each compile may not do so together. The approval holds while the bytes are the same. */
export function checkAfterOtherChat({ chat }: ScriptsContext, approved: Approved): void {
  const { call, frozen, check = null } = approved;
  const only = frozen.staged.map(({ script = '', expect }) => ({
    path: script,
    sha256: expect ?? '',
  }));
  // One that waited for Play mode to end has no call any more, so it goes on as the user's Apply does.
  const [request, wasDeferred] = [{ ...NO_ARGUMENTS, only }, !approved.byUser];
  chat.commit ??= { call, request, acceptLoss: [], frozen, check, wasDeferred };
  Object.assign(chat.commit, { agreed: check, agreedTo: frozen.writes, overtaken: true });
  freezeAgain(chat.commit);
}

export function keepAgreementIfSame(commit: Commit, { writes }: FrozenCommit): void {
  const { agreedTo } = commit;
  if (!agreedTo) return;
  const wasAgreed = ({ path, expect, base64 }: FrozenCommit['writes'][number]): boolean =>
    agreedTo.some((one) => one.path === path && one.expect === expect && one.base64 === base64);
  if (!writes.every(wasAgreed)) delete commit.agreed;
  delete commit.agreedTo;
}
