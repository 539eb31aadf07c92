import { applyEdits, modify } from 'jsonc-parser';
import type { Settings } from '../../../bridge/view.ts';
import { parseHandWritten } from '../../base/hand-written-json.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { NewerDataError, refuseNewer } from '../../base/newer-data.ts';
import { errorText, isObject, type JsonObject } from '../../base/parse-json.ts';
import { readFile, textIn } from '../../base/read-file.ts';
import {
  CAUTIOUS_SETTINGS,
  SETTINGS_VERSION,
  settingsFrom,
  withChange,
  type LoadedSettings,
} from './settings.ts';

const EDITING = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

async function readSettings(host: HostAccess): Promise<{ text: string; stored: JsonObject }> {
  const text = textIn(await readFile(host, host.info.settingsFile)).trim() || '{}';
  const stored = parseHandWritten(text);
  if (!isObject(stored)) throw new Error('Not a JSON object');
  refuseNewer(stored.version, SETTINGS_VERSION);
  return { text, stored };
}

export async function loadSettings(host: HostAccess): Promise<LoadedSettings> {
  try {
    return settingsFrom((await readSettings(host)).stored);
  } catch (error) {
    const isNewer = error instanceof NewerDataError;
    return { settings: CAUTIOUS_SETTINGS, settingsError: errorText(error), isNewer };
  }
}

/** Rejects rather than replace a file that it cannot read. The user's comments stay. */
export async function saveSettings(
  host: HostAccess,
  change: Partial<Settings>,
): Promise<LoadedSettings> {
  const { text: before, stored } = await readSettings(host);
  const changed = withChange(stored, change);
  const edited = Object.keys({ ...changed, ...stored })
    .filter((key) => stored[key] !== changed[key])
    .reduce((text, key) => applyEdits(text, modify(text, [key], changed[key], EDITING)), before);
  // If a key appears twice, an edit changes the first but the parser reads the last.
  const tookHold =
    JSON.stringify(settingsFrom(parseHandWritten(edited) as JsonObject)) ===
    JSON.stringify(settingsFrom(changed));
  const text = tookHold ? edited : JSON.stringify(changed, null, 2);
  await host.request('writeSettings', { text: `${text}\n` });
  return settingsFrom(changed);
}
