// Diffs, an edited plan, the title and the efforts, for the tests and for axe.
import { granted, session } from '../state/fixtures.ts';
import { RECEIPT, RISKS } from './chat-samples.ts';
import { all, one, painted, type, until } from './page.ts';
import { request } from './samples.ts';

const line = (kind, text, number) => ({ kind, text, number });
export const CODE = {
  path: 'Assets/Scripts/Player.cs',
  basis: 'existing',
  hunks: [
    [
      line('context', '    /* 二段ジャンプ', 98),
      line('context', '       void of meaning */', 99),
      line('removed', '    public float speed = 1; // 歩く速さ\r', 100),
      line('added', '    [Header("Movement")]', 100),
      line('added', '    public float speed = 25; // 走る速さ\r', 101),
      line('removed', '        Debug.Log("jump", Vector3.up * Mathf.Sqrt(height * gravity));', 101),
      line(
        'added',
        '        Debug.Log("jump", Vector3.up * Mathf.Sqrt(height * gravity * 2));',
        102,
      ),
      line('context', '\t\tif (grounded && Input.GetButtonDown("Jump")) Jump(height);', 103),
    ],
  ],
};

export const PLAN = { kind: 'plan', id: 'plan', agent: null, plan: '# Jump\n\n1. Count jumps' };
const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];
const model = (value, name, id, efforts = EFFORTS) => ({
  value,
  name,
  id,
  efforts,
  description: `${name} · For everyday tasks`,
});
export const MODELS = [
  model('default', 'Default (recommended)', 'claude-opus-5-6'),
  model('opus', 'Opus', 'claude-opus-5-6'),
  model('sonnet', 'Sonnet', 'claude-sonnet-5-6'),
  model('haiku', 'Haiku', 'claude-haiku-4-5-20251001', []),
];
export const TITLED = {
  chats: [
    {
      id: 'first',
      title: 'Add a double jump to the player',
      state: 'idle',
      asks: null,
      waitsFor: null,
    },
  ],
};
export const FAILURE = { kind: 'note', id: 'failed', code: 'turnFailed', detail: 'API Error: 529' };
export const FAILED = {
  pause: { cause: 'server', resetsAt: null, goesOnThen: false },
  reportedNotes: [FAILURE],
};

export const REVIEWED = granted(TITLED, [
  { ...RECEIPT, files: [CODE.path, 'Assets/Main.unity'], takenBack: ['Assets/Old.cs'] },
]);
const EDITED = { path: CODE.path, action: 'restore', diff: CODE, editedSince: true, merged: true };

export async function review({ worker }, file = EDITED, risks = RISKS) {
  worker.answers.turnDiff = () => [{ change: 'edited', path: CODE.path, from: null, diff: CODE }];
  worker.answers.previewTakeBack = () => ({ file, obstacle: null, risks });
  one('.open-diff').click();
  await until(() => all('.changed').length);
  one('.diff-head button').click();
  await painted();
}

export const REVIEW_STATES = {
  'a coloured diff': [
    granted({ ...TITLED, permission: request('a', { diff: CODE }) }),
    () => until(() => all('.changed').length),
  ],
  'a file that is being taken back': [REVIEWED, review],
  'a plan that is being edited': [
    granted({ ...TITLED, permission: PLAN }),
    async () => {
      one('.toggle').click();
      await painted();
      await type('First ');
      one('.reason').focus();
      await type('Be quick');
    },
  ],
  'a title that is being changed': [granted(TITLED), () => one('h1 button').click()],
  'the models and efforts': [
    granted({ ...TITLED, session: session({ models: MODELS, chosenEffort: 'high' }) }),
    () => all('button', one('ap-picker.model').shadowRoot)[0].click(),
  ],
  'a failed turn and a failed save': [
    granted(FAILED, [FAILURE]),
    ({ panel }) => panel.saveError.set('Read-only disk'),
  ],
};
