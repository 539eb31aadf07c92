import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { KEPT_DIFF_LINES } from '../../src/workers/features/scripts/long-diffs.ts';
import { StagingWorld } from './support/staging-world.ts';

const [LONG, LATE, OLD] = ['Assets/A.cs', 'Assets/敵 B.cs', 'Assets/C.cs'];
const LATE_TEXT = '\uFEFFclass 敵\r\n{}\r\n';

async function largeCommit(firstLines) {
  const world = await StagingWorld.start({ [OLD]: 'old\n' });
  await world.write(LONG, '//\n'.repeat(firstLines));
  await world.write(LATE, LATE_TEXT);
  await world.edit(OLD, 'old', 'new');
  await world.commit();
  const { id, files } = world.summary.permission;
  return { world, card: id, file: (path) => files.find((one) => one.path === path) };
}

describe('a large commit', () => {
  it('sends a late new file as its length, and an edit as its diff', async () => {
    const { file } = await largeCommit(KEPT_DIFF_LINES);
    expect(file(LONG).diff.hunks[0]).to.have.length(KEPT_DIFF_LINES);
    expect(file(LATE)).to.include({ diff: null, unsentLines: 2 });
    expect(file(OLD).diff.hunks[0].map(({ text }) => text)).to.eql(['old', 'new']);
  });

  it('shows what Allow will write, even if the staged copy has changed since', async () => {
    const small = await largeCommit(KEPT_DIFF_LINES - 1);
    const { world, card } = await largeCommit(KEPT_DIFF_LINES);
    world.save(`UapStaging/${LATE}`, 'something else');
    expect(await world.query('newScriptDiff', { card, path: LATE })).to.eql(small.file(LATE).diff);
    await world.answer('allow');
    expect(Buffer.from(world.disk.files[world.disk.keyOf(LATE)]).toString()).to.equal(LATE_TEXT);
  });

  it('shows nothing for another card', async () => {
    const { world, card } = await largeCommit(KEPT_DIFF_LINES);
    await world.answer('deny', { reason: '' });
    await world.commit({ include: [LONG, LATE] });
    await assert.rejects(world.query('newScriptDiff', { card, path: LATE }), /no longer waits/);
  });
});
