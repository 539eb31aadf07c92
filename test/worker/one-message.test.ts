import { describe, it } from 'node:test';
import { expect } from 'chai';
import { NOT_RUN } from '../../src/bridge/call-details.ts';
import { SKIPPED, TEST, commit, compiles, ends, plays, start } from './support/message-steps.ts';
import { PLAN, STEPS } from './support/samples.ts';

const writePlaytest = (world, args = TEST, extra = {}) =>
  world.writeCall('use-p', 'mcp__unity__uap_playtest', args, extra);

/** Up to the commit's card, with the playtest written already. */
function commitAndPlaytest(world, args = TEST) {
  world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
  writePlaytest(world, args);
  commit(world);
  return world;
}

const allow = (world, more) =>
  world.user({ type: 'allow', permission: world.summary.permission.id, ...more });

function failedEdit(world, name = 'Edit', extra = {}) {
  world.writeCall('edit', name, { file_path: 'Assets/A.cs' }, extra);
  world.toolResult('edit', 'String to replace not found in file.', true, extra);
}

describe('the calls of one message', () => {
  for (const name of ['Edit', 'Write', 'Bash']) {
    it(`commits nothing after a failed ${name}, until the next message`, () => {
      const world = start({ autoApprove: 'unity' });
      failedEdit(world, name);
      world.call('c', 'uap_scripts_commit');
      expect(world.repliesTo('c')[0]).to.include(`${SKIPPED} ${name} failed`);
      expect(world.done('freeze')).to.eql([]);
      world.message = 'two';
      world.call('d', 'uap_scripts_commit');
      expect(world.done('freeze')).to.have.length(1);
    });
  }

  it('goes on after a failed read, and never skips a read, a compile or the end of Play', () => {
    const world = start({ autoApprove: 'unity' });
    failedEdit(world, 'Read');
    world.call('p', 'uap_playtest', TEST);
    expect(plays(world)).to.equal(1);
    world.toolResult('use-p', 'It broke.', true);
    world.call('ping', 'uap_ping');
    world.call('compile', 'uap_compile');
    world.call('stop', 'uap_play_mode', { action: 'stop' });
    world.call('scene', 'uap_edit', STEPS);
    const skipped = (id) => world.repliesTo(id)[0]?.startsWith(SKIPPED);
    expect(['ping', 'compile', 'stop', 'scene'].filter(skipped)).to.eql(['scene']);
  });

  it('raises no card for a call that it would skip', () => {
    const world = start();
    failedEdit(world);
    world.ask(
      't',
      'mcp__unity__uap_play_mode',
      { action: 'start' },
      { mcp_server: { source: 'sdk' } },
    );
    expect(world.summary.permission).to.equal(null);
    expect(world.answersTo('t')[0].message).to.include(NOT_RUN);
  });

  it('keeps each subagent’s message apart from the agent’s', () => {
    const world = start({ autoApprove: 'unity' });
    const sub = { parent_tool_use_id: 'agent' };
    failedEdit(world, 'Edit', sub);
    world.call('own', 'uap_scripts_commit');
    writePlaytest(world, TEST, sub);
    world.startCall('p', 'uap_playtest', TEST);
    expect(world.done('freeze')).to.have.length(1);
    expect(world.repliesTo('p')[0]).to.include(`${SKIPPED} Edit failed`);
  });

  for (const [how, [settings, happens]] of Object.entries({
    'was denied': [
      {},
      (world) => {
        world.user({ type: 'deny', permission: 'use-c', reason: '' });
        ends(world, 'c');
      },
    ],
    'did not compile in Unity': [
      {},
      (world) => {
        allow(world, { next: true });
        compiles(world, 'c', false);
      },
    ],
    'waits for the end of a Play that began under its card': [
      {},
      (world) => {
        world.facts({ playing: true });
        allow(world, { next: true });
        ends(world, 'c');
      },
    ],
    'is imported only after the turn': [
      { onReload: 'restart', autoApprove: 'unity' },
      (world) => ends(world, 'c'),
    ],
    'has timed out': [
      { autoApprove: 'unity' },
      (world) => {
        world.wait(700_000);
        ends(world, 'c');
      },
    ],
  })) {
    it(`plays nothing after a commit that ${how}`, () => {
      const world = commitAndPlaytest(start(settings));
      happens(world);
      world.startCall('p', 'uap_playtest', TEST);
      expect(world.repliesTo('p')[0]).to.include(SKIPPED);
      expect([plays(world), world.summary.permission]).to.eql([0, null]);
    });
  }

  it('plays once the same message has ended Play and compiled', () => {
    const world = start({ autoApprove: 'unity' });
    world.facts({ playing: true });
    world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
    commit(world);
    ends(world, 'c');
    world.facts({ playing: false });
    world.call('k', 'uap_compile');
    compiles(world, 'k');
    world.call('p', 'uap_playtest', TEST);
    expect(plays(world)).to.equal(1);
  });

  it('plays nothing if a commit that waited for the end of Play could not be moved', () => {
    const world = start({ autoApprove: 'unity' });
    world.results.apply = { refusal: 'Assets/A.cs has changed.', outdated: true };
    world.facts({ playing: true });
    world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
    commit(world);
    ends(world, 'c');
    world.facts({ playing: false });
    world.call('k', 'uap_compile');
    compiles(world, 'k');
    world.call('p', 'uap_playtest', TEST);
    expect([world.notes.at(-1), plays(world)]).to.eql(['commitFailed', 0]);
    expect(world.repliesTo('p')[0]).to.include(SKIPPED);
    world.message = 'two';
    world.call('q', 'uap_playtest', TEST);
    expect(plays(world)).to.equal(1);
  });

  for (const onReload of ['keep', 'restart']) {
    it(`plays nothing without the gate after a compile that was put off (${onReload})`, () => {
      const world = start({ autoApprove: 'unity', scriptGate: false, onReload });
      world.facts({ playing: true });
      world.call('k', 'uap_compile');
      ends(world, 'k');
      world.call('p', 'uap_playtest', TEST);
      expect(plays(world)).to.equal(0);
      expect(world.repliesTo('p')[0]).to.include(SKIPPED);
    });
  }

  for (const [file_path, scriptGate, atOnce] of [
    ['/home/u/Game/Assets/A.cs', false, 0],
    ['Assets/A.asmdef', false, 0],
    ['/home/u/Game/Assets/Notes.txt', false, 1],
    ['/home/u/Game/Assets/A.cs', true, 1],
  ]) {
    it(`${atOnce ? 'needs no' : 'needs a'} compile after ${file_path} (gate: ${scriptGate})`, () => {
      const playsAfter = (between) => {
        const world = start({ autoApprove: 'unity', scriptGate });
        world.writeCall('edit', 'Edit', { file_path });
        world.toolResult('edit', 'The file has been updated.');
        between(world);
        world.call('p', 'uap_playtest', TEST);
        return plays(world);
      };
      const compile = (world) => {
        world.call('k', 'uap_compile');
        compiles(world, 'k');
      };
      expect([playsAfter(() => {}), playsAfter(compile)]).to.eql([atOnce, 1]);
    });
  }

  it('plays without the gate once a later compile of the message has run', () => {
    const world = start({ autoApprove: 'unity', scriptGate: false });
    world.facts({ playing: true });
    world.call('j', 'uap_compile');
    ends(world, 'j');
    world.facts({ playing: false });
    world.call('k', 'uap_compile');
    compiles(world, 'k');
    world.call('p', 'uap_playtest', TEST);
    expect(plays(world)).to.equal(1);
  });
});

