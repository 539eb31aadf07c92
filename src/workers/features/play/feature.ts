import { NO_DATA, defineFeature, defineIntent } from '../../core/feature.ts';
import { playModeAdvice } from './play-mode-advice.ts';
import { playModeTool } from './play-mode-tool.ts';

export const playFeature = defineFeature({
  name: 'play',
  tools: [playModeTool],
  intents: {
    openPlayModeSettings: defineIntent(NO_DATA, (ctx) =>
      ctx.callEditor({ method: 'openPlayModeSettings', args: {} }),
    ),
  },
  view: ({ facts: { editor, settings } }) => ({
    playMode: editor.facts && playModeAdvice(editor.facts, settings.onReload),
  }),
});
