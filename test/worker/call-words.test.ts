// The words of rows, cards, notes and rules. They need no DOM, and here they can meet the list of tools.
import { describe, it } from 'node:test';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { z } from 'zod';
import { AGENT_WORDS } from '../../src/components/calls/agent-words.ts';
import {
  callWords,
  isSentBack,
  isSkipped,
  rowWords,
} from '../../src/components/calls/call-words.ts';
import { UNITY_WORDS } from '../../src/components/calls/unity-words.ts';
import { inspectorName } from '../../src/components/shared/inspector-name.ts';
import { FEATURES, REGISTRY } from '../../src/workers/app/features.ts';
import { newToolRow } from '../../src/workers/core/chat/tool-rows.ts';
import { reachOfCall } from '../../src/workers/core/tools/tool.ts';

const FOLDER = `${import.meta.dirname}/../stored`;
const RELEASES = readdirSync(FOLDER)
  .map((name) => `${FOLDER}/${name}/expected.json`)
  .filter((path) => existsSync(path))
  .map((path) => JSON.parse(readFileSync(path, 'utf8')));
const [{ host: HOST }] = RELEASES;
const TOOLS = FEATURES.flatMap(({ tools = [] }) => tools);
const INTERNAL = /uap_|mcp__|project_|UapStaging|agent-panel|[{}]|#\d/;

const row = (name, input = {}, more = {}) => ({
  ...newToolRow({ id: 'call', name, input }, HOST, REGISTRY),
  status: 'done',
  ...more,
});
const unity = (name, input, more) => row(`mcp__unity__uap_${name}`, input, more);
const line = (call) => [rowWords(call).action, rowWords(call).detail].filter(Boolean).join(' | ');

/** A call for each choice of each of its arguments. */
function inputsOf(tool) {
  const { properties = {} } = z.toJSONSchema(tool.arguments, { io: 'input' });
  return Object.entries(properties).flatMap(([name, schema]) =>
    (schema.enum ?? []).map((choice) => ({ [name]: choice })),
  );
}

