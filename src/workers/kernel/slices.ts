import { z } from 'zod';
import type { Slices, State } from './state.ts';

/** A feature's own part of the state. Its value has the fields of both `kept` and `live`. */
export interface Slice<Kept extends object = object, Live extends object = object> {
  /** Outlives releases. Each field has a default, so adding one needs no migration. */
  kept: z.ZodType<Kept>;
  /** Each takes `kept` from one version to the next. The slice's version is their count. */
  migrations: ((old: unknown) => unknown)[];
  /** Work in flight. It is reset when the build changes, so its shape may change freely. */
  live(): Live;
}

export type ValueOf<Of> = Of extends Slice<infer Kept, infer Live> ? Kept & Live : never;

/** By the name of the feature that owns each. */
export interface Layout {
  project: Record<string, Slice>;
  chat: Record<string, Slice>;
}

export const defineSlice = <Kept extends object = object, Live extends object = object>(
  slice: Partial<Slice<Kept, Live>>,
): Slice<Kept, Live> =>
  ({ kept: z.object({}), migrations: [], live: () => ({}), ...slice }) as Slice<Kept, Live>;

export const newSlices = (slices: Record<string, Slice>): Slices =>
  Object.fromEntries(
    Object.entries(slices).map(([name, slice]) => [
      name,
      { ...slice.kept.parse({}), ...slice.live() },
    ]),
  );

export const emptyState = (layout: Layout): State => ({
  build: null,
  seq: 0,
  now: 0,
  outbox: [],
  snapshotAskedAt: { ifCheap: 0, always: 0 },
  project: newSlices(layout.project),
  chats: {},
  unused: [],
});

export function resetLiveParts(state: State, layout: Layout): void {
  const reset = (values: Slices, slices: Record<string, Slice>): void => {
    for (const [name, value] of Object.entries(values)) Object.assign(value, slices[name]?.live());
  };
  reset(state.project, layout.project);
  for (const chat of Object.values(state.chats)) reset(chat, layout.chat);
}
