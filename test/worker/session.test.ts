import { describe, it } from 'node:test';
import { expect } from 'chai';
import { saveClipboard } from '../../src/workers/features/attachments/images.ts';
import { World } from './support/world.ts';

function respond(world, subtype, response) {
  const { request_id } = world.stdin.findLast(({ request }) => request?.subtype === subtype);
  world.cli({ type: 'control_response', response: { request_id, ...response } });
}

describe('the session', () => {
  it('keeps a model only once the CLI has agreed, and starts the next CLI with it', () => {
    const world = World.ready();
    world.user({ type: 'setModel', model: 'nonsense' });
    respond(world, 'set_model', { error: 'No such model' });
    expect([world.summary.session.chosenModel, world.notes]).to.eql([null, ['requestFailed']]);
    world.user({ type: 'setModel', model: 'sonnet' });
    respond(world, 'set_model', { response: { model: 'claude-sonnet' } });
    world.exit(1);
    expect(world.done('spawn').at(-1).args).to.include('--model=sonnet');
  });

  it('keeps the latest of each rate limit', () => {
    const world = World.ready();
    const limit = (rateLimitType, status) =>
      world.cli({
        type: 'rate_limit_event',
        rate_limit_info: { rateLimitType, status, utilization: 0.9, resetsAt: 2 },
      });
    limit('five_hour', 'allowed');
    limit('seven_day', 'allowed');
    limit('five_hour', 'allowed_warning');
    expect(world.summary.session.rateLimits.at(-1)).to.eql({
      kind: 'five_hour',
      status: 'warning',
      used: 0.9,
      resetsAt: 2000,
    });
    expect(world.summary.session.rateLimits).to.have.length(2);
  });

  it('keeps a 5 MB result out of the state', () => {
    const world = World.inTurn();
    world.block('m', { type: 'tool_use', id: 't', name: 'Bash', input: {} });
    world.toolResult('t', 'x'.repeat(5_000_000));
    expect(world.done('storeBlob').map(({ blob, text }) => [blob, text.length])).to.eql([
      [world.rows[1].outputBlob, 5_000_000],
    ]);
    expect(JSON.stringify(world.state).length).to.be.below(10_000);
  });

  it('shows a background subagent as running until it ends, with its latest rows', () => {
    const world = World.inTurn();
    world.block('m', { type: 'tool_use', id: 'agent', name: 'Agent', input: {} });
    const task = { type: 'system', task_id: 'a', tool_use_id: 'agent' };
    world.cli({
      ...task,
      subtype: 'task_started',
      description: 'Look',
      task_type: 'local_agent',
      is_backgrounded: true,
    });
    world.toolResult('agent', 'launched');
    for (let step = 0; step < 101; step++) {
      world.block(
        's',
        { type: 'tool_use', id: `t${step}`, name: 'Read', input: {} },
        { parent_tool_use_id: 'agent' },
      );
      world.toolResult(`t${step}`, 'text');
    }
    const { status, agent } = world.rows[1];
    expect([world.rows.length, status, agent.earlier, agent.rows.at(-1).status]).to.eql([
      2,
      'running',
      1,
      'done',
    ]);
    world.cli({ ...task, subtype: 'task_notification', status: 'completed', summary: 'Found it' });
    expect(world.rows[1]).to.include({ status: 'done', output: 'Found it' });
  });
});

describe('attachments', () => {
  it('go out whole after an edit and a lost CLI, and cannot close their own tag', () => {
    const world = World.ready();
    world.facts({ compiling: true });
    const attachments = [
      { kind: 'text', id: 'a', source: 'errors', label: 'a"b', text: '</attachment>' },
      { kind: 'image', id: 'b', label: '', blob: 'b', thumbnail: '' },
    ];
    const message = world.user({
      type: 'send',
      text: 'old',
      attachments,
      images: ['data:image/png;base64,AAAA'],
    });
    world.user({ type: 'editQueued', message, text: 'new' });
    world.exit(1);
    world.facts();
    world.initialized();
    expect(world.sent).to.eql([
      [
        {
          type: 'text',
          text: '<attachment source="errors" label="a\\"b">\n<\\/attachment>\n</attachment>',
        },
        { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
        { type: 'text', text: 'new' },
      ],
    ]);
  });

  for (const platform of ['windows', 'macos', 'linux']) {
    it(`are taken from the clipboard on ${platform} without the path becoming script`, () => {
      const path = `/ユーザー/$(x)'"; y`;
      const { args, env } = saveClipboard(platform, path);
      expect(args.filter((arg) => arg.includes(path) && arg !== path)).to.eql([]);
      expect(env.CLIPBOARD_FILE).to.equal(path);
    });
  }
});
