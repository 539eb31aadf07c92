import { fromUint8Array, toUint8Array } from 'js-base64';
import type { HostAccess } from './host-channel.ts';

const MAX_MEGABYTES = 2;

export interface WholeFile {
  base64: string;
  sha256: string;
  modifiedAt: number;
  /** A BOM is kept, as U+FEFF, so that `encodeText` gives the same bytes. Null if they are not UTF-8. */
  text: string | null;
}

/** Null for a missing file. Throws with the path and the cause. */
export async function readWhole(host: HostAccess, path: string): Promise<WholeFile | null> {
  const file = await host.request('readBytes', { path, maxBytes: MAX_MEGABYTES * 1024 * 1024 });
  if (file.status === 'missing') return null;
  if (file.status === 'tooLarge') throw new Error(`${path} is larger than ${MAX_MEGABYTES} MB.`);
  if (file.status === 'unreadable') throw new Error(`${path}: ${file.detail}`);
  return { ...file, text: decodeText(file.base64) };
}

export function decodeText(base64: string): string | null {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
      toUint8Array(base64),
    );
    // UTF-16 without a BOM can be valid UTF-8, but is full of NULs.
    return text.includes('\0') ? null : text;
  } catch {
    return null;
  }
}

export const encodeText = (text: string): string => fromUint8Array(new TextEncoder().encode(text));

/** In lower-case hex, as the host gives it. */
export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(
    await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>),
  );
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For the model. */
export const notUtf8 = (path: string): string =>
  `${path} is not UTF-8 (it may be Shift_JIS or UTF-16), so an edit would garble it. ` +
  'Ask the user to save it as UTF-8 first.';
