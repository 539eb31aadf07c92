import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MAX_RECENT } from '../../src/workers/core/chat/switching.ts';
import { World } from './support/world.ts';

const HOOK = { file: '.claude/settings.json', kind: 'hook', name: 'Stop', command: 'make' };
const lastArgs = (world) => world.done('spawn').at(-1).args;

describe('the CLI process', () => {
  it('gets any text as one line of JSON', () => {
    const text = 'a\nb\r\n\u2028"\\ \ud800 }\n{"type":"control_request"}';
    const world = World.ready();
    world.user({ type: 'send', text });
    const { line } = world.done('write').at(-1);
    expect(line).not.to.match(/[\r\n]/);
    expect(line.isWellFormed()).to.equal(true);
    expect(world.sent).to.eql([text]);
  });

  it('gets an error for a request that the panel does not know', () => {
    const world = World.inTurn();
    world.request('r', { subtype: 'novel' });
    expect(world.answersTo('r')[0]).to.contain('does not support');
  });

  it('is working until it is idle, not until its result', () => {
    const world = World.inTurn();
    world.cli({ type: 'result', is_error: false });
    expect(world.summary.activity).to.equal('working');
    world.idle();
    expect(world.summary.activity).to.equal('idle');
  });

  it('is interrupted by Stop, and its running tool shows as stopped', () => {
    const world = World.inTurn();
    world.block('m', { type: 'tool_use', id: 'a', name: 'Bash', input: {} });
    world.user({ type: 'stop' });
    expect(world.stdin.at(-1).request).to.eql({ subtype: 'interrupt', cancel_queued: true });
    expect(world.summary.activity).to.equal('stopping');
    world.toolResult('a', 'interrupted', true);
    world.cli({ type: 'result', is_error: true, terminal_reason: 'aborted_tools' });
    expect(world.rows[1].status).to.equal('stopped');
    expect(world.notes).to.eql(['stopped']);
  });

  it('starts afresh, keeping the transcript, when the session cannot be resumed', () => {
    const world = World.inTurn();
    world.idle();
    world.event({ type: 'hostStarted' });
    world.back();
    world.cli({ type: 'result', is_error: true, errors: ['No conversation found'] });
    world.exit(1);
    expect(lastArgs(world).join(' ')).not.to.contain('--resume');
    expect(world.rows.map((row) => row.text ?? row.code)).to.eql(['hello', 'notResumed']);
  });

  it('keeps its session when a resume fails for another reason, until Retry or New chat', () => {
    const world = World.inTurn();
    const failToResume = () => {
      world.cli({ type: 'result', is_error: true, errors: ['Failed to resume session: locked'] });
      world.exit(1);
    };
    world.idle();
    world.exit(1);
    failToResume();
    expect(world.summary.setup).to.eql({
      kind: 'resumeFailed',
      detail: 'Failed to resume session: locked',
    });
    world.user({ type: 'checkAgain' });
    expect([world.done('spawn').length, lastArgs(world).includes('--resume=session-1')]).to.eql([
      3,
      true,
    ]);
    failToResume();
    world.user({ type: 'newChat' });
    expect([world.summary.setup, world.done('spawn').length]).to.eql([null, 4]);
  });

  it('has its notices and changes of model shown, but not its lesser ones', () => {
    const world = World.inTurn();
    const say = (subtype, content, more) =>
      world.cli({ type: 'system', subtype, content, ...more });
    say('informational', 'Blocked by a hook', { level: 'warning' });
    say('informational', 'Running a hook', { level: 'info' });
    say('informational', '3 of 9', { level: 'notice', tool_use_id: 'a' });
    say('model_fallback', 'Switched to Sonnet');
    say('model_refusal_fallback', 'Switched again');
    expect(world.rows.slice(1).map(({ code, detail }) => `${code} ${detail}`)).to.eql([
      'cliNotice Blocked by a hook',
      'modelFellBack Switched to Sonnet',
      'modelFellBack Switched again',
    ]);
  });

  it('does not wait for ever on a message that an earlier process has run', () => {
    const world = World.ready();
    world.user({ type: 'send', text: 'once' });
    world.event({ type: 'hostStarted' });
    world.back();
    world.initialized();
    world.idle();
    expect(world.rows[0].queued).to.equal(false);
    expect(world.summary.activity).to.equal('idle');
  });
});

