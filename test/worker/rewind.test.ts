import { describe, it } from 'node:test';
import { expect } from 'chai';
import { hashOf, saveFile, withOldestForgotten } from '../../src/workers/base/checkpoints.ts';
import { planRestore, restore } from '../../src/workers/features/rewind/restore.ts';
import { Disk } from './support/disk.ts';
import { World } from './support/world.ts';

/** Plays the agent's writes, and gives their checkpoints. */
async function agentWrites(disk, changes) {
  const checkpoints = [];
  for (const [name, content] of Object.entries(changes)) {
    const path = disk.real(name);
    const before = await saveFile(disk, path);
    disk.files[disk.keyOf(name)] = content;
    checkpoints.push({ path, before, after: await hashOf(disk, path) });
  }
  return checkpoints;
}

describe('restoring files', () => {
  it('brings back the exact bytes, and deletes what was new', async () => {
    const disk = new Disk({ 'a.txt': '\ufeffa\r\n' });
    const checkpoints = [
      ...(await agentWrites(disk, { 'a.txt': 'b', 'new.txt': 'n' })),
      ...(await agentWrites(disk, { 'a.txt': 'c' })),
    ];
    const { files } = await planRestore(disk, checkpoints);
    expect(files.map(({ path, action, editedSince }) => [path, action, editedSince])).to.eql([
      ['a.txt', 'restore', false],
      ['new.txt', 'delete', false],
    ]);
    await restore(disk, checkpoints, []);
    expect([disk.text('a.txt'), disk.text('new.txt')]).to.eql(['\ufeffa\r\n', undefined]);
    expect(await restore(disk, checkpoints, [])).to.eql([]);
  });

  it('names a file whose first change is forgotten, and restores no middle state', async () => {
    const disk = new Disk({ 'a.txt': '0' });
    const steps = [];
    for (const text of '1234') steps.push(...(await agentWrites(disk, { 'a.txt': text })));
    const left = withOldestForgotten(steps, 2);
    expect(left).to.have.length(3);
    expect(await planRestore(disk, left)).to.eql({ files: [], notSaved: ['a.txt'] });
  });

  for (const [when, agentGoesOn] of [
    ['after', false],
    ['between', true],
  ]) {
    it(`leaves a file that the user edited ${when} the agent’s writes, unless it is named`, async () => {
      const disk = new Disk({ 'a.txt': 'a' });
      const checkpoints = await agentWrites(disk, { 'a.txt': 'b' });
      disk.files['a.txt'] = 'user';
      if (agentGoesOn)
        checkpoints.push(...(await agentWrites(disk, { 'a.txt': 'user and agent' })));
      await restore(disk, checkpoints, []);
      expect(disk.text('a.txt')).to.contain('user');
      await restore(disk, checkpoints, ['a.txt']);
      expect(disk.text('a.txt')).to.equal('a');
    });
  }

  it('says which file cannot come back', async () => {
    const plan = await planRestore(new Disk({ 'a.txt': 'b' }), [
      { path: '/home/u/Game/a.txt', before: 'expired', after: 'x' },
    ]);
    expect(plan).to.eql({ files: [], notSaved: ['a.txt'] });
  });
});

describe('a rewind', () => {
  function rewound(what, result) {
    const world = World.inTurn();
    world.idle();
    const message = world.user({ type: 'send', text: 'second' });
    world.begin(message);
    world.hook('Write', { file_path: 'a.txt' }, 'w');
    world.toolResult('w', 'ok');
    world.results.rewind = result;
    world.user({
      type: 'rewind',
      message,
      files: true,
      conversation: false,
      overwrite: [],
      ...what,
    });
    expect([world.done('stop').length, world.done('rewind').length]).to.eql([1, 0]);
    world.exit();
    world.initialized();
    return world;
  }
  const DONE = { restored: [{ path: 'a.txt', real: '/home/u/Game/a.txt' }], resumeAt: 'row-1' };
  const texts = (world) => world.rows.flatMap((row) => (row.kind === 'user' ? row.text : []));

  it('of both waits for the CLI to go, cuts the transcript, and resumes a fork there', () => {
    const world = rewound({ conversation: true }, DONE);
    expect(world.done('rewind')[0].checkpoints).to.have.length(1);
    expect([texts(world), world.notes]).to.eql([['hello'], ['rewound']]);
    expect(world.done('spawn').at(-1).args).to.include.members([
      '--resume-session-at=row-1',
      '--fork-session',
    ]);
  });

  it('of files alone tells the model, once', () => {
    const world = rewound({}, DONE);
    world.user({ type: 'send', text: 'third' });
    world.user({ type: 'send', text: 'fourth' });
    expect(JSON.stringify(world.sent.at(-2))).to.match(/undone your changes.*a\.txt.*third/);
    expect(world.sent.at(-1)).to.equal('fourth');
  });

  it('keeps what the model has yet to hear of an earlier one', () => {
    const world = rewound({}, DONE);
    const result = { ...DONE, restored: [{ path: 'b.txt', real: '/home/u/Game/b.txt' }] };
    world.results.rewind = result;
    const { id: message } = world.rows.find(({ kind }) => kind === 'user');
    world.user({ type: 'rewind', message, files: true, conversation: false, overwrite: [] });
    world.exit();
    world.initialized();
    world.user({ type: 'send', text: 'third' });
    expect(JSON.stringify(world.sent.at(-1))).to.match(/a\.txt.*b\.txt.*third/);
  });

  it('that fails says why, and keeps the conversation', () => {
    const world = rewound({ conversation: true }, { error: 'disk full' });
    expect([texts(world), world.rows.at(-1).detail]).to.eql([['hello', 'second'], 'disk full']);
  });
});
