import type { HostEffect } from '../../bridge/page-messages.ts';

/** Slow work that the active page does. It is safe to repeat, and its result enters through the journal. */
export interface PendingJob {
  type: 'job';
  id: string;
  chat: string;
  feature: string;
  kind: string;
  /** What it is about, such as a tool call. Its result names this too. */
  subject: string;
  input: unknown;
}

export type Effect = HostEffect | PendingJob;

/** By the name of the feature that owns each. */
export type Slices = Record<string, object>;

/** A stored slice that this build does not use. Every later snapshot has it as it was. */
export interface UnusedSlice {
  /** Null for a slice of the project. */
  chat: string | null;
  name: string;
  why: 'unknown' | 'damaged';
  stored: unknown;
}

/** The fold of the journal. It is plain JSON. */
export interface State {
  /** The build of the host that wrote the last event. */
  build: string | null;
  /** The last event's number and time; the only clock that the reducer has. */
  seq: number;
  now: number;
  /** Effects that no event has settled yet. Whichever page is active carries them out. */
  outbox: Effect[];
  /**
   * The numbers of the last events that asked for a snapshot: one to take only if it is cheap, and one to take anyway.
   */
  snapshotAskedAt: { ifCheap: number; always: number };
  project: Slices;
  chats: Record<string, Slices>;
  unused: UnusedSlice[];
}

/** The state while one event is applied to it. */
export interface Step {
  state: State;
  /** By kind: how many ids this event has used. */
  idCounts: Map<string, number>;
}

export function askForSnapshot({ state }: Step, when: keyof State['snapshotAskedAt']): void {
  state.snapshotAskedAt[when] = state.seq;
}
