// The freeze of a commit, with what that does to the staged copies: discards before it, conflict marks after.
import { keepFile, saveFile } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { Places } from '../../base/places.ts';
import { gatedScript, scriptStagedAt, type StagedBases } from '../../base/script-paths.ts';
import { StagingFolder } from '../../base/staging-folder.ts';
import type { RuleSource } from '../../core/services.ts';
import type { FreezeInput, FrozenCommit, NotFrozen } from './commit-types.ts';
import { NOTHING_STAGED, freezeCommit } from './freeze.ts';
import type { Conflict } from './own-edits.ts';

/** Never rejects. */
export async function prepareCommit(
  input: FreezeInput,
  host: HostAccess,
  agent: RuleSource,
): Promise<FrozenCommit | NotFrozen> {
  try {
    const discarded = await discardNamed(input, host);
    const result = await freezeCommit(input, host, agent);
    if ('refusal' in result) {
      const { refusal, conflicts = [] } = result;
      if (discarded.length > 0 && refusal.startsWith(NOTHING_STAGED))
        return { refusal: discarded.join('\n'), discarded: true };
      const bases = await markConflicts(conflicts, host);
      return { refusal, bases, conflicts: conflicts.map(({ script }) => script) };
    }
    result.leftOut.push(...discarded);
    // A copy that is edited again before the move goes on from this text, which lacks the user's edit.
    for (const { path } of result.merged?.length ? result.staged : []) await saveFile(host, path);
    return result;
  } catch (error) {
    return { refusal: errorText(error) };
  }
}

/** Gives words for the model. */
async function discardNamed({ request, chat }: FreezeInput, host: HostAccess): Promise<string[]> {
  if (request.discard.length === 0) return [];
  const places = await Places.open(host);
  const scripts: string[] = [];
  for (const path of request.discard) {
    const { inProject } = await places.locate(path);
    const [script] = inProject.flatMap((one) => scriptStagedAt(one) ?? gatedScript(one) ?? []);
    if (!script)
      throw new Error(`${JSON.stringify(path)} in "discard" is no script of the project.`);
    scripts.push(script);
  }
  await (await StagingFolder.of(host, places, chat)).discard(scripts);
  return scripts.map((script) => `No change to ${script} is staged any more.`);
}

async function markConflicts(conflicts: Conflict[], host: HostAccess): Promise<StagedBases> {
  const bases: StagedBases = {};
  for (const { path, onto, write } of conflicts.flatMap(({ rebase }) => rebase ?? [])) {
    const written = write && (await host.request('changeFiles', { changes: [write] }));
    if (!written?.conflicts.length) bases[path] = onto && (await keepFile(host, onto));
  }
  return bases;
}
