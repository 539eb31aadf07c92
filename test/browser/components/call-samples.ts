import type { PermissionCard } from '../../../src/bridge/cards.ts';
import type { Row, ToolRow } from '../../../src/bridge/view.ts';
import { call, change, EDIT_CARD } from './chat-samples.ts';

const fieldsOf = (input: object) =>
  Object.entries(input).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value, null, 2),
  }));

export const used = (id: string, name: string, input = {}, more: Partial<ToolRow> = {}) =>
  call(id, { name, subject: '', fields: fieldsOf(input), ...more });

export const OUTFIT = { item: 'GameObject/Modular Avatar/Setup Outfit', select: ['Avatar/Sailor'] };

export const toolCard = (tool: string, input: object): PermissionCard => ({
  kind: 'tool',
  id: tool,
  agent: null,
  tool,
  subject: '',
  fields: fieldsOf(input),
  diff: null,
  why: null,
  always: [{ kind: 'rule', value: `mcp__unity__${tool}`, scope: 'session', file: null }],
});

const underWay = { durationMs: null, output: '' };

export const CALLS: Row[] = [
  used('search', 'ToolSearch', { query: 'select:mcp__unity__uap_menu' }),
  used('tree', 'uap_query_hierarchy'),
  { kind: 'thinking', id: 'thought', text: 'Hmm', streaming: false },
  used('inspect', 'uap_object_inspect', { object: 'Avatar/Sailor' }),
  used('picture', 'uap_screenshot', { view: 'scene' }, { images: ['image'] }),
  call('A'),
  call('B'),
  used(
    'commit',
    'uap_scripts_commit',
    {},
    { status: 'failed', output: 'Nothing was committed. CS1002' },
  ),
  used(
    'play',
    'uap_play_mode',
    { action: 'start' },
    { ...underWay, status: 'running', waitsFor: 'Dash' },
  ),
  used('menu', 'uap_menu', OUTFIT, { ...underWay, status: 'waiting' }),
  used('later', 'uap_compile', {}, { ...underWay, status: 'running' }),
];

export const COLOUR_CARD = {
  ...EDIT_CARD,
  changes: [
    change({
      object: 'Assets/Red.mat',
      property: '_Color',
      oldValue: 'RGBA (1, 0, 0, 0.5)',
      newValue: 'RGBA (0, 4, 0, 1)',
    }),
    change({
      namesake: { number: 2, of: 3 },
      property: 'Player.m_Stats',
      oldValue: '{m_MaxHP: 1, m_Note: "a, m_B: c"}',
      newValue: 'Assets/Stats.asset',
    }),
    change({ action: 'create', object: 'Door', property: '', oldValue: null, newValue: null }),
  ],
} as PermissionCard;
