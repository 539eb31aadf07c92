// A draft as the host mirrors it between the window and a tab.
import type { MirroredDraft } from '../bridge/page-messages.ts';
import { parseDraft, type Draft } from './draft.ts';
import {
  MIRRORED_DRAFT_FORMAT,
  isFromNewerRelease,
  migrated,
  withVersion,
} from './stored-formats.ts';

export function toMirror(key: string, { revision, ...body }: Draft): MirroredDraft {
  return { key, revision, body: JSON.stringify(withVersion(MIRRORED_DRAFT_FORMAT, body)) };
}

/** Null for a body that is damaged. */
export function fromMirror({ revision, body }: MirroredDraft): Draft | 'newerRelease' | null {
  const stored = parseJson(body);
  if (isFromNewerRelease(MIRRORED_DRAFT_FORMAT, stored)) return 'newerRelease';
  const record = migrated(MIRRORED_DRAFT_FORMAT, stored);
  return record && parseDraft({ ...record, revision });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
