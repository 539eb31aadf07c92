import { ErrorMark } from '../../../bridge/attachments.ts';
import { defineFeature, defineIntent } from '../../core/feature.ts';
import { consoleClearTool, consoleLogsTool } from './console-tools.ts';
import { dealWith, errorBarSlice, marksIn, type ErrorBarContext } from './error-bar.ts';

export const consoleFeature = defineFeature({
  name: 'console',
  project: errorBarSlice,
  tools: [consoleLogsTool, consoleClearTool],
  intents: {
    dismissErrors: defineIntent(ErrorMark, (ctx: ErrorBarContext, mark) => dealWith(ctx, [mark])),
  },
  on: { messageTakenUp: (ctx, { id }) => dealWith(ctx, marksIn(ctx.rows.find(id))) },
});
