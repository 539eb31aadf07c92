import { defineFeature } from '../../core/feature.ts';
import { gameViewSizeTool, screenshotTool } from './view-tools.ts';

export const viewsFeature = defineFeature({
  name: 'views',
  tools: [screenshotTool, gameViewSizeTool],
});
