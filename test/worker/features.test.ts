import { describe, it } from 'node:test';
import { expect } from 'chai';
import { z } from 'zod';
import { FEATURES, REGISTRY } from '../../src/workers/app/features.ts';
import { recordOfIntent } from '../../src/workers/app/records.ts';
import { initialState, wire } from '../../src/workers/app/wiring.ts';
import { defineCard, defineFeature, defineIntent } from '../../src/workers/core/feature.ts';
import { Registry } from '../../src/workers/core/registry.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { defineFlow, defineTool, inWords } from '../../src/workers/core/tools/tool.ts';
import { defineSlice } from '../../src/workers/kernel/slices.ts';
import { LINUX, World } from './support/world.ts';

const tidyCard = defineCard({
  kind: 'tidy',
  show: ({ plan }) => ({ kind: 'plan', plan }),
  answered(ctx, { call }, { type }) {
    ctx.chat.answers.push(type);
    if (call) ctx.reply(call.id, { text: type });
  },
});

const sample = defineFeature({
  name: 'sample',
  chat: defineSlice({ kept: z.object({ answers: z.array(z.string()).default([]) }) }),
  cards: [tidyCard],
  tools: [
    defineTool({
      name: 'uap_size',
      description: 'The width',
      reach: 'nothing',
      arguments: z.strictObject({ why: z.string() }),
      method: 'gameViewSize',
      subject: ({ why }) => inWords(why),
      begin: () => ({ call: {} }),
      reply: ({ width }) => ({ text: `${width} wide` }),
    }),
    defineFlow({
      name: 'uap_tidy',
      description: 'Tidies',
      reach: 'undoable',
      raisesOwnCard: true,
      arguments: z.strictObject({}),
      start: (ctx, call) => ctx.askOrApprove(tidyCard, { id: call, call, data: { plan: 'Tidy' } }),
    }),
  ],
  intents: {
    offer: defineIntent(z.object({ plan: z.string() }), (ctx, data, id) =>
      ctx.askOrApprove(tidyCard, { id, data }),
    ),
  },
});

function withFeatures(features, setUp = {}) {
  const wiring = wire(LINUX, new Registry([...features, ...FEATURES]));
  return { wiring, state: initialState(wiring), ...setUp };
}
const at = (autoApprove) => ({ settings: { ...DEFAULT_SETTINGS, autoApprove } });

describe('a new feature', () => {
  it('has its tool offered, approved, described and answered from its definition alone', () => {
    const world = World.inTurn(withFeatures([sample]));
    world.mcp('list', { id: 1, method: 'tools/list' });
    expect(world.answersTo('list')[0].mcp_response.result.tools[0].name).to.equal('uap_size');
    const asking = {
      mcp_server: { source: 'sdk' },
      tool_use_id: 'use-a',
      input: { why: 'layout' },
    };
    world.request('may', { subtype: 'can_use_tool', tool_name: 'mcp__unity__uap_size', ...asking });
    world.call('a', 'uap_size', { why: 'layout' });
    world.outcome('use-a', { width: 640, height: 480 });
    expect(world.rows[1]).to.include({ name: 'uap_size', subject: 'layout', autoApproved: true });
    expect(world.repliesTo('a')).to.eql(['ok 640 wide']);
  });

  it('has its card raised below the level that covers its tool, and dropped with its call', () => {
    const covered = World.inTurn(withFeatures([sample], at('undoable')));
    covered.call('a', 'uap_tidy');
    expect([covered.summary.permission, covered.repliesTo('a')]).to.eql([null, ['ok allow']]);

    const world = World.inTurn(withFeatures([sample]));
    world.call('a', 'uap_tidy');
    expect(world.chat.chat.cards[0]).to.include({ feature: 'sample', kind: 'tidy' });
    world.exit(1);
    expect([world.summary.permission, world.chat.sample.answers]).to.eql([null, []]);
  });

  it('can raise a card with no CLI, which no level approves and no loss drops', () => {
    const found = { kind: 'cliMissing', setting: '', searched: [] };
    const world = World.ready(withFeatures([sample], { found, ...at('all') }));
    const id = world.user({ type: 'offer', plan: 'Tidy up?' });
    expect([world.agent, world.summary.permission.plan]).to.eql([null, 'Tidy up?']);
    world.found = new World().found;
    world.user({ type: 'checkAgain' });
    world.exit(1);
    world.user({ type: 'newChat' });
    expect(world.summary.permission).to.equal(null);
    world.user({ type: 'deny', permission: id, reason: '' }, 'first');
    expect(world.state.chats.first.sample.answers).to.eql(['deny']);
  });

  it('leaves a note when a handler throws, and the others still hear the event', () => {
    const broken = defineFeature({ name: 'broken', on: { turnEnded: () => JSON.parse('{') } });
    const world = World.inTurn(withFeatures([broken]));
    world.streamText('m', 'text');
    world.idle();
    expect([world.notes, world.rows[1].streaming]).to.eql([['internalError'], false]);
  });

  it('is refused at the start if it takes a name that another has', () => {
    const rival = defineFeature({ name: 'rival', tools: [REGISTRY.find('uap_ping')] });
    expect(() => withFeatures([rival])).to.throw('Both rival and tools have the tool "uap_ping"');
  });
});

describe('an intent', () => {
  it('is refused before it is journalled, if it is unknown or not of its schema', () => {
    const record = (intent) => () => recordOfIntent(REGISTRY, 'first', intent);
    expect(record({ type: 'novel' })).to.throw('No feature has the intent "novel"');
    expect(record({ type: 'setMode', mode: 'bypassPermissions' })).to.throw('mode');
    expect(record({ type: 'stop' })()).to.eql({
      chat: 'first',
      feature: 'chat',
      kind: 'stop',
      data: {},
    });
  });
});
