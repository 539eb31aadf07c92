// Records the agent's file changes as checkpoints.
import { Checkpoint, hashOf, withOldestForgotten } from '../../base/checkpoints.ts';
import type { Events } from '../../core/events.ts';
import { defineJob } from '../../core/feature.ts';
import type { RewindContext } from './state.ts';

const MAX_CHECKPOINTS = 2000;

export function addCheckpoints(
  { chat, facts }: RewindContext,
  event: Events['filesChanged'],
): void {
  const { call, checkpoints } = event;
  const changed = checkpoints.filter(({ before, after }) => before !== after);
  chat.checkpoints.push(...changed.map((checkpoint) => ({ ...checkpoint, call, seq: facts.seq })));
  if (chat.checkpoints.length > MAX_CHECKPOINTS)
    chat.checkpoints = withOldestForgotten(chat.checkpoints, MAX_CHECKPOINTS);
}

/** If the call may have run, the file itself tells whether it wrote. */
export function onToolEnded(
  { chat }: RewindContext,
  { call, mayHaveWritten }: Events['toolEnded'],
) {
  const begun = chat.begun[call];
  if (begun && mayHaveWritten) begun.ended = true;
  else delete chat.begun[call];
}

export const checkpointJob = defineJob({
  kind: 'checkpoint',
  subject: ({ call }: Omit<Checkpoint, 'after'> & { call: string }) => call,
  result: Checkpoint,
  run: async ({ path, before }, { host }) => ({ path, before, after: await hashOf(host, path) }),
  done(ctx: RewindContext, checkpoint, { subject: call }) {
    delete ctx.chat.begun[call];
    ctx.publish('filesChanged', { call, checkpoints: [checkpoint] });
  },
});

/** After every event, so that a lost host or an update loses no checkpoint. */
export function finishCheckpoints(ctx: RewindContext): void {
  for (const [call, { ended, ...file }] of Object.entries(ctx.chat.begun)) {
    if (ended && !ctx.isRunning(checkpointJob, call)) ctx.job(checkpointJob, { call, ...file });
  }
}
