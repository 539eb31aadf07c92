// The formats that the page stores. To change one, add a migration to its list.

export type StoredRecord = Record<string, unknown>;

/** Its migrations, each from one version to the next. The first version is 1. */
export type Format = readonly ((older: StoredRecord) => StoredRecord)[];

/** By the kind of IndexedDB record, which is its key up to any slash. */
export const RECORD_FORMATS = {
  page: [],
  draft: [],
  scroll: [],
  tail: [],
  edit: [],
  card: [],
  rewind: [],
} satisfies Record<string, Format>;

export type RecordKind = keyof typeof RECORD_FORMATS;

/** The body of a draft in the host's mirror. */
export const MIRRORED_DRAFT_FORMAT: Format = [];

export const isObject = (value: unknown): value is StoredRecord =>
  typeof value === 'object' && value !== null;

/** 0 for a value that has none. */
const versionOf = (value: unknown): number =>
  isObject(value) && Number.isInteger(value.version) ? Number(value.version) : 0;

const presentVersion = (format: Format) => format.length + 1;

export const withVersion = (format: Format, record: object): StoredRecord => ({
  ...record,
  version: presentVersion(format),
});

export const isFromNewerRelease = (format: Format, value: unknown): boolean =>
  versionOf(value) > presentVersion(format);

/** In the present version. Null for a value that is damaged, or from a newer release. */
export function migrated(format: Format, value: unknown): StoredRecord | null {
  const version = versionOf(value);
  if (!isObject(value) || version < 1 || isFromNewerRelease(format, value)) return null;
  try {
    const steps = format.slice(version - 1);
    return withVersion(
      format,
      steps.reduce((record, migrate) => migrate(record), value),
    );
  } catch (error) {
    // One damaged record must not cost the others.
    console.warn('A stored record could not be migrated.', error);
    return null;
  }
}
