import { describe, it } from 'node:test';
import { expect } from 'chai';
import { constraintHolds } from '../../src/workers/core/compile/define-constraints.ts';
import { isInRange } from '../../src/workers/core/compile/version-ranges.ts';
import { CheckRig, outputOf } from './support/check-rig.ts';

const LIBRARIES = {
  netstandard: 'other',
  'System.Drawing': 'other',
  UnityEngine: 'engine',
  Auto: 'plugin',
  Explicit: 'plugin',
  'nunit.framework': 'plugin',
};
const RUNNERS = ['UnityEditor.TestRunner', 'UnityEngine.TestRunner'];
const [LIB, NEW, SCRIPT] = ['Assets/Lib/Lib.asmdef', 'Assets/New/New.asmdef', 'Assets/New/敵 N.cs'];
const [MAIN, GAME] = ['Assembly-CSharp', 'Assets/Game/G.cs'];

const reported = (name, more) => ({
  name,
  output: outputOf(name),
  editorOnly: false,
  dependencies: [],
  libraries: [0, 2, 3],
  defines: ['UNITY_INCLUDE_TESTS', 'NET_STANDARD'],
  unsafe: false,
  analyzers: ['/Unity/Generator.dll'],
  options: ['-langversion:9.0'],
  ...more,
});

/** A project as Unity would report it, with the Test Framework and uGUI. */
function newRig() {
  const inPackage = (name, more) => [`Library/PackageCache/${name}/A.asmdef`, { name, ...more }];
  const tests = { autoReferenced: false, overrideReferences: true };
  const definitions = [
    [LIB, { name: 'Lib', versionDefines: [{ name: 'Unity', expression: '', define: 'LIB_ONLY' }] }],
    inPackage('UnityEngine.UI'),
    inPackage('UnityEngine.TestRunner', tests),
    inPackage('UnityEditor.TestRunner', { ...tests, includePlatforms: ['Editor'] }),
    inPackage('PackageTests', { defineConstraints: ['UNITY_INCLUDE_TESTS'] }),
  ].map(([path, json]) => ({
    path,
    text: JSON.stringify(json),
    meta: path === LIB ? 'guid: abc1\r\n' : null,
  }));
  const scripts = [GAME, ...definitions.map(({ path }) => path.replace('.asmdef', '.cs'))];
  const analyzers = ['/Unity/Generator.dll', 'Assets/Lib/Analyzer.dll'];
  const assemblies = [
    reported('Lib', { dependencies: ['UnityEngine.UI'], defines: ['LIB_ONLY'], analyzers }),
    reported(MAIN, { dependencies: ['Lib', 'UnityEngine.UI'], analyzers }),
    reported('UnityEngine.UI'),
    reported('UnityEngine.TestRunner', { libraries: [0, 2, 5] }),
    reported('UnityEditor.TestRunner', {
      editorOnly: true,
      libraries: [0, 1, 2, 5],
      defines: ['UNITY_INCLUDE_TESTS', 'NET_4_6'],
    }),
  ];
  const rig = new CheckRig({
    ...Object.fromEntries(
      [...scripts, ...assemblies.map(({ output }) => output)].map((path) => [
        path,
        `public ${path}`,
      ]),
    ),
    [`${LIB}.meta`]: 'guid: abc1\r\n',
    'Assets/Explicit.dll.meta': '  isExplicitlyReferenced: 1\n',
    'Assets/nunit.framework.dll.meta': '  isExplicitlyReferenced: 1\n',
  });
  rig.layout = {
    scripts,
    definitions,
    responseFiles: [],
    assemblies,
    libraries: Object.entries(LIBRARIES).map(([name, kind]) => ({
      path: `Assets/${name}.dll`,
      kind,
    })),
    versions: { Unity: '2022.3.22f1', 'com.unity.ugui': '1.0.0' },
    platforms: ['Editor', 'Android'],
    allowUnsafeCode: true,
  };
  return rig;
}
const withNew = (fields, more, rig = newRig()) =>
  rig.check({ [NEW]: { name: 'New', ...fields }, [SCRIPT]: 'public n', ...more });

