// The state as it is stored: slice by slice, each with its version.
import { z } from 'zod';
import { NewerDataError } from '../base/newer-data.ts';
import type { JsonObject } from '../base/parse-json.ts';
import { newSlices, type Layout, type Slice } from './slices.ts';
import type { Effect, Slices, State, UnusedSlice } from './state.ts';

export const SNAPSHOT_VERSION = 2;

const StoredSlice = z.object({
  version: z.int().nonnegative(),
  kept: z.unknown(),
  live: z.looseObject({}).optional(),
});
export type StoredSlice = z.infer<typeof StoredSlice>;

const StoredSlices = z.record(z.string(), z.unknown());

export const Snapshot = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  build: z.string().nullable(),
  seq: z.int(),
  now: z.number(),
  snapshotAskedAt: z.object({ ifCheap: z.int(), always: z.int() }),
  outbox: z.array(z.custom<Effect>()),
  slices: z.object({ project: StoredSlices, chats: z.record(z.string(), StoredSlices) }),
  damaged: z.array(
    z.object({ chat: z.string().nullable(), name: z.string(), stored: z.unknown() }),
  ),
});
export type Snapshot = z.infer<typeof Snapshot>;

export function toSnapshot(state: State, layout: Layout): Snapshot {
  const store = (chat: string | null, values: Slices, slices: Record<string, Slice>) => {
    const stored: Record<string, unknown> = {};
    for (const [name, slice] of Object.entries(slices)) stored[name] = split(values[name], slice);
    for (const unused of state.unused) {
      if (unused.why === 'unknown' && unused.chat === chat) stored[unused.name] = unused.stored;
    }
    return stored;
  };
  const { build, seq, now, snapshotAskedAt, outbox } = state;
  const chats = Object.entries(state.chats).map(
    ([id, values]) => [id, store(id, values, layout.chat)] as const,
  );
  return {
    version: SNAPSHOT_VERSION,
    build,
    seq,
    now,
    snapshotAskedAt,
    outbox,
    slices: {
      project: store(null, state.project, layout.project),
      chats: Object.fromEntries(chats),
    },
    damaged: state.unused
      .filter(({ why }) => why === 'damaged')
      .map(({ chat, name, stored }) => ({ chat, name, stored })),
  };
}

function split(value: object | undefined, slice: Slice): StoredSlice {
  const liveKeys = Object.keys(slice.live());
  const part = (isLive: boolean) =>
    Object.fromEntries(
      Object.entries(value ?? {}).filter(([key]) => liveKeys.includes(key) === isLive),
    );
  return { version: slice.migrations.length, kept: part(false), live: part(true) };
}

/**
 * Work in flight comes back only `withLive`, since another build's may have any shape. A slice that fails
 * starts afresh by itself. One from a newer release throws `NewerDataError`.
 */
export function fromSnapshot(snapshot: Snapshot, layout: Layout, withLive: boolean): State {
  const unused = snapshot.damaged.map((slice): UnusedSlice => ({ ...slice, why: 'damaged' }));
  const open = (chat: string | null, all: JsonObject, slices: Record<string, Slice>): Slices => {
    const values = newSlices(slices);
    for (const [name, stored] of Object.entries(all)) {
      const slice = slices[name];
      const value = slice && openSlice(name, stored, slice, withLive);
      if (value) values[name] = value;
      else unused.push({ chat, name, stored, why: slice ? 'damaged' : 'unknown' });
    }
    return values;
  };
  const { build, seq, now, snapshotAskedAt, outbox, slices } = snapshot;
  const chats = Object.entries(slices.chats).map(
    ([id, all]) => [id, open(id, all, layout.chat)] as const,
  );
  return {
    build,
    seq,
    now,
    outbox: withLive ? outbox : [],
    snapshotAskedAt,
    project: open(null, slices.project, layout.project),
    chats: Object.fromEntries(chats),
    unused,
  };
}

function openSlice(name: string, stored: unknown, slice: Slice, withLive: boolean): object | null {
  try {
    const { version, kept, live } = StoredSlice.parse(stored);
    if (version > slice.migrations.length) throw new NewerDataError(`${name}, version ${version}`);
    const migrated = slice.migrations.slice(version).reduce((old, migrate) => migrate(old), kept);
    return { ...slice.kept.parse(migrated), ...slice.live(), ...(withLive && live) };
  } catch (error) {
    if (error instanceof NewerDataError) throw error;
    return null;
  }
}
