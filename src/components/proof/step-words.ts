// A playtest's steps, as people read them.
import { msg, str } from '@lit/localize';
import type { TestStep } from '../../bridge/proof.ts';
import { inspectorName } from '../shared/inspector-name.ts';

const quoted = (text: unknown): string => `“${String(text)}”`;
const json = (value: unknown): string => JSON.stringify(value).replaceAll(',', ', ');

function duration({ frames, seconds }: TestStep): string | null {
  if (seconds !== undefined) return msg(str`${seconds} s`);
  if (frames === undefined) return null;
  return frames === 1 ? msg('1 frame') : msg(str`${frames} frames`);
}

function limits({ equals, within, min, max }: TestStep): string {
  return [
    equals !== undefined && `= ${json(equals)}${within === undefined ? '' : ` ± ${within}`}`,
    min !== undefined && `≥ ${min}`,
    max !== undefined && `≤ ${max}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const valueName = ({
  object,
  property = '',
}: Pick<TestStep, 'object' | 'property'>): string => `${object} › ${inspectorName(property)}`;

export function conditionWords(step: TestStep): string {
  const { object = '', property, target, log, exists = true, change } = step;
  if (log !== undefined)
    return exists ? msg(str`The log has ${quoted(log)}`) : msg(str`The log has no ${quoted(log)}`);
  if (target !== undefined)
    return exists
      ? msg(str`${quoted(target)} is on screen`)
      : msg(str`${quoted(target)} is not on screen`);
  if (property === undefined)
    return exists ? msg(str`${object} is there`) : msg(str`${object} is gone`);
  const [name, wanted] = [valueName(step), limits(step)];
  if (!change) return `${name} ${wanted}`;
  return wanted ? msg(str`${name} changes by ${wanted}`) : msg(str`${name} changes`);
}

function pressWords(step: TestStep, what: string): string {
  if (step.action === 'down') return msg(str`Hold down ${what}`);
  return step.action === 'up' ? msg(str`Release ${what}`) : msg(str`Press ${what}`);
}

function actionWords(step: TestStep): string {
  const { key = '', button, at, delta, scroll, target, to, value } = step;
  switch (step.op) {
    case 'key':
      return pressWords(step, key);
    case 'gamepad':
      return pressWords(
        step,
        `${msg('Gamepad')} ${button}${value === undefined ? '' : ` ${json(value)}`}`,
      );
    case 'mouse': {
      const where = [at, delta].flatMap((point) => (point ? ` ${json(point)}` : [])).join('');
      if (button !== undefined) return pressWords(step, `${msg('Mouse')} ${button}`) + where;
      return scroll === undefined
        ? msg('Move the mouse') + where
        : msg(str`Turn the wheel by ${scroll}`) + where;
    }
    case 'click':
      return msg(str`Click ${quoted(target)}`);
    case 'drag':
      return msg(str`Drag ${quoted(target)} to ${typeof to === 'string' ? quoted(to) : json(to)}`);
    case 'type':
      return msg(str`Type ${quoted(step.text)} into ${quoted(target)}`);
    case 'listUi':
      return msg('List what can be clicked');
    case 'wait':
      return (step.object ?? target ?? step.log)
        ? msg(str`Wait until: ${conditionWords(step)}`)
        : msg('Wait');
    case 'expect':
      return msg(str`Check: ${conditionWords(step)}`);
    case 'set':
      return msg(str`Set ${valueName(step)} to ${json(value)}`);
    case 'scene':
      return msg(str`Load the scene ${step.scene}`);
    case 'screenshot':
      return msg('Take a screenshot');
  }
}

export function stepWords(step: TestStep): string {
  const time = duration(step);
  return time === null ? actionWords(step) : `${actionWords(step)} (${time})`;
}
