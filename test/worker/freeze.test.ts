import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ruleCovering } from '../../src/workers/base/path-rules.ts';
import { applyCommit } from '../../src/workers/features/scripts/apply.ts';
import { NO_ARGUMENTS } from '../../src/workers/features/scripts/commit-types.ts';
import { freezeCommit } from '../../src/workers/features/scripts/freeze.ts';
import { Disk, withRules } from './support/disk.ts';
import { LINUX, WINDOWS } from './support/world.ts';

const [A, STAGED] = ['Assets/敵 A.cs', 'UapStaging/Assets/敵 A.cs'];
const SHIFT_JIS = Uint8Array.of(0x2f, 0x2f, 0x93, 0x47);

const freeze = (disk, { bases = {}, others = [], ...request } = {}) =>
  freezeCommit(
    {
      request: { ...NO_ARGUMENTS, ...request },
      chat: 'first',
      setAside: {},
      bases,
      unimported: [],
    },
    disk,
    withRules(others),
  );

describe('a commit', () => {
  for (const [original, staged, committed] of [
    ['\ufeffa\r\nb\r\n', 'a\nc\n', '\ufeffa\r\nc\r\n'],
    ['a\nb\n', '\ufeffa\r\nc\r\n', 'a\nc\n'],
    ['a\r\nb\n', 'a\r\nc\n', 'a\r\nc\n'],
    [undefined, 'a\r\n', 'a\r\n'],
  ]) {
    it(`writes ${JSON.stringify(staged)} over ${JSON.stringify(original)} in that file’s form`, async () => {
      const disk = new Disk({ ...(original && { [A]: original }), [STAGED]: staged });
      expect(await applyCommit(await freeze(disk), 'first', disk)).to.eql({ bases: {} });
      expect([disk.text(A), disk.text(STAGED)]).to.eql([committed, undefined]);
    });
  }

  it('moves and deletes with the .meta file, whatever the encoding', async () => {
    const disk = new Disk({
      [A]: SHIFT_JIS,
      [`${A}.meta`]: 'guid',
      'Assets/B.cs': 'b',
      'Assets/B.cs.meta': 'b',
    });
    await applyCommit(
      await freeze(disk, { move: [{ from: A, to: 'assets\\New\\C.cs' }], delete: ['Assets/B.cs'] }),
      'first',
      disk,
    );
    expect(Object.keys(disk.files).filter((path) => path.includes('Assets'))).to.have.members([
      '/home/u/Game/Assets/New/C.cs',
      '/home/u/Game/Assets/New/C.cs.meta',
    ]);
    expect(disk.files[disk.keyOf('Assets/New/C.cs')]).to.eql(SHIFT_JIS);
  });

  for (const [why, files, request, words] of [
    [
      'the script changed since it was staged',
      { [A]: 'user', [STAGED]: 'agent' },
      { bases: { [A]: '#old' } },
      'Conflict',
    ],
    [
      'the script appeared since',
      { [A]: 'user', [STAGED]: 'agent' },
      { bases: { [A]: null } },
      'Conflict',
    ],
    ['the script is not UTF-8', { [A]: SHIFT_JIS, [STAGED]: 'x' }, {}, 'not UTF-8'],
    ['the copy is UTF-16', { [STAGED]: Uint8Array.of(97, 0) }, {}, 'not UTF-8'],
    ['nothing differs', { [A]: 'a\r\n', [STAGED]: 'a\n', 'UapStaging/x.txt': '' }, {}, 'Left out'],
    [
      'a move would overwrite',
      { [A]: 'a', 'Assets/B.cs': 'b' },
      { move: [{ from: A, to: 'Assets/B.cs' }] },
      'exists already',
    ],
    [
      'a deletion leaves the project',
      { '/home/u/X.cs': 'x' },
      { delete: ['Assets/../../X.cs'] },
      'is no .cs',
    ],
    [
      'a rule forbids it',
      { [STAGED]: 'x' },
      { others: [{ behavior: 'deny', rule: 'Write(/Assets)' }] },
      'forbids',
    ],
  ]) {
    it(`is refused when ${why}`, async () => {
      expect((await freeze(new Disk(files), request)).refusal).to.contain(words);
    });
  }

  it('judges a copy of unknown origin by its time', async () => {
    const disk = new Disk({ [A]: 'user', [STAGED]: 'agent' });
    disk.times[A] = 1;
    expect((await freeze(disk)).refusal).to.contain('Conflict');
  });

  it('finds the conflict of a copy that was staged in another letter case', async () => {
    const disk = new Disk({ 'Assets/A.cs': 'user', 'UapStaging/Assets/a.cs': 'agent' }, WINDOWS);
    const { refusal } = await freeze(disk, { bases: { 'Assets/a.cs': '#old' } });
    expect(refusal).to.contain('Conflict');
  });

  it('changes nothing if the user edits while the card is up', async () => {
    const disk = new Disk({ [A]: 'a', [STAGED]: 'b', 'UapStaging/Assets/New.cs': 'n' });
    const frozen = await freeze(disk);
    disk.files[A] = 'user';
    expect((await applyCommit(frozen, 'first', disk)).refusal).to.contain(A);
    expect([disk.text(A), disk.text('Assets/New.cs'), disk.text(STAGED)]).to.eql([
      'user',
      undefined,
      'b',
    ]);
  });
});

describe('a rule for files', () => {
  for (const [host, rule, covers] of [
    [LINUX, 'Edit', true],
    [LINUX, 'Edit(*.cs)', true],
    [LINUX, 'Edit(./Assets/Core/**)', true],
    [LINUX, 'Edit(core/)', true],
    [LINUX, 'Edit(/Game/Assets/**)', true],
    [LINUX, 'Edit(~/Game/Assets/**)', true],
    [LINUX, 'Edit(//home/u/**)', true],
    [LINUX, 'Edit(./Core/**)', false],
    [LINUX, 'Bash(*.cs)', false],
    [WINDOWS, 'Edit(Assets\\Core\\*)', true],
    [WINDOWS, 'Edit(//d/Games/**)', true],
  ]) {
    it(`${rule} on ${host.platform} ${covers ? 'covers' : 'does not cover'} Assets/Core/A.cs`, () => {
      const found = ruleCovering(
        [{ behavior: 'deny', rule }],
        'deny',
        ['Edit'],
        'Assets/Core/A.cs',
        host,
      );
      expect(found).to.equal(covers ? rule : undefined);
    });
  }
});
