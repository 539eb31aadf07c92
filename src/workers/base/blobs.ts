// Large things that the state only names: images, long outputs, and files as they were before a change.
import { toUint8Array } from 'js-base64';
import { encodeText } from './bytes.ts';
import type { HostAccess } from './host-channel.ts';

export const MAX_BLOB_BYTES = 32 * 1024 * 1024;

export const stateFile = ({ info }: Pick<HostAccess, 'info'>, name: string): string =>
  info.settingsFile.replace(/[^\\/]*$/, name);

const nameOf = (id: string): string => id.replace(/[^\w-]/g, '_');

/** An id is written once: a second write is a conflict, and changes nothing. */
export async function putBytes(host: HostAccess, id: string, base64: string): Promise<void> {
  await host.request('changeFiles', {
    changes: [{ path: stateFile(host, `blobs/${nameOf(id)}`), expect: null, base64 }],
  });
}

export const putText = (host: HostAccess, id: string, text: string): Promise<void> =>
  putBytes(host, id, encodeText(text));

/** Null once the host has removed it for its age. */
export async function getBytes(host: HostAccess, id: string): Promise<string | null> {
  const file = await host.request('readBlob', { name: nameOf(id) });
  if (file.status === 'missing') return null;
  if (file.status === 'ok') return file.base64;
  throw new Error(file.status === 'tooLarge' ? 'It is larger than 32 MB.' : file.detail);
}

export async function getText(host: HostAccess, id: string): Promise<string> {
  const base64 = await getBytes(host, id);
  if (base64 === null)
    throw new Error(
      'It is no longer stored. The panel keeps such data for 30 days, or as long as its chat.',
    );
  return new TextDecoder().decode(toUint8Array(base64));
}
