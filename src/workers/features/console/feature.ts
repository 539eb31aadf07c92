import { defineFeature } from '../../core/feature.ts';
import { consoleClearTool, consoleLogsTool } from './console-tools.ts';

export const consoleFeature = defineFeature({
  name: 'console',
  tools: [consoleLogsTool, consoleClearTool],
});
