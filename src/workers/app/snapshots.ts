import { z } from 'zod';
import type { JournalEvent } from '../../bridge/journal-events.ts';
import { stateFile } from '../base/blobs.ts';
import { encodeText } from '../base/bytes.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { NewerDataError, refuseNewer } from '../base/newer-data.ts';
import { errorText, parseObjectFile, type JsonObject } from '../base/parse-json.ts';
import { addNote, addRow } from '../core/chat/rows.ts';
import { CHAT, chatOf } from '../core/chat/state.ts';
import { listEveryChat } from '../core/chat/switching.ts';
import { suspectGaps } from '../core/rebuild/feature.ts';
import { awakeChats, inChat, type Scope, type Wiring } from '../core/scope.ts';
import { toolsOf } from '../core/tools/state.ts';
import { SNAPSHOT_VERSION, Snapshot, fromSnapshot, toSnapshot } from '../kernel/snapshot-format.ts';
import type { State } from '../kernel/state.ts';
import { FIRST_RELEASE } from './first-release/events.ts';
import { snapshotFromFirstRelease } from './first-release/snapshot.ts';
import { initialState, scopeOver } from './wiring.ts';

/** This is measured in characters of the journal. */
export const MIN_JOURNAL_SIZE = 500_000;
const ENVELOPE_SIZE = 80;
/** A larger snapshot takes long enough to delay the next message, so not every turn's end gets one. */
export const CHEAP_SNAPSHOT_SIZE = 2_000_000;

const WithSession = z.object({ kept: z.object({ sessionId: z.string() }) });

export const snapshotText = ({ state, features }: Scope): string =>
  JSON.stringify(toSnapshot(state, features.layout));

/** Opens the snapshot, and has the journal cut at a new one when the state asks or the journal has grown. */
export class Snapshots {
  /** A newer release wrote the snapshot. */
  isNewer = false;
  /** A snapshot that cannot be opened is replaced only once a copy of it has been kept. */
  private unusable: { keptAs: string; text: string } | null = null;
  private takenAt = 0;
  private journalSize = 0;
  /** Never less than the last snapshot, so that the cost per event stays flat as the state grows. */
  private threshold = MIN_JOURNAL_SIZE;

  constructor(
    private readonly host: HostAccess,
    private readonly wiring: Wiring,
  ) {}

  open(snapshot: { seq: number; state: string } | null): State {
    if (!snapshot) return initialState(this.wiring);
    this.takenAt = snapshot.seq;
    this.threshold = Math.max(MIN_JOURNAL_SIZE, snapshot.state.length);
    try {
      return this.read(parseObjectFile(snapshot.state));
    } catch (error) {
      this.isNewer = error instanceof NewerDataError;
      const state = { ...initialState(this.wiring), seq: snapshot.seq, build: FIRST_RELEASE };
      if (this.isNewer) return this.withNote(state, errorText(error));
      const name = `snapshot.json.damaged-${snapshot.seq}-${snapshot.state.length}`;
      const keptAs = stateFile({ info: this.wiring.host }, name);
      this.unusable = { keptAs, text: snapshot.state };
      const scope = scopeOver(state, this.wiring);
      addNote(scope, 'journalDamaged', keptAs);
      suspectGaps(scope);
      return state;
    }
  }

  count(event: JournalEvent): void {
    const payload = 'line' in event ? event.line : 'body' in event ? event.body : '';
    this.journalSize += ENVELOPE_SIZE + payload.length;
  }

  saveIfDue(scope: Scope): void {
    if (this.isNewer || !this.isDue(scope)) return;
    const { seq } = scope.state;
    const text = snapshotText(scope);
    this.takenAt = seq;
    this.journalSize = 0;
    this.threshold = Math.max(MIN_JOURNAL_SIZE, text.length);
    // After a failure the journal is still whole, and the next snapshot covers it.
    this.save(seq, text).catch(console.warn);
  }

  private async save(seq: number, state: string): Promise<void> {
    if (this.unusable) {
      const { keptAs: path, text } = this.unusable;
      const changes = [{ path, expect: null, base64: encodeText(text) }];
      const { conflicts } = await this.host.request('changeFiles', { changes });
      if (conflicts.length > 0) throw new Error(`${path} holds something else.`);
      this.unusable = null;
    }
    await this.host.request('snapshot', { seq, state });
  }

  private isDue(scope: Scope): boolean {
    const { journalSize, threshold, takenAt } = this;
    const { ifCheap, always } = scope.state.snapshotAskedAt;
    if (always > takenAt || journalSize >= 2 * threshold) return true;
    if (ifCheap > takenAt && threshold <= CHEAP_SNAPSHOT_SIZE) return true;
    // Another build could not tell what became of a call that is open in the snapshot.
    return (
      journalSize >= threshold &&
      awakeChats(scope).every((chat) => toolsOf(chat).calls.length === 0)
    );
  }

  private read(stored: JsonObject): State {
    refuseNewer(stored.version, SNAPSHOT_VERSION);
    const isFirst = stored.version === 1;
    const snapshot = isFirst ? snapshotFromFirstRelease(stored) : Snapshot.parse(stored);
    const knowsLiveParts = isFirst || snapshot.build === this.wiring.host.build;
    const state = fromSnapshot(snapshot, this.wiring.features.layout, knowsLiveParts);
    listEveryChat(scopeOver(state, this.wiring));
    const damaged = state.unused
      .slice(snapshot.damaged.length)
      .filter(({ why }) => why === 'damaged');
    if (damaged.length === 0) return state;
    for (const { chat, name, stored } of damaged) {
      if (chat === null || name !== CHAT) continue;
      const scope = inChat(scopeOver(state, this.wiring), chat);
      chatOf(scope).sessionId = WithSession.safeParse(stored).data?.kept.sessionId ?? null;
      suspectGaps(scope, [chat]);
    }
    const names = damaged.map(({ chat, name }) => (chat === null ? name : `${name} of ${chat}`));
    return this.withNote(
      state,
      `could not read ${names.join(', ')}, which it keeps under "damaged"`,
    );
  }

  private withNote(state: State, why: string): State {
    const note = { id: `${state.seq}.snapshot`, detail: `snapshot.json: ${why}` };
    addRow(scopeOver(state, this.wiring), { kind: 'note', code: 'internalError', ...note });
    return state;
  }
}
