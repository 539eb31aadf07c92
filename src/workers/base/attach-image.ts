import { toUint8Array } from 'js-base64';
import type { Attachment } from '../../bridge/attachments.ts';
import { MAX_IMAGE_FILE_BYTES, type Row, type ToolRow, type UserRow } from '../../bridge/view.ts';
import { putText } from './blobs.ts';
import type { HostAccess } from './host-channel.ts';
import { fitImage, type FittedImage } from './images.ts';

const THUMBNAIL_SIDE = 64;
export const tooLarge = (name: string): Error =>
  new Error(`${name} is larger than ${MAX_IMAGE_FILE_BYTES / 1024 / 1024} MB.`);
const dataUrl = ({ mimeType, data }: FittedImage): string => `data:${mimeType};base64,${data}`;

export async function attachImage(
  host: HostAccess,
  file: Blob,
  label: string,
): Promise<Attachment> {
  if (file.size > MAX_IMAGE_FILE_BYTES) throw tooLarge(label);
  const [image, thumbnail] = await Promise.all([
    fitImage(file),
    fitImage(file, THUMBNAIL_SIDE),
  ]).catch((cause: unknown) => {
    throw new Error(`${label} is not a PNG, JPEG, GIF or WebP image.`, { cause });
  });
  const id = crypto.randomUUID();
  await putText(host, id, dataUrl(image));
  return { kind: 'image', id, label, blob: id, thumbnail: dataUrl(thumbnail) };
}

/**
 * Stores a transcript row's images as blobs, to keep them out of the journal. One that cannot be decoded is left out.
 */
async function storeAttached(row: UserRow, host: HostAccess): Promise<void> {
  const stored = (row.attachments ?? []).map(async (one) => {
    if (one.kind !== 'image') return [one];
    const file = new Blob([toUint8Array(one.thumbnail.replace(/^.*?,/, ''))]);
    return [await attachImage(host, file, one.label)];
  });
  const results = await Promise.allSettled(stored);
  if (row.attachments)
    row.attachments = results.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
}

/** The row says so if one could not be stored. */
async function storePictures(row: ToolRow, host: HostAccess): Promise<void> {
  if (!row.images) return;
  const blobOf = (index: number) => `${row.id}-${index}`;
  await Promise.allSettled(row.images.map((url, index) => putText(host, blobOf(index), url)));
  row.images = row.images.map((_, index) => blobOf(index));
}

/** Turns the images of rows that were read from a transcript into blobs. */
export async function storeImages(rows: Row[], host: HostAccess): Promise<void> {
  for (const row of rows) {
    if (row.kind === 'user') await storeAttached(row, host);
    if (row.kind === 'tool') await storePictures(row, host);
  }
}