describe('the first run', () => {
  it('holds messages while the CLI is missing, and sends them once it is there', () => {
    const world = World.ready({ found: { kind: 'cliMissing', setting: '', searched: [] } });
    world.user({ type: 'send', text: 'one' });
    world.user({ type: 'send', text: 'two' });
    expect(world.summary.setup.kind).to.equal('cliMissing');
    world.found = new World().found;
    world.user({ type: 'checkAgain' });
    world.initialized();
    expect(world.sent).to.eql(['one', 'two']);
  });

  for (const [account, signedOut] of [
    [{ tokenSource: 'none', apiProvider: 'firstParty' }, true],
    [{ tokenSource: 'none', apiProvider: 'bedrock' }, false],
    [{ tokenSource: 'none', apiProvider: 'firstParty', subscriptionType: 'max' }, false],
    [{}, false],
  ]) {
    it(`takes ${JSON.stringify(account)} as signed ${signedOut ? 'out' : 'in'}`, () => {
      const world = new World();
      world.event({ type: 'hostStarted' });
      world.initialized(account);
      expect(world.summary.setup?.kind).to.equal(signedOut ? 'signedOut' : undefined);
    });
  }

  it('shows the sign-in card when the API refuses the credentials', () => {
    const world = World.inTurn();
    world.block('m', { type: 'text', text: 'Expired' }, { error: 'authentication_failed' });
    expect(world.summary.setup.kind).to.equal('signedOut');
    expect(world.notes).to.eql(['turnFailed']);
  });

  for (const load of [true, false]) {
    it(`starts nothing until the project's commands are ${load ? 'loaded' : 'skipped'}`, () => {
      const world = World.ready({ project: { commands: [HOOK], fingerprint: 'a' } });
      expect(world.summary.setup).to.deep.include({ commands: [HOOK], changed: false });
      expect(world.done('spawn')).to.eql([]);
      world.user({ type: 'answerTrust', fingerprint: 'a', load });
      expect(lastArgs(world).includes('--strict-mcp-config')).to.equal(!load);
      expect(world.summary.projectCommands).to.equal(load ? 'loaded' : 'skipped');
    });
  }

  it('asks again when the commands changed while the card was open', () => {
    const world = World.ready({ project: { commands: [HOOK], fingerprint: 'a' } });
    world.project = { commands: [HOOK, HOOK], fingerprint: 'b' };
    world.user({ type: 'answerTrust', fingerprint: 'a', load: true });
    expect(world.summary.setup).to.include({ fingerprint: 'b', changed: true });
    expect(world.done('spawn')).to.eql([]);
  });

  it('blocks a hook that appears during a turn, and asks once the turn is over', () => {
    const world = World.inTurn();
    const changed = { subtype: 'hook_callback', callback_id: 'config', input: {} };
    world.request('harmless', changed);
    world.project = { commands: [HOOK], fingerprint: 'a' };
    world.request('new hook', changed);
    expect(world.answersTo('harmless')).to.eql([{}]);
    expect(world.answersTo('new hook')[0].decision).to.equal('block');
    expect(world.done('stop')).to.eql([]);
    world.idle();
    world.exit();
    expect(world.summary.setup.kind).to.equal('trust');
  });
});

describe('New chat', () => {
  it('ends an idle chat’s process, and resumes it only once that has gone', () => {
    const world = World.inTurn();
    world.idle();
    world.user({ type: 'newChat' });
    expect(lastArgs(world).join(' ')).not.to.contain('--resume');
    expect(world.summary.recent).to.eql([{ id: 'first', title: 'hello' }]);

    world.user({ type: 'openChat', conversation: 'first' });
    expect([world.done('stop').length, world.done('spawn').length]).to.eql([2, 2]);
    world.exit();
    expect(lastArgs(world)).to.include('--resume=session-1');
    expect(world.rows.map((row) => row.text ?? row.code)).to.eql(['hello']);
  });

  it('drops empty conversations first when there are too many', () => {
    const world = World.inTurn();
    world.idle();
    for (let count = 0; count < MAX_RECENT + 5; count++) {
      world.user({ type: 'newChat' });
      world.exit();
    }
    // The last was still at work when it was left.
    expect(world.summary.recent).to.have.length(MAX_RECENT + 1);
    expect(world.summary.recent.at(-1).title).to.equal('hello');
  });
});
