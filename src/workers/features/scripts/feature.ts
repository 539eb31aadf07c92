import { resultOf } from '../../core/editor/requests.ts';
import { defineFeature } from '../../core/feature.ts';
import { checkJob, commitCard, freezeJob } from './commit-flow.ts';
import { balanceRefresh } from './import.ts';
import { applyJob, dropApproved, moveApprovedFiles } from './move.ts';
import { compileTool, scriptsCommitTool } from './script-tools.ts';
import { commitSlice, stagingSlice, type ScriptsContext } from './state.ts';

const oweRefresh = ({ project }: ScriptsContext): void => void (project.refreshOwed = true);

export const scriptsFeature = defineFeature({
  name: 'scripts',
  project: stagingSlice,
  chat: commitSlice,
  tools: [scriptsCommitTool, compileTool],
  cards: [commitCard],
  jobs: [freezeJob, checkJob, applyJob],
  outcomes: {
    refresh: ({ project }) => void (project.refreshUnanswered = false),
    compile(ctx, outcome) {
      ctx.project.refreshUnanswered = false;
      const result = resultOf('compile', outcome)?.result;
      if (result) ctx.publish('importEnded', { result: { ...result, at: ctx.facts.now } });
    },
  },
  on: {
    scriptsStaged: ({ project }, { bases }) => void Object.assign(project.stagedBases, bases),
    // A move that was approved still goes ahead.
    callEnded({ chat }, { call }) {
      if (chat.commit?.call === call) chat.commit = null;
    },
    toolEnded: (ctx, { mayHaveWritten }) => (mayHaveWritten ? oweRefresh(ctx) : undefined),
    // It stood in for the refresh at the end of the turn.
    requestWithdrawn: (ctx, { method }) => (method === 'compile' ? oweRefresh(ctx) : undefined),
    compiled({ project }, { isRepeat }) {
      if (!isRepeat) project.unimported = [];
    },
    rewindStarted: (ctx) => void dropApproved(ctx),
    rewound: (ctx, { restoredFiles }) => (restoredFiles ? oweRefresh(ctx) : undefined),
    hostLost(ctx, { updated }) {
      // The editor forgets the hold with the host.
      ctx.project.refreshHeld = false;
      if (!updated) return;
      if (ctx.project.refreshUnanswered) oweRefresh(ctx);
      if (!dropApproved(ctx)) return;
      ctx.note('droppedByUpdate', 'scripts');
      ctx.tellModel(
        'Agent Panel was updated before your approved commit had moved. Its files are still staged.',
      );
    },
  },
  shares: { stagedBases: ({ project }) => project.stagedBases },
  advance(ctx) {
    moveApprovedFiles(ctx);
    balanceRefresh(ctx);
  },
  holds: { host: ({ chat }) => chat.awaitsMove, files: (ctx) => ctx.isRunning(applyJob) },
});
