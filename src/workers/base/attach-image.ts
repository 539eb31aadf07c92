import type { Attachment } from '../../bridge/attachments.ts';
import { MAX_IMAGE_FILE_BYTES } from '../../bridge/view.ts';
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
