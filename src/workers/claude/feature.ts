import { z } from 'zod';
import { chatOf } from '../core/chat/state.ts';
import { NO_DATA, defineFeature } from '../core/feature.ts';
import { inChat, scopeIntent, shared, withScope, type Scope } from '../core/scope.ts';
import { callOffLaunchCheck, restartCli, restartEveryCli, wantCli } from './ending.ts';
import { scanProjectJob } from './hooks.ts';
import { advanceCli, launchCheckJob } from './launch/launch.ts';
import { TrustAnswer } from './launch/trust.ts';
import { permissionCard, previewAgainJob } from './permission-card.ts';
import { previewJob } from './permissions.ts';
import { forgetProcess, onEditorReloading } from './process-events.ts';
import { listRules, listRulesJob, removeRule } from './rules/rule-list.ts';
import { choose } from './session.ts';
import { keepWaiting, stallsAt } from './silence.ts';
import {
  CLAUDE,
  cliOf,
  installOf,
  installSlice,
  sessionOf,
  sessionSlice,
  setupOf,
} from './state.ts';
import { closeStream } from './stream.ts';
import { renameChat, storeTitle } from './titles.ts';
import { claudeView } from './view.ts';

const READ_AT_START = ['cliPath', 'scriptGate', 'instructions'] as const;

function changeTrust(scope: Scope, trust: TrustAnswer | null): void {
  installOf(scope).trust = trust;
  restartEveryCli(scope);
}

export const claudeFeature = defineFeature({
  name: CLAUDE,
  project: installSlice,
  chat: sessionSlice,
  cards: [permissionCard],
  jobs: [launchCheckJob, scanProjectJob, previewJob, previewAgainJob, listRulesJob],
  intents: {
    checkAgain: scopeIntent(NO_DATA, restartCli),
    answerTrust: scopeIntent(TrustAnswer, changeTrust),
    reviewTrust: scopeIntent(NO_DATA, (scope) => changeTrust(scope, null)),
    keepWaiting: scopeIntent(NO_DATA, keepWaiting),
    listRules: scopeIntent(NO_DATA, (scope) => listRules(scope)),
    removeRule: scopeIntent(
      z.object({ rule: z.string(), file: z.string().nullable() }),
      (scope, { rule, file }) => removeRule(scope, rule, file),
    ),
    setMode: scopeIntent(
      z.object({ mode: z.enum(['default', 'acceptEdits', 'plan']) }),
      (scope, { mode }) => choose(scope, { permissionMode: mode }),
    ),
    setModel: scopeIntent(z.object({ model: z.string() }), (scope, { model }) =>
      choose(scope, { chosenModel: model }),
    ),
    setEffort: scopeIntent(z.object({ effort: z.string().nullable() }), (scope, { effort }) =>
      choose(scope, { chosenEffort: effort }),
    ),
    renameChat: scopeIntent(z.object({ title: z.string() }), (scope, { title }) =>
      renameChat(scope, title),
    ),
  },
  on: {
    hostLost: withScope((scope, { updated }) => {
      forgetProcess(scope, updated ? 'update' : 'host');
    }),
    hostStarted: withScope(restartEveryCli),
    editorReloading: withScope(onEditorReloading),
    settingsChanged: withScope((scope, { before }) => {
      const settings = shared(scope, 'settings');
      if (READ_AT_START.some((key) => settings[key] !== before[key])) restartEveryCli(scope);
      else callOffLaunchCheck(scope);
    }),
    chatStarted: withScope((scope, { after }) => {
      const { chosenModel, chosenEffort } = sessionOf(inChat(scope, after));
      Object.assign(sessionOf(scope), { chosenModel, chosenEffort });
    }),
    // Its transcript may have been locked only for a moment.
    chatOpened: withScope((scope) =>
      (setupOf(scope)?.kind === 'resumeFailed' ? restartCli : wantCli)(scope),
    ),
    turnEnded: withScope((scope) => {
      closeStream(scope);
      Object.assign(sessionOf(scope), { retry: null, compacting: false });
      if (chatOf(scope).cards.length === 0) cliOf(scope).subagents = {};
    }),
    rewound({ chat }, { conversation }) {
      if (conversation) Object.assign(chat, { resumeAt: conversation.resumeAt, tasks: [] });
    },
  },
  bringAlong: ({ chat }, { resumeAt, chosenModel, chosenEffort, model, context, usage, tasks }) =>
    void Object.assign(chat, { resumeAt, chosenModel, chosenEffort, model, context, usage, tasks }),
  shares: { setup: withScope(setupOf) },
  advance: withScope((scope) => {
    storeTitle(scope);
    advanceCli(scope);
  }),
  deadlines: withScope((scope) => [stallsAt(scope)]),
  view: withScope(claudeView),
});
