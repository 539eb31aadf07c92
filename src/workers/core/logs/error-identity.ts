// What makes two errors the same. Every null reference has one message, so the place counts too.
import type { LogRow } from '../../../bridge/logs.ts';

type Line = Pick<LogRow, 'type' | 'message' | 'stack'>;

export interface Place {
  /** Such as `Player.Update`. */
  method: string;
  /** Null for code without symbols. */
  file: string | null;
  line: number;
}

/** `Player.Update () (at Assets/Player.cs:12)`. A logged line's frames have a colon before the method. */
const FRAME = /^\s*(?:at )?(.+?) ?\(.*?\)(?: \(at (.+):(\d+)\))?\s*$/;
const LOGGING =
  /^UnityEngine\.(Debug|Logger|DebugLogHandler|StackTraceUtility|Assertions\.Assert)\./;

export const isError = ({ type }: Pick<LogRow, 'type'>): boolean =>
  type !== 'log' && type !== 'warning';

function frameOf(text: string): Place[] {
  const [, method, file = '<', line = '0'] = FRAME.exec(text) ?? [];
  if (method === undefined) return [];
  const path = file.replaceAll('\\', '/').replace(/^\.\//, '');
  return [
    {
      method: method.replace(':', '.'),
      file: path.startsWith('<') ? null : path,
      line: Number(line),
    },
  ];
}

/** The innermost frame of the project's own code, or else the innermost that is not Unity's logging. */
export function placeIn(stack: string): Place | null {
  const frames = stack
    .split(/\r?\n/)
    .flatMap(frameOf)
    .filter(({ method }) => !LOGGING.test(method));
  const inFolder = (folder: string) => frames.find(({ file }) => file?.startsWith(folder));
  return inFolder('Assets/') ?? inFolder('Packages/') ?? frames[0] ?? null;
}

export const describePlace = ({ method, file, line }: Place): string =>
  file === null ? method : `${method} (${file}:${line})`;

/** Lines that are no errors go by their message alone. */
export function identityOf(line: Line): string {
  const place = isError(line) ? placeIn(line.stack) : null;
  return JSON.stringify([line.type, line.message, place && describePlace(place)]);
}

export const isSameLine = (one: Line, other: Line): boolean =>
  one.type === other.type &&
  one.message === other.message &&
  (one.stack === other.stack || identityOf(one) === identityOf(other));

/** For comparing runs. An edit moves lines, and a message may hold a position or a count, so neither counts. */
export const lastingIdentityOf = ({ message, stack }: Line): string =>
  JSON.stringify([
    message.replace(/-?\d+(\.\d+)?(E[-+]?\d+)?/g, '0'),
    placeIn(stack)?.method ?? null,
  ]);
