import { expect } from 'chai';
import { fitImage } from '../../../src/workers/base/images.ts';

/** Noise, so that its PNG is large. */
function picture(cornerAlpha) {
  const pixels = new ImageData(600, 600);
  let seed = 1;
  for (let at = 0; at < pixels.data.length; at++)
    pixels.data[at] = at % 4 === 3 ? 255 : (seed = (seed * 48271) % 0x7fffffff) % 256;
  pixels.data[3] = cornerAlpha;
  const canvas = new OffscreenCanvas(600, 600);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}

describe('a large picture', () => {
  it('keeps its transparency', async () => {
    const { data, mimeType } = await fitImage(await picture(0));
    const sent = new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(sent), 0, 0);
    expect([mimeType, context.getImageData(0, 0, 1, 1).data[3]]).to.eql(['image/webp', 0]);
  });

  it('becomes a JPEG if it has none', async () => {
    expect((await fitImage(await picture(255))).mimeType).to.equal('image/jpeg');
  });
});
