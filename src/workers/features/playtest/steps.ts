// A playtest as the model or a file gives it, checked and turned into the editor's steps. Nothing here has effects.
import { z } from 'zod';
import type { EditorStep, InputControl, PlaytestArgs } from '../../../bridge/playtest.ts';
import type { Playtest, TestStep } from '../../../bridge/proof.ts';
import { errorText } from '../../base/parse-json.ts';
import { gamepadControlOf, keysOf, mouseButtonOf } from './controls.ts';

export const LIMITS = { steps: 200, frames: 18_000, watches: 8, screenshots: 4 };
export const USUAL_FPS = 60;
/** Down and up in one frame would lose the press for a script that asks whether it has just begun. */
const PRESS_FRAMES = 2;
const DRAG_FRAMES = 10;
const WAIT_SECONDS = 5;
/** The most that a step takes besides its own frames: to be seen by the game, or for its UI to appear. */
const SLACK_FRAMES = 24;

const text = z.string().min(1).max(1000).optional();
const point = z.array(z.number()).length(2) as unknown as z.ZodType<[number, number]>;
const TIME = ['frames', 'seconds'] as const;
const CONDITION = [
  'object',
  'property',
  'target',
  'log',
  'exists',
  'equals',
  'within',
  'min',
  'max',
  'change',
] as const;

const FIELDS: Record<TestStep['op'], readonly (keyof TestStep)[]> = {
  key: ['key', 'action', ...TIME],
  mouse: ['button', 'at', 'delta', 'scroll', 'action', ...TIME],
  gamepad: ['button', 'value', 'action', ...TIME],
  click: ['target'],
  drag: ['target', 'to', ...TIME],
  type: ['target', 'text', 'submit'],
  listUi: [],
  wait: [...TIME, ...CONDITION],
  expect: CONDITION,
  set: ['object', 'property', 'value'],
  scene: ['scene'],
  screenshot: [],
};

const Step: z.ZodType<TestStep> = z.strictObject({
  op: z.enum(Object.keys(FIELDS) as TestStep['op'][]),
  key: text,
  button: text,
  action: z.enum(['press', 'down', 'up']).optional(),
  at: point.optional(),
  delta: point.optional(),
  scroll: z.number().optional(),
  target: text,
  to: z.string().min(1).or(point).optional(),
  text: z.string().max(1000).optional(),
  submit: z.boolean().optional(),
  frames: z.int().positive().optional(),
  seconds: z.number().positive().optional(),
  object: text,
  property: text,
  log: text,
  exists: z.boolean().optional(),
  equals: z.unknown().optional(),
  within: z.number().nonnegative().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  change: z.boolean().optional(),
  value: z.unknown().optional(),
  scene: text,
});

export const TEST_FIELDS = {
  label: z.string().min(1).max(200),
  steps: z.array(Step).min(1).max(LIMITS.steps),
  watch: z
    .array(z.strictObject({ object: z.string().min(1), property: z.string().min(1) }))
    .max(LIMITS.watches),
  fps: z.int().min(10).max(240),
};

/** Throws, in words for the model, with the step that is wrong. */
export function argsFor({ steps, watch, fps }: Playtest, profile: boolean): PlaytestArgs {
  const lowered = steps.map((step, index) => {
    try {
      return lower(step, fps);
    } catch (cause) {
      throw new Error(`Step ${index + 1} (${step.op}): ${errorText(cause)}`, { cause });
    }
  });
  const frames = lowered.reduce((sum, step) => sum + ('frames' in step ? step.frames : 0), 0);
  if (frames > LIMITS.frames)
    throw new Error(`The steps could take ${frames} frames, and a run may have ${LIMITS.frames}.`);
  if (steps.filter(({ op }) => op === 'screenshot').length > LIMITS.screenshots)
    throw new Error(`A run may have ${LIMITS.screenshots} screenshots.`);
  return { steps: lowered, watch, fps, maxFrames: frames + SLACK_FRAMES * steps.length, profile };
}

function needed<Name extends keyof TestStep>(
  step: TestStep,
  name: Name,
): Exclude<TestStep[Name], undefined> {
  if (step[name] === undefined) throw new Error(`It needs "${name}".`);
  return step[name] as Exclude<TestStep[Name], undefined>;
}