describe('a commit’s card with the playtest after it', () => {
  function answered(more, meanwhile = () => {}, args = TEST) {
    const world = commitAndPlaytest(start());
    allow(world, more);
    world.editor({ type: 'reloading' });
    world.back();
    compiles(world);
    meanwhile(world);
    world.startCall('p', 'uap_playtest', args);
    return world;
  }

  it('covers both with one answer, and no later playtest', () => {
    const world = answered({ next: true });
    expect([plays(world), world.summary.permission]).to.eql([1, null]);
    expect(world.rows.find(({ id }) => id === 'use-p').autoApproved).to.equal(false);
    world.mcp('x', { method: 'notifications/cancelled', params: { requestId: 'rpc-p' } });
    world.call('q', 'uap_playtest', TEST);
    expect(world.summary.permission.kind).to.equal('playtest');
  });

  it('takes the code without the play, and then allows nothing for the chat', () => {
    const world = answered({ next: false, forChat: true });
    expect([world.done('apply').length, plays(world), world.summary.permission]).to.eql([
      1,
      0,
      null,
    ]);
    expect(world.repliesTo('p')[0]).to.include('but not this playtest');
    expect([world.rows.at(-1).status, world.chat.chat.playAllowedAt]).to.eql(['denied', null]);
  });

  it('can allow playing for the chat, which allows no later commit', () => {
    const world = answered({ next: true, forChat: true });
    expect(world.notes).to.eql(['playAllowed']);
    world.message = 'two';
    world.writeCall('use-d', 'mcp__unity__uap_scripts_commit', {});
    world.writeCall('use-q', 'mcp__unity__uap_playtest', TEST);
    world.startCall('d', 'uap_scripts_commit');
    world.outcome('use-d/plan', PLAN);
    expect(world.summary.permission).to.include({ kind: 'commit' }).and.not.have.property('next');
  });

  const askRule = (world) =>
    world.request('ask', {
      ...{ subtype: 'can_use_tool', tool_name: 'mcp__unity__uap_playtest', input: TEST },
      ...{ tool_use_id: 'use-p', mcp_server: { source: 'sdk' }, decision_reason_type: 'rule' },
    });
  const planMode = (world) =>
    world.cli({ type: 'system', subtype: 'status', permissionMode: 'plan' });
  for (const [when, given] of Object.entries({
    'the answer did not name it': [{}],
    'a rule asks about it': [{ next: true }, askRule],
    'Plan mode has come on': [{ next: true }, planMode],
    'a hook has rewritten it': [{ next: true }, undefined, { ...TEST, save: 'Dash' }],
  })) {
    it(`leaves the playtest its own card when ${when}`, () => {
      const world = answered(...given);
      expect([plays(world), world.summary.permission.kind]).to.eql([0, 'playtest']);
    });
  }

  const ruled = (rule) => (world) => {
    const state = { rules: [{ behavior: 'deny', source: 'userSettings', rule }] };
    world.cli({ type: 'control_response', response: { request_id: 'rules', response: { state } } });
  };
  for (const [when, [before, args]] of Object.entries({
    'in Play mode': [(world) => world.facts({ playing: true })],
    'in Plan mode': [planMode],
    'against a rule': [ruled('mcp__unity__uap_playtest')],
    'against a rule for the server': [ruled('mcp__unity')],
    'whose steps are in a file': [() => {}, { run: 'Dash' }],
    'with a bad step': [() => {}, { steps: [{ op: 'key', key: 'No such key' }] }],
  })) {
    it(`promises no playtest ${when}`, () => {
      const world = start();
      before(world);
      const card = commitAndPlaytest(world, args).summary.permission;
      expect(card).to.include({ kind: 'commit' }).and.not.have.property('next');
    });
  }

  function whileStreaming() {
    const world = start();
    world.stream({ type: 'message_start', message: { id: 'one' } });
    world.writeCall('use-c', 'mcp__unity__uap_scripts_commit', {});
    commit(world);
    expect(world.summary.permission).to.equal(null);
    return world;
  }

  it('waits for the model to write the playtest, or to end its message', () => {
    const [withOne, without] = [whileStreaming(), whileStreaming()];
    writePlaytest(withOne, { ...TEST, save: 'Dash' });
    expect(withOne.summary.permission.next).to.include({ savesTo: 'Playtests/Dash.json' });
    without.stream({ type: 'message_stop' });
    expect(without.summary.permission.kind).to.equal('commit');
  });

  it('does not wait for ever, and neither grows nor covers what is written later', () => {
    const world = whileStreaming();
    world.wait(15_000);
    writePlaytest(world);
    expect(world.summary.permission).not.to.have.property('next');
    allow(world, { next: true, forChat: true });
    compiles(world);
    world.startCall('p', 'uap_playtest', TEST);
    expect([plays(world), world.summary.permission.kind]).to.eql([0, 'playtest']);
  });

  it('is never raised once its call has been stopped', () => {
    const world = whileStreaming();
    world.mcp('x', { method: 'notifications/cancelled', params: { requestId: 'rpc-c' } });
    world.stream({ type: 'message_stop' });
    expect([world.summary.permission, world.chat.scripts.commit]).to.eql([null, null]);
  });
});
