import { z } from 'zod';
import type { PlaytestOutcome } from '../../../bridge/playtest.ts';
import type { TestStep } from '../../../bridge/proof.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import type { Reply } from '../../core/context.ts';
import type { Outcome } from '../../core/editor/requests.ts';
import { defineFlow, inWords } from '../../core/tools/tool.ts';
import { withoutFiles } from './measure.ts';
import { resultText } from './result-text.ts';
import { onOutcome } from './results.ts';
import { cardAhead, startRun } from './run-flow.ts';
import { fileNameFor } from './saved-tests.ts';
import type { PlaytestContext, Wanted } from './state.ts';
import { LIMITS, TEST_FIELDS, USUAL_FPS } from './steps.ts';

const PROFILE_FRAMES = 120;
const name = z.string().min(1).optional();
/** The description gives a step's fields in a third of the characters that their schema would take. */
const steps = z
  .array(z.looseObject({ op: z.string() }))
  .pipe(TEST_FIELDS.steps as unknown as z.ZodType<TestStep[], { op: string }[]>);

/** For a run that took so long that the model reads its result as a job. */
const lateReply = (outcome: PlaytestOutcome, steps: TestStep[] = []): Reply => ({
  text: resultText(steps, withoutFiles(outcome), null),
});

const both = {
  reach: 'play',
  proves: true,
  raisesOwnCard: true,
  method: 'playtest',
  patience: 'mayBlock',
  subject: ({ label, run }: JsonObject) => inWords(label ?? run),
  onOutcome: (ctx: PlaytestContext, call: string, _method: string, outcome: Outcome) =>
    onOutcome(ctx, call, outcome),
} as const;

const PlaytestArguments = z
  .strictObject({
    label: TEST_FIELDS.label.optional().describe('What it proves, in the user’s words'),
    steps: steps.optional(),
    watch: TEST_FIELDS.watch.optional().describe('Values to chart'),
    fps: TEST_FIELDS.fps.optional(),
    save: name.describe('Also saves it in the project, under this name'),
    run: name.describe('A saved playtest, in place of all else'),
  })
  .refine(
    ({ run, steps, watch, fps, save }) =>
      run ? !(steps ?? watch ?? fps ?? save) : steps !== undefined,
    'Give "steps", or else only "run".',
  );

function wantedPlaytest(args: z.infer<typeof PlaytestArguments>): Wanted {
  const { run, save, label = save ?? 'Playtest', steps, watch = [], fps = USUAL_FPS } = args;
  return {
    test: steps ? { label, steps, watch, fps } : null,
    savedAs: run ?? (save === undefined ? null : fileNameFor(save)),
    saves: save !== undefined,
    profiles: false,
    compareTo: null,
  };
}

export const playtestTool = defineFlow({
  ...both,
  name: 'uap_playtest',
  description:
    'Proves behaviour in one call: plays the steps frame by frame, judges them, and leaves Play mode as it was. By op:\n' +
    'key {key: "Space" or "Shift+W"}; mouse {at: [x,y] 0..1 from top left, button, delta, scroll}; ' +
    'gamepad {button: "buttonSouth" or "leftStick", value}. Each holds for frames or seconds, or takes action down or up.\n' +
    'click {target}, drag {target, to}, type {target, text, submit}: target is a UI path or its text. listUi lists them.\n' +
    'expect {object, property, equals (± within), min, max}; change: true compares the change since the start. ' +
    'Or expect {object}, {target} or {log: text}, with exists: false for absence.\n' +
    'wait {frames or seconds}; with the fields of expect, until that holds.\n' +
    'set {object, property, value}; scene {scene}; screenshot.\n' +
    'Properties are live, private ones too: position.x, Rigidbody.velocity, items.Count. For a static, object is the class.',
  arguments: PlaytestArguments,
  reply: (outcome, { steps }) => lateReply(outcome, steps),
  foreseeCard: (args) => cardAhead(wantedPlaytest(args)),
  start: (ctx: PlaytestContext, id, args) =>
    startRun(ctx, { id, byUser: false, ...wantedPlaytest(args) }),
});

const ProfileArguments = z
  .strictObject({
    label: TEST_FIELDS.label.optional(),
    frames: z.int().positive().max(LIMITS.frames).optional(),
    steps: steps.optional().describe('As in uap_playtest'),
    run: name.describe('A saved playtest'),
    compareTo: name.describe('An earlier capture’s label'),
  })
  .refine(
    ({ frames, steps, run }) => [frames, steps, run].filter(Boolean).length < 2,
    'Give only one of "frames", "steps" and "run".',
  );

function wantedProfile(args: z.infer<typeof ProfileArguments>): Wanted {
  const { label = 'Profile', frames = PROFILE_FRAMES, run, compareTo = null } = args;
  const steps = args.steps ?? [{ op: 'wait', frames }];
  const test = run ? null : { label, steps, watch: [], fps: USUAL_FPS };
  return { test, savedAs: run ?? null, saves: false, profiles: true, compareTo };
}

export const profileTool = defineFlow({
  ...both,
  name: 'uap_profile',
  description:
    'Plays and profiles the game: frame times, allocation and ranked culprits, against the last capture of that label.',
  arguments: ProfileArguments,
  reply: (outcome, { steps }) => lateReply(outcome, steps),
  foreseeCard: (args) => cardAhead(wantedProfile(args)),
  start(ctx: PlaytestContext, id, args) {
    const { compareTo = null } = args;
    const labels = ctx.project.captures.map((capture) => capture.label);
    if (compareTo !== null && !labels.includes(compareTo)) {
      const text = `No capture is labelled ${JSON.stringify(compareTo)}. There are: ${[...new Set(labels)].join(', ') || 'none'}.`;
      return ctx.reply(id, { text, isError: true });
    }
    startRun(ctx, { id, byUser: false, ...wantedProfile(args) });
  },
});
