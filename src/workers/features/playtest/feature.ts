import { z } from 'zod';
import { defineFeature, defineIntent } from '../../core/feature.ts';
import { playtestTool, profileTool } from './playtest-tools.ts';
import { endRun, failRun, markStale, measureJob, onOutcome } from './results.ts';
import { loadJob, playtestCard, saveJob, startOwnRun, startRun } from './run-flow.ts';
import { chatSlice, projectSlice, proofRow, type PlaytestContext } from './state.ts';

const OfRow = z.object({ row: z.string() });

const noteChange = ({ project, facts }: PlaytestContext): void =>
  void (project.changedAt = facts.seq);

/** A saved one is read again, since its file is what the user keeps and edits. */
function runAgain(ctx: PlaytestContext, { row }: z.infer<typeof OfRow>, id: string): void {
  const earlier = proofRow(ctx, row);
  if (!earlier || ctx.chat.runs.length > 0 || ctx.facts.working) return;
  const { savedAs, profiles } = earlier;
  const test = savedAs === null ? earlier.test : null;
  startRun(ctx, { id, byUser: true, test, savedAs, saves: false, profiles, compareTo: null });
}

function save(ctx: PlaytestContext, { row: id }: z.infer<typeof OfRow>): void {
  const row = proofRow(ctx, id);
  if (row?.savedAs !== null || ctx.isRunning(saveJob, id)) return;
  ctx.job(saveJob, { id, name: row.test.label, replaces: false, test: row.test });
}

export const playtestFeature = defineFeature({
  name: 'playtest',
  project: projectSlice,
  chat: chatSlice,
  tools: [playtestTool, profileTool],
  cards: [playtestCard],
  jobs: [loadJob, saveJob, measureJob],
  intents: { runPlaytest: defineIntent(OfRow, runAgain), savePlaytest: defineIntent(OfRow, save) },
  outcomes: { playtest: (ctx, outcome, { run }) => onOutcome(ctx, String(run), outcome) },
  on: {
    callEnded: (ctx, { call }) => void endRun(ctx, call),
    proofWithdrawn: noteChange,
    projectEdited: noteChange,
    compiled: (ctx, { isRepeat }) => (isRepeat ? undefined : noteChange(ctx)),
    hostLost(ctx) {
      // Nobody sees what changes while the panel is away.
      noteChange(ctx);
      for (const run of ctx.chat.runs.filter(({ byUser }) => byUser))
        failRun(ctx, run, 'The panel was restarted.');
    },
  },
  // They were measured in another folder, and so go stale.
  bringAlong: ({ chat }, { fresh }, move) =>
    void (chat.fresh = fresh.map(({ id, startedAt }) => ({ id, startedAt: move.seq(startedAt) }))),
  advance(ctx) {
    markStale(ctx);
    startOwnRun(ctx);
  },
  holds: {
    host: ({ chat }) => chat.runs.length > 0,
    queuesForEditor: ({ chat }) => chat.runs.some(({ byUser }) => byUser),
    editor: ({ chat }) => chat.runs.some(({ byUser, startedAt }) => byUser && startedAt > 0),
  },
});
