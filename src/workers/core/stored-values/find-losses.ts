// What a change of scripts would cost of the values in the project. docs/manual/stored-values.md has the rules.
import type { BlindSpot, ValueReport } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { compareCode, type CheckedChanges } from './changes/compare-code.ts';
import { ScriptEdits } from './changes/script-edits.ts';
import { watchChanges } from './changes/watch-changes.ts';
import { tally } from './tally.ts';
import { sight } from './watch-list.ts';

/** Undefined when there is nothing to say. Never rejects. */
export async function findLosses(
  checked: CheckedChanges,
  host: HostAccess,
): Promise<ValueReport | undefined> {
  try {
    const report = await reportOn(checked, host);
    return report.losses.length + report.blindSpots.length > 0 ? report : undefined;
  } catch (error) {
    return { losses: [], blindSpots: [{ code: 'failed', count: 1, detail: errorText(error) }] };
  }
}

async function reportOn(checked: CheckedChanges, host: HostAccess): Promise<ValueReport> {
  const edits = await ScriptEdits.read(checked.changes, host);
  const code = await compareCode(checked, edits, host);
  const notCompared = code.notCompared.map((detail): BlindSpot => ({
    code: 'notCompared',
    count: 1,
    detail,
  }));
  if (code.atRisk.length + edits.displaced.length === 0)
    return { losses: [], blindSpots: notCompared };
  const { sightings, blindSpots } = await sight(
    host,
    await watchChanges(checked, code, edits, host),
  );
  return { losses: await tally(host, sightings), blindSpots: [...notCompared, ...blindSpots] };
}