function lower(step: TestStep, fps: number): EditorStep {
  const { op, seconds } = step;
  const given = (Object.keys(step) as (keyof TestStep)[]).filter((name) => name !== 'op');
  const stray = given.find((name) => !FIELDS[op].includes(name));
  if (stray)
    throw new Error(`It takes no "${stray}". It takes: ${FIELDS[op].join(', ') || 'nothing'}.`);
  if (seconds !== undefined && step.frames !== undefined)
    throw new Error('Give "frames" or "seconds", not both.');
  const frames = seconds === undefined ? step.frames : Math.max(1, Math.round(seconds * fps));
  switch (op) {
    case 'key':
      return pressing(step, keysOf(needed(step, 'key')), frames);
    case 'mouse':
      return pressing(step, mouseControls(step), frames);
    case 'gamepad':
      return pressing(
        step,
        [gamepadControlOf(needed(step, 'button'), step.value, step.action === 'up')],
        frames,
      );
    case 'click':
      return { op, target: needed(step, 'target') };
    case 'drag':
      return {
        op,
        target: needed(step, 'target'),
        to: onScreen(needed(step, 'to')),
        frames: frames ?? DRAG_FRAMES,
      };
    case 'type':
      return {
        op,
        target: needed(step, 'target'),
        text: needed(step, 'text'),
        submit: step.submit,
      };
    case 'wait':
      if (CONDITION.some((name) => given.includes(name)))
        return { op: 'until', frames: frames ?? WAIT_SECONDS * fps, ...conditionOf(step) };
      if (frames === undefined) throw new Error('It needs "frames", "seconds" or a condition.');
      return { op, frames };
    case 'expect':
      return { op, ...conditionOf(step) };
    case 'set':
      return {
        op,
        object: needed(step, 'object'),
        property: needed(step, 'property'),
        value: needed(step, 'value'),
      };
    case 'scene':
      return { op, scene: needed(step, 'scene') };
    default:
      return { op };
  }
}

function onScreen<Place extends string | [number, number]>(place: Place): Place {
  if (typeof place === 'string' || place.every((part) => part >= 0 && part <= 1)) return place;
  throw new Error('A position is [x, y], each from 0 to 1, from the top left of the Game view.');
}

function mouseControls({ at, delta, scroll, button }: TestStep): InputControl[] {
  const moving = (name: string, [x, y]: [number, number]): InputControl => ({
    device: 'mouse',
    name,
    x,
    y,
  });
  const controls = [
    ...(at ? [moving('position', onScreen(at))] : []),
    ...(button ? [mouseButtonOf(button)] : []),
    ...(delta?.some(Boolean) ? [moving('delta', delta)] : []),
    ...(scroll ? [moving('scroll', [0, scroll])] : []),
  ];
  if (delta && scroll) throw new Error('Give "delta" and "scroll" in a step each.');
  if (controls.length === 0) throw new Error('It needs "at", "button", "delta" or "scroll".');
  return controls;
}

function pressing(
  { action = 'press', button, key }: TestStep,
  controls: InputControl[],
  frames?: number,
): EditorStep {
  const lets = (control: InputControl): InputControl =>
    action === 'up' && !['position', 'delta', 'scroll'].includes(control.name)
      ? { ...control, x: 0, y: 0 }
      : control;
  const presses = action === 'press' && (button ?? key) !== undefined;
  return {
    op: 'input',
    controls: controls.map(lets),
    frames: frames ?? (presses ? PRESS_FRAMES : 1),
    release: presses,
  };
}

function conditionOf({ object, property, target, log, exists, ...rest }: TestStep) {
  const { equals, within, min, max, change } = rest;
  if ([object, target, log].filter((subject) => subject !== undefined).length !== 1)
    throw new Error('It needs one of "object", "target" and "log".');
  const compares = change === true || [equals, min, max].some((limit) => limit !== undefined);
  if (property === undefined) {
    if (compares) throw new Error('A comparison needs "object" and "property".');
    return { object, target, log, exists };
  }
  if (object === undefined || exists !== undefined || !compares)
    throw new Error('A "property" needs "object", and "equals", "min", "max" or "change".');
  if ((min ?? -Infinity) > (max ?? Infinity))
    throw new Error('"min" is above "max", so it could never hold.');
  return { object, property, equals, within, min, max, change };
}
