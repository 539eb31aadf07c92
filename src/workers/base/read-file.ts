import type { HostReply } from '../../bridge/page-messages.ts';
import type { HostAccess } from './host-channel.ts';
import { errorText, parseObjectFile, type JsonObject } from './parse-json.ts';
import { resolvePath } from './paths.ts';

const MAX_MEGABYTES = 4;

/** Never rejects. */
export async function readFile(host: HostAccess, path: string): Promise<HostReply<'readFile'>> {
  const maxBytes = MAX_MEGABYTES * 1024 * 1024;
  try {
    return await host.request('readFile', { path: resolvePath(path, host.info), maxBytes });
  } catch (error) {
    return { status: 'unreadable', detail: errorText(error) };
  }
}

/** A missing file is an empty one. Throws with the cause. */
export function textIn(file: HostReply<'readFile'>): string {
  if (file.status === 'tooLarge') throw new Error(`Larger than ${MAX_MEGABYTES} MB`);
  if (file.status === 'unreadable') throw new Error(file.detail);
  return file.status === 'ok' ? file.text : '';
}

export const objectIn = (file: HostReply<'readFile'>): JsonObject => parseObjectFile(textIn(file));

/** Of a JSON file of any size that another process may be writing. A missing file has none. */
export async function readLines(host: HostAccess, path: string): Promise<string[]> {
  if ((await host.request('resolvePath', { path })).kind !== 'file') return [];
  const all = { anyOf: ['{'], without: [], text: '', max: Number.MAX_SAFE_INTEGER };
  return (await host.request('findLines', { path, ...all })).lines;
}
