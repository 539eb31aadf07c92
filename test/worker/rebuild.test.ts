import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Snapshots } from '../../src/workers/app/snapshots.ts';
import { joinRows } from '../../src/workers/core/rebuild/join-rows.ts';
import { Disk } from './support/disk.ts';
import { World } from './support/world.ts';

const user = (id, text = id) => ({ kind: 'user', id, text, queued: false, held: null });
const said = (text, id = `stored ${text}`) => ({ kind: 'text', id, text, streaming: false });
const shown = (rows) => rows.map((row) => row.code ?? row.text ?? row.status ?? row.kind);

function restartDamaged(world, rows) {
  world.results.readTranscript = rows && { sessionId: 'session-1', rows };
  world.event({ type: 'hostStarted', damagedFile: 'kept' });
  world.back();
  world.initialized();
}

describe('joining a chat with its transcript', () => {
  const join = (own, stored) => shown(joinRows(own, stored, () => false).rows);
  const receipt = { kind: 'receipt', id: '9.receipt' };
  const whole = [user('a'), said('Done.'), user('b'), said('Done.', 'again')];

  it('adds a lost end after the receipt, and a lost start before all', () => {
    const expected = ['a', 'Done.', 'receipt', 'b', 'Done.'];
    expect(join([user('a'), said('Do', '2.0'), receipt], whole)).to.eql(expected);
    expect(join([user('b'), said('Done.', '7.0')], whole)).to.eql(shown(whole));
    expect(join([], whole)).to.eql(shown(whole));
  });

  it('keeps what came before /clear, and doubles no slash command', () => {
    const own = [user('old'), user('x', '/clear'), { kind: 'note', id: '5.0', code: 'cleared' }];
    expect(join([...own, user('a')], whole)).to.eql([...shown(own), ...shown(whole)]);
    expect(join([user('a'), user('x', '/cost')], [user('a'), user('y', '/cost')])).to.eql([
      'a',
      '/cost',
    ]);
  });
});

describe('after damage to the journal', () => {
  it('shows a turn that ended as ended, with no word of a dropped request', () => {
    const world = World.inTurn();
    world.ask('a');
    const [hello, call] = world.rows;
    restartDamaged(world, [
      hello,
      { ...call, status: 'done' },
      said('Made.'),
      user('next'),
      said('Yes.'),
    ]);
    expect(shown(world.rows)).to.eql([
      'hello',
      'done',
      'Made.',
      'next',
      'Yes.',
      'journalDamaged',
      'rebuilt',
    ]);
    expect(world.summary.interruption).to.equal(null);
    const { takenUpAt } = world.chat.chat;
    expect(takenUpAt.next).to.be.above(takenUpAt[hello.id]);
  });

  it('changes nothing where nothing is missing, or the transcript cannot be read', () => {
    for (const hasTranscript of [true, false]) {
      const world = World.inTurn();
      restartDamaged(world, hasTranscript ? [world.rows[0]] : null);
      expect(world.notes).to.eql(['journalDamaged', 'interrupted', 'autoContinueOff']);
      world.user({ type: 'send', text: 'on' });
      expect(world.sent).to.have.length(2);
    }
  });

  it('does not send again a message that only looks unsent, and resumes its session', () => {
    const world = new World();
    world.event({ type: 'hostStarted' });
    const id = world.user({ type: 'send', text: 'once' });
    restartDamaged(world, [user(id, 'once'), said('Done.')]);
    world.exit();
    world.initialized();
    expect([shown(world.rows).slice(0, 2), world.sent]).to.eql([['once', 'Done.'], []]);
    expect(world.done('spawn').at(-1).args).to.include('--resume=session-1');
  });

  it('compares a chat that was put aside once it is opened', () => {
    const world = World.inTurn();
    world.idle();
    const [hello] = world.rows;
    world.user({ type: 'newChat' });
    world.exit();
    restartDamaged(world, [hello, said('Late.')]);
    expect(world.done('readTranscript')).to.eql([]);
    world.user({ type: 'openChat', conversation: 'first' });
    world.exit();
    world.initialized();
    expect(shown(world.rows)).to.eql(['hello', 'Late.', 'rebuilt']);
  });
});

describe('a snapshot that cannot be used', () => {
  async function cut(disk) {
    const world = new World();
    const snapshots = new Snapshots(disk, world.wiring);
    world.state = snapshots.open({ seq: 0, state: '{"version":2,"torn' });
    world.event({ type: 'hostStarted' });
    snapshots.saveIfDue(world.scope);
    await new Promise((resolve) => setTimeout(resolve));
    return world.rows[0].detail;
  }

  it('is set aside, and only then replaced', async (t) => {
    t.mock.method(console, 'warn', () => {});
    const [disk, full] = [new Disk(), new Disk()];
    for (const one of [disk, full]) one.snapshot = t.mock.fn();
    full.changeFiles = () => Promise.reject(new Error('No space left on device'));
    expect(disk.text(await cut(disk))).to.equal('{"version":2,"torn');
    await cut(full);
    expect([disk, full].map((one) => one.snapshot.mock.callCount())).to.eql([1, 0]);
  });
});