describe('a new assembly', () => {
  const USUAL = ['UnityEngine.UI', 'netstandard', 'UnityEngine', 'Auto'];
  const TESTS = [...RUNNERS, 'UnityEngine.UI', 'netstandard', 'UnityEngine', 'nunit.framework'];
  for (const [fields, references] of [
    [{}, USUAL],
    [{ references: ['Lib', 'Missing', 'GUID:0', MAIN, 'PackageTests'] }, ['Lib', ...USUAL]],
    [{ references: ['GUID:ABC1'] }, ['Lib', ...USUAL]],
    [{ noEngineReferences: true }, ['netstandard', 'Auto']],
    [{ precompiledReferences: ['Explicit.dll'] }, USUAL],
    [
      { overrideReferences: true, precompiledReferences: ['Explicit.dll'] },
      [...USUAL.slice(0, 3), 'Explicit'],
    ],
    [{ includePlatforms: ['editor'] }, [...TESTS, 'System.Drawing', 'Auto']],
    [{ includePlatforms: ['Editor', 'Android', 'Stadia'] }, USUAL],
    [{ optionalUnityReferences: ['TestAssemblies'] }, TESTS],
    [
      {
        references: RUNNERS,
        overrideReferences: true,
        precompiledReferences: ['nunit.framework.dll'],
        defineConstraints: ['UNITY_INCLUDE_TESTS'],
      },
      TESTS,
    ],
  ]) {
    it(`with ${JSON.stringify(fields)} gets Unity’s references`, async () => {
      const { compiled, caveats, newErrors } = await withNew(fields);
      expect([caveats, newErrors]).to.eql([[], []]);
      expect(compiled.New.references).to.have.members(references);
    });
  }

  it('is seen by the predefined assemblies only if it is auto-referenced', async () => {
    expect((await withNew({})).compiled[MAIN].references).to.include('New');
    expect((await withNew({ autoReferenced: false })).names).to.eql(['New']);
  });

  it('gets the defines of its kind and its own, and no other assembly’s', async () => {
    const versionDefines = [
      { name: 'com.unity.ugui', expression: '[1.0,2.0)', define: 'UI' },
      { name: 'Unity', expression: '6000', define: 'SIX' },
      { name: 'com.missing', expression: '', define: 'MISSING' },
      { name: 'Unity', expression: '', define: 'X\n-analyzer:evil.dll' },
    ];
    expect((await withNew({ versionDefines })).compiled.New.defines).to.eql([
      'UNITY_INCLUDE_TESTS',
      'NET_STANDARD',
      'UI',
    ]);
    expect((await withNew({ includePlatforms: ['Editor'] })).compiled.New.defines).to.include(
      'NET_4_6',
    );
  });

  it('allows unsafe code by its own definition', async () => {
    expect((await withNew({})).compiled.New.lines).not.to.include('-unsafe');
    expect((await withNew({ allowUnsafeCode: true })).compiled.New.lines).to.include('-unsafe');
  });

  it('gets the analysers of what it refers to, and the nearest response file', async () => {
    const rig = newRig();
    const file = (path, symbol) => ({ path, defines: [symbol], references: [], options: [] });
    rig.layout.responseFiles = [file('Assets/csc.rsp', 'ROOT'), file('Assets/Lib/csc.rsp', 'OWN')];
    const { New } = (await withNew({ references: ['Lib'], defineConstraints: ['ROOT'] }, {}, rig))
      .compiled;
    expect([New.analyzers.length, New.defines.at(-1)]).to.eql([2, 'ROOT']);
    expect((await withNew({})).compiled.New.analyzers).to.eql(['/Unity/Generator.dll']);
  });

  it('is a test assembly where the project makes all of them so', async () => {
    const rig = newRig();
    rig.layout.assemblies[1].dependencies.push(...RUNNERS);
    expect((await withNew({}, {}, rig)).compiled.New.references).to.include.members(TESTS);
  });

  for (const fields of [
    { includePlatforms: ['Android'] },
    { excludePlatforms: ['Editor'] },
    { defineConstraints: ['NET_STANDARD', 'MISSING'] },
  ]) {
    it(`with ${JSON.stringify(fields)} gets a caveat, and only its syntax checked`, async () => {
      const { names, caveats } = await withNew(fields);
      expect([names, caveats]).to.eql([
        ['Syntax'],
        [NEW, SCRIPT].map((detail) => ({ code: 'notCompiled', detail })),
      ]);
    });
  }

  it('counts once its commit has moved, though Unity has not imported it', async () => {
    const rig = newRig();
    Object.assign(rig.files, { [NEW]: { name: 'New' }, [SCRIPT]: 'public n' });
    const { compiled, caveats } = await rig.check({ [GAME]: 'g' }, { unimported: [NEW, SCRIPT] });
    expect([caveats, compiled[MAIN].sources, compiled[MAIN].references.includes('New')]).to.eql([
      [],
      [GAME],
      true,
    ]);
  });
});

