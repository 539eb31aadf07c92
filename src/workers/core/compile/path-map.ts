import type { HostInfo } from '../../../bridge/host-messages.ts';
import { comparable } from '../../base/paths.ts';

/** A map by project path. Spellings that the host's system treats as the same path share one entry. */
export class PathMap<Value> {
  private readonly map = new Map<string, Value>();

  constructor(
    private readonly info: HostInfo,
    entries: [string, Value][],
  ) {
    for (const [path, value] of entries) this.put(path, value);
  }

  get(path: string): Value | undefined {
    return this.map.get(comparable(path, this.info));
  }

  /** Null removes it. */
  put(path: string, value: Value | null): void {
    if (value === null) this.map.delete(comparable(path, this.info));
    else this.map.set(comparable(path, this.info), value);
  }

  values(): Value[] {
    return [...this.map.values()];
  }
}
