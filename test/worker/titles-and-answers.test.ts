import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';

const requests = (world, subtype) =>
  world.stdin.filter(({ request }) => request?.subtype === subtype);
const agree = (world, { request_id }) =>
  world.cli({ type: 'control_response', response: { subtype: 'success', request_id } });
const titleOf = (world) => world.summary.chats[0].title;

describe('a chat’s title', () => {
  const reported = (world, title) =>
    world.cli({ type: 'system', subtype: 'session_title_changed', title });

  it('is the latest that the user gave, whatever the CLI echoes meanwhile', () => {
    const world = World.inTurn();
    for (const title of ['One', '  二つ目\nmore']) world.user({ type: 'renameChat', title });
    for (const at of [0, 1]) {
      const asked = requests(world, 'rename_session')[at];
      reported(world, asked.request.title);
      agree(world, asked);
      expect(titleOf(world)).to.equal('二つ目');
    }
    expect(requests(world, 'rename_session')).to.have.length(2);
    reported(world, 'By a command');
    expect(titleOf(world)).to.equal('By a command');
    world.user({ type: 'renameChat', title: ' ' });
    expect(titleOf(world)).to.equal('hello');
  });

  it('goes to the next CLI if this one never stored it, and to each new session', () => {
    const world = World.inTurn();
    world.user({ type: 'renameChat', title: 'Mine' });
    world.exit(1);
    reported(world, 'Older');
    world.initialized();
    agree(world, requests(world, 'rename_session')[1]);
    world.cli({ type: 'system', subtype: 'init', session_id: 'a fork' });
    expect(requests(world, 'rename_session').map(({ request }) => request.title)).to.eql([
      'Mine',
      'Mine',
      'Mine',
    ]);
  });
});

describe('words on a card', () => {
  it('reach the CLI before the approval that they came with', () => {
    const world = World.inTurn();
    world.ask('p');
    world.user({ type: 'allow', permission: 'p', note: 'and be quick' });
    expect(world.stdin.slice(-2).map(({ type }) => type)).to.eql(['user', 'control_response']);
    expect(world.sent.at(-1)).to.equal('and be quick');
  });

  it('wait in the queue, unsent, if the card has just gone', () => {
    const world = World.inTurn();
    world.user({ type: 'deny', permission: 'gone', reason: 'no', plan: '# Mine' });
    expect(world.rows.at(-1)).to.include({ text: 'no\n\n# Mine', held: 'paused' });
    expect(world.sent).to.eql(['hello']);
  });
});

describe('a failure', () => {
  const reportedCodes = (world) => world.summary.reportedNotes.map(({ code }) => code);

  it('of the API is left to its offer until that is dismissed', () => {
    const world = World.inTurn();
    world.cli({ type: 'result', is_error: true, api_error_status: 529, result: 'Overloaded' });
    world.idle();
    expect(reportedCodes(world)).to.eql(['turnFailed']);
    world.user({ type: 'dismissPause' });
    expect([reportedCodes(world), world.notes]).to.eql([[], ['turnFailed']]);
  });

  it('to sign in, or of a CLI that keeps quitting, is left to its card', () => {
    const [out, dying] = [World.inTurn(), World.inTurn()];
    out.block('m', { type: 'text', text: 'Not logged in' }, { error: 'authentication_failed' });
    expect(reportedCodes(out)).to.eql(['turnFailed']);
    for (let death = 0; death < 4; death++) dying.exit(1, 'Out of memory');
    expect(reportedCodes(dying)).to.eql(Array(4).fill('cliExited'));
  });
});
