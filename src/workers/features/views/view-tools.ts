import { toUint8Array } from 'js-base64';
import { z } from 'zod';
import { fitImage } from '../../base/images.ts';
import { defineTool } from '../../core/tools/tool.ts';

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const NO_OVERLAY = {
  game: 'Overlay UI (Screen Space - Overlay canvases, UI Toolkit, IMGUI) is missing: this is what the cameras see. It is included only while the game is running in a visible Game view.',
  scene: 'Gizmos, handles and overlay UI are missing: this is what its camera sees.',
};

export const screenshotTool = defineTool({
  name: 'uap_screenshot',
  description:
    'A picture of the Game or Scene view, in Edit or Play mode. It says when overlay UI is missing.',
  reach: 'nothing',
  arguments: z.strictObject({ view: z.enum(['game', 'scene']).default('game') }),
  method: 'screenshot',
  begin: (args) => ({ call: args }),
  async replyLater({ path, overlay }, { view }, { host }) {
    const file = await host.request('readBytes', { path, maxBytes: MAX_FILE_BYTES });
    if (file.status !== 'ok')
      throw new Error(`${path}: ${'detail' in file ? file.detail : file.status}`);
    const { original, width, height, ...image } = await fitImage(
      new Blob([toUint8Array(file.base64)]),
    );
    const scaled = width === original.width ? '' : `, scaled to ${width}x${height}`;
    const text = `The ${view === 'game' ? 'Game' : 'Scene'} view, ${original.width}x${original.height}${scaled}.`;
    return { text: overlay ? text : `${text} ${NO_OVERLAY[view]}`, image };
  },
});

const side = z.int().min(16).max(8192).optional();

export const gameViewSizeTool = defineTool({
  name: 'uap_game_view_size',
  description: "Gives the Game view's resolution, or with width and height sets it for this turn.",
  reach: 'anything',
  narrower: [
    { reach: 'nothing', which: 'without a size', includes: ({ width }) => width === undefined },
    { reach: 'play', which: 'without `keep`', includes: ({ keep }) => !keep },
  ],
  arguments: z
    .strictObject({ width: side, height: side, keep: z.boolean().optional() })
    .refine(
      ({ width, height }) => (width === undefined) === (height === undefined),
      'Give both width and height, or neither.',
    ),
  method: 'gameViewSize',
  begin: (args) => ({ call: args }),
  observe: (_size, { width, keep }) => ({ resizedView: width !== undefined && !keep }),
  reply({ width, height }, wanted) {
    const text = `The Game view renders at ${width}x${height}.`;
    if (wanted.width === undefined || (wanted.width === width && wanted.height === height))
      return { text };
    return {
      text: `${text} It was set to ${wanted.width}x${wanted.height}, which may show only at its next repaint.`,
    };
  },
});
