// What a rewind would break: it goes through the same check as a commit, and Unity says what is in use.
import type { RewindRisks } from '../../../bridge/rewind.ts';
import {
  isTakenBack,
  type RewindStep,
  type SceneRewind,
  type SceneRewindArgs,
} from '../../../bridge/scene-rewind.ts';
import type { Loss, StoredPlace } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { gatedScript } from '../../base/script-paths.ts';
import type { ScriptChanges } from '../../core/compile/changes.ts';
import { checkCommit, pathsToPlan } from '../../core/compile/check.ts';
import { queryEditor } from '../../core/editor/query-editor.ts';
import { findLosses } from '../../core/stored-values/find-losses.ts';
import type { RestorePlan } from './restore.ts';

const MAKES = ['create', 'instantiate', 'duplicate', 'addComponent', 'newAsset', 'restructure'];

type Calls = SceneRewindArgs['calls'];

export function sceneRewindArgs({ writes }: RestorePlan, calls: Calls): SceneRewindArgs {
  const assets = writes.filter(({ shown }) => /^(Assets|Packages)\/.*(?<!\.meta)$/i.test(shown));
  const pathsOf = (removes: boolean) =>
    assets.filter(({ base64 }) => (base64 === null) === removes).map(({ shown }) => shown);
  return { calls, removed: pathsOf(true), rewritten: pathsOf(false) };
}

/** Null where Unity has no part in it. Rejects if Unity does not answer. */
export async function previewInUnity(
  host: HostAccess,
  args: SceneRewindArgs,
): Promise<SceneRewind | null> {
  const { calls, removed, rewritten } = args;
  const isEmpty = calls.length + removed.length + rewritten.length === 0;
  return isEmpty ? null : queryEditor(host, 'previewRewind', args);
}

async function scriptChangesOf(
  host: HostAccess,
  { going, writes }: RestorePlan,
  unimported: string[],
): Promise<ScriptChanges> {
  const exists = async (path: string) =>
    (await host.request('stampFiles', { paths: [path] })).files[0];
  return {
    files: going
      .filter(({ path }) => gatedScript(path))
      .map(({ path, to, action, diff }) => ({
        change: action === 'delete' ? 'deleted' : to ? 'moved' : 'edited',
        path: to ?? path,
        from: to ? path : null,
        diff,
      })),
    writes: writes.map(({ shown, ...write }) => {
      const script = gatedScript(shown);
      return script ? { ...write, script } : write;
    }),
    unimported: await Promise.all(
      unimported.map(async (path) => ({ path, exists: Boolean(await exists(path)) })),
    ),
  };
}

/** Values are counted as they are stored now, so also on the components that this rewind removes. */
function goesWithRewind({ count, places }: Loss, steps: RewindStep[]): boolean {
  const removed = steps.filter((step) => isTakenBack(step) && MAKES.includes(step.action));
  const isRemoved = ({ file, object }: StoredPlace) =>
    removed.some((step) => step.object === file || step.object.split(/[/:]/).at(-1) === object);
  return count === places.length && places.every(isRemoved);
}

/** Never rejects. `unimported` are the scripts that Unity has yet to compile. */
export async function risksOf(
  host: HostAccess,
  plan: RestorePlan,
  calls: Calls,
  unimported: string[],
  withValues = false,
  superseded?: AbortSignal,
): Promise<RewindRisks> {
  const risks: RewindRisks = { errors: [], unchecked: null, inUse: [], unsaved: [] };
  try {
    superseded?.throwIfAborted();
    const unity = await previewInUnity(host, sceneRewindArgs(plan, calls));
    // A script that moves back keeps its GUID, and so its uses.
    const moves = (path: string) => plan.going.some((file) => file.path === path && file.to);
    risks.inUse = unity?.inUse.filter(({ path }) => !moves(path)) ?? [];
    risks.unsaved = unity?.unsaved ?? [];
    if (unity?.steps.some(({ state }) => state === 'playing')) risks.playing = true;
    if (unity?.complete === false) risks.unchecked = 'The search for references ran out of time.';

    const changes = await scriptChangesOf(host, plan, unimported);
    if (changes.files.length === 0) return risks;
    const assemblies = await queryEditor(host, 'assemblies', { paths: pathsToPlan(changes) });
    superseded?.throwIfAborted();
    const { result, built } = await checkCommit(changes, assemblies, host);
    risks.errors = result.newErrors;
    risks.unchecked ??= result.caveats.find(({ code }) => code === 'checkFailed')?.detail ?? null;
    if (!withValues || risks.errors.length > 0) return risks;
    superseded?.throwIfAborted();
    const values = await findLosses({ changes, plan: assemblies, built }, host);
    const losses = values?.losses.filter((loss) => !goesWithRewind(loss, unity?.steps ?? []));
    return losses?.length ? { ...risks, values: { losses, blindSpots: [] } } : risks;
  } catch (error) {
    return { ...risks, unchecked: errorText(error) };
  }
}
