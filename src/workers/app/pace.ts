import type { ViewUpdate } from '../../bridge/view.ts';

type RowChanges = NonNullable<ViewUpdate['rows']>;

const SHORTEST_MS = 100;
const LONGEST_MS = 400;
const CHARACTERS_PER_MS = 400;

/**
 * How long an update may wait for the next. Only Claude's own rows wait. Each paint costs a frame in the
 * docked window, holds up the messages that pass through the page, and costs more for a longer text.
 */
function pauseFor({ rows, ...rest }: ViewUpdate): number {
  const changed = rows?.changed.map(([, row]) => row) ?? [];
  const urgent = changed.some(({ kind }) => kind === 'user' || kind === 'receipt');
  if (urgent || changed.length === 0 || Object.keys(rest).length > 0) return 0;
  const last = changed.at(-1);
  const length = last && 'text' in last ? last.text.length : 0;
  return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, length / CHARACTERS_PER_MS));
}

function joined(earlier: RowChanges, { length, changed }: RowChanges): RowChanges {
  const kept = earlier.changed.filter(([index]) => index < length);
  return { length, changed: [...new Map([...kept, ...changed])] };
}

/** Passes updates on in order, and joins those that come within a pause. */
export class Pacer {
  private held: RowChanges | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (update: ViewUpdate) => void) {}

  push(update: ViewUpdate): void {
    const { held } = this;
    this.held = held && update.rows ? joined(held, update.rows) : (update.rows ?? held);
    const pause = pauseFor(update);
    if (pause === 0) this.flush(update);
    else this.timer ??= setTimeout(() => this.flush({}), pause);
  }

  private flush(update: ViewUpdate): void {
    const rows = this.held;
    clearTimeout(this.timer);
    this.held = this.timer = undefined;
    this.show(rows ? { ...update, rows } : update);
  }
}
