import { toUint8Array } from 'js-base64';
import { z } from 'zod';
import { Side, type Pictured } from '../../../bridge/editor-messages.ts';
import { fitImage } from '../../base/images.ts';
import { defineTool, inWords } from '../../core/tools/tool.ts';

const MAX_FILE_BYTES = 32 * 1024 * 1024;
const NO_OVERLAY = {
  game: 'Overlay UI (Screen Space - Overlay canvases, UI Toolkit, IMGUI) is missing: this is what the cameras see. It is included only while the game is running in a visible Game view.',
  scene: 'Gizmos, handles and overlay UI are missing: this is what its camera sees.',
};

function describeObject({ path, framed }: Pictured): string {
  if (!framed) return `Unity's preview of ${path}.`;
  const { sides, columns, span, isDrawn } = framed;
  const rows = [sides.slice(0, columns), sides.slice(columns)].filter((row) => row.length > 0);
  return [
    `${path}, from its own ${rows.map((row) => row.join(', ')).join(' / ')}${sides.length > 1 ? ' (in rows, from the top left)' : ''}.`,
    `A view is ${Number(span.toPrecision(3))} m wide and high, without perspective. What stands in front is cut away, and overlay UI is missing.`,
    'Sprites and world-space UI face "back".',
    ...(isDrawn ? [] : ['Nothing under it has a renderer, so this shows what is around it.']),
  ].join(' ');
}

export const screenshotTool = defineTool({
  name: 'uap_screenshot',
  description:
    "A picture of the Game or Scene view, in Edit or Play mode. With object: that object framed from its own sides (front is +Z), or an asset's preview.",
  reach: 'nothing',
  arguments: z
    .strictObject({
      view: z.enum(['game', 'scene']).default('game'),
      object: z.string().min(1).optional(),
      sides: z.array(Side).min(1).optional(),
    })
    .refine(({ object, sides }) => object !== undefined || !sides, {
      error: 'It needs "object".',
      path: ['sides'],
    }),
  method: 'screenshot',
  subject: ({ object, view }) => inWords(object ?? view),
  begin: ({ view, object, sides }) => ({
    call: object === undefined ? { view } : { object, sides: sides && [...new Set(sides)] },
  }),
  async replyLater({ path, overlay, of }, { view }, { host }) {
    const file = await host.request('readBytes', { path, maxBytes: MAX_FILE_BYTES });
    if (file.status !== 'ok')
      throw new Error(`${path}: ${'detail' in file ? file.detail : file.status}`);
    const { original, width, height, ...image } = await fitImage(
      new Blob([toUint8Array(file.base64)]),
    );
    if (of) return { text: describeObject(of), image };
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
