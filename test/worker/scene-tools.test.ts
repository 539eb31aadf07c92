import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { describeCall } from '../../src/workers/core/tools/describe-call.ts';
import { describeTool } from '../../src/workers/core/tools/tool-listing.ts';
import { REPLY_ROOM } from '../../src/workers/core/tools/tool.ts';
import { World } from './support/world.ts';

function replyOf(name, value, args) {
  const tool = REGISTRY.find(name);
  return (tool.reply ?? tool.replyLater)(value, tool.arguments.parse(args), {}).text;
}
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

describe('the scene tools', () => {
  it('keep all definitions within 14,000 characters', () => {
    const plain = REGISTRY.builtInTools.filter(({ name }) => name !== 'uap_avatar_rank');
    expect(JSON.stringify(plain.map(describeTool)).length).to.be.at.most(14_000);
  });

  for (const [tool, args, words] of [
    ['uap_edit', { steps: [{ op: 'move' }] }, /"set"\|"create".*steps\[0\].op/s],
    ['uap_edit', { steps: [{ op: 'set', object: 'A' }] }, /"values" is missing. set takes: obj/],
    ['uap_edit', { steps: [{ op: 'delete', object: 'A', component: 'B' }] }, /"component" has no/],
    ['uap_edit', { steps: [{ op: 'create' }], fingerprint: 'mine' }, /"fingerprint"/],
    ['uap_edit', { steps: [{ op: 'delete', each: {} }] }, /Give root, name.*steps\[0\].each/s],
    [
      'uap_edit',
      { steps: [{ op: 'delete', each: { name: 'A' }, object: 'A' }] },
      /"object" has no/,
    ],
    ['uap_edit', { steps: [{ op: 'create', each: { name: 'A' } }] }, /"each" has no use/],
    ['uap_asset', { action: 'move', path: 'Assets/a' }, /"to" is missing/],
    ['uap_find', { kind: 'references' }, /address.*at query/s],
    ['uap_query_hierarchy', { limit: 201 }, /<=200.*limit/s],
  ]) {
    it(`refuse ${JSON.stringify(args)}, and say why`, () => {
      const world = World.inTurn();
      world.call('a', tool, args);
      expect(world.repliesTo('a')[0]).to.match(words);
    });
  }

  it('report a menu item that logged an error as failed', () => {
    const outcome = { selection: [], selected: 0, errors: ['No lightmap.'] };
    const reply = REGISTRY.find('uap_menu').reply(outcome, { item: 'Tools/Bake' });
    expect(reply.isError).to.equal(true);
    expect(reply.text).to.match(/"Tools\/Bake" logged errors.*\n- No lightmap\./);
  });

  for (const [category, pattern] of [
    ['Unit', '^Unit$'],
    ['C++ (slow)', '^C\\+\\+ \\(slow\\)$'],
    ['!Slow', '!^Slow$'],
  ]) {
    it(`ask for exactly the test category ${category}`, () => {
      const situation = { link: 'connected', facts: {} };
      const { call } = REGISTRY.find('uap_run_tests').begin({ category }, situation);
      expect(call.category).to.equal(pattern);
    });
  }

  it('give each row once when a page is too long for a reply', () => {
    const all = many(300, (at) => ({ name: `row${at}`, detail: '長'.repeat(500) }));
    const seen = [];
    for (let offset = 0; offset >= 0;) {
      const page = { rows: all.slice(offset, offset + 100), total: 300, complete: true };
      const text = replyOf('uap_find', page, { kind: 'assets', offset });
      expect(text.length).to.be.at.most(REPLY_ROOM);
      seen.push(...text.match(/^row\d+/gm));
      offset = Number(/offset: (\d+)/.exec(text)?.[1] ?? -1);
    }
    expect(seen).to.eql(all.map(({ name }) => name));
  });

  it('say when a page is empty', () => {
    const find = (total) => replyOf('uap_find', { rows: [], total }, { kind: 'assets', offset: 9 });
    expect(find(3)).to.contain('only 3 rows');
    expect(find(0)).to.contain('Nothing matches');
  });

  it('bound the reply to a large edit, and keep its warnings and new ids', () => {
    const change = {
      action: 'set',
      object: 'A',
      property: 'p',
      oldValue: 'x'.repeat(200),
      newValue: 'y',
      instances: 0,
      undoable: false,
      lostWithPlay: true,
      revert: null,
    };
    const value = {
      changes: many(500, () => change),
      created: [{ path: 'A', id: '#1' }],
      playing: true,
    };
    const text = replyOf('uap_edit', value, { steps: [{ op: 'create' }] });
    expect(text.length).to.be.at.most(REPLY_ROOM);
    expect(text).to.match(/lost when it ends.*Undo does not.*more are left out.*New: A #1$/s);
  });

  it('sum up a step over many objects in a line for each property', () => {
    const change = (at) => ({
      action: 'set',
      object: `Assets/${at >> 1}.prefab/${at}`,
      property: 'Coin.m_Value',
      oldValue: String(at < 150 ? 1 : at < 197 ? 2 : at),
      newValue: '5',
      instances: 1,
      undoable: true,
      revert: null,
      each: 0,
    });
    const changes = [...many(200, change), { ...change(0), each: undefined }];
    const tag = {
      action: 'createTag',
      object: 'Tags',
      property: '',
      oldValue: null,
      newValue: 'A',
    };
    changes.splice(1, 0, { ...change(0), ...tag, instances: 0 });
    const text = replyOf('uap_edit', { changes, created: [] }, { steps: [{ op: 'create' }] });
    expect(text.split('\n').slice(2)).to.eql([
      'createTag Tags: A',
      'set 200× (first: Assets/0.prefab/0) Coin.m_Value: 1 ×150, 2 ×47, 197 ×1, … → 5 (open prefab instances reached: 100)',
      'set Assets/0.prefab/0 Coin.m_Value: 1 → 5 (open prefab instances reached: 1)',
    ]);
  });

  it('are summed up in one line', () => {
    const subject = (name, input) =>
      describeCall(`mcp__unity__uap_${name}`, input, {}, REGISTRY).subject;
    expect([
      subject('edit', { label: 'Add a gate', steps: [] }),
      subject('edit', { steps: [{ op: 'create', name: '門' }, null, { op: 'set', object: 'A' }] }),
      subject('asset', { path: 'Assets/a.mat', action: 'trash' }),
      subject('menu', { select: ['A', 'B'] }),
    ]).to.eql(['Add a gate', 'create 門, set A', 'trash Assets/a.mat', 'A B']);
  });
});
