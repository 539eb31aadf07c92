// The panel files a project by its path, so one that was moved starts empty. This offers what it had.
import { z } from 'zod';
import { errorText } from '../../base/parse-json.ts';
import { nullAtFirst } from '../../base/stored-shapes.ts';
import { pendingJobs } from '../../kernel/outbox.ts';
import { defineSlice, type ValueOf } from '../../kernel/slices.ts';
import { askForSnapshot } from '../../kernel/state.ts';
import { allChats } from '../chat/state.ts';
import { Leaving, keepDrafted } from '../chat/switching.ts';
import { NO_DATA, defineFeature, defineIntent, defineJob, type ContextFor } from '../feature.ts';
import { isJobRunning, startJob } from '../jobs.ts';
import { publish } from '../publish.ts';
import { scopeIntent, shared, withScope, type Scope } from '../scope.ts';
import { adoptChats, movedNews } from './adopt-chats.ts';
import { Belongings, bring, hasBelongings } from './belongings.ts';
import { Origin, noteProject, originsOf } from './known-projects.ts';

const RELOCATION = 'relocation';

const relocationSlice = defineSlice({
  kept: z.object({
    /** Only a project that is new to the panel looks for its earlier folder, and only once. */
    looked: z.boolean().default(false),
    offered: nullAtFirst(Origin),
    broughtFrom: nullAtFirst(z.string()),
  }),
  live: () => ({ error: null as string | null }),
});
type Ctx = ContextFor<typeof relocationSlice, undefined>;

const relocationOf = ({ state }: Scope) =>
  state.project[RELOCATION] as ValueOf<typeof relocationSlice>;

const recogniseJob = defineJob({
  kind: 'recogniseProject',
  subject: () => '',
  result: Origin.nullable(),
  async run({ isNew }: { isNew: boolean }, services) {
    try {
      const own = await noteProject(services.host);
      for (const origin of isNew ? await originsOf(services.host, own) : []) {
        // What cannot be read is offered too, so that the user learns why.
        if (await hasBelongings(origin, services).catch(() => true)) return origin;
      }
    } catch (error) {
      console.warn(error);
    }
    return null;
  },
  done({ project }: Ctx, origin) {
    project.looked = true;
    project.offered ??= origin;
  },
});

const Brought = z.union([Belongings, z.object({ error: z.string() })]);

const bringJob = defineJob({
  kind: 'bringProject',
  subject: ({ key }: Origin) => key,
  result: Brought,
  run: (origin, services) =>
    bring(origin, services).catch((error: unknown) => ({ error: errorText(error) })),
  done: withScope((scope, brought: z.infer<typeof Brought>) => {
    const relocation = relocationOf(scope);
    const { offered: origin } = relocation;
    if ('error' in brought) relocation.error = brought.error;
    if ('error' in brought || !origin) return;
    if (brought.settings) {
      const before = shared(scope, 'settings');
      publish(scope, 'settingsRead', brought.settings);
      publish(scope, 'settingsChanged', { before });
    }
    adoptChats(scope, origin, brought);
    Object.assign(relocation, { offered: null, broughtFrom: origin.realPath });
    askForSnapshot(scope, 'always');
  }),
});

export const relocationFeature = defineFeature({
  name: RELOCATION,
  project: relocationSlice,
  jobs: [recogniseJob, bringJob],
  intents: {
    bringAlong: scopeIntent(Leaving, (scope, leaving) => {
      const relocation = relocationOf(scope);
      keepDrafted(scope, leaving);
      relocation.error = null;
      if (relocation.offered && !isJobRunning(scope, bringJob))
        startJob(scope, bringJob, { ...relocation.offered });
    }),
    startFresh: defineIntent(NO_DATA, ({ project }: Ctx) => void (project.offered = null)),
  },
  on: {
    hostStarted: withScope((scope) => {
      const hasTalked = allChats(scope).some(({ sessionId }) => sessionId);
      startJob(scope, recogniseJob, { isNew: !relocationOf(scope).looked && !hasTalked });
    }),
    // A chat that is opened from History may also be a copy from the earlier folder.
    chatOpened(ctx) {
      const { project, facts } = ctx;
      const isFromHistory = facts.sessionId !== null && Object.keys(facts.takenUpAt).length === 0;
      if (isFromHistory && project.broughtFrom !== null)
        ctx.tellModel(movedNews(project.broughtFrom, facts.host.projectPath));
    },
  },
  view: withScope((scope) => {
    const { offered, error } = relocationOf(scope);
    const bringing = pendingJobs(scope.state).some(({ kind }) => kind === bringJob.kind);
    return { moved: offered && { from: offered.path, isCopy: offered.isCopy, bringing, error } };
  }),
});
