import { describe, it } from 'node:test';
import { expect } from 'chai';
import { sortErrors } from '../../src/workers/core/compile/new-errors.ts';
import { CheckRig, outputOf } from './support/check-rig.ts';
import { gate } from '../e2e/support/waiting.ts';

const assembly = (name, sources, ...dependencies) => ({
  name,
  output: outputOf(name),
  sources,
  references: [...dependencies.map(outputOf), 'Assets/Plugin.dll'],
  defines: [],
  options: ['-analyzer:"Assets/Analyzer.dll"'],
});
const [A, B] = ['Assets/Lib/A.cs', 'Assets/Lib/敵 B.cs'];
const LIB = assembly('Lib', [A, B]);
const CHAIN = [
  assembly('Top', ['Assets/Top.cs'], 'Middle'),
  assembly('Middle', ['Assets/Middle.cs'], 'Lib'),
  LIB,
];
const newRig = () =>
  new CheckRig({
    [A]: 'public a\nbody',
    [B]: 'public b',
    'Assets/Middle.cs': 'public middle',
    'Assets/Top.cs': 'public top',
    'Assets/Plugin.dll': 'plugin',
    'Assets/Analyzer.dll': 'analyzer',
    ...Object.fromEntries(CHAIN.map(({ output }) => [output, 'by Unity'])),
  });
const EDIT = { [A]: 'public a\nother body' };

describe('the check', () => {
  it('compiles copies, and never hands the compiler a staged response file', async () => {
    const written = { ...EDIT, 'Assets/csc.rsp': '-analyzer:evil.dll' };
    const { caveats, compiled } = await newRig().check(written, { assemblies: [LIB] });
    expect(caveats).to.eql([{ code: 'responseFile', detail: 'Assets/csc.rsp' }]);
    expect(compiled.Lib.lines.join()).not.to.match(/evil|csc\.rsp|Game\/Assets\/Lib\/A\.cs/);
    expect(compiled.Lib.sources).to.eql([A, B]);
  });

  it('gives an error in a copy under the script’s own path', async () => {
    const { newErrors, built } = await newRig().check({ [B]: 'bad' }, { assemblies: [LIB] });
    expect([newErrors, built]).to.eql([[{ file: B, line: 1, column: 1, message: 'bad' }], []]);
  });

  for (const [why, written, names] of [
    ['no dependant while the surface stays', EDIT, ['Lib']],
    ['dependants as far as a surface changes', { [A]: 'public other' }, ['Lib', 'Middle']],
    ['a dependant that changes too', { ...EDIT, 'Assets/Top.cs': '' }, ['Lib', 'Top']],
    ['the dependants of an assembly that goes', { [A]: null, [B]: null }, ['Middle']],
  ]) {
    it(`compiles ${why}`, async () => {
      const checked = await newRig().check(written, { assemblies: CHAIN });
      expect([checked.names, checked.caveats]).to.eql([names, []]);
    });
  }

  it('compares the surface with that of the scripts on disk, not of Unity’s last compile', async () => {
    const rig = newRig();
    rig.files[A] = 'public by hand';
    expect((await rig.check(EDIT, { assemblies: CHAIN })).names).to.eql(['Lib', 'Middle']);
  });

  it('leaves out a script that was deleted by hand', async () => {
    const rig = newRig();
    delete rig.files[B];
    expect((await rig.check(EDIT, { assemblies: [LIB] })).compiled.Lib.sources).to.eql([A]);
  });
});

describe('the code before a change', () => {
  const OLD = 'public a\nbody\npublic b';
  for (const [when, change, plan, expected] of [
    ['nothing has changed since', () => {}, {}, 'by Unity'],
    ['a script is newer', (rig) => (rig.times[B] = 1), {}, OLD],
    ['Unity’s compile failed', () => {}, { outputsStale: true }, OLD],
    ['an earlier commit is not imported', () => {}, { unimported: [B] }, OLD],
    ['Unity has made nothing', (rig) => delete rig.files[LIB.output], {}, OLD],
  ]) {
    it(`is ${expected === OLD ? 'compiled' : 'Unity’s'} when ${when}`, async () => {
      const rig = newRig();
      change(rig);
      const { built } = await rig.check(EDIT, { assemblies: CHAIN, ...plan });
      expect(
        built.map(({ name, before, after }) => [name, rig.text(before), rig.text(after)]),
      ).to.eql([['Lib', expected, 'public a\nother body\npublic b']]);
    });
  }

  it('is given for an assembly that goes', async () => {
    const { built } = await newRig().check({ [A]: null, [B]: null }, { assemblies: CHAIN });
    expect(built.map(({ name, before, after }) => [name, before, after])).to.eql([
      ['Lib', LIB.output, null],
    ]);
  });
});

describe('a check that was made before', () => {
  it('is not made again, and gives the same', async () => {
    const rig = newRig();
    const first = await rig.check({ [A]: 'public other' }, { assemblies: CHAIN });
    const second = await rig.check({ [A]: 'public other' }, { assemblies: CHAIN });
    expect([rig.compiles, second.built]).to.eql([[], first.built]);
  });

  it('is joined while it runs', async () => {
    const [rig, started, release] = [newRig(), gate(), gate()];
    rig.whileCompiling = () => (started.open(), release.opened);
    const first = rig.check({ [A]: 'bad' }, { assemblies: [LIB] });
    await started.opened;
    const second = rig.check({ [A]: 'bad' }, { assemblies: [LIB] });
    release.open();
    expect((await second).newErrors).to.eql((await first).newErrors);
    // Only the code without the change was still to be compiled.
    expect(rig.compiles).to.have.length(1);
  });

  const edit = (path) => (rig) => void (rig.files[path] = 'changed');
  for (const [what, change] of Object.entries({
    'another script': edit(B),
    'a reference': edit('Assets/Plugin.dll'),
    'an analyser': edit('Assets/Analyzer.dll'),
    'the compiler': edit('csc.dll'),
    'a define': () => ({ defines: ['NEW'] }),
    'an option': () => ({ options: ['-unsafe'] }),
    'the list of scripts': () => ({ sources: [A] }),
    'the scratch folder': (rig) => {
      for (const path of Object.keys(rig.files))
        if (path.startsWith('/scratch')) delete rig.files[path];
    },
  })) {
    it(`is made again after a change of ${what}`, async () => {
      const rig = newRig();
      await rig.check(EDIT, { assemblies: [LIB] });
      const assemblies = [{ ...LIB, ...change(rig) }];
      expect((await rig.check(EDIT, { assemblies })).names).to.eql(['Lib']);
    });
  }

  it('is made again if a script changed while it ran, even back', async () => {
    const rig = newRig();
    rig.whileCompiling = () => edit(B)(rig);
    await rig.check(EDIT, { assemblies: [LIB] });
    Object.assign(rig, { whileCompiling: null }).files[B] = 'public b';
    expect((await rig.check(EDIT, { assemblies: [LIB] })).names).to.eql(['Lib']);
  });

  it('is never trusted where an option reads files that it does not name', async () => {
    const [rig, assemblies] = [newRig(), [{ ...LIB, options: ['@more.rsp'] }]];
    await rig.check(EDIT, { assemblies });
    expect((await rig.check(EDIT, { assemblies })).names).to.eql(['Lib']);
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
