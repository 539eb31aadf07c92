import type { AllowRule, PermissionCard } from '../../../src/bridge/cards.ts';
import type { ValueReport } from '../../../src/bridge/stored-values.ts';
import type { Unapplied, UnappliedFile } from '../../../src/bridge/unapplied.ts';
import type { ViewUpdate } from '../../../src/bridge/view.ts';
import { granted, manyRows } from '../state/fixtures.ts';
import { one, painted } from './page.ts';
import { note } from './recovery-states.ts';
import { DIFF, request, toolRow } from './samples.ts';
import { TEST, proofRow } from './proof-samples.ts';

const LOCAL_FILE = '.claude/settings.local.json';

export const CARDS = {
  tool: request('tool', {
    agent: 'Test\u200brunner',
    tool: 'Bash',
    diff: null,
    fields: [{ name: 'command', value: 'npm test -- --watch=false' }],
    why: { cause: 'getsCodeIntoUnity', path: 'Packages/\u202emanifest.json' },
    always: [
      { kind: 'rule', value: 'Bash(npm\u00a0test *)', scope: 'local', file: LOCAL_FILE },
      { kind: 'mode', value: 'acceptEdits', scope: 'session', file: null },
    ],
  }),
  question: {
    kind: 'question',
    id: 'question',
    agent: null,
    questions: [
      {
        question: 'Which input\u200b system?',
        header: 'Input',
        multiSelect: false,
        options: [
          { label: 'New', description: 'The Input System package' },
          { label: 'Old', description: '' },
        ],
      },
      {
        question: 'Which platforms?',
        header: 'Targets',
        multiSelect: true,
        options: ['PC', 'iOS', 'Web'].map((label) => ({ label, description: '' })),
      },
    ],
  },
  plan: {
    kind: 'plan',
    id: 'plan',
    agent: null,
    plan: '# Double jump\r\n1. Count `jumps\u200b`\r\n2. Reset&#x202E; on landing &amp; test',
  },
  playtest: {
    kind: 'playtest',
    id: 'playtest',
    agent: null,
    test: TEST,
    profiles: false,
    savesTo: 'Playtests/Dash.json',
  },
  commit: {
    kind: 'commit',
    id: 'commit',
    agent: null,
    files: [
      { change: 'edited', path: DIFF.path, from: null, diff: DIFF },
      { change: 'moved', path: 'Assets/New\u200b.cs', from: 'Assets/Old.cs', diff: null },
      { change: 'deleted', path: 'Assets/Legacy.cs', from: null, diff: null },
    ],
    caveats: [{ code: 'newAssembly', detail: 'Assets/Editor/Tool.cs' }],
    otherErrors: 2,
  },
} satisfies Record<PermissionCard['kind'], PermissionCard>;

export const LOST_VALUES: ValueReport = {
  losses: [
    {
      kind: 'fieldRenamed',
      name: 'Coin.m_Value',
      from: '',
      to: 'm_Worth',
      cure: 'For the model alone',
      count: 7,
      files: { scenes: 1, prefabs: 5, assets: 0 },
      places: [
        { file: '', object: '<b>Big</b>\u202e', value: '"<img>"', override: true, unsaved: true },
        {
          file: 'Assets/Coin.prefab',
          object: 'Coin',
          value: '10',
          override: false,
          unsaved: false,
        },
      ],
    },
  ],
  blindSpots: [{ code: 'binary', count: 1, detail: 'Assets/Old.unity' }],
};

export const RULES: AllowRule[] = [
  { rule: 'Bash(npm\u00a0test *)', scope: 'local', file: LOCAL_FILE, removable: true },
  { rule: 'WebSearch', scope: 'session', file: null, removable: true },
  { rule: 'Read', scope: 'managed', file: '/etc/claude/managed.json', removable: false },
];

export const asking = (permission: PermissionCard, morePermissions = 0) =>
  granted({ activity: 'waiting', permission, morePermissions }, manyRows(3));

export const tuned = (outcome = null) =>
  granted({
    tuned: {
      values: [
        { property: 'Player.<MaxHP>k__BackingField' },
        { property: 'SkinnedMeshRenderer.blendShapes.eyeBlink.L', changedSince: true },
        { property: 'Spawner.m_Waves[2].count', closedScene: '森', oldValue: null },
      ].map((one, index) => ({
        action: 'set',
        object: '敵',
        oldValue: '4',
        newValue: '7',
        instances: 0,
        undoable: true,
        revert: null,
        key: `key ${index}`,
        changedSince: false,
        closedScene: null,
        ...one,
      })),
      overflowed: true,
      busy: false,
      outcome,
    },
  });

export const unapplied = (states: UnappliedFile['state'][], busy: Unapplied['busy'] = null) =>
  granted({
    unapplied: {
      busy,
      files: states.map((state, index) => ({
        path: `Assets/Scripts/敵 ${index}.cs`,
        from: null,
        change: 'edited',
        sha256: `hash ${index}`,
        lines: { added: 2, removed: 1 },
        state,
      })),
    },
  });

const openSettings = () => one('header > button:last-child').click();

/** Each state, and what brings it on screen in either language. */
export const PERMISSION_STATES: Record<string, [ViewUpdate, (() => unknown)?]> = {
  'a tool card with rules': [asking(CARDS.tool, 2)],
  'a question card': [asking(CARDS.question)],
  'a plan card that has the keys': [
    asking(CARDS.plan),
    () => dispatchEvent(new KeyboardEvent('keydown', { key: 'F6' })),
  ],
  'a commit card': [asking(CARDS.commit)],
  'a commit card that loses stored values': [asking({ ...CARDS.commit, values: LOST_VALUES })],
  'unapplied script changes': [
    unapplied(['open', 'refused', 'stopped', 'waitsForPlay']),
    () => one('.toggle[aria-expanded]').click(),
  ],
  'values from Play mode': [tuned({ stale: true })],
  'a playtest card': [asking(CARDS.playtest)],
  'a failed playtest with a profile': [granted({}, [proofRow()])],
  'a collapsed card': [asking(CARDS.commit, 1), () => one('.collapse').click()],
  'rules and a level to confirm': [
    granted({ allowRules: RULES, permissionMode: 'acceptEdits' }),
    async () => {
      openSettings();
      await painted();
      one('[value=all]').click();
    },
  ],
  'no rules and an error': [
    granted({ allowRules: [], rulesError: 'Read-only disk' }),
    openSettings,
  ],
  'the script gate’s notes': [
    granted({ permissionMode: 'plan' }, [
      toolRow('automatic'),
      toolRow('denied', { status: 'denied', autoApproved: false, output: 'Not that file' }),
      note('scriptRefused', 'Assets/X\u200b.cs'),
      note('commitDeferred', ''),
      note('commitFailed', 'Assets/X.cs has changed'),
    ]),
  ],
};
