// When each of a `Run`'s files was written, and the host's list of them.
import { changedByCommands } from '../../../src/workers/features/receipts/command-files.ts';

export class FileTimes {
  /** By path. */
  written = {};
  base = null;

  list({ base }, now) {
    this.base = { name: base, at: now, written: { ...this.written } };
    return null;
  }

  scan(request) {
    const base = this.base?.name === request.base ? this.base : null;
    const changes = Object.entries(this.written)
      .filter(([path, at]) => at >= request.firstAt || (base && base.written[path] !== at))
      .map(([path, at]) => ({ path, modifiedAt: at, isNew: true, folderAt: at }));
    const found = changedByCommands({ changes, baseAt: base?.at ?? null, more: false }, request);
    return { ...found, run: Math.max(...request.spans.map(({ run }) => run)), upTo: 0 };
  }
}
