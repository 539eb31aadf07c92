import { Signal } from '@lit-labs/signals';
import type { WorkerCommands } from '../bridge/worker-link.ts';
import { errorText } from './error-text.ts';
import type { ViewState } from './view-state.ts';

export const NAMES_PER_QUERY = 200;

/** Which names in the conversation are project files. Those of one render are asked together. */
export class FileLinks {
  /** Why the last file or object could not be shown in Unity. */
  readonly failure = new Signal.State<string | null>(null);

  private readonly paths = new Map<string, Signal.State<string | null>>();
  private readonly asked = new Set<string>();
  private readonly waiting: string[] = [];
  /** Rises when a name that was no file may have become one. */
  private readonly round = new Signal.State(0);
  private reachable = false;
  private busy = false;

  constructor(
    private readonly view: ViewState,
    private readonly worker: WorkerCommands,
  ) {}

  /** Null until it is known to be a file. */
  pathOf(name: string): string | null {
    const path = this.signal(name).get();
    if (path !== null) return path;
    this.round.get();
    if (this.reachable && !this.asked.has(name)) {
      this.asked.add(name);
      if (this.waiting.push(name) === 1) setTimeout(() => this.askWaiting());
    }
    return null;
  }

  async open(name: string, line: number | null): Promise<void> {
    const path = this.signal(name).get();
    if (path === null) return;
    this.failure.set(null);
    try {
      await this.worker.query('reveal', { path, line });
    } catch (error) {
      this.failure.set(`${path}: ${errorText(error)}`);
      // It may have moved, or gone.
      this.asked.delete(name);
      this.signal(name).set(null);
    }
  }

  /** `ifGone` is what to tell the user if nothing has that address. */
  async ping(address: string, number: number, ifGone: string): Promise<void> {
    this.failure.set(null);
    try {
      if (!(await this.worker.query('pingObject', { address, number }))) this.failure.set(ifGone);
    } catch (error) {
      this.failure.set(`${address}: ${errorText(error)}`);
    }
  }

  /** Looks up the names that were not files again, when Unity reconnects and when a turn ends. */
  followView(): void {
    const { active, busy, summary } = this.view;
    const reachable = active.get() && summary.get()?.editor.link === 'connected';
    const askAgain = reachable && (!this.reachable || (this.busy && !busy.get()));
    this.reachable = reachable;
    this.busy = busy.get();
    if (!askAgain) return;
    this.asked.clear();
    this.round.set(this.round.get() + 1);
  }

  private askWaiting() {
    while (this.waiting.length) {
      const names = this.waiting.splice(0, NAMES_PER_QUERY);
      this.worker.query('locate', { names }).then(
        (paths) => names.forEach((name, index) => this.signal(name).set(paths[index] ?? null)),
        // They stay plain text until the next round.
        () => undefined,
      );
    }
  }

  private signal(name: string) {
    let signal = this.paths.get(name);
    if (!signal) this.paths.set(name, (signal = new Signal.State<string | null>(null)));
    return signal;
  }
}
