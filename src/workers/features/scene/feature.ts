import { take } from '../../base/lists.ts';
import { defineFeature } from '../../core/feature.ts';
import { assetTool, menuTool } from './asset-tools.ts';
import { editCard, editsSlice } from './edit-flow.ts';
import { editTool } from './edit-tool.ts';
import { findTool, objectInspectTool, queryHierarchyTool } from './reading-tools.ts';

export const sceneFeature = defineFeature({
  name: 'scene',
  chat: editsSlice,
  tools: [queryHierarchyTool, objectInspectTool, findTool, editTool, assetTool, menuTool],
  cards: [editCard],
  on: { callEnded: ({ chat }, { call }) => void take(chat.edits, (edit) => edit.call === call) },
});