describe('the words for a call', () => {
  it('exist for every tool of the panel, and for no other', () => {
    expect(Object.keys(UNITY_WORDS)).to.have.members(TOOLS.map(({ name }) => name));
  });

  it('differ for each action and kind of a tool', () => {
    for (const tool of TOOLS) {
      const inputs = inputsOf(tool).filter((input) => input.action ?? input.kind);
      const actions = inputs.map((input) => callWords(row(tool.name, input)).action);
      if (inputs[0]?.action) actions.push(callWords({ name: tool.name }).action);
      expect(new Set(actions).size, tool.name).to.equal(actions.length);
    }
  });

  it('let nothing fold away that can change something, nor make a rule look like a read', () => {
    for (const tool of TOOLS) {
      if (tool.reach !== 'nothing')
        expect(callWords({ name: tool.name }).weight, tool.name).to.equal(undefined);
      for (const input of [{}, ...inputsOf(tool)])
        if (callWords(row(tool.name, input)).weight)
          expect(reachOfCall(tool, input), tool.name).to.equal('nothing');
    }
  });

  it('begin with a verb whose past is right', () => {
    const calls = [
      ...TOOLS.flatMap((tool) => [{}, ...inputsOf(tool)].map((input) => row(tool.name, input))),
      ...Object.keys(AGENT_WORDS).map((name) => row(name)),
    ];
    const verbs = calls.map((call) => rowWords({ ...call, output: 'Committed:' }).action);
    expect([...new Set(verbs.map((action) => action.split(' ')[0]))]).to.have.members(
      `Advanced Applied Asked Changed Checked Cleared Compiled Copied Created Discarded Edited Inspected
      Looked Measured Moved Opened Paused Profiled Proposed Ran Read Resumed Saved Searched Started Stopped
      Took Updated Used Wrote`.split(/\s+/),
    );
  });

  const project = HOST.projectPath;
  for (const [words, call] of [
    [
      'Inspected Player | Rigidbody',
      unity('object_inspect', { object: 'Level/Player', component: 'Rigidbody' }),
    ],
    ['Inspected Gun', unity('object_inspect', { object: '#-12' }, { output: 'Player/Gun #-12' })],
    ['Inspect an object', unity('object_inspect', { object: '#12' }, { status: 'failed' })],
    ['Stop Play mode', unity('play_mode', { action: 'Stop' }, { status: 'denied' })],
    ['Control Play mode', unity('play_mode', {}, { status: 'running' })],
    [
      'Ran menu item Setup Outfit on Sailor',
      unity('menu', { item: 'GameObject/Modular Avatar/Setup Outfit', select: ['Avatar/Sailor'] }),
    ],
    ['Selected 2 objects', unity('menu', { select: ['A', 'B'] })],
    ['Selected 制服', unity('menu', { select: '制服' })],
    [
      'Changed Player | Faster',
      unity('edit', { label: 'Faster', steps: [{ op: 'set', object: 'Player' }] }),
    ],
    ['Created Door', unity('edit', { steps: [{ op: 'create', name: 'Door', as: 'd' }] })],
    [
      'Changed objects | A, B',
      unity('edit', {
        steps: [
          { op: 'delete', object: 'A' },
          { op: 'set', object: 'B' },
        ],
      }),
    ],
    ['Moved Old.mat to the trash', unity('asset', { action: 'trash', path: 'Assets/Old.mat' })],
    ['Added a package | com.unity.timeline', unity('package', { add: 'com.unity.timeline' })],
    ['Read an example | clip', unity('run_csharp', { recipe: 'clip' })],
    [
      'Applied 1 script change | A.cs',
      unity('scripts_commit', {}, { scripts: ['Assets/A.cs'], output: 'Committed:' }),
    ],
    [
      'Apply 1 script change | A.cs',
      unity(
        'scripts_commit',
        {},
        { scripts: ['Assets/A.cs'], output: 'Checked and approved, but not moved yet' },
      ),
    ],
    ['Discarded script changes | A.cs', unity('scripts_commit', { discard: ['Assets/A.cs'] })],
    ['Ran the project’s tool Bake Lights', row('mcp__unity__project_bake_lights')],
    ['Used Get Scene Info in Blender', row('mcp__blender__get_scene_info', { query: { a: 1 } })],
    ['Use any tool in Blender', { name: 'mcp__blender__*' }],
    ['Used Cron Create', row('CronCreate')],
    ['Used Constructor', row('constructor')],
    ['Edited A.cs', row('Edit', { file_path: `${project}/UapStaging/chat-2/Assets/A.cs` })],
    ['Read 敵.png', row('Read', { file_path: 'C:\\Art\\敵.png' })],
    ['Ran a command | List scenes', row('Bash', { command: 'ls', description: 'List scenes' })],
    [
      'Ran a command | cat Assets/A.cs',
      row('Bash', { command: `cat ${project}/UapStaging/Assets/A.cs` }),
    ],
    ['Ran a command | cat …/settings.json', row('Bash', { command: `cat ${HOST.settingsFile}` })],
  ]) {
    it(`read “${words}”`, () => expect(line(call)).to.equal(words));
  }

  it('show nothing internal of the rows that each release stored', () => {
    const calls = [];
    JSON.stringify(
      RELEASES,
      (_, value) => (value?.kind === 'tool' && value.name && calls.push(value), value),
    );
    expect(calls.some(({ subject }) => subject.startsWith('UapStaging'))).to.equal(true);
    for (const call of calls) expect(line(call)).not.to.match(INTERNAL);
    expect(calls.map(line)).to.include.members(['Applied script changes']);
  });

  it('are there whatever the arguments', () => {
    const names = [...TOOLS.map(({ name }) => name), ...Object.keys(AGENT_WORDS)];
    const key = fc.constantFrom('steps', 'select', 'action', 'object', 'questions', 'discard');
    fc.assert(
      fc.property(fc.constantFrom(...names), fc.dictionary(key, fc.jsonValue()), (name, input) => {
        expect(rowWords(row(name, input)).action).to.match(/^[A-Z][a-z]+ /);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('tell a question that was skipped from one that was answered', () => {
    const ended = (output) => ({ name: 'AskUserQuestion', status: 'done', output });
    expect(isSkipped(ended('The user did not answer the questions.'))).to.equal(true);
    expect(isSkipped(ended('Answered: "Why?"="The user did not answer"'))).to.equal(false);
  });

  it('tell a commit that was sent back from one that Unity failed to compile', () => {
    const failed = (output) => unity('scripts_commit', {}, { status: 'failed', output });
    expect(isSentBack(failed('Nothing was committed. It would bring new errors'))).to.equal(true);
    expect(isSentBack(failed('Committed:\nUnity’s compile failed.'))).to.equal(false);
  });
});

describe('the Inspector’s labels', () => {
  for (const [property, label] of Object.entries({
    'Transform.m_LocalPosition.y': 'Transform › Position › Y',
    'Rigidbody2D.m_GravityScale': 'Rigidbody 2D › Gravity Scale',
    'Spawner.m_Waves[2].count': 'Spawner › Waves › Element 2 › Count',
    'm_Waves.Array.data[0]': 'Waves › Element 0',
    'BoxCollider[1].m_IsTrigger': 'Box Collider [1] › Is Trigger',
    'Player.<MaxHP>k__BackingField': 'Player › Max HP',
    'SkinnedMeshRenderer.blendShapes.vrc.v_aa': 'Skinned Mesh Renderer › Blend Shapes › vrc.v_aa',
    _EmissionColor: 'Emission Color',
    'Enemy.体力': 'Enemy › 体力',
  }))
    it(`has ${label}`, () => expect(inspectorName(property)).to.equal(label));
});
