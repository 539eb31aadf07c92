import { z } from 'zod';
import { defineFeature } from '../../core/feature.ts';
import { defineFlow, inWords } from '../../core/tools/tool.ts';
import {
  describeOutcome,
  judgeJob,
  observeChange,
  onLateOutcome,
  onPackageOutcome,
  packageCard,
  packagesSlice,
  startChange,
  type Ctx,
} from './flow.ts';
import { readTarget } from './judge.ts';

const packageTool = defineFlow({
  name: 'uap_package',
  description:
    'Adds (name[@version], Git URL, file:path) or removes one Unity package, through the reload.',
  reach: 'anything',
  raisesOwnCard: true,
  tellsRewind: true,
  outlastsStop: true,
  lowestLevel: 'all',
  arguments: z
    .strictObject({ add: z.string().optional(), remove: z.string().optional() })
    .refine(({ add, remove }) => !add !== !remove, 'Give either "add" or "remove".'),
  method: 'changePackage',
  patience: 'blocks',
  subject: ({ add, remove }) => (add ? inWords('+', add) : inWords('−', remove)),
  start(ctx: Ctx, call, { add, remove = '' }) {
    const [action, found] = [add ? 'add' : 'remove', readTarget(add || remove)] as const;
    const target = add ? found?.target : found?.name;
    if (found && target) return startChange(ctx, call, { action, target, origin: found.origin });
    const forms = add ? ', name@1.2.3, a Git URL or file:path' : '';
    const text = `"${action}" must be a package's name, such as com.unity.timeline${forms}.`;
    ctx.reply(call, { text, isError: true });
  },
  onOutcome: onPackageOutcome,
  observe: (outcome, _args, status) => observeChange(outcome, status),
  reply: describeOutcome,
});

export const packagesFeature = defineFeature({
  name: 'packages',
  chat: packagesSlice,
  tools: [packageTool],
  cards: [packageCard],
  jobs: [judgeJob],
  outcomes: { changePackage: onLateOutcome },
  holds: { editor: ({ chat }) => chat.lateSince !== null },
  on: { callEnded: ({ chat }, { call }) => void delete chat.wanted[call] },
});
