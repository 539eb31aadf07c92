import { z } from 'zod';
import { nullAtFirst } from '../../base/stored-shapes.ts';
import { defineFeature, defineIntent, type ContextFor } from '../../core/feature.ts';
import {
  StoredLoadedSettings,
  StoredSettings,
  type LoadedSettings,
} from '../../core/settings/settings.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { diagnostics } from './diagnostics.ts';

const settingsSlice = defineSlice({
  kept: z.object({
    settings: StoredSettings.prefault({}),
    settingsError: nullAtFirst(z.string()),
  }),
  live: () => ({ isNewer: false }),
});
type Ctx = ContextFor<typeof settingsSlice, undefined>;

function adopt({ project }: Ctx, { settings, settingsError, isNewer = false }: LoadedSettings) {
  Object.assign(project, { settings, settingsError, isNewer });
}

export const settingsFeature = defineFeature({
  name: 'settings',
  project: settingsSlice,
  intents: {
    // The Worker records this once it has saved the file.
    settingsChanged: defineIntent(StoredLoadedSettings, (ctx: Ctx, loaded) => {
      const { settings: before } = ctx.project;
      adopt(ctx, loaded);
      ctx.publish('settingsChanged', { before });
    }),
  },
  queries: {
    diagnostics: (_args, services, { facts }) =>
      diagnostics(services.host, services.summary(), facts),
  },
  on: { settingsRead: adopt },
  shares: {
    settings: ({ project }) => project.settings,
    settingsAreNewer: ({ project }) => project.isNewer,
  },
  view: ({ project: { settings, settingsError } }) => ({ settings, settingsError }),
});
