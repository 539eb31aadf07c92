import { describe, it } from 'node:test';
import { expect } from 'chai';
import { checkCommit } from '../../src/workers/core/compile/check.ts';
import { sortErrors } from '../../src/workers/core/compile/new-errors.ts';
import { freezeCommit } from '../../src/workers/features/scripts/freeze.ts';
import { Disk, withRules } from './support/disk.ts';
import { PLAN } from './support/samples.ts';

describe('the check', () => {
  async function check(files, assemblies) {
    const disk = Object.assign(new Disk(files), {
      newScratch: () => ({ path: '/scratch' }),
      responseFiles: [],
    });
    disk.run = ({ args }) => {
      disk.responseFiles.push(disk.text(args.at(-1).slice(1)));
      return { code: 0, stdout: '', stderr: '' };
    };
    const request = { delete: [], move: [] };
    const frozen = await freezeCommit({ request, bases: {}, unimported: [] }, disk, withRules());
    return {
      ...(await checkCommit(frozen, { ...PLAN, assemblies }, disk)).result,
      responseFiles: disk.responseFiles,
    };
  }
  const MAIN = {
    name: 'Main',
    output: 'Main.dll',
    sources: ['Assets/A.cs', 'Assets/B.cs'],
    references: [],
    defines: [],
    options: [],
  };

  it('never hands the compiler a staged response file', async () => {
    const { caveats, responseFiles } = await check(
      { 'UapStaging/Assets/A.cs': 'a', 'UapStaging/Assets/csc.rsp': '-analyzer:evil.dll' },
      [MAIN],
    );
    expect(caveats).to.eql([{ code: 'responseFile', detail: 'Assets/csc.rsp' }]);
    expect(responseFiles.join()).not.to.match(/evil|csc\.rsp|Game\/Assets\/A\.cs/);
    expect(responseFiles.join()).to.match(/Game\/Assets\/B\.cs.*scratch\/sources\/Assets\/A\.cs/s);
  });

  it('says that it cannot judge a new assembly definition, and rejects a broken one', async () => {
    const good = await check({ 'UapStaging/Assets/L/L.asmdef': '\ufeff{"name":"L"}\r\n' }, [MAIN]);
    expect([good.newErrors, good.caveats[0].code]).to.eql([[], 'assemblyDefinition']);
    expect(
      (await check({ 'UapStaging/Assets/L/L.asmdef': '{}' }, [MAIN])).newErrors[0].message,
    ).to.contain('"name"');
  });
});

describe('the errors after a commit', () => {
  const error = (text) => ({ file: text[0], line: Number(text[1]), message: text[2], column: 1 });
  const files = [{ path: 'A', from: 'Z', diff: { hunks: [[{ kind: 'added', number: 5 }]] } }];
  for (const [why, before, incomplete, after, blocking] of [
    ['an old one has moved down', ['A1x'], false, ['A2x'], []],
    ['an old one’s file has moved', ['Z1x'], false, ['A1x'], []],
    ['an old one has doubled', ['A1x'], false, ['A1x', 'A2x'], ['A2x']],
    ['a caller breaks', [], false, ['B1x'], ['B1x']],
    ['a syntax error had hidden them', ['A1s'], true, ['B1x', 'A2y', 'A5z'], ['A5z']],
    ['that syntax error is still there', ['B1s'], true, ['B1s', 'A2y'], ['A2y']],
  ]) {
    it(`are sorted when ${why}`, () => {
      const { newErrors } = sortErrors(
        after.map(error),
        { errors: before.map(error), incomplete },
        files,
      );
      expect(newErrors).to.eql(blocking.map(error));
    });
  }
});
