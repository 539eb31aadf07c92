// The offer to keep what was tuned in Play mode. It is the project's, and holds nothing up. The editor has
// the values, and reports them again on connecting, so nothing here is stored.
import { TunedAnswer, type Tuned, type TunedReport } from '../../../bridge/tuning.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { after, defineFeature, defineIntent, type ContextFor } from '../../core/feature.ts';
import { fitting } from '../../core/tools/tool.ts';
import { defineSlice } from '../../kernel/slices.ts';

const KEPT_SHOWS_MS = 8000;
const NEWS_ROOM = 2000;

const tuningSlice = defineSlice({
  live: () => ({
    report: null as TunedReport | null,
    busy: false,
    outcome: null as Tuned['outcome'],
    keptAt: null as number | null,
  }),
});
type Ctx = ContextFor<typeof tuningSlice, undefined>;

function answer(ctx: Ctx, args: TunedAnswer): void {
  if (ctx.project.busy) return;
  Object.assign(ctx.project, { busy: true, outcome: null, keptAt: null });
  ctx.callEditor({ method: 'answerTuned', args, takesTurn: args.keep.length > 0 });
}

function onAnswered(ctx: Ctx, outcome: Outcome): void {
  const { project } = ctx;
  const kept = resultOf('answerTuned', outcome)?.kept;
  project.busy = false;
  if (kept === undefined)
    project.outcome = { error: typeof outcome.value === 'string' ? outcome.value : '' };
  else if (kept === null) project.outcome = { stale: true };
  else if (kept.length > 0) {
    Object.assign(project, { outcome: { kept: kept.length }, keptAt: ctx.facts.now });
    const lines = kept.map((one) => `- ${one.object} ${one.property}: ${one.newValue}`);
    const { shown, leftOut } = fitting(lines, NEWS_ROOM);
    const more = leftOut > 0 ? [`and ${leftOut} more.`] : [];
    const heading = 'The user has kept these values from Play mode, so the scene has them now:';
    ctx.tellModel([heading, ...shown, ...more].join('\n'));
  }
}

const isInPlay = ({ facts }: Ctx): boolean =>
  Boolean(facts.editor.facts?.playing) || Boolean(facts.editor.facts?.switching);

function advance(ctx: Ctx): void {
  const { project, facts } = ctx;
  const on = facts.settings.offerPlayValues;
  if (project.report && project.report.on !== on) {
    project.report = { ...project.report, on, values: [] };
    ctx.callEditor({ method: 'watchTuning', args: { on } });
  }
  const hasShown = facts.now >= (after(project.keptAt, KEPT_SHOWS_MS) ?? Infinity);
  if (hasShown || (project.outcome && isInPlay(ctx)))
    Object.assign(project, { outcome: null, keptAt: null });
}

function tuned(ctx: Ctx): Tuned | null {
  const { report, busy, outcome, keptAt } = ctx.project;
  if (!report || isInPlay(ctx) || (report.values.length === 0 && keptAt === null)) return null;
  return { values: report.values, overflowed: report.overflowed, busy, outcome };
}

export const tuningFeature = defineFeature({
  name: 'tuning',
  project: tuningSlice,
  intents: { answerTuned: defineIntent(TunedAnswer, answer) },
  outcomes: { answerTuned: onAnswered },
  on: {
    valuesTuned: ({ project }, report) => void (project.report = report),
    hostLost: ({ project }) => void (project.busy = false),
  },
  advance,
  deadlines: ({ project }) => [after(project.keptAt, KEPT_SHOWS_MS)],
  view: (ctx) => ({ tuned: tuned(ctx) }),
});
