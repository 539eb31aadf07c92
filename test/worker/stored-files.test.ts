// Where stored values are found: Unity's YAML, the sandbox's JSON, and what is open and not saved.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { judgeLosses } from '../../src/workers/core/stored-values/judge.ts';
import { valuesReply } from '../../src/workers/features/scene/values-reply.ts';
import { enumOf, script, serializable } from './support/compiled.ts';
import {
  behaviour,
  byReference,
  guidOf,
  instanceOf,
  metaOf,
  objectWith,
  withMeta,
  yamlFile,
} from './support/unity-files.ts';
import { lines, ValuesRig } from './support/values-rig.ts';

const [COIN, SCENE] = ['Assets/Coin.prefab', 'Assets/Main.unity'];
const ID = 8926484042661614526n;
const coin = (...members) => script('Coin', members);
const PREFAB = withMeta(COIN, yamlFile(objectWith('Coin', ID, 'Coin', 'm_Value: 10')));
const BIG_COIN = instanceOf(COIN, 7, 'Big Coin', ID, { m_Value: 50 });
const PROJECT = { ...PREFAB, [SCENE]: yamlFile(instanceOf(COIN, 6, 'Plain', ID), BIG_COIN) };
const rigWith = (files) => new ValuesRig([coin('int m_Value')], files);
const renamed = (rig) => rig.change([coin('int m_Worth')]);
const placesIn = async (files) =>
  (await renamed(rigWith(files))).losses[0].places.map(({ object, value }) => `${object} ${value}`);

