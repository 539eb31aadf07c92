import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FACTS, World } from './support/world.ts';

const replies = (world, id) => world.answersTo(id).map(({ mcp_response }) => mcp_response);
const asked = (world) => world.done('callEditor').map(({ body }) => JSON.parse(body).id);
const pong = {
  type: 'outcome',
  id: 'use-a',
  status: 'ok',
  value: { facts: FACTS, sinceTickMs: 0 },
};

describe('the MCP server', () => {
  it('shakes hands before the CLI has answered initialize', () => {
    const world = new World();
    world.event({ type: 'hostStarted' });
    world.mcp('a', { id: 0, method: 'initialize', params: {} });
    world.mcp('b', { method: 'notifications/initialized' });
    world.mcp('c', { id: 1, method: 'tools/list' });
    world.mcp('d', { id: 2, method: 'resources/list' });
    expect(replies(world, 'a')[0].result.capabilities).to.eql({ tools: { listChanged: true } });
    expect(replies(world, 'b')[0].result).to.eql({});
    expect(replies(world, 'c')[0].result.tools.map(({ name }) => name)).to.include('uap_ping');
    expect(replies(world, 'd')[0].error.code).to.equal(-32601);
  });

  it('offers the test tool only with the Test Framework, and says when that changes', () => {
    const world = World.ready();
    const offered = (id) => {
      world.mcp(id, { id, method: 'tools/list' });
      return replies(world, id)[0].result.tools.some(({ name }) => name === 'uap_run_tests');
    };
    expect(offered('a')).to.equal(false);
    world.facts({ hasTests: true });
    world.facts({ hasTests: true, playing: true });
    expect(world.stdin.filter(({ request }) => request?.subtype === 'mcp_message')).to.have.length(
      1,
    );
    expect(offered('b')).to.equal(true);
  });

  it('names a bad argument and lists the valid values', () => {
    const world = World.inTurn();
    world.call('a', 'uap_play_mode', { action: 'run' });
    world.call('b', 'uap_console_logs', { limit: 5 });
    expect(world.repliesTo('a')[0]).to.match(/^error .*"status"\|"start"\|"stop".*at action/s);
    expect(world.repliesTo('b')[0]).to.match(/^error .*"limit".*types, contains, since_id/s);
  });

  it('bounds a reply, and says so', () => {
    const world = World.inTurn();
    world.ping('a');
    world.editor({ ...pong, status: 'error', value: '😀'.repeat(20_000) });
    const { text } = replies(world, 'a')[0].result.content[0];
    expect([text.length <= 24_000, text.isWellFormed(), text.includes('left out')]).to.eql([
      true,
      true,
      true,
    ]);
  });

  it('holds a call while the editor is away', () => {
    const world = World.inTurn();
    world.editor({ type: 'reloading' });
    world.event({ type: 'editorDisconnected' });
    world.ping('a');
    expect(asked(world)).to.eql([]);
    expect(world.summary.editor.link).to.equal('reloading');
    world.event({ type: 'editorConnected', session: 'editor-1' });
    world.editor(pong);
    const [{ id, result }] = replies(world, 'a');
    expect([id, result.isError]).to.eql(['rpc-a', false]);
    expect(result.content[0].text).to.contain('Unity 2022.3.22f1');
  });

  it('asks the next domain under the same id, and answers once', () => {
    const world = World.inTurn();
    world.ping('a');
    world.event({ type: 'editorConnected', session: 'editor-1' });
    world.editor(pong);
    world.editor(pong);
    expect(asked(world)).to.eql(['use-a', 'use-a']);
    expect(replies(world, 'a')).to.have.length(1);
  });

  it('never asks a second editor process, and says that the outcome is unknown', () => {
    const world = World.inTurn();
    world.ping('a');
    world.event({ type: 'editorConnected', session: 'editor-2' });
    expect(asked(world)).to.eql(['use-a']);
    expect(replies(world, 'a')[0].result.content[0].text).to.contain('Outcome unknown');
  });

  it('never runs a waiting call that was cancelled', () => {
    const world = World.inTurn();
    world.event({ type: 'editorDisconnected' });
    world.ping('a');
    world.mcp('b', { method: 'notifications/cancelled', params: { requestId: 'rpc-a' } });
    world.event({ type: 'editorConnected', session: 'editor-1' });
    expect(asked(world)).to.eql([]);
  });

  it('turns an unknown tool, an editor error and an unreadable value into tool errors', () => {
    const world = World.inTurn();
    world.mcp('x', { id: 1, method: 'tools/call', params: { name: 'uap_pong' } });
    world.ping('a');
    world.editor({ ...pong, value: 7 });
    world.ping('b');
    world.editor({ type: 'outcome', id: 'use-b', status: 'error', value: 'No scene' });
    for (const [id, words] of Object.entries({ x: 'uap_ping', a: 'be read', b: 'No scene' })) {
      expect(replies(world, id)[0].result.isError).to.equal(true);
      expect(replies(world, id)[0].result.content[0].text).to.contain(words);
    }
  });
});
