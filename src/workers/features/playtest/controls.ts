// The names of keys and buttons, as people write them and as each of Unity's two kinds of input has them.
import type { InputControl } from '../../../bridge/playtest.ts';

type Key = [inputSystem: string, keyCode: string, ...alsoCalled: string[]];

const capital = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/(?<=.)[\s_]|[\s_](?=.)/g, '')
    .toLowerCase();
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

const SPELLED_ALIKE =
  'tab backspace insert delete home end pageUp pageDown capsLock pause rightShift rightAlt ' +
  'a b c d e f g h i j k l m n o p q r s t u v w x y z';

const KEYS: Key[] = [
  ...SPELLED_ALIKE.split(' ').map((name): Key => [name, capital(name)]),
  ...range(0, 9).map((digit): Key => [`${digit}`, `Alpha${digit}`, `digit${digit}`]),
  ...range(0, 9).map((digit): Key => [`numpad${digit}`, `Keypad${digit}`]),
  ...range(1, 12).map((number): Key => [`f${number}`, `F${number}`]),
  ...['up', 'down', 'left', 'right'].map((way): Key => [
    `${way}Arrow`,
    `${capital(way)}Arrow`,
    way,
    `arrow${way}`,
  ]),
  ...['Enter', 'Plus', 'Minus', 'Multiply', 'Divide', 'Period'].map((name): Key => [
    `numpad${name}`,
    `Keypad${name}`,
  ]),
  ['space', 'Space', ' ', 'spacebar'],
  ['enter', 'Return'],
  ['escape', 'Escape', 'esc'],
  ['leftShift', 'LeftShift', 'shift'],
  ['leftCtrl', 'LeftControl', 'ctrl', 'control'],
  ['rightCtrl', 'RightControl'],
  ['leftAlt', 'LeftAlt', 'alt'],
  ['backquote', 'BackQuote', '`'],
  ['quote', 'Quote', "'"],
  ['semicolon', 'Semicolon', ';'],
  ['comma', 'Comma', ','],
  ['period', 'Period', '.'],
  ['slash', 'Slash', '/'],
  ['backslash', 'Backslash', '\\'],
  ['leftBracket', 'LeftBracket', '['],
  ['rightBracket', 'RightBracket', ']'],
  ['minus', 'Minus', '-'],
  ['equals', 'Equals', '='],
];

const MOUSE_BUTTONS = ['left', 'right', 'middle'].map((name) => [`${name}Button`, name]);
const STICKS = ['leftStick', 'rightStick'];
const GAMEPAD = [
  ['buttonSouth', 'south', 'a', 'cross'],
  ['buttonEast', 'east', 'b', 'circle'],
  ['buttonWest', 'west', 'x', 'square'],
  ['buttonNorth', 'north', 'y', 'triangle'],
  ...['up', 'down', 'left', 'right'].map((way) => [`dpad/${way}`, `dpad${way}`]),
  ...[...STICKS, 'leftStickPress', 'rightStickPress', 'leftShoulder', 'rightShoulder'].map(
    (name) => [name],
  ),
  ...['leftTrigger', 'rightTrigger', 'start', 'select'].map((name) => [name]),
];

function named<Names extends string[]>(all: Names[], name: string, what: string): Names {
  const found = all.find((names) => names.some((one) => plain(one) === plain(name)));
  if (found) return found;
  const offered = all
    .map(([first]) => first)
    .filter((one = '') => !/^(.|f\d+|numpad.*)$/.test(one));
  const others = what === 'key' ? 'letters, digits, F1 to F12, numpad0 and the like, ' : '';
  throw new Error(
    `There is no ${what} ${JSON.stringify(name)}. There are ${others}${offered.join(', ')}.`,
  );
}

/** `chord` may be several keys, such as `Shift+W`. */
export const keysOf = (chord: string): InputControl[] =>
  chord.split(/[+＋]/).map((part) => {
    const [name, code] = named(KEYS, part.trim() || part, 'key');
    return { device: 'keyboard', name, code, x: 1 };
  });

export function mouseButtonOf(button: string): InputControl {
  const [name = ''] = named(MOUSE_BUTTONS, button, 'mouse button');
  return { device: 'mouse', name, x: 1 };
}

/** With `isRelease`, a stick needs no direction. */
export function gamepadControlOf(button: string, value: unknown, isRelease: boolean): InputControl {
  const [name = ''] = named(GAMEPAD, button, 'gamepad control');
  const isStick = STICKS.includes(name);
  const parts = [value ?? (isStick && isRelease ? [0, 0] : 1)].flat();
  const fits = (part: unknown): part is number =>
    typeof part === 'number' && part <= 1 && part >= (isStick ? -1 : 0);
  if (parts.length !== (isStick ? 2 : 1) || !parts.every(fits))
    throw new Error(
      `${name} takes a "value" ${isStick ? 'of [x, y], each from -1 to 1' : 'from 0 to 1'}.`,
    );
  const [x = 0, y = 0] = parts;
  return { device: 'gamepad', name, x, y };
}
