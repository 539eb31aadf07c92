import { fromUint8Array } from 'js-base64';

/** The model is given no more than this, and every pixel costs tokens. */
const LONGEST_SIDE = 1568;
/** Past this a picture is a photograph or a 3D scene, which JPEG suits. */
const MAX_PNG_BYTES = 400_000;

export interface FittedImage {
  data: string;
  mimeType: string;
  width: number;
  height: number;
  original: { width: number; height: number };
}

/** Rejects what the browser cannot decode. */
export async function fitImage(file: Blob, longestSide = LONGEST_SIDE): Promise<FittedImage> {
  const bitmap = await createImageBitmap(file);
  const original = { width: bitmap.width, height: bitmap.height };
  const scale = Math.min(1, longestSide / Math.max(original.width, original.height));
  const [width, height] = [original.width, original.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const png = await canvas.convertToBlob();
  const hasAlpha = () =>
    context?.getImageData(0, 0, width, height).data.some((byte, at) => at % 4 === 3 && byte < 255);
  // JPEG would turn all that is transparent black.
  const blob =
    png.size <= MAX_PNG_BYTES
      ? png
      : await canvas.convertToBlob({
          type: hasAlpha() ? 'image/webp' : 'image/jpeg',
          quality: 0.85,
        });
  return {
    data: fromUint8Array(new Uint8Array(await blob.arrayBuffer())),
    mimeType: blob.type,
    width,
    height,
    original,
  };
}
