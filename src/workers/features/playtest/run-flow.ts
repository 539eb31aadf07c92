// One run, in order: read its file, check its steps, ask, save, and hand it to the editor.
import { z } from 'zod';
import type { Playtest, PlaytestCard } from '../../../bridge/proof.ts';
import { Checkpoint } from '../../base/checkpoints.ts';
import { errorText } from '../../base/parse-json.ts';
import { denialText } from '../../core/chat/approval.ts';
import { defineCard, defineJob } from '../../core/feature.ts';
import { BLOCKED_BY_ERRORS, whyBusy } from '../../core/tools/readiness.ts';
import { failRun, showRun } from './results.ts';
import { SavedTests, pathOfSaved } from './saved-tests.ts';
import { proofRow, runOf, type PlaytestContext, type Run, type Wanted } from './state.ts';
import { TEST_FIELDS, argsFor } from './steps.ts';

const NOT_THROUGH_A_RELOAD =
  'Entering Play mode would restart you, with the user’s settings. Use uap_play_mode with "start" first, ' +
  'and then call this again: it runs in the game that is playing.';

const Failed = z.object({ error: z.string() });

export function startRun(ctx: PlaytestContext, wanted: Omit<Run, 'startedAt'>): void {
  const run = { ...wanted, startedAt: 0 };
  ctx.chat.runs.push(run);
  if (run.test) return ask(ctx, run, run.test);
  ctx.job(loadJob, { run: run.id, name: run.savedAs ?? '' });
}

export const loadJob = defineJob({
  kind: 'loadPlaytest',
  subject: ({ run }: { run: string; name: string }) => run,
  result: Failed.or(z.object({ name: z.string(), test: z.object(TEST_FIELDS) })),
  run: ({ name }, { host, agentFiles }) =>
    SavedTests.open(host, agentFiles)
      .then((saved) => saved.load(name))
      .catch((error) => ({ error: errorText(error) })),
  done(ctx: PlaytestContext, result, { subject }) {
    const run = runOf(ctx, subject);
    if (!run) return;
    if ('error' in result) return failRun(ctx, run, result.error);
    ask(ctx, Object.assign(run, { test: result.test, savedAs: result.name }), result.test);
  },
});

function whyNot({ facts, chat }: PlaytestContext, run: Run): string | null {
  const { link, facts: editor } = facts.editor;
  if (chat.runs.some((other) => other !== run && other.startedAt > 0))
    return 'Another playtest is under way. Wait for its result.';
  const busy = whyBusy({ link, facts: editor });
  if (busy || !editor || editor.playing) return busy;
  if (editor.compileFailed) return BLOCKED_BY_ERRORS;
  const { enabled, disableDomainReload } = editor.playModeOptions;
  const restarts = facts.settings.onReload === 'restart' && !(enabled && disableDomainReload);
  return restarts && !run.byUser ? NOT_THROUGH_A_RELOAD : null;
}

function ask(ctx: PlaytestContext, run: Run, test: Playtest): void {
  const { id, profiles } = run;
  try {
    argsFor(test, profiles);
  } catch (error) {
    return failRun(ctx, run, `${errorText(error)} Nothing was run.`);
  }
  if (run.byUser) return;
  const obstacle = whyNot(ctx, run);
  if (obstacle) return failRun(ctx, run, obstacle);
  ctx.askOrApprove(playtestCard, { id, call: id, data: cardData(run, test) });
}

const cardData = ({ profiles, saves, savedAs }: Wanted, test: Playtest) => ({
  test,
  profiles,
  savesTo: saves && savedAs !== null ? pathOfSaved(savedAs) : null,
});

/** Null for a saved playtest, whose steps are not known yet, and for steps that would be refused. */
export function cardAhead(wanted: Wanted): PlaytestCard | null {
  if (!wanted.test) return null;
  try {
    argsFor(wanted.test, wanted.profiles);
  } catch {
    return null;
  }
  return { kind: 'playtest', ...cardData(wanted, wanted.test) };
}

export const playtestCard = defineCard<Omit<PlaytestCard, 'kind'>, PlaytestContext>({
  kind: 'playtest',
  show: (data) => ({ kind: 'playtest', ...data }),
  answered(ctx, { id, data: { test } }, answer) {
    const run = runOf(ctx, id);
    if (!run) return;
    if (answer.type === 'deny') return failRun(ctx, run, denialText(answer));
    if (!run.saves || run.savedAs === null) return carryOut(ctx, run);
    ctx.job(saveJob, { id, name: run.savedAs, replaces: true, test });
  },
});

/** `id` is a run's, or that of a row whose Save the user has pressed. */
export const saveJob = defineJob({
  kind: 'savePlaytest',
  subject: ({ id }: { id: string; name: string; replaces: boolean; test: Playtest }) => id,
  result: Failed.or(z.object({ name: z.string(), checkpoint: Checkpoint })),
  async run({ name: wanted, replaces, test }, { host, agentFiles }) {
    try {
      const saved = await SavedTests.open(host, agentFiles);
      const name = replaces ? wanted : saved.freeName(wanted);
      return { name, checkpoint: await saved.save(name, test) };
    } catch (error) {
      return { error: errorText(error) };
    }
  },
  done(ctx: PlaytestContext, result, { subject: id }) {
    const [run, row] = [runOf(ctx, id), proofRow(ctx, id)];
    if ('error' in result)
      return run
        ? failRun(ctx, run, `${result.error} Nothing was run.`)
        : ctx.note('requestFailed', result.error);
    if (row) return void (row.savedAs = result.name);
    ctx.publish('filesChanged', { call: id, checkpoints: [result.checkpoint], outsideGame: true });
    if (run) carryOut(ctx, run);
  },
});

/** A run that the user asked for has no call, so it waits for the editor here. */
export function startOwnRun(ctx: PlaytestContext): void {
  const run = ctx.chat.runs.find(({ byUser, test, startedAt }) => byUser && test && !startedAt);
  if (run && !ctx.facts.editorTaken) carryOut(ctx, run);
}

function carryOut(ctx: PlaytestContext, run: Run): void {
  // The card may have waited for long.
  const obstacle = whyNot(ctx, run);
  if (obstacle || !run.test) return failRun(ctx, run, obstacle ?? '');
  run.startedAt = ctx.facts.seq;
  const request = { method: 'playtest', args: argsFor(run.test, run.profiles) } as const;
  if (!run.byUser) return ctx.calls.carryOut(run.id, run.id, request);
  showRun(ctx, run, run.test);
  ctx.callEditor({ ...request, about: { run: run.id } });
}
