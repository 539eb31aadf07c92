// Reads what another project folder's host has stored. It changes none of it, and that host may be running.
import { z } from 'zod';
import { JournalEvent } from '../../bridge/journal-events.ts';
import { stateFile } from '../base/blobs.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { NewerDataError, refuseNewer } from '../base/newer-data.ts';
import { parseKnown } from '../base/parse-json.ts';
import { readLines } from '../base/read-file.ts';
import type { State } from '../kernel/state.ts';
import { reduce } from './reduce.ts';
import { Snapshots } from './snapshots.ts';
import { wire } from './wiring.ts';

/** As in the host's `StoredFormats`. */
const VERSIONS = { journal: 2, snapshot: 1 };
const Versioned = z.object({ version: z.int() });
const StoredSnapshot = z.object({ seq: z.int(), state: z.string() });

export async function stateOf(other: HostAccess): Promise<State> {
  // The journal is read first, since events move from there to the snapshot.
  const [heading = '', ...lines] = await readLines(other, stateFile(other, 'journal.jsonl'));
  const [snapshot = ''] = await readLines(other, stateFile(other, 'snapshot.json'));
  refuseNewer(parseKnown(Versioned, heading)?.version, VERSIONS.journal);
  refuseNewer(parseKnown(Versioned, snapshot)?.version, VERSIONS.snapshot);
  const build = 'none of its own';
  const wiring = wire({ ...other.info, build });
  const snapshots = new Snapshots(other, wiring);
  let state = snapshots.open(parseKnown(StoredSnapshot, snapshot) ?? null);
  if (snapshots.isNewer) throw new NewerDataError('snapshot.json');
  for (const event of lines.flatMap((line) => parseKnown(JournalEvent, line) ?? []))
    if (event.seq === state.seq + 1) state = reduce(state, event, wiring);
  return reduce(state, { type: 'hostStarted', seq: state.seq + 1, at: state.now, build }, wiring);
}
