// What each kind of change does to a stored value. stored-files.test.ts has where values are found.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { judgeLosses } from '../../src/workers/core/stored-values/judge.ts';
import { enumOf, script, serializable, type } from './support/compiled.ts';
import {
  byReference,
  instanceOf,
  objectWith,
  onClick,
  withMeta,
  yamlFile,
} from './support/unity-files.ts';
import { lines, ValuesRig } from './support/values-rig.ts';

const PREFAB = 'Assets/Thing.prefab';
const storing = (fields, className = 'Coin') =>
  withMeta(PREFAB, yamlFile(objectWith('Thing', 100, className, fields)));
const coin = (...members) => script('Coin', members);

describe('a changed field', () => {
  const VECTOR = 'v: {x: 1, y: 2, z: 3}';
  const LINK = 'v: {fileID: 102}';
  for (const [before, stored, after, expected] of [
    ['int v', 'v: 50', ['int worth'], 'fieldRenamed Coin.v > worth: Thing = 50'],
    ['int v', 'v: 50', ['[was:v] int worth'], null],
    ['int v', 'v: 50', ['[was:x] int worth'], 'fieldRenamed Coin.v > worth: Thing = 50'],
    ['int v', 'other: 50', ['int worth'], null],
    [
      'int m_Speed',
      'm_Speed: 5',
      ['int count', 'float _speed'],
      'fieldRenamed Coin.m_Speed > _speed: Thing = 5',
    ],
    ['int v', 'v: 50', ['int a', 'int b'], 'fieldRenamed Coin.v > a, b: Thing = 50'],
    ['int v', 'v: 50', [], 'fieldRemoved Coin.v: Thing = 50'],
    ['int v', 'v: 50', ['Color tint'], 'fieldRemoved Coin.v: Thing = 50'],
    // The c in "count" is no sign that the two are related.
    ['int c', 'c: 50', ['string country'], 'fieldRemoved Coin.c: Thing = 50'],
    [
      'int score',
      'score: 50',
      ['string scoreText'],
      'fieldRenamed Coin.score > scoreText: Thing = 50',
    ],
    ['[was:old] int v', 'old: 50', ['int v'], 'fieldRenamed Coin.old > v: Thing = 50'],
    ['[was:old] int v', 'v: 50', ['int v'], null],
    ['[was:old] int v', 'old: 50', ['[was:v] int w'], 'fieldRenamed Coin.old > w: Thing = 50'],
    ['int v', 'v: 50', ['[SerializeField] private int v'], null],
    ['int v', 'v: 50', ['private int v'], 'fieldUnserialized Coin.v: Thing = 50'],
    ['int v', 'v: 50', ['readonly int v'], 'fieldUnserialized Coin.v: Thing = 50'],
    ['int v', 'v: 50', ['private int <v>k__BackingField'], 'fieldUnserialized Coin.v: Thing = 50'],
    ['int v', 'v: 50', ['[NonSerialized] int v'], 'fieldRemoved Coin.v: Thing = 50'],
    ['int v', 'v: 50', ['static int v'], 'fieldRemoved Coin.v: Thing = 50'],
    [
      '[SerializeField] private int <V>k__BackingField',
      '<V>k__BackingField: 5',
      ['int w'],
      'fieldRenamed Coin.V > w: Thing = 5',
    ],
    ['int v', 'v: 50', ['float v'], null],
    ['int v', 'v: 50', ['long v'], null],
    ['int v', 'v: 50', ['byte v'], null],
    ['int v', 'v: 300', ['byte v'], 'fieldRetyped Coin.v int > byte: Thing = 300'],
    ['int v', 'v: -1', ['uint v'], 'fieldRetyped Coin.v int > uint: Thing = -1'],
    ['int v', 'v: 16777217', ['float v'], 'fieldRetyped Coin.v int > float: Thing = 16777217'],
    ['float v', 'v: 2', ['int v'], null],
    ['float v', 'v: 2.5', ['int v'], 'fieldRetyped Coin.v float > int: Thing = 2.5'],
    ['double v', 'v: 0.1', ['float v'], null],
    ['bool v', 'v: 1', ['string v'], 'fieldRetyped Coin.v bool > string: Thing = true'],
    ['string v', 'v: fifty', ['int v'], 'fieldRetyped Coin.v string > int: Thing = "fifty"'],
    ['int v', 'v: 50', ['[was:v] string w'], 'fieldRetyped Coin.v int > string: Thing = 50'],
    ['int v', 'v: 50', ['int[] v'], 'fieldRetyped Coin.v int > int[]: Thing = 50'],
    ['int[] v', 'v: 01000000ffffffff', ['List<int> v'], null],
    [
      'int[] v',
      'v: 01000000ffffffff',
      ['float[] v'],
      'fieldRetyped Coin.v int[] > float[]: Thing = [1, -1]',
    ],
    ['int[] v', 'v: ', ['float[] v'], null],
    [
      'List<string> v',
      'v:\n- a\n- b',
      ['Dictionary<string, int> v'],
      'fieldRetyped Coin.v List<string> > Dictionary<string, int>: Thing = ["a", "b"]',
    ],
    ['int[] v', 'v: 01000000', ['int[][] v'], 'fieldRetyped Coin.v int[] > int[][]: Thing = [1]'],
    ['Vector3 v', VECTOR, ['Vector4 v'], null],
    [
      'Vector3 v',
      VECTOR,
      ['Vector2 v'],
      'fieldRetyped Coin.v Vector3 > Vector2: Thing = {x: 1, y: 2, z: 3}',
    ],
    ['Coin v', LINK, ['MonoBehaviour v'], null],
    [
      'Coin v',
      LINK,
      ['ScriptableObject v'],
      'fieldRetyped Coin.v Coin > ScriptableObject: Thing = (Coin)',
    ],
    ['Coin v', 'v: {fileID: 0}', ['ScriptableObject v'], null],
    ['Coin v', 'v: {fileID: 0}', ['Coin w'], null],
    [
      'UnityEvent m_OnClick',
      onClick(1, 'Door', 'Open'),
      ['UnityEvent clicked'],
      'fieldRenamed Coin.m_OnClick > clicked: Thing = Open',
    ],
    ['UnityEvent v', 'v:\n  m_PersistentCalls:\n    m_Calls: []', ['UnityEvent w'], null],
  ]) {
    it(`${before} to ${after.join(', ') || 'nothing'}, with ${stored.split('\n')[0]}: ${expected ? 'lost' : 'kept'}`, async () => {
      const report = await new ValuesRig([coin(before)], storing(stored)).change([coin(...after)]);
      expect(lines(report)).to.eql(expected ? [expected] : []);
      expect(report?.blindSpots ?? []).to.eql([]);
    });
  }

  for (const [what, before, after] of [
    ['a new field and method', ['int v'], ['int v', 'int w', 'Open()']],
    ['a rename with its cure', ['int v'], ['[was:v] int w']],
    ['a private field', ['private int v'], ['private int w']],
    ['a static field', ['static int v'], []],
    ['a dictionary', ['Dictionary<int, int> v'], []],
    ['a class without [Serializable]', ['Plain v'], []],
    ["what a weaver added to Unity's DLL", ['int v', 'int __v', '__Sync()'], ['int v', 'int w']],
    ['a private method', ['private Tidy()'], ['private Clean()']],
  ]) {
    it(`searches no scene for ${what}`, async () => {
      const rig = new ValuesRig([coin(...before), type('Plain', ['int n'])], storing('v: 50'));
      expect(await rig.change([coin(...after), type('Plain', ['int n'])])).to.equal(undefined);
      expect(rig.hasSearched).to.equal(false);
    });
  }

  it('is reported exactly where it is renamed, stored and has no cure', async () => {
    const VALUES = {
      int: '5',
      string: 'x',
      Vector3: '{x: 1, y: 2, z: 3}',
      'int[]': '05000000',
      Coin: '{fileID: 100}',
    };
    const field = fc.record({
      type: fc.constantFrom(...Object.keys(VALUES)),
      isStored: fc.boolean(),
      fate: fc.constantFrom('stays', 'renamed', 'cured'),
    });
    const property = fc.asyncProperty(fc.array(field, { maxLength: 6 }), async (all) => {
      const fields = all.map((one, at) => ({ ...one, name: `f${at}` }));
      const stored = fields.filter(({ isStored }) => isStored);
      const later = ({ type, name, fate }) =>
        ({
          stays: `${type} ${name}`,
          renamed: `${type} ${name}New`,
          cured: `[was:${name}] ${type} ${name}New`,
        })[fate];
      const rig = new ValuesRig(
        [coin(...fields.map(({ type, name }) => `${type} ${name}`))],
        storing(stored.map(({ type, name }) => `${name}: ${VALUES[type]}`).join('\n')),
      );
      const report = await rig.change([coin(...fields.map(later).reverse())]);
      expect((report?.losses ?? []).map(({ kind, name, to }) => [kind, name, to])).to.eql(
        stored
          .filter(({ fate }) => fate === 'renamed')
          .map(({ name }) => ['fieldRenamed', `Coin.${name}`, `${name}New`]),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('is followed into subclasses, lists and generic classes, in other assemblies too', async () => {
    const others = [
      script('Spawner`1', ['List<T> m_Waves'], { isAbstract: true }),
      serializable('Pair`1', ['T first']),
      script('Cave', [], { base: 'Spawner<Pair<Wave>>', assembly: 'Levels' }),
    ];
    const rig = new ValuesRig(
      [serializable('Wave', ['int count']), ...others],
      storing('m_Waves:\n- first:\n    count: 3\n- first:\n    count: 4', 'Cave'),
    );
    expect(lines(await rig.change([serializable('Wave', ['int size']), ...others]))).to.eql([
      'fieldRenamed Wave.count > size: Thing › m_Waves[0].first.count = 3; Thing › m_Waves[1].first.count = 4',
    ]);
  });

  it('may move to a base class, but not into a struct', async () => {
    const change = (...types) =>
      new ValuesRig([coin('int m_Value')], storing('m_Value: 50')).change(types);
    expect(
      await change(script('Coin', [], { base: 'Pickup' }), script('Pickup', ['int m_Value'])),
    ).to.equal(undefined);
    expect(lines(await change(coin('Stats stats'), serializable('Stats', ['int value'])))).to.eql([
      'fieldRenamed Coin.m_Value > stats.value: Thing = 50',
    ]);
  });

  it('outlives the rename of its struct, but not the loss of its [Serializable]', async () => {
    const change = (...types) =>
      new ValuesRig(
        [coin('Stats s'), serializable('Stats', ['int n'])],
        storing('s:\n  n: 5'),
      ).change(types);
    expect(await change(coin('Numbers s'), serializable('Numbers', ['int n']))).to.equal(undefined);
    expect(lines(await change(coin('Stats s'), type('Stats', ['int n'])))).to.eql([
      'fieldUnserialized Coin.s: Thing = {n: 5}',
    ]);
  });

  it('is lost when a class of the same name is stored in another form', async () => {
    const change = (...types) =>
      new ValuesRig(
        [coin('Stats s'), serializable('Stats', ['int n'])],
        storing('s:\n  n: 5'),
      ).change(types);
    const to = async (...types) =>
      (await change(...types)).losses.map(({ from, to }) => `${from} > ${to}`);
    expect(await to(coin('[SerializeReference] Stats s'), serializable('Stats', ['int n']))).to.eql(
      ['Stats (Serializable) > Stats (SerializeReference)'],
    );
    expect(
      await to(coin('Stats s'), type('Stats', ['int n'], { base: 'ScriptableObject' })),
    ).to.eql(['Stats (Serializable) > Stats (UnityEngine.Object)']);
  });

  it('is found in a class that holds itself', async () => {
    const tree = (name) => [
      coin('Node root'),
      serializable('Node', [`int ${name}`, 'Node[] left', 'Node[] right']),
    ];
    const rig = new ValuesRig(tree('a'), storing('root:\n  a: 1\n  right:\n  - a: 2'));
    expect((await rig.change(tree('b'))).losses[0].count).to.equal(2);
  });
});

describe('a changed enum', () => {
  const OLD = ['Common', 'Rare', 'Epic'];
  const FLAGS = { None: 0, Fire: 1, Ice: 2, Air: 4 };
  for (const [what, before, after, field, stored, expected] of [
    ['a member at the end', OLD, [...OLD, 'Unique'], 'Rarity v', 'v: 1', null],
    ['a new name for a member', OLD, ['Common', 'Scarce', 'Epic'], 'Rarity v', 'v: 1', null],
    [
      'numbers that are written out',
      OLD,
      { Common: 0, Good: 3, Rare: 1, Epic: 2 },
      'Rarity v',
      'v: 1',
      null,
    ],
    [
      'a shift past the stored member',
      OLD,
      ['Common', 'Rare', 'Good', 'Epic'],
      'Rarity v',
      'v: 1',
      null,
    ],
    [
      'a member in the middle',
      OLD,
      ['Common', 'Good', 'Rare', 'Epic'],
      'Rarity v',
      'v: 1',
      'Rare > Good: Thing = Rare',
    ],
    ['a removed member', OLD, ['Common', 'Rare'], 'Rarity v', 'v: 2', 'Epic > 2: Thing = Epic'],
    [
      'a list',
      OLD,
      ['Common', 'Epic', 'Rare'],
      'Rarity[] v',
      'v: 000000000100000002000000',
      'Rare, Epic > Epic, Rare: Thing › v[1] = Rare; Thing › v[2] = Epic',
    ],
    [
      'flags',
      FLAGS,
      { ...FLAGS, Ice: 4, Air: 2 },
      'Rarity v',
      'v: 3',
      'Fire | Ice > Fire | Air: Thing = Fire | Ice',
    ],
    ['flags set to Everything', FLAGS, { ...FLAGS, Ice: 4, Air: 2 }, 'Rarity v', 'v: -1', null],
  ]) {
    it(`with ${what} ${expected ? 'changes' : 'keeps'} the meaning`, async () => {
      const rig = new ValuesRig([coin(field), enumOf('Rarity', before)], storing(stored));
      const report = await rig.change([coin(field), enumOf('Rarity', after)]);
      expect(lines(report)).to.eql(expected ? [`enumRenumbered Rarity ${expected}`] : []);
    });
  }

  it('takes over a number that it has a member for', async () => {
    const change = (stored) =>
      new ValuesRig([coin('int v')], storing(stored)).change([
        coin('Rarity v'),
        enumOf('Rarity', OLD),
      ]);
    expect(await change('v: 2')).to.equal(undefined);
    expect(lines(await change('v: 3'))).to.eql(['fieldRetyped Coin.v int > Rarity: Thing = 3']);
  });
});

describe('a changed class', () => {
  const OLD = [coin('int v'), script('Other')];
  const gem = (options) => script('Gem', ['int v'], options);
  const MOVE = { 'Assets/Coin.cs': 'Assets/Gem.cs' };
  for (const [what, after, move, expected, cure] of [
    ['deleted', [], {}, 'classRemoved Coin'],
    ['made abstract', [script('Coin', ['int v'], { isAbstract: true })], {}, 'classRemoved Coin'],
    ['no longer a component', [type('Coin', ['int v'])], {}, 'classRemoved Coin'],
    ['put in a namespace', [script('Game.Coin', ['int v'])], {}, null],
    ['put in another assembly', [script('Coin', ['int v'], { assembly: 'Items' })], {}, null],
    ['renamed with its file', [gem()], MOVE, null],
    [
      'renamed inside its file',
      [gem({ file: 'Assets/Coin.cs' })],
      {},
      'classRenamed Coin > Gem',
      '"to":"Assets/Gem.cs"',
    ],
    [
      'deleted, and added under a new name',
      [gem()],
      {},
      'classRenamed Coin > Gem',
      '"from":"Assets/Coin.cs"',
    ],
    [
      'deleted, and added in another folder',
      [script('Coin', ['int v'], { file: 'Assets/New/Coin.cs' })],
      {},
      'classRenamed Coin > Coin (Assets/New/Coin.cs)',
      '"to":"Assets/New/Coin.cs"',
    ],
    [
      'renamed with its file, and its field too',
      [script('Gem', ['int w'])],
      MOVE,
      'fieldRenamed Coin.v > w',
    ],
  ]) {
    it(`${what} ${expected ? 'costs its objects' : 'keeps its objects'}`, async () => {
      const report = await new ValuesRig(OLD, storing('v: 50')).change(
        [...after, script('Other')],
        { move },
      );
      expect(lines(report).map((line) => line.split(': ')[0])).to.eql(expected ? [expected] : []);
      if (cure) expect(report.losses[0].cure).to.contain(cure);
    });
  }

  it('may be deleted when nothing uses it', async () => {
    expect(await new ValuesRig(OLD, storing('', 'Other')).change([script('Other')])).to.equal(
      undefined,
    );
  });

  it('is told from a namesake, and from the class that its file is named after', async () => {
    const types = (name) => [
      script('A.Coin', [`int ${name}`], { file: 'Assets/A/Coin.cs' }),
      script('B.Coin', ['int v'], { file: 'Assets/B/Coin.cs' }),
      script('B.Helper', [`int ${name}`], { file: 'Assets/B/Coin.cs' }),
      script('Odd', [`int ${name}`], { file: 'Assets/Misnamed.cs' }),
    ];
    const objects = [
      objectWith('InA', 10, 'A', 'v: 1'),
      objectWith('InB', 20, 'Coin', 'v: 2'),
      objectWith('Odd', 30, 'Misnamed', 'v: 3'),
    ];
    const files = {
      'Assets/A/Coin.cs.meta': withMeta('A', '')['A.meta'],
      'Assets/S.unity': yamlFile(...objects),
    };
    expect(lines(await new ValuesRig(types('v'), files).change(types('w')))).to.eql([
      'fieldRenamed Coin.v > w: InA = 1',
      'fieldRenamed Odd.v > w: Odd = 3',
    ]);
  });
});

describe('a class under [SerializeReference]', () => {
  const HOLDER = [
    coin('[SerializeReference] IEffect m_Effect'),
    type('IEffect', [], { isAbstract: true }),
  ];
  const effect = (name, options, field = 'int power') =>
    serializable(name, [field], { implementing: ['IEffect'], ...options });
  const change = (after, before = effect('Fx.Heal'), files = {}) =>
    new ValuesRig([...HOLDER, before], {
      ...storing(byReference('Heal', 'power: 7', { space: 'Fx' })),
      ...files,
    }).change([...HOLDER, ...after]);

  for (const [what, after, expected] of [
    ['is deleted', [], 'classRemoved Heal: Thing'],
    ['is renamed', [effect('Fx.Cure')], 'classRenamed Heal > Cure: Thing'],
    ['changes its namespace', [effect('Magic.Heal')], 'classRenamed Heal > Magic.Heal: Thing'],
    [
      'changes its assembly',
      [effect('Fx.Heal', { assembly: 'Magic' })],
      'classRenamed Heal > Heal (Magic): Thing',
    ],
    [
      'has a field renamed',
      [effect('Fx.Heal', {}, 'int amount')],
      'fieldRenamed Heal.power > amount: Thing = 7',
    ],
    ['says its old namespace', [effect('Magic.Heal', { movedFrom: ['Fx'] })], null],
    ['says its old name', [effect('Fx.Cure', { movedFrom: ['false', null, null, 'Heal'] })], null],
    [
      'says its old assembly',
      [
        effect('Fx.Heal', {
          assembly: 'Magic',
          movedFrom: ['false', null, 'Assembly-CSharp', null],
        }),
      ],
      null,
    ],
  ]) {
    it(`that ${what} ${expected ? 'loses' : 'keeps'} its values`, async () => {
      expect(lines(await change(after))).to.eql(expected ? [expected] : []);
    });
  }

  it('is given the attribute to write', async () => {
    const [{ cure }] = (await change([effect('Fx.Cure')])).losses;
    expect(cure).to.contain('MovedFrom(false, "Fx", "Assembly-CSharp", "Heal")] on Cure');
  });

  it('needs its [MovedFrom] for as long as a file has the old name', async () => {
    const report = await change(
      [effect('Fx.Cure')],
      effect('Fx.Cure', { movedFrom: ['false', null, null, 'Heal'] }),
    );
    expect(report.losses[0].cure).to.contain('"Heal")] on Cure');
  });

  it('is guarded without [Serializable], and in overrides', async () => {
    const overrides = { "'managedReferences[7000000000000000001].power'": 9 };
    const files = { 'Assets/S.unity': yamlFile(instanceOf(PREFAB, 5, 'Strong', 100, overrides)) };
    const plain = (field) => effect('Fx.Heal', { isSerializable: false }, field);
    expect(lines(await change([plain('int amount')], plain('int power'), files))).to.eql([
      'fieldRenamed Heal.power > amount: Thing = 7; Strong = 9',
    ]);
  });
});

describe('a method that a UnityEvent calls', () => {
  const scene = (call, target = 'Door') => ({
    'Assets/S.unity': yamlFile(
      objectWith('Gate', 10, target),
      objectWith('Button', 20, 'UnityButton', call),
    ),
  });
  const OPEN = onClick(10, 'Door', 'Open');
  for (const [before, after, call, expected] of [
    [['Open()'], ['Unlock()'], OPEN, 'methodRenamed Door.Open > Unlock()'],
    [['Open()'], ['Open(int)'], OPEN, 'methodRenamed Door.Open > Open(int)'],
    [['Open()'], ['Shake(int)'], OPEN, 'methodRemoved Door.Open'],
    [['Open()'], ['private Open()'], OPEN, null],
    [['Open()'], ['Open()', 'Unlock()'], OPEN, null],
    [['Open()', 'Open(int)'], ['Open()'], OPEN, null],
    [
      ['Open()', 'Open(int)'],
      ['Open()'],
      onClick(10, 'Door', 'Open', 3),
      'methodRemoved Door.Open',
    ],
    [
      ['Open(float)'],
      ['Slide(float)'],
      onClick(10, 'Door', 'Open', 0),
      'methodRenamed Door.Open > Slide(float)',
    ],
    [
      ['set_Locked(bool)'],
      ['set_Shut(bool)'],
      onClick(10, 'Door', 'set_Locked', 6),
      'methodRenamed Door.Locked > Shut',
    ],
    [['Open()'], [], onClick(10, '', 'Open'), 'methodRemoved Door.Open'],
    [['Open()'], [], onClick(0, 'Door', 'Open'), 'methodRemoved Door.Open'],
    [['Open()'], [], onClick(99, 'Window', 'Open'), null],
    [['Open()'], [], onClick(10, 'Door', 'OpenWide'), null],
  ]) {
    it(`${before} to ${after.join() || 'nothing'}, called as ${/m_Target:[^]*m_Mode: \d/.exec(call)[0].replace(/\s+m_\w+:/g, '')}`, async () => {
      const report = await new ValuesRig([script('Door', before)], scene(call)).change([
        script('Door', after),
      ]);
      expect(lines(report)).to.eql(expected ? [`${expected}: Button › m_OnClick`] : []);
    });
  }

  it('is looked up as Unity does, from the class of the target upwards', async () => {
    const change = (before, after) => new ValuesRig(before, scene(OPEN, 'Hatch')).change(after);
    const hatch = (...members) => script('Hatch', members, { base: 'Door' });
    expect(
      lines(await change([script('Door', ['Open()']), hatch()], [script('Door'), hatch()])),
    ).to.have.length(1);
    expect(
      await change([script('Door', ['Open()']), hatch()], [script('Door'), hatch('Open()')]),
    ).to.equal(undefined);
    expect(
      await change([script('Door'), hatch('Open()')], [script('Door', ['Open()']), hatch()]),
    ).to.equal(undefined);
  });

  it('is found where an instance sets the listener', async () => {
    const call = 'm_OnClick.m_PersistentCalls.m_Calls.Array.data[0]';
    const overrides = { [`${call}.m_Target`]: '{fileID: 10}', [`${call}.m_MethodName`]: 'Open' };
    const files = {
      'Assets/S.unity': yamlFile(
        objectWith('Gate', 10, 'Door'),
        instanceOf('Button.prefab', 5, 'Start', 100, overrides),
      ),
    };
    expect(
      lines(await new ValuesRig([script('Door', ['Open()'])], files).change([script('Door')])),
    ).to.eql(['methodRemoved Door.Open: Start › m_OnClick']);
  });
});

describe('the verdict on stored values', () => {
  const reportOn = (...after) =>
    new ValuesRig([coin('int v', 'string s')], storing('v: 50\ns: x')).change([coin(...after)]);

  it('sends a rename back with the places, the cure and the way to insist', async () => {
    expect(
      judgeLosses(await reportOn('int w', 'string s'))
        .refusal.split('\n')
        .slice(1),
    ).to.eql([
      '- Coin.v looks renamed to w: 1 place in 1 prefab',
      '    Assets/Thing.prefab: Thing = 50',
      '  To keep them: put [UnityEngine.Serialization.FormerlySerializedAs("v")] on w.',
      'Fix the staged copies under UapStaging/, and commit again.',
      'If the loss is intended, call again with acceptLoss: ["Coin.v"]. The user is then asked.',
    ]);
  });

  it('asks the user once every loss is named, and not before', async () => {
    const report = await reportOn('int w', 'string t');
    expect(judgeLosses(report, ['Coin.v', 'Other.s']).refusal).to.contain('["Coin.v","Coin.s"]');
    expect(judgeLosses(report, ['Coin.v', ' Game.Coin.s'])).to.eql({ mustAsk: true });
  });

  it('lets a plain removal through', async () => {
    expect(judgeLosses(await reportOn('int v'))).to.eql({ mustAsk: false });
  });

  it('asks when the guard itself fails', async () => {
    const rig = new ValuesRig([coin('int v')], storing('v: 50'));
    rig.findSections = () => Promise.reject(new Error('The disk is gone.'));
    const report = await rig.change([coin()]);
    expect(report.blindSpots).to.eql([{ code: 'failed', count: 1, detail: 'The disk is gone.' }]);
    expect(judgeLosses(report)).to.eql({ mustAsk: true });
  });

  it("compares with Unity's last DLL while the project does not compile, and says when it cannot", async () => {
    const change = (adjust) =>
      new ValuesRig([coin('int v')], storing('v: 50')).change([coin('int w')], { adjust });
    expect(
      lines(await change((all) => ({ ...all, built: [{ ...all.built[0], before: null }] }))),
    ).to.have.length(1);
    const report = await change((all) => ({ ...all, built: [] }));
    expect(report).to.eql({
      losses: [],
      blindSpots: [{ code: 'notCompared', count: 1, detail: 'Assembly-CSharp' }],
    });
    expect(judgeLosses(report)).to.eql({ mustAsk: false });
  });
});