describe("values in Unity's YAML", () => {
  it('are counted in prefabs, overrides and assets, with the rare ones first', async () => {
    const many = Array.from({ length: 200 }, (_, n) => [`Assets/Many/${n}.prefab`, PREFAB[COIN]]);
    const asset = {
      'Packages/loot/Chest.asset': yamlFile(
        behaviour(11400000, 'Coin', 'm_Value: 10', { name: 'Chest' }),
      ),
    };
    const [loss] = (await renamed(rigWith({ ...Object.fromEntries(many), ...PROJECT, ...asset })))
      .losses;
    expect(loss).to.deep.include({ count: 203, files: { scenes: 1, prefabs: 201, assets: 1 } });
    expect(loss.places).to.have.length(5);
    expect(loss.places[0]).to.eql({
      file: SCENE,
      object: 'Big Coin',
      value: '50',
      override: true,
      unsaved: false,
    });
    expect(await placesIn(asset)).to.eql(['Chest 10']);
  });

  for (const [variant, change] of Object.entries({
    'a BOM': (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'no last line break': (text) => text.trimEnd(),
    'mappings on one line': (text) => text.replaceAll(',\n        type', ', type'),
  })) {
    it(`are the same with ${variant}`, async () => {
      const files = { ...PROJECT, 'Assets/Coin.cs.meta': metaOf('Coin') };
      const changed = Object.fromEntries(
        Object.entries(files).map(([path, text]) => [path, change(text)]),
      );
      expect(await placesIn(changed)).to.eql(['Coin 10', 'Big Coin 50']);
    });
  }

  for (const [how, key, name] of [
    ['escaped', String.raw`"\u4FA1\u5024"`, String.raw`"\u91D1\u8CA8"`],
    ['plain', '価値', '金貨'],
  ]) {
    it(`are found under Japanese names that are ${how}`, async () => {
      const files = {
        ...withMeta(
          'Assets/敵 の/金貨.PREFAB',
          yamlFile(objectWith(name, ID, 'コイン', `${key}: 10`)),
        ),
        [SCENE]: yamlFile(instanceOf('Assets/敵 の/金貨.PREFAB', 7, name, ID, { [key]: 50 })),
      };
      const report = await new ValuesRig([script('コイン', ['int 価値'])], files).change([
        script('コイン', ['int 値段']),
      ]);
      expect(lines(report)).to.eql(['fieldRenamed コイン.価値 > 値段: 金貨 = 10; 金貨 = 50']);
    });
  }

  it('are followed through a variant that is nested in another prefab', async () => {
    const [variant, chest] = ['Assets/Gold.prefab', 'Assets/Chest.prefab'];
    const [inVariant, inChest] = [3141592653589793238n, -2718281828459045235n];
    const mixed = (id, instance) => (id ^ instance) & (2n ** 63n - 1n);
    const files = {
      ...PREFAB,
      ...withMeta(variant, yamlFile(instanceOf(COIN, inVariant, 'Gold', ID, { m_Value: 20 }))),
      ...withMeta(chest, yamlFile(instanceOf(variant, inChest, 'Inner', mixed(ID, inVariant)))),
      [SCENE]: yamlFile(
        instanceOf(chest, 7, 'Treasure', mixed(mixed(ID, inVariant), inChest), { m_Value: 99 }),
      ),
    };
    expect(await placesIn(files)).to.eql(['Coin 10', 'Gold 20', 'Treasure 99']);
  });

  it("are not another class's, even with the same field and id", async () => {
    const slider = withMeta(
      'Assets/Slider.prefab',
      yamlFile(objectWith('Slider', ID, 'Slider', 'm_Value: 1')),
    );
    const scene = yamlFile(instanceOf('Assets/Slider.prefab', 7, 'Volume', ID, { m_Value: 0.5 }));
    expect(await placesIn({ ...PREFAB, ...slider, [SCENE]: scene })).to.eql(['Coin 10']);
  });

  it('come to an end in prefabs that nest each other', async () => {
    const nesting = (path, other) =>
      withMeta(
        path,
        yamlFile([1, 2, 3].map((id) => instanceOf(other, id, 'Loop', 5, { m_Value: 1 }))),
      );
    const files = {
      ...PREFAB,
      ...nesting('Assets/A.prefab', 'Assets/B.prefab'),
      ...nesting('Assets/B.prefab', 'Assets/A.prefab'),
    };
    expect(await placesIn(files)).to.eql(['Coin 10']);
  });

  it('are found where an override sets one item of a list', async () => {
    const types = (name) => [
      coin('Wave[] m_Waves'),
      serializable('Wave', [`int ${name}`, 'int other']),
    ];
    const overrides = {
      'm_Waves.Array.size': 3,
      "'m_Waves.Array.data[2].count'": 8,
      'm_Waves.Array.data[1].other': 1,
    };
    const files = { ...PREFAB, [SCENE]: yamlFile(instanceOf(COIN, 7, 'Cave', ID, overrides)) };
    expect(lines(await new ValuesRig(types('count'), files).change(types('size')))).to.eql([
      'fieldRenamed Wave.count > size: Cave › m_Waves[2].count = 8',
    ]);
  });

  it("are read past Unity's texts of several lines", async () => {
    const fields = "note: 'one\n\n  m_Value: 3\n\n'\nm_Value: 10";
    const files = { [COIN]: yamlFile(objectWith('Coin', ID, 'Coin', fields)) };
    expect(
      lines(await new ValuesRig([coin('string note', 'int m_Value')], files).change([coin()])),
    ).to.eql([
      'fieldRemoved Coin.note: Coin = "one\\nm_Value: 3\\n"',
      'fieldRemoved Coin.m_Value: Coin = 10',
    ]);
  });

  it('say which files are broken or binary, and the user is asked', async () => {
    const swapped = Buffer.from(guidOf('Coin').replace(/(.)(.)/g, '$2$1'), 'hex');
    const report = await rigWith({
      'Assets/Broken.prefab': yamlFile(objectWith('Coin', ID, 'Coin', 'm_Value: {x: 1')),
      'Assets/Binary.unity': new Uint8Array([0, 0, ...swapped]),
      'Assets/Terrain.asset': new Uint8Array(40),
    }).change([coin()]);
    expect(report.blindSpots).to.eql([
      { code: 'binary', count: 1, detail: 'Assets/Binary.unity' },
      { code: 'unreadable', count: 1, detail: 'Assets/Broken.prefab' },
    ]);
    expect(judgeLosses(report)).to.eql({ mustAsk: true });
  });
});

describe("values in the sandbox's JSON", () => {
  const record = (id, name, fields, more = {}) => [
    { id, type: 'UnityEngine.GameObject', fields: { m_Name: name } },
    { id: id + 1, type: 'Coin', fields: { m_GameObject: id, ...fields }, ...more },
  ];
  const source = { m_CorrespondingSourceObject: ['guid', 4] };
  const objects = [
    ...record(10, 'Own', { m_Value: 5 }),
    ...record(20, 'Plain', { m_Value: 10, ...source }),
    ...record(30, 'Big Coin', { m_Value: 50, ...source }, { overrides: ['m_Value'] }),
  ];

  it('count for an instance only where it overrides them, however the file is laid out', async () => {
    for (const text of [
      JSON.stringify({ objects }),
      `\ufeff${JSON.stringify({ objects }, null, 2).replaceAll('\n', '\r\n')}`,
    ])
      expect(await placesIn({ [SCENE]: text })).to.eql(['Own 5', 'Big Coin 50']);
  });

  it('go by the name of their class, so a rename needs [MovedFrom]', async () => {
    const change = (options) =>
      rigWith({ [SCENE]: { objects } }).change([script('Gem', ['int m_Value'], options)], {
        move: { 'Assets/Coin.cs': 'Assets/Gem.cs' },
      });
    expect(lines(await change())).to.eql(['classRenamed Coin > Gem: Own; Big Coin']);
    expect(await change({ movedFrom: ['false', '', 'Assembly-CSharp', 'Coin'] })).to.equal(
      undefined,
    );
  });
});

describe('values that are not saved', () => {
  const open = (path, fields, className = 'Coin') => ({
    path,
    objects: [{ name: 'Fresh', class: className, isInstance: false, fields }],
  });
  const withOpen = (rig, ...scenes) => Object.assign(rig, { unsaved: { ...rig.unsaved, scenes } });

  it("take the place of their file's", async () => {
    const [loss] = (
      await renamed(
        withOpen(rigWith(PROJECT), open(SCENE, { m_Value: 70 }), open('', { m_Value: 80 })),
      )
    ).losses;
    expect(loss.places.map(({ file, value, unsaved }) => [file, value, unsaved])).to.eql([
      [SCENE, '70', true],
      ['', '80', true],
      [COIN, '10', false],
    ]);
    expect(loss.files).to.eql({ scenes: 2, prefabs: 1, assets: 0 });
  });

  it('name members of enums, and the targets of events', async () => {
    const call = {
      m_Target: { $name: 'Gate', $target: 'Coin' },
      m_MethodName: 'Take',
      m_Mode: 'Void',
    };
    const scene = open(SCENE, { v: 'Rare', m_OnClick: { m_PersistentCalls: { m_Calls: [call] } } });
    const rig = withOpen(
      new ValuesRig([coin('Rarity v', 'Take()'), enumOf('Rarity', ['Common', 'Rare'])]),
      scene,
    );
    expect(
      lines(await rig.change([coin('Rarity v'), enumOf('Rarity', ['Rare', 'Common'])])),
    ).to.eql([
      'enumRenumbered Rarity Rare > Common: Fresh = Rare',
      'methodRemoved Coin.Take: Fresh › m_OnClick',
    ]);
  });

  for (const [what, unsaved, spot = 'openScenes'] of [
    ['is away', null],
    [
      'is playing',
      { scenes: [{ path: SCENE, objects: [] }], playing: true, complete: true },
      'playing',
    ],
    [
      'runs out of time',
      { scenes: [{ path: SCENE, objects: [] }], playing: false, complete: false },
    ],
  ]) {
    it(`are a blind spot while Unity ${what}, and the files still count`, async () => {
      const report = await renamed(Object.assign(rigWith(PROJECT), { unsaved }));
      expect([report.losses[0].count, report.blindSpots.map(({ code }) => code)]).to.eql([
        2,
        [spot],
      ]);
    });
  }
});

describe('uap_find for values', () => {
  const TYPES = [
    script('Game.Coin', [
      'int m_Value',
      'Wave[] m_Waves',
      'private int m_Hidden',
      '[SerializeReference] object m_Effect',
    ]),
    script('Ruby', [], { base: 'Game.Coin' }),
    serializable('Wave', ['int count']),
  ];
  const files = {
    ...PROJECT,
    'Assets/Gems/Ruby.prefab': yamlFile(
      objectWith(
        'Ruby',
        5,
        'Ruby',
        `m_Value: 10\nm_Waves:\n- count: 3\n${byReference('Wave', 'count: 4')}`,
      ),
    ),
  };
  const find = (query, more) =>
    valuesReply({ query, offset: 0, limit: 100, ...more }, new ValuesRig(TYPES, files));

  it('lists each place, with subclasses and overrides', async () => {
    expect((await find('Coin.m_Value')).text.split('\n')).to.eql([
      'Coin.m_Value is stored in 3 places in 1 scene, 2 prefabs. A prefab instance is listed only where it overrides the value.',
      'Values: 10 (2×), 50 (1×)',
      'Assets/Coin.prefab: Coin = 10',
      'Assets/Main.unity: Big Coin = 50 (prefab override)',
      'Assets/Gems/Ruby.prefab: Ruby = 10',
    ]);
  });

  it('narrows by subclass and folder, pages, and looks inside other fields', async () => {
    expect((await find('Ruby.m_Value')).text).to.contain('1 place in 1 prefab');
    expect((await find('Game.Coin.m_Value', { folder: 'Assets/Gems/' })).text).to.contain(
      '1 place in 1 prefab',
    );
    expect((await find('Coin.m_Value', { offset: 1, limit: 1 })).text).to.match(
      /\)\n.*Big Coin.*\nRows 2-2 of 3/,
    );
    expect((await find('Wave.count')).text).to.match(/Ruby › m_Waves\[0\]\.count = 3\n.*Ruby = 4$/);
  });

  for (const [query, words, more] of [
    ['Coin', /such as Coin\.m_Value/],
    ['Other.Coin.m_Value', /no class Other\.Coin/],
    ['Coin.m_Hidden', /no serialized field m_Hidden\. It has: m_Value, m_Waves, m_Effect/],
    ['Coin.m_Value', /no folder Assets\/None/, { folder: 'Assets/None' }],
  ]) {
    it(`says what is wrong with ${query}`, async () => {
      const { text, isError } = await find(query, more);
      expect(text).to.match(words);
      expect(isError).to.equal(true);
    });
  }
});
