// The two jobs of a rewind. Unity's part, if it has one, comes between them.
import { z } from 'zod';
import { risksNamed } from '../../../bridge/rewind.ts';
import { SceneRewindArgs } from '../../../bridge/scene-rewind.ts';
import { errorText } from '../../base/parse-json.ts';
import { resolvePath } from '../../base/paths.ts';
import type { Services } from '../../core/services.ts';
import type { CallCheckpoint } from './histories.ts';
import { planRestore, restore } from './restore.ts';
import { risksOf, sceneRewindArgs } from './risks.ts';

export interface RewindInput {
  message: string;
  /** Both are empty unless files are rewound. */
  checkpoints: CallCheckpoint[];
  calls: SceneRewindArgs['calls'];
  overwrite: string[];
  /** The risks that the user has seen. Null once Unity's part is done, since it is then too late to stop. */
  accepted: string[] | null;
  unimported: string[];
  /** The folders that Unity made, and has not removed because they still hold files. */
  folders: string[];
  /** Null unless the conversation is rewound. */
  sessionId: string | null;
  /** Set when one file is taken back, so that leaving the file alone counts as a failure. */
  allOrNothing?: boolean;
}

const Failed = z.object({ error: z.string(), risky: z.boolean().optional() });

export const Vetted = z.union([Failed, SceneRewindArgs]);

export const RewindResult = z.union([
  Failed,
  z.object({
    restored: z.array(z.object({ path: z.string(), real: z.string() })),
    /** The indexes of the checkpoints that were taken back. If it is absent, all those of the restored files were. */
    undone: z.array(z.int()).optional(),
    /** The files that were left alone, since they have other edits. */
    left: z.array(z.string()).optional(),
    /** The transcript's row before the message, or null if that was the first. */
    resumeAt: z.string().nullable(),
  }),
]);
export type RewindResult = z.infer<typeof RewindResult>;

/** Does all the work that can fail without changing anything. The project may have changed since the preview. */
async function prepare(input: RewindInput, { host, agentFiles }: Services) {
  const { message, sessionId, checkpoints, overwrite, calls, accepted, unimported } = input;
  const resumeAt = sessionId === null ? null : await agentFiles.placeBefore(sessionId, message);
  const plan = await planRestore(host, checkpoints, overwrite);
  if (input.allOrNothing && (plan.notUndone.length > 0 || plan.going.length < plan.files.length))
    return { error: 'It has been changed since the preview.' };
  const risks = accepted ? risksNamed(await risksOf(host, plan, calls, unimported)) : [];
  const unseen = risks.filter((risk) => !accepted?.includes(risk));
  return unseen.length > 0 ? { error: unseen.join('\n'), risky: true } : { plan, resumeAt };
}

/** Never rejects. */
export async function vetRewind(input: RewindInput, services: Services) {
  try {
    const prepared = await prepare(input, services);
    return prepared.plan ? sceneRewindArgs(prepared.plan, input.calls) : prepared;
  } catch (error) {
    return { error: errorText(error) };
  }
}

/** Never rejects. */
export async function rewindFiles(input: RewindInput, services: Services): Promise<RewindResult> {
  try {
    const prepared = await prepare(input, services);
    if (!prepared.plan) return prepared;
    const [{ plan, resumeAt }, { host }] = [prepared, services];
    const { path: project } = await host.request('resolvePath', { path: host.info.projectPath });
    await restore(host, plan, [
      ...input.checkpoints.flatMap(({ newFolder }) => newFolder ?? []),
      ...input.folders.map((folder) => resolvePath(folder, host.info, project)),
    ]);
    return {
      restored: plan.writes.map(({ shown, path }) => ({ path: shown, real: path })),
      undone: plan.undone,
      left: plan.files.filter((file) => !plan.going.includes(file)).map(({ path }) => path),
      resumeAt,
    };
  } catch (error) {
    return { error: errorText(error) };
  }
}
