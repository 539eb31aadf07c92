import type { RewindPreview, RewindRisks } from '../../../src/bridge/rewind.ts';
import type { Attachment } from '../../../src/bridge/attachments.ts';
import type { PermissionCard } from '../../../src/bridge/cards.ts';
import type { HistoryEntry, Mention } from '../../../src/bridge/queries.ts';
import type { SceneChange } from '../../../src/bridge/scene-edits.ts';
import type { NewErrors, ReceiptRow, ToolRow } from '../../../src/bridge/view.ts';
import { session, textRow } from '../state/fixtures.ts';
import { DIFF, toolRow } from './samples.ts';

function picture(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 120 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = 'steelblue';
  context.fillRect(0, 0, 320, 120);
  return canvas.toDataURL();
}
export const PICTURE = picture();

export const textAttachment = (id: string): Extract<Attachment, { kind: 'text' }> => ({
  kind: 'text',
  id,
  source: 'selection',
  label: id,
  text: `Selected: ${id} (Transform, Rigidbody)`,
});

export const imageAttachment = (label: string): Attachment => ({
  kind: 'image',
  id: label,
  label,
  blob: `blob-${label}`,
  thumbnail: PICTURE,
});

export const ERRORS: NewErrors = {
  count: 2,
  first: 'NullReferenceException: Object reference not set',
  text: 'NullReferenceException: Object reference not set\nPlayer.Update () (at Assets/Player.cs:12)',
  place: 'Player.cs:12',
  repeats: 5000,
  mark: { session: 'editor', id: 7, compileAt: 3 },
};

export const MENTIONS: Mention[] = [
  { kind: 'asset', label: 'Player.cs', path: 'Assets/Player.cs', id: 'a1' },
  { kind: 'asset', label: 'Player One.prefab', path: 'Assets/Player One.prefab', id: 'a2' },
  { kind: 'object', label: 'Player', path: 'Level/Player', id: 'o1' },
];

export const SESSION = session({
  commands: [
    { name: 'autocompact', description: 'Choose when to summarise', argumentHint: '' },
    { name: 'clear', description: 'Forget the conversation', argumentHint: '' },
    { name: 'compact', description: 'Summarise the conversation', argumentHint: '[focus]' },
  ],
  models: [
    {
      value: 'default',
      name: 'Default (recommended)',
      description: 'Best for everyday work',
      id: '',
      efforts: ['low', 'high'],
    },
    {
      value: 'small',
      name: 'Small',
      description: 'Fastest for quick answers',
      id: '',
      efforts: [],
    },
  ],
  context: { tokens: 84_000, limit: 200_000 },
  usage: { inputTokens: 123_456, outputTokens: 7890, costUsd: 1.234 },
  rateLimits: [{ kind: 'five_hour', status: 'warning', used: 0.9, resetsAt: 1_800_000_000_000 }],
  tasks: [
    { id: '1', subject: 'Read the controller', status: 'completed' },
    { id: '2', subject: 'Add a double jump', status: 'in_progress' },
    { id: '3', subject: 'Run the tests', status: 'pending' },
  ],
  mcpServers: [
    { name: 'blender', status: 'failed' },
    { name: 'docs', status: 'connected' },
  ],
});

export const call = (id: string, change: Partial<ToolRow> = {}) =>
  toolRow(id, {
    name: 'Read',
    subject: `Assets/${id}.cs`,
    diff: null,
    fields: [],
    omitted: 0,
    autoApproved: false,
    output: 'ok',
    ...change,
  });

export const COLOURED =
  '\x1b[1;31mFAIL\x1b[0m Jump (at Assets/Player.cs:12)\n\x1b[38;2;0;200;0mPASS\x1b[0m Walk\x1b[K';

export const SUBAGENT = call('agent', {
  name: 'Agent',
  subject: 'Find every use of Jump',
  status: 'running',
  durationMs: null,
  output: '',
  agent: {
    background: true,
    earlier: 4,
    rows: [
      textRow('plan', 'Looking at the scripts.'),
      call('Enemy'),
      call('Boss', { status: 'running', durationMs: null }),
    ],
  },
});

export const change = (more: Partial<SceneChange> = {}): SceneChange => ({
  action: 'set',
  object: 'Level/Player',
  property: 'Player.m_Speed',
  oldValue: '1',
  newValue: '2.5',
  instances: 0,
  undoable: true,
  revert: 'token',
  ...more,
});

const CREATION = change({
  action: 'addComponent',
  object: 'Level/Enemy',
  property: 'Rigidbody',
  oldValue: null,
  newValue: null,
  revert: null,
});

export const EDIT_CARD: PermissionCard = {
  kind: 'edit',
  id: 'edit',
  agent: null,
  playing: true,
  askedAgain: 'value',
  changes: [
    change({ instances: 3 }),
    change({ property: 'Player.m_Name', oldValue: '', newValue: 'Hero', undoable: false }),
    CREATION,
  ],
};

export const RECEIPT: ReceiptRow = {
  kind: 'receipt',
  id: 'receipt',
  files: ['Assets/Player.cs'],
  ranCommands: true,
  changes: [
    { ...CREATION, state: 'applied', detail: '' },
    { ...change(), state: 'applied', detail: '' },
    { ...change({ property: 'Player.m_Mass' }), state: 'changedSince', detail: '9' },
    { ...change({ property: 'Player.m_Drag' }), state: 'reverted', detail: '' },
  ],
  compiled: 'succeeded',
  played: false,
  tested: { passed: 11, failed: 1 },
  newErrors: ['MissingReferenceException: Enemy'],
  goneErrors: ['NullReferenceException: Player'],
};

export const HISTORY: HistoryEntry[] = [
  {
    sessionId: 's1',
    title: 'Add a double jump',
    modifiedAt: 1_700_000_000_000,
    excerpt: null,
    current: true,
  },
  {
    sessionId: 's2',
    title: 'Fix the camera',
    modifiedAt: 1_600_000_000_000,
    excerpt: '…it shakes on landing…',
    current: false,
  },
];

const STEP = {
  object: 'Player',
  property: '',
  oldValue: null,
  newValue: null,
  call: 0,
  step: 0,
  state: 'done',
  detail: '',
  minor: false,
} as const;

export const NO_RISKS: RewindRisks = { errors: [], unchecked: null, inUse: [], unsaved: [] };
export const RISKS: RewindRisks = {
  ...NO_RISKS,
  errors: [{ file: 'Assets/Player.cs', line: 3, column: 1, message: 'CS0246: No Enemy' }],
  inUse: [{ path: 'Assets/Icon.png', by: ['Canvas/Logo'] }],
};

export const PREVIEW: RewindPreview = {
  files: [
    { path: 'Assets/Player.cs', action: 'restore', diff: DIFF, editedSince: true },
    { path: 'Assets/Enemy.cs', action: 'restore', diff: DIFF, editedSince: true },
    { path: 'Assets/Icon.png', action: 'delete', diff: null, editedSince: false },
  ],
  steps: [
    { ...STEP, action: 'set', property: 'Player.m_Speed', oldValue: '4', newValue: '6' },
    { ...STEP, action: 'create', object: '<b>門</b>', state: 'inUse', detail: 'Guard' },
  ],
  discarded: ['Assets/Boss.cs'],
  notUndone: [{ kind: 'shell', detail: 'git clean -fd' }],
  messages: 2,
  canRewindConversation: true,
};
