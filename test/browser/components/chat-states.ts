import type { Row, ViewUpdate } from '../../../src/bridge/view.ts';
import { FACTS, granted, textRow, userRow, type RecordingWorker } from '../state/fixtures.ts';
import {
  call,
  COLOURED,
  EDIT_CARD,
  ERRORS,
  HISTORY,
  imageAttachment,
  MENTIONS,
  PICTURE,
  PREVIEW,
  RISKS,
  RECEIPT,
  SESSION,
  SUBAGENT,
  textAttachment,
} from './chat-samples.ts';
import { all, one, painted, type, until, type mount } from './page.ts';
import { toolRow } from './samples.ts';

export type Prepare = (page: Awaited<ReturnType<typeof mount>>) => unknown;

export const ANSWERS: RecordingWorker['answers'] = {
  locate: ({ names }) => names.map(() => 'Assets/Player.cs'),
  mentions: () => MENTIONS,
  readBlob: () => PICTURE,
  history: () => HISTORY,
  readChat: () => ({ rows: [], title: 'Chat', name: 'Chat' }),
  exportChat: () => ({ path: 'Logs/chat.md' }),
  previewRewind: () => PREVIEW,
  checkRewind: () => RISKS,
  diagnostics: () => 'Agent Panel 0.1.0\nUnity 2022.3.22f1',
};

const ASKED: Row[] = [
  userRow('ask', {
    text: 'Add a double jump',
    queued: false,
    attachments: [textAttachment('Player'), imageAttachment('shot.png')],
  }),
  textRow('answer', 'The jump is in `Assets/Player.cs`, and it fails at Player.cs:12.'),
];
const WORK: Row[] = [
  ...ASKED,
  ...['A', 'B', 'C', 'D'].map((id) => call(id)),
  toolRow('edit'),
  call('shell', { name: 'Bash', subject: 'npm test', output: COLOURED, status: 'failed' }),
  call('shot', { name: 'uap_screenshot', subject: 'game', images: ['image'] }),
  call('tests', {
    name: 'uap_run_tests',
    subject: 'EditMode',
    status: 'running',
    durationMs: null,
    progress: { done: 3, total: 12, current: 'JumpTests.Lands' },
  }),
  SUBAGENT,
];
const LIVE = {
  session: SESSION,
  model: 'large-4',
  context: { selection: { count: 2, name: 'Enemy' }, scene: 'Main' },
};

const pressing =
  (...selectors: string[]) =>
  async () => {
    for (const selector of selectors) {
      one(selector).click();
      await painted();
    }
  };
const failing =
  (name: 'history' | 'previewRewind', selector: string): Prepare =>
  ({ worker }) => {
    worker.answers[name] = () => Promise.reject(new Error('The disk is unreadable'));
    return pressing(selector)();
  };
const HISTORY_BUTTON = 'header > button:nth-last-child(2)';
const REWIND_BUTTON = '.message-actions > button';

export const CHAT_STATES: Record<string, [ViewUpdate, Prepare?]> = {
  'work under way': [{ ...granted({ ...LIVE, activity: 'working' }, WORK), newErrors: ERRORS }],
  'opened tool cards': [
    granted(LIVE, WORK),
    async () => {
      await pressing(...['shell', 'shot', 'agent'].map((id) => `[data-row=${id}] summary`))();
      await until(() => all('[data-ansi]').length && all('ap-blob-image img').length);
    },
  ],
  'long output': [
    granted({}, [call('long', { output: 'A line of output\n'.repeat(2000) })]),
    pressing('summary'),
  ],
  'attachments and tasks': [
    { ...granted(LIVE), newErrors: ERRORS },
    async ({ panel }) => {
      panel.attachmentsArrived(
        [textAttachment('Player'), imageAttachment('shot.png')],
        ['a.gif is damaged'],
      );
      await painted();
      await pressing('.chip:first-child > [aria-expanded]', 'summary', '.what')();
    },
  ],
  'a stalled editor': [
    granted({ editor: { link: 'connected', facts: FACTS, stall: 'throttled' } }),
  ],
  commands: [granted(LIVE, ASKED), () => type('/c')],
  mentions: [granted(LIVE, ASKED), () => type('See @pl')],
  'the mode picker': [
    granted({ ...LIVE, permissionMode: 'plan' }, ASKED),
    () => one('ap-picker.unusual').shadowRoot!.querySelector('button')!.click(),
  ],
  usage: [granted(LIVE), pressing('.usage')],
  history: [
    granted(
      {
        recent: [
          { id: 'a', title: 'Only queued' },
          { id: 'b', title: '' },
        ],
      },
      ASKED,
    ),
    pressing(HISTORY_BUTTON, '.tools button'),
  ],
  'unreadable history': [granted(), failing('history', HISTORY_BUTTON)],
  rewind: [granted({}, ASKED), pressing(REWIND_BUTTON, 'h3 + .file summary')],
  'a failed rewind preview': [granted({}, ASKED), failing('previewRewind', REWIND_BUTTON)],
  find: [
    granted({}, ASKED),
    () => pressing('header > button:nth-last-child(3)')().then(() => type('jump')),
  ],
  diagnostics: [granted(), pressing('header > button:last-child', 'ap-diagnostics-report button')],
  'an edit card': [granted({ activity: 'waiting', permission: EDIT_CARD }, ASKED)],
  'a receipt': [granted({}, [...ASKED, RECEIPT])],
};
