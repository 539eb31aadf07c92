import { Signal } from '@lit-labs/signals';
import type { HostHealth } from '../bridge/host-messages.ts';
import {
  FIRST_CONVERSATION_ID,
  type Connection,
  type NewErrors,
  type Row,
  type Summary,
  type ViewUpdate,
} from '../bridge/view.ts';

/** One row for as long as it exists. Reading its `id` or `kind` does not subscribe to it. */
export class RowSignal extends Signal.State<Row> {
  readonly id: string;
  readonly kind: Row['kind'];

  constructor(row: Row) {
    super(row);
    this.id = row.id;
    this.kind = row.kind;
  }
}

/** What the Worker last showed, as signals. */
export class ViewState {
  readonly connection = new Signal.State<Connection>({ state: 'connecting' });
  readonly health = new Signal.State<HostHealth>({ browser: null, journalError: null });
  /** Null until the page has had the lease. */
  readonly summary = new Signal.State<Summary | null>(null);
  readonly conversationId = new Signal.State(FIRST_CONVERSATION_ID);
  readonly newErrors = new Signal.State<NewErrors | null>(null);
  readonly newerData = new Signal.State(false);
  /** The list changes only as rows come and go, so a streamed delta wakes one row and nothing else. */
  readonly rows = new Signal.State<readonly RowSignal[]>([]);

  readonly active = new Signal.Computed(() => this.connection.get().state === 'active');
  /** A turn is under way, so there is something to stop. */
  readonly busy = new Signal.Computed(() => {
    const activity = this.summary.get()?.activity ?? 'off';
    return this.active.get() && !['off', 'starting', 'idle'].includes(activity);
  });

  apply({ connection, health, summary, newErrors, newerData, rows }: ViewUpdate): void {
    if (connection) this.connection.set(connection);
    if (health) this.health.set(health);
    if (summary) {
      this.summary.set(summary);
      this.conversationId.set(summary.conversationId);
    }
    if (newErrors !== undefined) this.newErrors.set(newErrors);
    if (newerData !== undefined) this.newerData.set(newerData);
    if (rows) this.applyRows(rows);
  }

  /** Shows what the last page left, until the Worker says otherwise. */
  showCached(conversationId: string, rows: Row[]): void {
    this.conversationId.set(conversationId);
    this.rows.set(rows.map((row) => new RowSignal(row)));
  }

  private applyRows({ length, changed }: NonNullable<ViewUpdate['rows']>) {
    const before = this.rows.get();
    let after = length === before.length ? null : before.slice(0, length);
    for (const [index, row] of changed) {
      const signal = before[index];
      if (signal?.id === row.id && signal.kind === row.kind) signal.set(row);
      else (after ??= [...before])[index] = new RowSignal(row);
    }
    if (after) this.rows.set(after);
  }
}
