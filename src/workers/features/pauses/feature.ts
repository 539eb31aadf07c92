import { PANEL_MESSAGE_START, uuidOfEvent } from '../../core/chat/message-text.ts';
import { NO_DATA, after, defineFeature, defineIntent, moveTimes } from '../../core/feature.ts';
import { askForCost, countCost, countTime, pauseIfOverLimit } from './limits.ts';
import { nothingUsed, pauseSlice, type PauseContext } from './state.ts';

/** The API's clock and this machine's may differ. */
const AFTER_RESET_MS = 60_000;

const dismiss = ({ chat }: PauseContext): void => void (chat.pause = null);

function unschedule({ chat }: PauseContext): void {
  if (chat.pause) chat.pause.goesOnThen = false;
}

function goOn(ctx: PauseContext): void {
  const { chat, facts } = ctx;
  if (!chat.pause || facts.working) return;
  const why = ['time', 'cost'].includes(chat.pause.cause)
    ? `was paused at the user's limit on its ${chat.pause.cause}, and your last tool call did not run`
    : 'ended with an error of the API';
  Object.assign(chat, { pause: null, used: nothingUsed() });
  const text = `${PANEL_MESSAGE_START}\n\nYour last turn ${why}. The user wants you to go on from where you left off.`;
  ctx.queue.addFirst(uuidOfEvent(facts), text);
  ctx.agent.start();
}

const dueAt = ({ chat: { pause } }: PauseContext): number | null =>
  after(pause?.goesOnThen ? pause.resetsAt : null, AFTER_RESET_MS);

/** Offers to continue a turn that ended at the user's limit, at a usage limit or over an error of the API. */
export const pausesFeature = defineFeature({
  name: 'pauses',
  chat: pauseSlice,
  intents: {
    goOn: defineIntent(NO_DATA, goOn),
    goOnAtReset: defineIntent(NO_DATA, ({ chat: { pause } }: PauseContext) => {
      if (pause?.resetsAt) pause.goesOnThen = true;
    }),
    dismissPause: defineIntent(NO_DATA, dismiss),
  },
  on: {
    clockJumped: ({ chat }, { by }) => moveTimes(chat.used, by, 'workingSince', 'askedAt'),
    messageTakenUp(ctx, { id }) {
      const row = ctx.rows.find(id);
      if (row?.kind !== 'user' || !row.fromPanel) ctx.chat.used = nothingUsed();
      dismiss(ctx);
      askForCost(ctx);
    },
    toolProposed: pauseIfOverLimit,
    costCounted: countCost,
    turnFailed: ({ chat }, failure) => void (chat.pause = { ...failure, goesOnThen: false }),
    stoppedByUser: dismiss,
    rewindStarted: dismiss,
    // Nothing starts by itself when Unity is next opened.
    hostLost: unschedule,
  },
  advance(ctx) {
    countTime(ctx);
    if (ctx.facts.now < (dueAt(ctx) ?? Infinity)) return;
    unschedule(ctx);
    goOn(ctx);
  },
  holds: { attention: (ctx) => dueAt(ctx) !== null },
  deadlines: (ctx) => [dueAt(ctx)],
  view: ({ chat, facts }) => ({ pause: facts.working || facts.setup ? null : chat.pause }),
});
