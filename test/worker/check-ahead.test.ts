import { describe, it } from 'node:test';
import { expect } from 'chai';
import { StagingWorld } from './support/staging-world.ts';

const [A, B] = ['/home/u/Game/Assets/A.cs', '/home/u/Game/Assets/敵 B.cs'];
const start = (settings) =>
  StagingWorld.start({ [A]: 'a', [B]: 'b', 'Assets/C.txt': 'c' }, settings);

describe('checking ahead', () => {
  it('begins with each change of the staged files, and not again for the commit', async () => {
    const world = await start({ autoApprove: 'unity' });
    await world.edit(A, 'a', 'aa');
    await world.edit(B, 'b', 'bb');
    await world.commit();
    expect([world.done('checkAhead').length, world.disk.text(B)]).to.eql([2, 'bb']);
  });

  it('runs once more for all that was staged meanwhile, and holds up no commit', async () => {
    const world = await start();
    world.slowJobs = [...world.slowJobs, 'checkAhead'];
    const running = () => world.state.outbox.filter(({ kind }) => kind === 'checkAhead');
    Object.defineProperty(world, 'openJobs', {
      get: () =>
        world.state.outbox.filter(({ type, kind }) => type === 'job' && kind !== 'checkAhead'),
    });
    for (const text of ['1', '2', '3']) await world.write(A, text);
    expect(running()).to.have.length(1);
    world.settle(running()[0]);
    expect(running()).to.have.length(1);
    await world.commit();
    expect(world.cardFiles).to.eql(['Assets/A.cs']);
    world.settle(running()[0]);
    expect(running()).to.eql([]);
  });

  it('warms the compiler at the first read of a script, and again once it may have ended', async () => {
    const world = await start();
    const reading = async (file_path) => {
      await world.use('Read', { file_path });
      return world.done('warmCompiler').map(({ path }) => path);
    };
    expect(await reading('/home/u/Game/Assets/C.txt')).to.eql([]);
    expect(await reading(B)).to.eql(['Assets/敵 B.cs']);
    expect(await reading(A)).to.have.length(1);
    world.now += 3_600_000;
    expect(await reading(A)).to.have.length(2);
  });

  it('starts no compiler with the script gate off', async () => {
    const world = await start({ scriptGate: false });
    await world.use('Read', { file_path: A });
    expect(world.done('warmCompiler')).to.eql([]);
  });
});
