import { take } from '../../base/lists.ts';
import { defineFeature } from '../../core/feature.ts';
import { compileJob, snippetCard, snippetsSlice } from './flow.ts';
import { runCSharpTool } from './tool.ts';

export const snippetsFeature = defineFeature({
  name: 'snippets',
  chat: snippetsSlice,
  tools: [runCSharpTool],
  cards: [snippetCard],
  jobs: [compileJob],
  on: { callEnded: ({ chat }, { call }) => void take(chat.snippets, (one) => one.call === call) },
});
