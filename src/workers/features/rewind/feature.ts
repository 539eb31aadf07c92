import { defineFeature, defineIntent } from '../../core/feature.ts';
import { checkRewind, previewRewind } from './preview.ts';
import {
  addBeyondRewind,
  addCheckpoints,
  addUnityCall,
  bringRecords,
  checkpointJob,
  doubtBegun,
  finishCheckpoints,
  onToolAllowed,
  onToolEnded,
} from './recording.ts';
import {
  advanceRewind,
  onRewoundInUnity,
  rewindJob,
  startRewind,
  startTakeBack,
  vetJob,
} from './rewind-flow.ts';
import { RewindRequest, TakeBack, rewindSlice } from './state.ts';
import { previewTakeBack, turnDiff } from './turn-files.ts';

export const rewindFeature = defineFeature({
  name: 'rewind',
  chat: rewindSlice,
  jobs: [checkpointJob, vetJob, rewindJob],
  intents: {
    rewind: defineIntent(RewindRequest, startRewind),
    takeBack: defineIntent(TakeBack, startTakeBack),
  },
  queries: {
    previewRewind: (asked, { host, tools }, ctx) => previewRewind(ctx, asked, host, tools),
    checkRewind: (asked, { host, superseded }, ctx) => checkRewind(ctx, asked, host, superseded),
    turnDiff: ({ receipt }, { host }, ctx) => turnDiff(ctx, receipt, host),
    previewTakeBack: (asked, { host, superseded }, ctx) =>
      previewTakeBack(ctx, asked, host, superseded),
  },
  outcomes: { rewind: onRewoundInUnity },
  on: {
    toolStarting({ chat }, { call, file }) {
      if (file) chat.begun[call] = { ...file, ended: false };
    },
    toolAllowed: onToolAllowed,
    toolEnded: onToolEnded,
    callObserved: addUnityCall,
    beyondRewind: addBeyondRewind,
    filesChanged: addCheckpoints,
    hostLost(ctx, { updated }) {
      doubtBegun(ctx);
      if (!updated || !ctx.chat.request) return;
      ctx.chat.request = null;
      ctx.note('droppedByUpdate', 'rewind');
    },
  },
  bringAlong: bringRecords,
  advance(ctx) {
    finishCheckpoints(ctx);
    advanceRewind(ctx);
  },
  holds: {
    launch: ({ chat }) => chat.request !== null,
    host: ({ chat }) => chat.request !== null,
    queuesForEditor: ({ chat }) => chat.request?.files === true,
    editor: (ctx) =>
      ctx.chat.request?.files === true &&
      (ctx.chat.inUnity !== null || ctx.isRunning(vetJob) || ctx.isRunning(rewindJob)),
    files: ({ chat }) => Object.values(chat.begun).some(({ ended }) => ended),
  },
});
