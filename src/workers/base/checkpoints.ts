// Keeps each file as it was before the agent changed it. The CLI's own checkpoints know nothing of
// script commits, and would overwrite what the user has done since.
import { z } from 'zod';
import { getBytes, putBytes } from './blobs.ts';
import { decodeText, type WholeFile } from './bytes.ts';
import type { HostAccess } from './host-channel.ts';
import { parentOf } from './paths.ts';

export const MAX_SAVED_BYTES = 8 * 1024 * 1024;
/** Stands instead of a hash for a file that was too large to keep, or could not be read. */
export const NOT_SAVED = 'notSaved';

/** Hashes are SHA-256, and null for a file that does not exist. */
export const Checkpoint = z.object({
  /** Absolute, past any link. */
  path: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
  /** For a file that the same call moved here. */
  from: z.string().optional(),
  /** The topmost of the folders that were made for the file. */
  newFolder: z.string().optional(),
  /** Its call was cut off, so the change may be someone else's. */
  unsure: z.boolean().optional(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

export const blobOf = (sha256: string): string => `file-${sha256}`;

/** Never rejects. */
export async function hashOf(host: HostAccess, path: string, keep = false): Promise<string | null> {
  try {
    const file = await host.request(keep ? 'keepFile' : 'readBytes', {
      path,
      maxBytes: MAX_SAVED_BYTES,
    });
    if (file.status !== 'ok') return file.status === 'missing' ? null : NOT_SAVED;
    return file.sha256;
  } catch {
    return NOT_SAVED;
  }
}

export const saveFile = (host: HostAccess, path: string): Promise<string | null> =>
  hashOf(host, path, true);

/** Before a file is written, finds the topmost folder that the write would make. Never rejects. */
export async function newFolderFor(
  host: HostAccess,
  path: string,
): Promise<Pick<Checkpoint, 'newFolder'>> {
  let newFolder: string | undefined;
  for (let above = parentOf(path, host.info); above; above = parentOf(above, host.info)) {
    const place = await host.request('resolvePath', { path: above }).catch(() => null);
    if (place?.kind !== 'missing') break;
    newFolder = above;
  }
  return newFolder === undefined ? {} : { newFolder };
}

/** For a file that a tool is about to write. Never rejects. */
export async function beginCheckpoint(
  host: HostAccess,
  path: string,
): Promise<Omit<Checkpoint, 'after'>> {
  const before = await saveFile(host, path);
  return { path, before, ...(before === null && (await newFolderFor(host, path))) };
}

/** For a file that has been read already. */
export async function keepFile(host: HostAccess, { sha256, base64 }: WholeFile): Promise<string> {
  await putBytes(host, blobOf(sha256), base64);
  return sha256;
}

/** Null if it was not kept, has been removed for its age, or is no text. */
export async function keptText(host: HostAccess, sha256: string): Promise<string | null> {
  const base64 = await getBytes(host, blobOf(sha256));
  return base64 === null ? null : decodeText(base64);
}

/**
 * Drops all but the last `kept` steps. Each file keeps a marker for its dropped steps, so that a rewind past them says
 * so instead of restoring a state from in between.
 */
export function withOldestForgotten<Step extends Checkpoint>(steps: Step[], kept: number): Step[] {
  const lastOfEach = new Map(steps.slice(0, -kept).map((step) => [step.path, step]));
  return [
    ...[...lastOfEach.values()].map((step) => ({ ...step, before: NOT_SAVED })),
    ...steps.slice(-kept),
  ];
}