describe('a change of definitions', () => {
  const sourcesOf = ({ compiled }) =>
    Object.fromEntries(Object.values(compiled).map(({ name, sources }) => [name, sources]));
  const builtOf = ({ built }) => built.map(({ name, before, after }) => [name, !!before, !!after]);

  it('gives the scripts of a deleted one to the assembly around it', async () => {
    const checked = await newRig().check({ [LIB]: null });
    expect(sourcesOf(checked)[MAIN]).to.eql([GAME, 'Assets/Lib/Lib.cs']);
    expect(builtOf(checked)).to.include.deep.members([
      [MAIN, true, true],
      ['Lib', true, false],
    ]);
    // Its analyser is now under no definition, so it is every assembly's.
    expect(checked.compiled['UnityEngine.UI'].analyzers).to.include('Assets/Lib/Analyzer.dll');
  });

  it('tells of a renamed assembly as one that goes and one that is new', async () => {
    const checked = await newRig().check({ [LIB]: '\ufeff{"name":"Core"}\r\n' });
    expect(builtOf(checked)).to.include.deep.members([
      ['Core', false, true],
      ['Lib', true, false],
    ]);
  });

  it('keeps the GUID of a moved one', async () => {
    const to = 'Assets/Game/Lib.asmdef';
    const moved = {
      [LIB]: null,
      [`${LIB}.meta`]: null,
      [to]: { name: 'Lib' },
      [`${to}.meta`]: 'guid: abc1',
    };
    const checked = await withNew({ references: ['GUID:abc1'] }, moved);
    expect([checked.compiled.New.references[0], sourcesOf(checked).Lib]).to.eql(['Lib', [GAME]]);
  });

  for (const [reference, owner] of [
    ['Lib', 'Lib'],
    ['GUID:abc1', 'Lib'],
    ['Missing', MAIN],
  ]) {
    it(`gives the folder of an .asmref to ${reference} to ${owner}`, async () => {
      const checked = await newRig().check({ 'Assets/New/R.asmref': { reference }, [SCRIPT]: 'n' });
      expect(sourcesOf(checked)[owner]).to.include(SCRIPT);
    });
  }

  it('does not blame a change for an old error that moves to another assembly', async () => {
    const rig = newRig();
    rig.files[GAME] = 'bad';
    const { newErrors, otherErrors } = await rig.check({
      'Assets/Game/G.asmdef': { name: 'Game' },
    });
    expect([newErrors.length, otherErrors.length]).to.eql([0, 1]);
  });

  for (const [fields, words, more] of [
    [{ name: '' }, '"name" is missing'],
    [{ name: '../x' }, 'cannot be that of a file'],
    [{ references: 'Lib' }, '"references" has a value of the wrong type'],
    [{ name: 'LIB' }, `exists already, in ${LIB}`],
    [{ name: MAIN }, 'reserved'],
    [{ name: 'System.Drawing' }, 'reserved'],
    [{ references: ['Lib', 'GUID:abc1'] }, 'Lib is referenced twice'],
    [{ includePlatforms: ['Editor'], excludePlatforms: ['Android'] }, 'cannot both'],
    [{ includePlatforms: ['Windows'] }, 'There are: Editor, Android'],
    [{ defineConstraints: ['A && B'] }, 'not a valid define constraint'],
    [
      { versionDefines: [{ name: 'Unity', expression: '>=6', define: 'X' }] },
      'not a valid version',
    ],
    [{ name: 'Unity.X.CodeGen' }, '"autoReferenced" must be false'],
    [{}, 'A folder may have one', { 'Assets/new/R.asmref': { reference: 'Lib' } }],
    [{}, '"reference" is missing', { 'Assets/R/R.asmref': {} }],
    [{ references: ['Lib'] }, 'Lib → New → Lib', { [LIB]: { name: 'Lib', references: ['New'] } }],
    [{ references: ['New'] }, 'New → New'],
  ]) {
    it(`is refused with “${words}”`, async () => {
      const { newErrors, caveats } = await withNew(fields, more);
      expect([newErrors.length, caveats]).to.eql([1, []]);
      expect(newErrors[0].message).to.contain(words);
    });
  }

  for (const [when, change, fields] of [
    ['Unity is away', (rig) => (rig.layout = null)],
    [
      'no assembly of its kind exists',
      (rig) => rig.layout.assemblies.pop(),
      { includePlatforms: ['Editor'] },
    ],
    ['another is broken', (rig) => (rig.layout.definitions[0].text = '{')],
    ['it is a post-processor', () => {}, { name: 'Unity.X.CodeGen', autoReferenced: false }],
  ]) {
    it(`says that it cannot judge when ${when}`, async () => {
      const rig = newRig();
      change(rig);
      const { names, caveats, newErrors } = await withNew(fields, {}, rig);
      expect([names, newErrors, caveats]).to.eql([
        ['Syntax'],
        [],
        [{ code: 'assemblyDefinition', detail: NEW }],
      ]);
    });
  }
});

