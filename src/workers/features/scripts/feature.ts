import { resultOf } from '../../core/editor/requests.ts';
import { defineFeature, defineIntent } from '../../core/feature.ts';
import { ChosenFiles, applyChosen, discardChosen, unappliedDiff, unappliedOf } from './bar.ts';
import { checkAheadIfOwed, checkAheadJob, warmOnRead, warmUpJob } from './check-ahead.ts';
import {
  checkJob,
  commitCard,
  newScriptDiff,
  endCommit,
  freezeIfDue,
  freezeJob,
  onAssemblies,
} from './commit-flow.ts';
import { balanceRefresh, beginDirectEdit, endDirectEdit, oweRefresh } from './import.ts';
import { holdLane, stagingLane } from './lanes.ts';
import {
  adoptUnownedCopies,
  answerTurnEnd,
  dropRewoundCommit,
  rewindCopies,
  setStoppedAside,
  unappliedScripts,
} from './leftovers.ts';
import { applyJob, callOffIfGone, dropApproved, isByUser, moveApprovedFiles } from './move.ts';
import { ALL_COPIES } from './read-copies.ts';
import { compileTool, scriptsCommitTool } from './script-tools.ts';
import { discardJob, isListing, listIfOwed, listJob, oweList } from './staged-list.ts';
import { commitSlice, stagingSlice } from './state.ts';

export const scriptsFeature = defineFeature({
  name: 'scripts',
  project: stagingSlice,
  chat: commitSlice,
  tools: [scriptsCommitTool, compileTool],
  cards: [commitCard],
  jobs: [freezeJob, checkJob, applyJob, listJob, discardJob, checkAheadJob, warmUpJob],
  intents: {
    applyScripts: defineIntent(ChosenFiles, applyChosen),
    discardScripts: defineIntent(ChosenFiles, discardChosen),
  },
  queries: {
    unappliedDiff: ({ path }, { host }, ctx) => unappliedDiff(ctx, path, host),
    newScriptDiff: ({ card, path }, _services, ctx) =>
      Promise.resolve(newScriptDiff(ctx, card, path)),
  },
  outcomes: {
    assemblies: (ctx, outcome, { call }) => onAssemblies(ctx, String(call), outcome),
    refresh: ({ project }) => void (project.refreshUnanswered = false),
    compile(ctx, outcome) {
      ctx.project.refreshUnanswered = false;
      const result = resultOf('compile', outcome)?.result;
      if (result) ctx.publish('importEnded', { result: { ...result, at: ctx.facts.now } });
    },
  },
  on: {
    scriptsStaged: ({ project, chat }, { bases, byThisChat }) =>
      void Object.assign(byThisChat ? chat.bases : project.stagedBases, bases),
    stagedChanged(ctx, { gone }) {
      ctx.chat.checkOwed = true;
      callOffIfGone(ctx, gone);
    },
    toolProposed: warmOnRead,
    toolStarting(ctx, event) {
      const { call, isShell, copies } = event;
      if (isShell || copies.length > 0) ctx.chat.writing[call] = isShell ? [ALL_COPIES] : copies;
      beginDirectEdit(ctx, event);
    },
    toolEnded(ctx, event) {
      const { call, mayHaveWritten } = event;
      endDirectEdit(ctx, event);
      const copies = ctx.chat.writing[call];
      delete ctx.chat.writing[call];
      if (copies) oweList(ctx, copies);
      // Unity does not import the staging folder.
      if (mayHaveWritten && (!copies || copies.includes(ALL_COPIES))) oweRefresh(ctx);
    },
    // A move that was approved still goes ahead.
    callEnded: (ctx, { call }) => (ctx.chat.commit?.call === call ? endCommit(ctx) : undefined),
    turnEnding: ({ chat }, { request }) => void (chat.turnEnd = request),
    turnEnded: ({ chat }) => void Object.assign(chat, { turnEnd: null, remindedInTurn: false }),
    stoppedByUser(ctx) {
      setStoppedAside(ctx);
      // The user's own Apply has no call, whose end would take its card away.
      if (ctx.chat.commit?.asking && isByUser(ctx.chat.commit)) endCommit(ctx);
    },
    chatOpened: (ctx) => oweList(ctx),
    // That compile stood in for the refresh at the end of the turn, so the refresh is owed again.
    requestWithdrawn: (ctx, { method }) => (method === 'compile' ? oweRefresh(ctx) : undefined),
    compiled({ project }, { isRepeat }) {
      if (!isRepeat) project.unimported = [];
    },
    rewindStarted: endCommit,
    fileTakenBack: (ctx) => oweRefresh(ctx),
    rewound(ctx, rewind) {
      if (rewind.restoredFiles) oweRefresh(ctx);
      rewindCopies(ctx, rewind, dropRewoundCommit(ctx, rewind));
    },
    hostLost(ctx, { updated }) {
      // The editor forgets the hold with the host, and the jobs of a commit end with it.
      ctx.project.refreshHeld = false;
      ctx.project.warmUntil = 0;
      endCommit(ctx);
      oweList(ctx, ctx.chat.listing.splice(0));
      if (!updated) return;
      if (ctx.project.refreshUnanswered) oweRefresh(ctx);
      if (!dropApproved(ctx)) return;
      ctx.note('droppedByUpdate', 'scripts');
      ctx.tellModel(
        'Agent Panel was updated before your approved commit had moved. Its files are still staged.',
      );
    },
    hostStarted: adoptUnownedCopies,
  },
  bringAlong({ chat }, { lane, bases, staged, setAside }, move) {
    Object.assign(chat, { lane, bases, setAside });
    chat.staged = staged.map((copy) => ({
      ...copy,
      since: move.seq(copy.since),
      changedAt: move.seq(copy.changedAt),
    }));
  },
  shares: {
    stagedBases: ({ chat }) => chat.bases,
    stagingLane,
    unappliedScripts,
    unimportedScripts: ({ project }) => [...project.unimported],
    commitPending: ({ chat }) => chat.awaitsMove || chat.importsCommit || chat.commit !== null,
    compileOwed: ({ chat }) => chat.owesRefresh && (chat.importsCommit || chat.editedDirectly),
    unloadedCalls: ({ chat }) => [chat.unmovedCall, chat.uncompiledCall].flatMap((id) => id ?? []),
  },
  advance(ctx) {
    holdLane(ctx);
    listIfOwed(ctx);
    answerTurnEnd(ctx);
    moveApprovedFiles(ctx);
    freezeIfDue(ctx);
    checkAheadIfOwed(ctx);
    balanceRefresh(ctx);
  },
  holds: {
    host: ({ chat }) => chat.awaitsMove || chat.commit?.overtaken === true,
    files: (ctx) => ctx.isRunning(applyJob),
    editor: (ctx) => ctx.isRunning(applyJob),
    queuesForEditor: ({ chat }) => chat.approved !== null,
    attention: (ctx) => isListing(ctx) || ctx.chat.commit !== null || ctx.chat.owesRefresh,
  },
  view: (ctx) => ({ unapplied: unappliedOf(ctx) }),
});
