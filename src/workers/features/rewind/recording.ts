// Records what a rewind needs: checkpoints of the agent's file changes, and the editor's record of each Unity call.
import { Checkpoint, saveFile, withOldestForgotten } from '../../base/checkpoints.ts';
import { take } from '../../base/lists.ts';
import type { Events } from '../../core/events.ts';
import { defineJob, type Move } from '../../core/feature.ts';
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

export function addUnityCall(
  { chat, facts }: RewindContext,
  { wayBack }: Events['callObserved'],
): void {
  if (wayBack === undefined) return;
  const count = chat.unityCalls.push({ seq: facts.seq, wayBack, done: [] });
  chat.unityCalls.splice(0, count - MAX_CHECKPOINTS);
}

export function addBeyondRewind(
  { chat, facts }: RewindContext,
  { call, what }: Events['beyondRewind'],
): void {
  if (!what) return void take(chat.beyondRewind, (one) => one.call === call);
  const count = chat.beyondRewind.push({ ...what, call, seq: facts.seq });
  chat.beyondRewind.splice(0, count - MAX_CHECKPOINTS);
}

/** A file outside the project is left out, so that no rewind here writes anywhere else. */
export function bringRecords(
  { chat }: RewindContext,
  old: RewindContext['chat'],
  move: Move,
): void {
  const shifted = <One extends { seq: number }>(one: One): One => ({
    ...one,
    seq: move.seq(one.seq),
  });
  chat.unityCalls = old.unityCalls.map(shifted);
  chat.beyondRewind = old.beyondRewind.map(shifted);
  chat.checkpoints = old.checkpoints.flatMap(({ from: oldFrom, newFolder: oldFolder, ...rest }) => {
    const [path, from, newFolder] = [rest.path, oldFrom, oldFolder].map(
      (one) => one && move.path(one),
    );
    return path
      ? shifted({ ...rest, path, ...(from && { from }), ...(newFolder && { newFolder }) })
      : [];
  });
}

/** The copy is taken again when a card is allowed, since the user may have edited the file while the card waited. */
export function onToolAllowed(
  { chat }: RewindContext,
  { call, file }: Events['toolAllowed'],
): void {
  if (chat.begun[call]?.path === file.path) chat.begun[call] = { ...file, ended: false };
}

/** These files cannot be read until there is a host again, and by then anyone may have saved them. */
export function doubtBegun({ chat }: RewindContext): void {
  for (const begun of Object.values(chat.begun)) begun.unsure = true;
}

/** If the call may have run, the file is read again to see whether the call changed it. */
export function onToolEnded(
  { chat }: RewindContext,
  { call, mayHaveWritten, cutOff }: Events['toolEnded'],
) {
  const begun = chat.begun[call];
  if (!begun || !mayHaveWritten) return void delete chat.begun[call];
  begun.ended = true;
  if (cutOff) begun.unsure = true;
}

export const checkpointJob = defineJob({
  kind: 'checkpoint',
  subject: ({ call }: Omit<Checkpoint, 'after'> & { call: string }) => call,
  result: Checkpoint,
  run: async (begun, { host }) =>
    Checkpoint.parse({ ...begun, after: await saveFile(host, begun.path) }),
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
