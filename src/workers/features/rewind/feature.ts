import { defineFeature, defineIntent } from '../../core/feature.ts';
import { previewRewind } from './preview.ts';
import { addCheckpoints, checkpointJob, finishCheckpoints, onToolEnded } from './recording.ts';
import { advanceRewind, rewindJob, startRewind } from './rewind-flow.ts';
import { RewindRequest, rewindSlice } from './state.ts';

export const rewindFeature = defineFeature({
  name: 'rewind',
  chat: rewindSlice,
  jobs: [checkpointJob, rewindJob],
  intents: { rewind: defineIntent(RewindRequest, startRewind) },
  queries: {
    previewRewind: ({ message }, { host, tools }, ctx) => previewRewind(ctx, message, host, tools),
  },
  on: {
    toolStarting({ chat }, { call, file }) {
      if (file) chat.begun[call] = { ...file, ended: false };
    },
    toolEnded: onToolEnded,
    filesChanged: addCheckpoints,
    // One that has begun to restore files ends in its own chat.
    chatClosed(ctx) {
      if (!ctx.isRunning(rewindJob)) ctx.chat.request = null;
    },
    hostLost(ctx, { updated }) {
      if (!updated || !ctx.chat.request) return;
      ctx.chat.request = null;
      ctx.note('droppedByUpdate', 'rewind');
    },
  },
  advance(ctx) {
    finishCheckpoints(ctx);
    advanceRewind(ctx);
  },
  holds: {
    launch: ({ chat }) => chat.request !== null,
    host: ({ chat }) => chat.request !== null,
    files: ({ chat }) => Object.values(chat.begun).some(({ ended }) => ended),
  },
});
