import { z } from 'zod';
import { defineFeature } from '../../core/feature.ts';
import { defineTool, inWords } from '../../core/tools/tool.ts';
import { reportText } from './report-text.ts';

const avatarRankTool = defineTool({
  name: 'uap_avatar_rank',
  description:
    "A VRChat avatar's performance rank for PC and mobile, what holds it down, and its synced parameter bits. The SDK measures a copy that NDMF (Modular Avatar, optimizers) has built, which can take a minute. The scene is untouched.",
  reach: 'nothing',
  patience: 'blocks',
  method: 'avatarRank',
  offered: (_facts, methods) => methods.includes('avatarRank'),
  arguments: z.strictObject({
    object: z.string().min(1).optional().describe('Its root or prefab. Default: the active avatar'),
  }),
  subject: ({ object }) => inWords(object),
  begin: (args) => ({ call: args }),
  reply: (report) => ({ text: reportText(report) }),
});

export const avatarsFeature = defineFeature({ name: 'avatars', tools: [avatarRankTool] });
