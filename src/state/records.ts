import { Signal } from '@lit-labs/signals';
import { createStore, entries, promisifyRequest, type UseStore } from 'idb-keyval';
import {
  RECORD_FORMATS,
  isFromNewerRelease,
  migrated,
  withVersion,
  type Format,
  type RecordKind,
  type StoredRecord,
} from './stored-formats.ts';

export type RecordKey = RecordKind | `${RecordKind}/${string}`;

/**
 * One project's records in IndexedDB. A failure there costs the restore and nothing else. A record
 * from a newer release is never read, replaced or removed.
 */
export interface Records {
  /** Whether such a record has been met. */
  readonly foundNewer: Signal.State<boolean>;
  /** Every record that this release can read, by key, in its present version. */
  load(): Promise<Map<string, StoredRecord>>;
  /** A record with a `revision` never replaces a higher one, since tabs share a database. */
  save(key: RecordKey, record: object): void;
  remove(key: RecordKey): void;
  /** Resolves once no write is under way. */
  written(): Promise<void>;
}

const kindOf = (key: string) => key.replace(/\/.*/s, '');

const revisionOf = (record: StoredRecord | null) =>
  typeof record?.revision === 'number' ? record.revision : 0;

export function openRecords(
  projectKey: string,
  store: UseStore = createStore(`agent-panel/${projectKey}`, 'records'),
  formats: Record<RecordKind, Format> = RECORD_FORMATS,
): Records {
  const foundNewer = new Signal.State(false);
  const isKnown = (key: string): key is RecordKey => Object.hasOwn(formats, kindOf(key));
  const formatOf = (key: RecordKey) => formats[kindOf(key) as RecordKind];

  function noticeIfNewer(key: RecordKey, stored: unknown): boolean {
    const newer = isFromNewerRelease(formatOf(key), stored);
    if (newer) foundNewer.set(true);
    return newer;
  }

  async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      console.warn('IndexedDB is not working, so this page may not be restored.', error);
      return undefined;
    }
  }

  const writes = new Set<Promise<void>>();
  /** Looks and writes in one transaction, since a tab of a newer release may write at any time. */
  function write(key: RecordKey, change: (table: IDBObjectStore, stored: unknown) => void) {
    const unlessNewer = (table: IDBObjectStore) => {
      const reading = table.get(key);
      reading.onsuccess = () => {
        if (!noticeIfNewer(key, reading.result)) change(table, reading.result);
      };
      return promisifyRequest(table.transaction);
    };
    const done: Promise<void> = attempt(() => store('readwrite', unlessNewer)).then(
      () => void writes.delete(done),
    );
    writes.add(done);
  }

  return {
    foundNewer,
    async load() {
      const readable = new Map<string, StoredRecord>();
      for (const [key, stored] of (await attempt(() => entries<string, unknown>(store))) ?? []) {
        if (!isKnown(key) || noticeIfNewer(key, stored)) continue;
        const record = migrated(formatOf(key), stored);
        if (record) readable.set(key, record);
      }
      return readable;
    },
    // Nothing is held back for later: the browser may be killed at any moment.
    save(key, record) {
      const next = withVersion(formatOf(key), record);
      write(key, (table, stored) => {
        if (revisionOf(migrated(formatOf(key), stored)) <= revisionOf(next)) table.put(next, key);
      });
    },
    remove: (key) => write(key, (table) => table.delete(key)),
    async written() {
      while (writes.size) await Promise.all(writes);
    },
  };
}

/** The records whose key is `<kind>/<conversation>`, by conversation. */
export function recordsOfKind(all: Map<string, StoredRecord>, kind: RecordKind) {
  return [...all]
    .filter(([key]) => key.startsWith(`${kind}/`))
    .map(([key, record]) => [key.slice(kind.length + 1), record] as const);
}
