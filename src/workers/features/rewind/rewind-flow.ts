// Goes back to an earlier message: stop the agent, restore, resume there.
import { z } from 'zod';
import type { Checkpoint } from '../../base/checkpoints.ts';
import { errorText } from '../../base/parse-json.ts';
import { defineJob } from '../../core/feature.ts';
import { restore } from './restore.ts';
import {
  checkpointsSince,
  modelStillHas,
  rowsFrom,
  type RewindContext,
  type RewindRequest,
} from './state.ts';

export function startRewind(ctx: RewindContext, request: RewindRequest): void {
  // Only the open chat's agent is ended for it.
  if (!ctx.facts.isOpen) return;
  const rows = rowsFrom(ctx, request.message);
  if (ctx.chat.request || rows.length === 0 || !(request.files || request.conversation)) return;
  if (request.conversation && !modelStillHas(rows))
    return ctx.note('rewindFailed', 'Claude no longer has that message.');
  ctx.chat.request = request;
  ctx.publish('rewindStarted', {});
  ctx.agent.end();
}

/** Only once the agent has gone are its transcript and the files at rest. */
export function advanceRewind(ctx: RewindContext): void {
  const { chat, facts } = ctx;
  if (!chat.request || ctx.isRunning(rewindJob)) return;
  if (facts.anyAgent || facts.isHeld('files', 'anywhere')) return;
  const { message, files, conversation, overwrite } = chat.request;
  ctx.job(rewindJob, {
    message,
    checkpoints: files ? checkpointsSince(ctx, message) : [],
    overwrite,
    sessionId: conversation ? facts.sessionId : null,
  });
}

interface RewindInput {
  message: string;
  /** Empty unless files are rewound. */
  checkpoints: Checkpoint[];
  overwrite: string[];
  /** Null unless the conversation is. */
  sessionId: string | null;
}

const RewindResult = z.union([
  z.object({ error: z.string() }),
  z.object({
    restored: z.array(z.object({ path: z.string(), real: z.string() })),
    /** The transcript's row before the message, or null if that was the first. */
    resumeAt: z.string().nullable(),
  }),
]);
type RewindResult = z.infer<typeof RewindResult>;

export const rewindJob = defineJob<RewindInput, RewindResult, RewindContext>({
  kind: 'rewind',
  subject: ({ message }) => message,
  result: RewindResult,
  async run({ message, sessionId, checkpoints, overwrite }, { host, agentFiles }) {
    try {
      // First, so that a failure changes nothing.
      const resumeAt = sessionId === null ? null : await agentFiles.placeBefore(sessionId, message);
      const files = await restore(host, checkpoints, overwrite);
      return { restored: files.map(({ path, write }) => ({ path, real: write.path })), resumeAt };
    } catch (error) {
      return { error: errorText(error) };
    }
  },
  done(ctx, result, { subject }) {
    const { request } = ctx.chat;
    if (request?.message !== subject) return;
    ctx.chat.request = null;
    ctx.agent.restart();
    if ('error' in result) ctx.note('rewindFailed', result.error);
    else finishRewind(ctx, request, result);
  },
});

function finishRewind(
  ctx: RewindContext,
  { message, files, conversation }: RewindRequest,
  { restored, resumeAt }: Exclude<RewindResult, { error: string }>,
): void {
  const undone = checkpointsSince(ctx, message).filter(({ path }) =>
    restored.some(({ real }) => real === path),
  );
  ctx.chat.checkpoints = ctx.chat.checkpoints.filter((one) => !undone.includes(one));
  if (conversation) ctx.rows.remove(rowsFrom(ctx, message).map(({ id }) => id));
  else if (restored.length > 0) {
    const paths = restored.map(({ path }) => path).join(', ');
    ctx.tellModel(
      `The user has undone your changes to these files. Read them again before you rely on them: ${paths}`,
    );
  }
  ctx.publish('rewound', {
    since: ctx.facts.takenUpAt[message] ?? 0,
    files,
    restoredFiles: undone.length > 0,
    conversation: conversation ? { resumeAt } : null,
  });
  ctx.note('rewound', !conversation ? 'files' : files ? 'both' : 'conversation');
}
