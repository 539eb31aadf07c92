import { attachImage } from '../../base/attach-image.ts';
import { getText } from '../../base/blobs.ts';
import { queryEditor } from '../../core/editor/query-editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { attachText } from './gestures.ts';
import { attachImageFile } from './images.ts';

/** Chips, mentions, file links and images. None of it is journalled. */
export const attachmentsFeature = defineFeature({
  name: 'attachments',
  queries: {
    async attach(args, { host }) {
      const described = await queryEditor(host, 'attach', args);
      return described && attachText(described);
    },
    mentions: (args, { host }) => queryEditor(host, 'mentions', args),
    locate: (args, { host }) => queryEditor(host, 'locate', args),
    reveal: (args, { host }) => queryEditor(host, 'reveal', args),
    pingObject: (args, { host }) => queryEditor(host, 'pingObject', args),
    addImage: ({ file, name }, { host }) => attachImage(host, file, name),
    async pickImage(_args, { host }) {
      const path = await queryEditor(host, 'pickImage', {});
      return path ? attachImageFile(host, path) : null;
    },
    readBlob: ({ id }, { host }) => getText(host, id),
  },
});
