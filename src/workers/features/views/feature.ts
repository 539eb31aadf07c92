import { z } from 'zod';
import { defineFeature } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { gameViewSizeTool, screenshotTool } from './view-tools.ts';

export const viewsFeature = defineFeature({
  name: 'views',
  chat: defineSlice({ kept: z.object({ owesViewSize: z.boolean().default(false) }) }),
  tools: [screenshotTool, gameViewSizeTool],
  on: {
    callObserved: ({ chat }, { resizedView = false }) => void (chat.owesViewSize ||= resizedView),
  },
  advance(ctx) {
    // Another chat may be measuring or taking pictures at this size.
    if (!ctx.chat.owesViewSize || ctx.facts.anyWorking || ctx.facts.editorTaken) return;
    ctx.chat.owesViewSize = false;
    ctx.callEditor({ method: 'restoreGameViewSize', args: {}, outlivesHost: true });
  },
  holds: { attention: ({ chat }) => chat.owesViewSize },
});
