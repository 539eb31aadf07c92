// A playtest and its result, as people see them.
import type { PlaytestOutcome, Profile, WatchedValue } from './playtest.ts';

type Point = [number, number];

/** As the model or a saved file gives it. features/playtest/steps.ts says which fields go with which `op`. */
export interface TestStep {
  op:
    | 'key'
    | 'mouse'
    | 'gamepad'
    | 'click'
    | 'drag'
    | 'type'
    | 'listUi'
    | 'wait'
    | 'expect'
    | 'set'
    | 'scene'
    | 'screenshot';
  key?: string | undefined;
  button?: string | undefined;
  action?: 'press' | 'down' | 'up' | undefined;
  at?: Point | undefined;
  delta?: Point | undefined;
  scroll?: number | undefined;
  target?: string | undefined;
  to?: string | Point | undefined;
  text?: string | undefined;
  submit?: boolean | undefined;
  frames?: number | undefined;
  seconds?: number | undefined;
  object?: string | undefined;
  property?: string | undefined;
  log?: string | undefined;
  exists?: boolean | undefined;
  equals?: unknown;
  within?: number | undefined;
  min?: number | undefined;
  max?: number | undefined;
  change?: boolean | undefined;
  value?: unknown;
  scene?: string | undefined;
}

export interface Playtest {
  label: string;
  steps: TestStep[];
  watch: { object: string; property: string }[];
  fps: number;
}

export interface WatchSummary extends Omit<WatchedValue, 'samples'> {
  /** Null for a value that is not a number, or was never read. `missing` counts frames. */
  range: { first: number; last: number; min: number; max: number; missing: number } | null;
}

/** What the blob of a run's charts holds for each watch: frames and values, with null for a gap. */
export type Chart = [frame: number, value: number | null][];

export interface Measured extends Omit<PlaytestOutcome, 'samples' | 'shots'> {
  watches: WatchSummary[];
  /** For `readBlob`: a list of `Chart`, in the order of `watches`. */
  charts: string | null;
  /** `blob` is null for a picture that could not be taken. */
  shots: { frame: number; blob: string | null; overlay: boolean }[];
}

/** One run of a playtest or a profile. */
export interface ProofRow {
  kind: 'proof';
  id: string;
  test: Playtest;
  profiles: boolean;
  /** The name of the saved playtest's file, without folder or extension. */
  savedAs: string | null;
  /** Null while the playtest runs, and if it ended with an `error`. */
  result: Measured | null;
  error: string | null;
  /** The earlier capture that its profile is compared with. */
  before: (Profile & { label: string }) | null;
  /** The project has changed since the run began. */
  stale: boolean;
  /** A receipt shows it in full. */
  onReceipt: boolean;
}

/** Allowing it lets Unity play the game. */
export interface PlaytestCard {
  kind: 'playtest';
  test: Playtest;
  profiles: boolean;
  /** The file that it would write. */
  savesTo: string | null;
}
