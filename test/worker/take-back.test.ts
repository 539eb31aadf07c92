import { describe, it } from 'node:test';
import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { rewindFiles } from '../../src/workers/features/rewind/rewind-jobs.ts';
import { Disk } from './support/disk.ts';
import { restoresAll } from './support/samples.ts';
import { World } from './support/world.ts';

describe('taking back one file of a turn', () => {
  const receipts = (world) => world.rows.filter(({ kind }) => kind === 'receipt');

  /** The first turn writes a.txt and b.txt, and the second a.txt again. */
  function twoTurns() {
    const settings = { ...DEFAULT_SETTINGS, autoApprove: 'unity' };
    const world = World.inTurn({ settings, results: { rewind: restoresAll } });
    const write = (file_path, call) => {
      world.hook('Write', { file_path }, call);
      world.toolResult(call, 'ok');
    };
    write('a.txt', 'a1');
    write('b.txt', 'b1');
    world.idle();
    world.begin(world.user({ type: 'send', text: 'second' }));
    write('a.txt', 'a2');
    world.idle();
    return world;
  }

  function takeBack(world, path) {
    const receipt = receipts(world)[0].id;
    world.user({ type: 'takeBack', receipt, path, overwrite: [], accepted: [] });
    if (world.agent?.phase === 'ending') world.exit();
  }

  it('leaves the turn’s other files and later turns, and is done once', () => {
    const world = twoTurns();
    takeBack(world, 'a.txt');
    takeBack(world, 'a.txt');
    expect(
      world.done('rewind').map(({ checkpoints }) => checkpoints.map(({ call }) => call)),
    ).to.eql([['a1']]);
    expect(receipts(world).map(({ files, takenBack }) => [files, takenBack])).to.eql([
      [['b.txt'], ['a.txt']],
      [['a.txt'], undefined],
    ]);
    expect(world.notes).to.eql(['takenBack', 'takeBackFailed']);
  });

  it('waits while another chat has the editor', () => {
    const world = twoTurns();
    world.answerPanelCalls();
    const other = world.user({ type: 'newChat' });
    world.initialized();
    world.begin(world.user({ type: 'send', text: 'other' }));
    world.call('c', 'uap_compile');
    world.in('first', () => takeBack(world, 'b.txt'));
    expect([world.scope.chatId, world.done('rewind')]).to.eql([other, []]);
    world.editor({ type: 'outcome', id: 'use-c', status: 'error', value: 'No' });
    expect(world.done('rewind')).to.have.length(1);
  });

  it('fails, rather than claim it, if the file has been edited since the preview', async () => {
    const disk = new Disk({ 'a.txt': 'mine' });
    const checkpoints = [{ path: '/home/u/Game/a.txt', before: null, after: 'claude' }];
    const input = {
      checkpoints,
      calls: [],
      overwrite: [],
      accepted: [],
      unimported: [],
      folders: [],
    };
    const result = await rewindFiles(
      { ...input, sessionId: null, allOrNothing: true },
      { host: disk },
    );
    expect(result).to.eql({ error: 'It has been changed since the preview.' });
  });
});
