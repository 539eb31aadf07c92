import type { Settings } from '../../../bridge/view.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { NewerDataError, refuseNewer } from '../../base/newer-data.ts';
import { errorText, type JsonObject } from '../../base/parse-json.ts';
import { objectIn, readFile } from '../../base/read-file.ts';
import {
  CAUTIOUS_SETTINGS,
  SETTINGS_VERSION,
  settingsFrom,
  withChange,
  type LoadedSettings,
} from './settings.ts';

async function readSettings(host: HostAccess): Promise<JsonObject> {
  const stored = objectIn(await readFile(host, host.info.settingsFile));
  refuseNewer(stored.version, SETTINGS_VERSION);
  return stored;
}

export async function loadSettings(host: HostAccess): Promise<LoadedSettings> {
  try {
    return settingsFrom(await readSettings(host));
  } catch (error) {
    const isNewer = error instanceof NewerDataError;
    return { settings: CAUTIOUS_SETTINGS, settingsError: errorText(error), isNewer };
  }
}

/** Rejects rather than replace a file that it cannot read. */
export async function saveSettings(
  host: HostAccess,
  change: Partial<Settings>,
): Promise<LoadedSettings> {
  const stored = withChange(await readSettings(host), change);
  await host.request('writeSettings', { text: `${JSON.stringify(stored, null, 2)}\n` });
  return settingsFrom(stored);
}
