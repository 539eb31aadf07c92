import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newProject, startSandbox } from './support/sandbox.ts';
import { scripted, unity } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const coin = (at) => ({
  guid: `coin${at}`,
  objects: [
    { id: 1, type: 'UnityEngine.GameObject', fields: { m_Component: [2, 3] } },
    { id: 2, type: 'UnityEngine.Transform', fields: { m_GameObject: 1 } },
    { id: 3, type: 'Coin', fields: { m_GameObject: 1, m_Value: at < 150 ? 1 : 2 } },
  ],
});
const FILES = {
  ...Object.fromEntries(
    Array.from({ length: 200 }, (_, at) => [`Assets/Loot/${at}.prefab`, coin(at)]),
  ),
  'Assets/壁.png': 'a picture',
  'Assets/Bell.cs': `public class Bell : UnityEngine.MonoBehaviour {
    public UnityEngine.Events.UnityEvent rang = new UnityEngine.Events.UnityEvent();
    void Start() { rang.Invoke(); }
    public void Say(string words) { UnityEngine.Debug.Log("Said " + words); }
  }`,
};

const edit = (...steps) => unity('edit', { steps });
const set = (object, values) => ({ op: 'set', object, values });
const inspect = (object, property) => unity('object_inspect', { object, property });
const listener = { target: 'Player', method: 'Say', argument: 'やあ' };
const TURNS = {
  everyday: [
    edit(set('Coins/Coin', { position: [7, 8, 9], active: false, layer: 'Water' }), {
      op: 'addComponent',
      object: 'Player',
      component: 'Bell',
      values: { rang: [listener] },
    }),
    inspect('Player', 'rang'),
  ],
  logs: [unity('console_logs', {})],
  settings: [
    edit(
      { op: 'set', each: { root: 'Assets/Loot', component: 'Coin' }, values: { value: 5 } },
      set('Player', { tag: 'Hero' }),
      set('ProjectSettings/Physics', { 'gravity.y': -20 }),
      set('Assets/壁.png', { 'platforms.Android.maxTextureSize': 512 }),
    ),
  ],
  look: [
    inspect('ProjectSettings/Physics', 'gravity.y'),
    inspect('ProjectSettings/Tags', 'tags'),
    inspect('Assets/壁.png', 'platforms.Android'),
    inspect('Assets/Loot/199.prefab', 'value'),
  ],
};

test('everyday edits, at the level that approves what Undo covers', async (t) => {
  const sandbox = await startSandbox(t, {
    project: newProject(FILES),
    script: scripted(TURNS),
    settings: { autoApprove: 'undoable' },
  });
  const tab = await sandbox.openTab();
  const replies = () => sandbox.results.map(({ text }) => text).join('\n');
  const card = tab.page.locator('ap-edit-request');

  await t.test('a pose, a layer and a listener need no card, and the game calls it', async () => {
    await tab.turn('everyday');
    assert.match(replies(), /Transform.position: .* → \(7, 8, 9\).*Default \(0\) → Water \(4\)/s);
    assert.match(
      replies(),
      /rang\[0\]: {target: Player \(Bell #\S+\), method: Bell.Say, argument: "やあ"}/,
    );
    await sandbox.run('play');
    await eventually(async () => assert.equal((await sandbox.run('editor')).playing, true));
    await tab.turn('logs');
    assert.match(replies(), /Said やあ/);
    await sandbox.run('stop');
    await eventually(async () => assert.equal((await sandbox.run('editor')).playing, false));
  });

  await t.test('200 prefabs are one line, and settings ask', async () => {
    await tab.turn('settings', async () => {
      await card.getByText('200 objects').waitFor();
      assert.match(
        await card.ariaSnapshot(),
        /1 ×150, 2 ×50.*Tags and Layers.*Create tag.*Hero.*Physics.*-9.81.*-20.*壁.png.*Import settings.*not cover 4 of/s,
      );
      await card.getByText('Show each').click();
      await card.getByText('Assets/Loot/199.prefab').waitFor();
      await tab.button('Allow').click();
    });
    assert.match(replies(), /Undo does not cover settings.*set 200× .*1 ×150, 2 ×50 → 5/s);
    assert.ok(replies().length < 800, replies());
    assert.match(sandbox.read('Assets/Loot/199.prefab'), /"m_Value":5/);
    assert.match(sandbox.read('Assets/壁.png.meta'), /512/);
  });

  await t.test('after a reload, Revert takes back one setting and a rewind the rest', async () => {
    await sandbox.run('reload');
    await tab.button('Show all').last().click();
    await tab.button(/^Revert Gravity › Y/).click();
    await tab.shows('Reverted');
    assert.match(sandbox.read('ProjectSettings/DynamicsManager.asset'), /-9.81/);

    const row = tab.log.locator('.row.user', { hasText: 'settings' });
    await row.hover();
    await row.getByRole('button', { name: 'Rewind to here' }).click();
    await tab.page.getByRole('button', { name: 'Rewind', exact: true }).click();
    await tab.note('Files and conversation were rewound').waitFor();
    await tab.turn('look');
    assert.match(replies(), /y: -9.81.*tags: \[\].*overridden: false.*Size: 2048.*m_Value: 2/s);
  });
});