describe('the first script of an assembly', () => {
  for (const [path, name, reference] of [
    ['Assets/Tools/editor/T.cs', 'Assembly-CSharp-Editor', MAIN],
    ['Assets/Plugins/T.cs', 'Assembly-CSharp-firstpass', 'Lib'],
    ['Assets/Standard Assets/X/Editor/T.cs', 'Assembly-CSharp-Editor-firstpass', 'nunit.framework'],
  ]) {
    it(`${path} is compiled as ${name}`, async () => {
      const { compiled, caveats } = await newRig().check({ [path]: 't' });
      expect([caveats, compiled[name].sources]).to.eql([[], [path]]);
      expect([...compiled[name].references, ...compiled[name].lines]).to.include.members([
        reference,
        '-unsafe',
      ]);
    });
  }

  it('has only its syntax checked while Unity is away', async () => {
    const { caveats } = await new CheckRig().check({ [SCRIPT]: 'n' });
    expect(caveats).to.eql([{ code: 'newAssembly', detail: SCRIPT }]);
  });
});

describe('a version expression', () => {
  for (const [name, installed, within, outside, invalid] of [
    [
      'com.x',
      '1.2.0',
      ['', '1', '1.2', '[1.2]', '(1.1,)', '(,1.2]', '[1.2,1.10)', '1.2.0-pre.1'],
      ['1.10', '[1.1]', '(1.2,)', '(,1.2)', '(1.2,2]', '[1,1.2)'],
      ['(1.2)', '[1.2,)', '[,2]', '(1,]', '(,)', '[1, 2]', '1.x', '[1.2'],
    ],
    ['com.x', '1.2.0-pre.10', ['1.2.0-pre.9', '1.2.0-exp.11', '1.2.0-pre'], ['1.2'], []],
    [
      'Unity',
      '2022.3.22f1',
      ['2022', '2022.3.22b9', '[2022.3,6000)', '[2022.3.22c1]'],
      ['2022.3.22f2'],
      ['2022.'],
    ],
  ]) {
    it(`is judged against ${name} ${installed}`, () => {
      for (const [expected, expressions] of [
        [true, within],
        [false, outside],
        [null, invalid],
      ])
        for (const one of expressions)
          expect(isInRange(name, installed, one), one).to.equal(expected);
    });
  }
});

describe('a define constraint', () => {
  it('holds as it does in Unity', () => {
    const all = ['A', '!B', 'B || A', '!A || A2', '!A', 'B', '', 'A ||', 'A || !A', '!A || !B'];
    expect(all.filter((one) => constraintHolds(one, ['A', 'A2']))).to.eql(all.slice(0, 4));
  });
});
