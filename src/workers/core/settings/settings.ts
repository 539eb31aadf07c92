import { z } from 'zod';
import { MAX_INSTRUCTIONS_LENGTH, type Settings } from '../../../bridge/view.ts';
import type { JsonObject } from '../../base/parse-json.ts';

export const SETTINGS_VERSION = 1;

export const DEFAULT_SETTINGS: Settings = {
  language: 'auto',
  autoApprove: 'readOnly',
  scriptGate: true,
  onReload: 'keep',
  autoContinueInterruptedTurn: false,
  autoContinueAfterCompile: false,
  turnMinutes: 0,
  turnCostUsd: 0,
  alertSound: true,
  alertNotification: true,
  offerPlayValues: true,
  fontSize: 13,
  sendKey: 'enter',
  instructions: '',
  cliPath: '',
  browserPath: '',
};

/** For a file or a value that cannot be read: a mistake in it must never grant more. */
export const CAUTIOUS_SETTINGS: Settings = { ...DEFAULT_SETTINGS, autoApprove: 'ask' };

const SWITCH = [true, false];
const CHOICES: { [Key in keyof Settings]?: Settings[Key][] } = {
  language: ['auto', 'en', 'ja'],
  autoApprove: ['ask', 'readOnly', 'undoable', 'play', 'unity', 'all'],
  scriptGate: SWITCH,
  onReload: ['keep', 'restart'],
  autoContinueInterruptedTurn: SWITCH,
  autoContinueAfterCompile: SWITCH,
  alertSound: SWITCH,
  alertNotification: SWITCH,
  offerPlayValues: SWITCH,
  fontSize: Array.from({ length: 11 }, (_, step) => 10 + step),
  sendKey: ['enter', 'ctrlEnter'],
};

/** A key that an earlier release did not have gets its default. */
export const StoredSettings = z
  .looseObject({})
  .transform((stored): Settings => settingsFrom(stored).settings);

export interface LoadedSettings {
  settings: Settings;
  settingsError: string | null;
  /** A newer release saved the file. It is neither used nor changed. */
  isNewer?: boolean;
}

export const StoredLoadedSettings = z.object({
  settings: StoredSettings,
  settingsError: z.string().nullable(),
  isNewer: z.boolean().optional(),
});

/** NFKC turns the full-width letters and digits of a Japanese IME into plain ones. */
const folded = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
const alike = (a: string, b: string): boolean => folded(a) === folded(b);

const amountIn = (text: string): number | undefined =>
  /^\d{1,6}(\.\d+)?$/.test(folded(text)) ? Number(folded(text)) : undefined;

export function settingsFrom(stored: JsonObject): LoadedSettings {
  const settings = { ...DEFAULT_SETTINGS };
  const errors: string[] = [];
  for (const key of Object.keys(settings) as (keyof Settings)[]) {
    const value = Object.entries(stored).findLast(([name]) => alike(name, key))?.[1];
    if (value === undefined || value === null) continue;
    const choices: (string | boolean | number)[] | undefined = CHOICES[key];
    if (typeof value === 'string' && value.length > MAX_INSTRUCTIONS_LENGTH) {
      errors.push(`${key}: over ${MAX_INSTRUCTIONS_LENGTH} characters`);
      continue;
    }
    const text = typeof value === 'string' ? value : undefined;
    const isAmount = !choices && typeof settings[key] === 'number';
    const valid = isAmount
      ? amountIn(text ?? JSON.stringify(value))
      : choices
        ? choices.find((choice) => alike(String(choice), text ?? JSON.stringify(value)))
        : text;
    Object.assign(settings, { [key]: valid ?? CAUTIOUS_SETTINGS[key] });
    if (valid !== undefined) continue;
    errors.push(
      `${key}: ${JSON.stringify(value)} (${choices?.join(' | ') ?? (isAmount ? 'a number from 0' : 'string')})`,
    );
  }
  const known = [...Object.keys(settings), 'version'];
  for (const name of Object.keys(stored))
    if (!known.some((key) => alike(name, key))) errors.push(`${name}: no such setting`);
  return { settings, settingsError: errors.join('\n') || null };
}

/** Keys that this release does not know stay as they are. */
export function withChange(stored: JsonObject, change: Partial<Settings>): JsonObject {
  const changed = Object.keys(change);
  const kept = Object.entries(stored).filter(([name]) => !changed.some((key) => alike(name, key)));
  return { version: SETTINGS_VERSION, ...Object.fromEntries(kept), ...change };
}
