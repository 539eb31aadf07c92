import type { PermissionCard, ToolCard } from '../../../src/bridge/cards.ts';
import type { FileDiff, SetupProblem, ToolRow } from '../../../src/bridge/view.ts';

export const DIFF: FileDiff = {
  path: 'Assets/Player.cs',
  basis: 'existing',
  hunks: [
    [
      { kind: 'context', text: 'class Player {\r', number: 1 },
      { kind: 'removed', text: 'int speed = 1;', number: 2 },
      { kind: 'added', text: 'int speed = 2;', number: 2 },
    ],
  ],
};

export const request = (
  id: string,
  change: Partial<ToolCard & PermissionCard> = {},
): PermissionCard => ({
  kind: 'tool',
  id,
  agent: null,
  why: null,
  always: [],
  tool: 'Edit',
  subject: DIFF.path,
  fields: [],
  diff: DIFF,
  ...change,
});

export const toolRow = (id: string, change: Partial<ToolRow> = {}): ToolRow => ({
  kind: 'tool',
  id,
  name: 'Edit',
  subject: DIFF.path,
  status: 'done',
  durationMs: 1234,
  autoApproved: true,
  fields: [{ name: 'replace_all', value: 'false' }],
  diff: DIFF,
  output: 'The file was changed.',
  omitted: 12,
  ...change,
});

export const PROBLEMS = {
  cliMissing: { kind: 'cliMissing', setting: '/opt/claude', searched: ['/opt/claude'] },
  cliTooOld: {
    kind: 'cliTooOld',
    path: '/bin/claude',
    version: '1.0.0',
    minimum: '2.1.0',
    command: 'claude update',
  },
  cliBroken: { kind: 'cliBroken', path: '/bin/claude', detail: 'Illegal instruction' },
  suspended: { kind: 'suspended', detail: 'Exit code 1\n<b>Out of memory</b>' },
  signedOut: { kind: 'signedOut', path: '/bin/claude', command: 'claude auth login' },
  resumeFailed: { kind: 'resumeFailed', detail: 'Failed to resume session' },
  trust: {
    kind: 'trust',
    changed: false,
    fingerprint: 'abc',
    commands: [
      { file: '.claude/settings.json', kind: 'hook', name: 'Stop', command: 'a\u202e<b>b</b>\r' },
      { file: '.mcp.json', kind: 'mcp', name: 'blender', command: 'uvx blender' },
      { file: '.claude/skills/ship/SKILL.md', kind: 'skill', name: 'ship', command: 'Bash(git *)' },
    ],
  },
} satisfies Record<SetupProblem['kind'], SetupProblem>;

export const CHATS = (['queued', 'working', 'waiting', 'done', 'idle'] as const).map(
  (state, at) => ({
    id: at === 0 ? 'first' : state,
    title: at === 4 ? '' : `Chat ${at}`,
    state,
    asks: null,
    waitsFor: at === 0 ? { id: 'working', title: 'Chat 1' } : null,
  }),
);
