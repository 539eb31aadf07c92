import { describe, it } from 'node:test';
import { expect } from 'chai';
import { changedRows } from '../../src/workers/app/view.ts';
import { MAX_OUTPUT_LENGTH } from '../../src/workers/core/chat/tool-rows.ts';
import { World } from './support/world.ts';

const texts = (world) => world.rows.map((row) => row.text ?? row.code ?? row.name);
const bash = (id) => ({
  type: 'tool_use',
  id,
  name: 'Bash',
  input: { command: 'make\nmake test' },
});

describe('the transcript', () => {
  it('grows by deltas, which the finished block then replaces', () => {
    const world = World.inTurn();
    world.streamText('m1', 'こん', 'にちは');
    expect(world.rows[1]).to.include({ text: 'こんにちは', streaming: true });
    world.block('m1', { type: 'text', text: 'こんにちは。' });
    expect(world.rows).to.have.length(2);
    expect(world.rows[1]).to.include({ text: 'こんにちは。', streaming: false });
  });

  it('takes back an abandoned stream, and shows a retry that has no deltas', () => {
    const world = World.inTurn();
    world.streamText('m1', 'one two');
    world.stream({ type: 'message_stop' }, { abandoned_blocks: { from_block_index: 0 } });
    world.block('m2', { type: 'text', text: 'one two three' });
    expect(texts(world)).to.eql(['hello', 'one two three']);
  });

  it('has no row for thinking without text', () => {
    const world = World.inTurn();
    world.block('m1', { type: 'thinking', thinking: '' });
    world.block('m1', { type: 'thinking', thinking: 'hmm' });
    expect(world.rows.slice(1).map(({ kind, text }) => [kind, text])).to.eql([['thinking', 'hmm']]);
  });

  it('keeps a queued message below what the model says before it sees it', () => {
    const world = World.inTurn();
    const second = world.user({ type: 'send', text: 'also this' });
    world.block('m1', { type: 'text', text: 'first answer' });
    expect(world.rows.at(-1)).to.include({ text: 'also this', queued: true });
    world.begin(second);
    world.block('m2', { type: 'text', text: 'second answer' });
    expect(texts(world)).to.eql(['hello', 'first answer', 'also this', 'second answer']);
  });

  it('times a tool call, and tells done from failed', () => {
    const world = World.inTurn();
    world.block('m1', bash('a'));
    world.block('m1', bash('b'));
    world.now += 250;
    world.toolResult('a', [{ type: 'image' }, { type: 'text', text: 'built' }]);
    world.toolResult('b', 'no rule', true);
    expect(world.rows[1]).to.include({ status: 'done', durationMs: 250, output: 'built' });
    expect(world.rows[2]).to.include({ status: 'failed', output: 'no rule', subject: 'make…' });
  });

  it('cuts a long result between characters, and says how much is missing', () => {
    const world = World.inTurn();
    world.block('m1', bash('a'));
    world.toolResult('a', `${'x'.repeat(MAX_OUTPUT_LENGTH - 1)}😀!`);
    expect(world.rows[1].output).to.equal('x'.repeat(MAX_OUTPUT_LENGTH - 1));
    expect(world.rows[1].omitted).to.equal(3);
  });

  it('shows the diff of an edit that needed no card', () => {
    const world = World.inTurn();
    world.block('m1', { type: 'tool_use', id: 'a', name: 'Edit', input: {} });
    const structuredPatch = [{ oldStart: 7, newStart: 7, lines: ['-a', '+b'] }];
    const tool_use_result = { filePath: '/home/u/Game/Assets/A.cs', structuredPatch };
    world.toolResult('a', 'ok', false, { tool_use_result });
    expect(world.rows[1].diff.path).to.equal('Assets/A.cs');
    expect(world.rows[1].diff.hunks[0][1]).to.eql({ kind: 'added', text: 'b', number: 7 });
  });

  it('shows a failed turn once, although its subtype says success', () => {
    const world = World.inTurn();
    world.block('m1', { type: 'text', text: 'API Error: 529' }, { error: 'server_error' });
    world.cli({ type: 'result', subtype: 'success', is_error: true, result: 'API Error: 529' });
    expect(world.rows).to.have.length(2);
    expect(world.rows[1]).to.include({ code: 'turnFailed', detail: 'API Error: 529' });
  });

  it('skips unknown frames, blocks and fields, text that is not JSON, and subagent output', () => {
    const world = World.inTurn();
    for (const line of ['', 'warning', 'null', '[]', '{"type":"novel"}', '{"type":"assistant"}']) {
      world.cli(line);
    }
    world.cli({ type: 'system', subtype: 'novel' });
    world.block('m0', { type: 'text', text: 'inner' }, { parent_tool_use_id: 'agent' });
    const content = [{ type: 'novel' }, { type: 'text', text: 'kept', novel: 1 }];
    world.cli({ type: 'assistant', novel: true, message: { id: 'm1', content } });
    expect(texts(world)).to.eql(['hello', 'kept']);
  });

  it('goes on after an event that it cannot apply', () => {
    const world = World.inTurn();
    world.event({ type: 'recorded', id: 'x', body: '{' });
    world.block('m1', { type: 'text', text: 'still here' });
    expect(texts(world)).to.eql(['hello', 'internalError', 'still here']);
  });

  it('sends the page only the row that a delta changed', () => {
    const world = World.inTurn();
    world.streamText('m1', 'a');
    const before = world.rows;
    world.delta('b');
    expect(changedRows(before, world.rows)).to.eql({ length: 2, changed: [[1, world.rows[1]]] });
  });
});
