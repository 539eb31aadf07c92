import { z } from 'zod';
import { putText } from '../../base/blobs.ts';
import { defineJob } from '../feature.ts';

export const storeBlob = defineJob({
  kind: 'storeBlob',
  endsWith: 'build',
  subject: ({ blob }: { blob: string; text: string }) => blob,
  result: z.null(),
  async run({ blob, text }, { host }) {
    // The card says so if it is missing.
    await putText(host, blob, text).catch(console.warn);
    return null;
  },
});
