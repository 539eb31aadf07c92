import type { MirroredDraft } from '../../../src/bridge/page-messages.ts';
import type { Queries, QueryArguments, QueryResult } from '../../../src/bridge/queries.ts';
import type {
  NewErrors,
  ProseRow,
  Row,
  Session,
  Settings,
  Summary,
  UserRow,
  ViewUpdate,
} from '../../../src/bridge/view.ts';
import type { Intent } from '../../../src/bridge/worker-api.ts';
import type { WorkerCommands } from '../../../src/bridge/worker-link.ts';
import { PageState } from '../../../src/state/page-state.ts';
import { openRecords } from '../../../src/state/records.ts';

/** Notes what the page asks of the Worker. A test settles each dispatch when it likes. */
export class RecordingWorker implements WorkerCommands {
  dispatched: {
    id: string;
    intent: Intent;
    chat: string;
    resolve(): void;
    reject(error: Error): void;
  }[] = [];
  mirrored: MirroredDraft[] = [];
  changes: Partial<Settings>[] = [];
  asked: string[] = [];
  settingsFailure: Error | null = null;
  seenMarks: NewErrors['mark'][] = [];
  queries: { name: keyof Queries; args: unknown }[] = [];
  /** A query with no answer here stays pending. */
  answers: {
    [Name in keyof Queries]?: (
      args: QueryArguments<Name>,
    ) => QueryResult<Name> | Promise<QueryResult<Name>>;
  } = {};

  get intents() {
    return this.dispatched.map(({ intent }) => intent);
  }

  dispatch(id: string, intent: Intent, chat: string) {
    return new Promise<void>((resolve, reject) => {
      this.dispatched.push({ id, intent, chat, resolve, reject });
    });
  }

  async changeSettings(change: Partial<Settings>) {
    this.changes.push(change);
    if (this.settingsFailure) throw this.settingsFailure;
  }

  async query<Name extends keyof Queries>(name: Name, args: QueryArguments<Name>) {
    this.queries.push({ name, args });
    const answer = this.answers[name];
    return answer ? answer(args) : new Promise<never>(() => {});
  }

  argumentsOf(name: keyof Queries) {
    return this.queries.filter((query) => query.name === name).map(({ args }) => args);
  }

  markErrorsSeen(mark: NewErrors['mark']) {
    this.seenMarks.push(mark);
  }

  putDraft(draft: MirroredDraft) {
    this.mirrored.push(draft);
  }

  ask(action: string) {
    this.asked.push(action);
  }
}

/** A page as it starts, on real IndexedDB. Pass an earlier page's `project` to restart that one. */
export async function startPanel(
  project: string = crypto.randomUUID(),
  surface: 'window' | 'tab' = 'window',
) {
  const worker = new RecordingWorker();
  const records = openRecords(project);
  const panel = new PageState(surface, worker, records);
  await panel.restore();
  return { panel, worker, project, records };
}

export const FACTS = {
  unityVersion: '2022.3.22f1',
  projectName: 'Sample',
  skin: 'dark',
  language: 'en',
  playing: false,
  compiling: false,
  compileFailed: false,
  playModeOptions: { enabled: false, disableDomainReload: false, disableSceneReload: false },
  hostOutdated: false,
} as const;

export const session = (change: Partial<Session> = {}): Session => ({
  commands: [],
  models: [],
  chosenModel: null,
  chosenEffort: null,
  context: null,
  usage: null,
  rateLimits: [],
  tasks: [],
  mcpServers: [],
  compacting: false,
  ...change,
});

export const summary = (change: Partial<Summary> = {}): Summary => ({
  host: {
    platform: 'linux',
    projectPath: '/game',
    userPath: '/user',
    panelPath: '/user/panel',
    settingsFile: '/user/panel/settings.json',
    simulated: 'nothing',
  },
  conversationId: 'first',
  openingSession: false,
  recent: [],
  chats: [],
  activity: 'idle',
  retry: null,
  interruption: null,
  pause: null,
  reportedNotes: [],
  stalled: false,
  playMode: null,
  model: null,
  session: session(),
  context: null,
  cli: null,
  editor: { link: 'connected', facts: FACTS, stall: null },
  permission: null,
  morePermissions: 0,
  unapplied: null,
  tuned: null,
  permissionMode: null,
  allowRules: null,
  rulesError: null,
  setup: null,
  projectCommands: null,
  settings: {
    language: 'auto',
    autoApprove: 'readOnly',
    scriptGate: true,
    onReload: 'keep',
    autoContinueInterruptedTurn: false,
    autoContinueAfterCompile: false,
    turnMinutes: 0,
    turnCostUsd: 0,
    alertSound: true,
    alertNotification: true,
    offerPlayValues: true,
    fontSize: 13,
    sendKey: 'enter',
    instructions: '',
    cliPath: '',
    browserPath: '',
  },
  settingsError: null,
  ...change,
});

/** The first update of a lease. */
export const granted = (change: Partial<Summary> = {}, rows: Row[] = []): ViewUpdate => ({
  connection: { state: 'active' },
  summary: summary(change),
  rows: { length: rows.length, changed: [...rows.entries()] },
});

export const textRow = (id: string, text: string, streaming = false): ProseRow => ({
  kind: 'text',
  id,
  text,
  streaming,
});

export const userRow = (id: string, change: Partial<UserRow> = {}): UserRow => ({
  kind: 'user',
  id,
  text: 'hello',
  queued: true,
  held: null,
  fromPanel: false,
  ...change,
});

export const manyRows = (count: number) =>
  Array.from({ length: count }, (_, index) => textRow(`row-${index}`, `Answer ${index}\n\nMore`));

/** Lets every pending promise run. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
