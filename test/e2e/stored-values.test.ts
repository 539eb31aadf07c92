import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  byReference,
  instanceOf,
  metaOf,
  objectWith,
  onClick,
  withMeta,
  yamlFile,
} from '../worker/support/unity-files.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { edit, read, scripted, unity, write } from './support/steps.ts';

const COIN = 'Assets/Scripts/Coin.cs';
const COMMIT = unity('scripts_commit');
const settings = { autoApprove: 'all' };
const coinWith = (field) =>
  `using UnityEngine;\npublic class Coin : MonoBehaviour\n{\n    ${field}\n    [SerializeField] float m_DegreesPerSecond;\n    public int Value => 1;\n}\n`;
const WORTH = '[SerializeField] private int m_Worth = 10;';
const lastReply = (sandbox) => sandbox.results.at(-1).text;
const inspect = (property) => unity('object_inspect', { object: 'Coins/Big Coin', property });

test('a renamed field goes back at every level, and with its cure Big Coin keeps its 50', async (t) => {
  const script = scripted({
    rename: [read(COIN), write(COIN, coinWith(WORTH)), COMMIT],
    cure: [
      edit(
        `UapStaging/${COIN}`,
        WORTH,
        `[UnityEngine.Serialization.FormerlySerializedAs("m_Value")] ${WORTH}`,
      ),
      COMMIT,
      inspect('Coin.m_Worth'),
    ],
    find: [unity('find', { kind: 'values', query: 'Coin.m_Worth' })],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  const original = sandbox.read(COIN);
  await tab.turn('rename');
  assert.match(
    lastReply(sandbox),
    /Coin\.m_Value looks renamed to m_Worth: 1 place in 1 scene\n.*Main\.unity: Big Coin = 50 \(prefab override\)\n.*FormerlySerializedAs\("m_Value"\)/,
  );
  assert.equal(sandbox.read(COIN), original);

  await tab.turn('cure');
  assert.match(sandbox.results[1].text, /compile succeeded/);
  assert.match(lastReply(sandbox), /m_Worth: 50 \[prefab override\]/);
  assert.equal(await tab.page.locator('ap-lost-values').count(), 0);
  await tab.turn('find');
  assert.match(lastReply(sandbox), /Main\.unity: Big Coin = 50/);
  await sandbox.run('set sceneDirty on');
});

test('insisting always raises a card, which has the value that is not saved yet', async (t) => {
  const insist = unity('scripts_commit', { acceptLoss: ['Coin.m_Value'] });
  const script = scripted({
    go: [read(COIN), write(COIN, coinWith(WORTH)), insist, inspect('Coin.m_Worth')],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await sandbox.run('inspector "Coins/Big Coin" Coin.m_Value 75');
  await tab.turn('go', async () => {
    await tab.shows('Coin.m_Value is replaced by m_Worth, and its values are lost.');
    assert.match(
      await tab.page.locator('ap-lost-values li').innerText(),
      /Big Coin = 75.*not saved yet/s,
    );
    assert.match(sandbox.read(COIN), /m_Value/);
    await tab.button('Allow').click();
  });
  assert.match(lastReply(sandbox), /m_Worth: 10/);
  await tab.log.locator('ap-lost-values').getByText('its values are lost').waitFor();
});

test('a plain removal goes through, and is a line on the receipt', async (t) => {
  const script = scripted({ go: [read(COIN), write(COIN, coinWith('')), COMMIT] });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.turn('go');
  assert.match(lastReply(sandbox), /Stored values lost: Coin\.m_Value is removed: 1 place/);
  await tab.log.getByText('Coin.m_Value is removed, and its values are lost.').waitFor();
  await sandbox.run('set sceneDirty on');
});

test('a renamed class keeps its objects once it is moved and says its old name', async (t) => {
  const [gem, player] = ['Assets/Scripts/Gem.cs', 'Assets/Scripts/Player.cs'];
  const move = unity('scripts_commit', { move: [{ from: COIN, to: gem }] });
  const moved =
    '[UnityEngine.Scripting.APIUpdating.MovedFrom(false, "", "Assembly-CSharp", "Coin")]';
  const script = scripted({
    rename: [
      read(COIN),
      edit(COIN, 'class Coin', 'class Gem'),
      read(player),
      edit(player, 'Coin coin', 'Gem coin'),
      COMMIT,
    ],
    cure: [edit(COIN, 'public class', `${moved} public class`), move, inspect('Gem.m_Value')],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.turn('rename');
  assert.match(
    lastReply(sandbox),
    /Coin looks renamed to Gem, and objects use it: 2 places in 1 scene, 1 prefab/,
  );
  assert.ok(
    lastReply(sandbox).includes(moved) && lastReply(sandbox).includes(`"to":"${gem}"`),
    lastReply(sandbox),
  );
  await tab.turn('cure');
  assert.match(sandbox.results[1].text, /compile succeeded/);
  assert.match(lastReply(sandbox), /m_Value: 50/);
  await sandbox.run('set sceneDirty on');
});

test("each kind of loss is found in Unity's YAML, with BOM, CRLF and Japanese names", async (t) => {
  const [lib, chest, prefab] = [
    'Assets/Lib/Loot.cs',
    'Assets/宝 箱/宝箱.cs',
    'Assets/宝 箱/金.prefab',
  ];
  const loot = ({
    members,
    count,
    effect,
    open,
  }) => `using System; using System.Collections.Generic; using UnityEngine;
public enum Rarity : byte { ${members} }
[Serializable] public struct Wave { public int ${count}; }
public interface IEffect { }
namespace Fx { [Serializable] public class ${effect} : IEffect { public int power; } }
public abstract class Holder<T> : MonoBehaviour { [SerializeField] List<T> m_Waves; public void ${open}() { } }`;
  const chestWith = (type) => `using UnityEngine;
public class 宝箱 : Holder<Wave> {
  public Rarity[] m_Drops;
  [field: SerializeField] public ${type} 重さ { get; set; }
  [SerializeReference] IEffect m_Effect;
  public UnityEngine.Events.UnityEvent m_OnClick;
}`;
  const stored = [
    'm_Waves:\n- count: 3\nm_Drops: 0001',
    String.raw`"<\u91CD\u3055>k__BackingField": 2.5`,
    onClick(100, '', 'Open'),
    byReference('Heal', 'power: 7', { space: 'Fx', assembly: 'Lib' }),
  ];
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const texts = {
    [lib]: loot({ members: 'Common, Rare', count: 'count', effect: 'Heal', open: 'Open' }),
    [chest]: chestWith('float'),
    [`${chest}.meta`]: metaOf('宝箱'),
    ...withMeta(prefab, yamlFile(objectWith(String.raw`"\u91D1"`, 100, '宝箱', stored.join('\n')))),
    'Assets/宝 箱/洞窟.unity': yamlFile(
      instanceOf(prefab, 7, 'Big', 100, { 'm_Waves.Array.data[0].count': 9 }),
    ),
  };
  const files = {
    'Assets/Lib/Lib.asmdef': { name: 'Lib' },
    ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, windows(text)])),
  };
  const script = scripted({
    go: [
      [read(lib), read(chest)],
      write(
        lib,
        loot({ members: 'Common, Good, Rare', count: 'size', effect: 'Cure', open: 'Unlock' }),
      ),
      write(chest, chestWith('int')),
      COMMIT,
    ],
    find: [unity('find', { kind: 'values', query: 'Wave.count' })],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.turn('go');
  assert.deepEqual(
    lastReply(sandbox)
      .split('\n')
      .filter((line) => /^(- | {4})/.test(line)),
    [
      '- Wave.count looks renamed to size: 2 places in 1 scene, 1 prefab',
      '    Assets/宝 箱/洞窟.unity: Big › m_Waves[0].count = 9 (prefab override)',
      `    ${prefab}: 金 › m_Waves[0].count = 3`,
      '- Rarity is renumbered, so a stored Rare would become Good: 1 place in 1 prefab',
      `    ${prefab}: 金 › m_Drops[1] = Rare`,
      '- 宝箱.重さ changes from float to int: 1 place in 1 prefab',
      `    ${prefab}: 金 = 2.5`,
      '- Heal looks renamed to Cure, and objects use it: 1 place in 1 prefab',
      `    ${prefab}: 金`,
      '- Holder.Open looks changed to Unlock(), and UnityEvents call it: 1 place in 1 prefab',
      `    ${prefab}: 金 › m_OnClick`,
    ],
  );
  await tab.turn('find');
  assert.match(lastReply(sandbox), /^Values: 9 \(1×\), 3 \(1×\)$/m);
});
