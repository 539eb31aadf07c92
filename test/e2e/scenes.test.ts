import assert from 'node:assert/strict';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { treeOf } from './support/files.ts';
import { newProject, startSandbox, writeFiles } from './support/sandbox.ts';
import { after, scripted, unity, write } from './support/steps.ts';
import { shareBrowser } from './support/tab.ts';
import { shows } from './support/text.ts';
import { eventually } from './support/waiting.ts';

shareBrowser();

const edit = (...steps) => unity('edit', { steps });
const set = (object, values) => ({ op: 'set', object, values });
const inspect = (object, property) => unity('object_inspect', { object, property });
const asset = (action, input) => unity('asset', { action, ...input });
const receiptOf = (tab) => tab.page.getByRole('group', { name: 'What this turn changed' }).last();

/** Several tests share one editor, since starting it is the slow part. */
async function open(t, options) {
  const turns = {};
  const sandbox = await startSandbox(t, { ...options, script: scripted(turns) });
  const tab = await sandbox.openTab();
  return {
    sandbox,
    tab,
    /** Gives the replies to the steps. */
    async turn(steps, meanwhile) {
      const prompt = `turn ${Object.keys(turns).length}`;
      turns[prompt] = steps;
      await tab.turn(prompt, meanwhile);
      return sandbox.results.map(({ text }) => text);
    },
    async partsOf(path) {
      const { objects } = await sandbox.run('scene');
      return objects.find((object) => object.path === path)?.components;
    },
  };
}

const FOLLOW = `using UnityEngine;
public class Follow : MonoBehaviour {
  [SerializeField] Player m_Target;
  int m_Starts;
  void Start() { m_Starts++; Debug.Log("Following " + m_Target.name); Debug.LogError("No rail"); }
}`;
const SPAWNER = `using UnityEngine;
public class Spawner : MonoBehaviour {
  public enum Pace { Slow, Fast }
  [System.Serializable] public class Wave { public Pace pace; public int[] counts; public GameObject prefab; }
  public Wave[] waves;
  public Transform home;
  public Transform goal;
  public interface IRule { }
  [System.Serializable] public class Timed : IRule { public float seconds; }
  [SerializeReference] public IRule rule;
  public AnimationCurve ease = new AnimationCurve();
  public Gradient glow = new Gradient();
}`;
const FACE = {
  guid: 'face',
  objects: [{ id: 1, type: 'UnityEngine.Mesh', fields: { m_Shapes: ['Blink', '笑顔.L'] } }],
};
const TOOLS = `public static class Tools {
  [AgentPanel.AgentTool("Greets someone")]
  static string Greet(string name, int times = 2) => $"Hello {name} x{times}";
}`;

test('with the Unity tools approved', async (t) => {
  const project = newProject({ 'Assets/Spawner.cs': SPAWNER, 'Assets/Face.asset': FACE });
  const { sandbox, tab, turn, partsOf } = await open(t, {
    project,
    settings: { autoApprove: 'unity' },
  });

  await t.test('one turn commits a script, attaches it, plays and reads the logs', async () => {
    const [, , attached, , logs, live, lost] = await turn([
      write('UapStaging/Assets/Follow.cs', FOLLOW),
      unity('scripts_commit'),
      edit(
        { op: 'addComponent', object: 'Main Camera', component: 'Follow', as: 'follow' },
        set('$follow', { target: 'Player' }),
      ),
      unity('play_mode', { action: 'start' }),
      unity('console_logs'),
      inspect('Main Camera'),
      edit({ op: 'create', name: 'Fleeting' }),
      unity('play_mode', { action: 'stop' }),
    ]);
    assert.match(attached, /set Main Camera Follow.m_Target: None \(Player\) → Player/);
    assert.match(logs, /Following Player/);
    assert.match(live, /running game.*m_Starts: 1 \[not serialized/s);
    assert.match(lost, /lost when it ends/);
    assert.equal(await partsOf('Fleeting'), undefined);
    await shows(
      receiptOf(tab),
      /Compiled Played Not tested Files \(1\) Assets\/Follow.cs Review changes Changes to objects \(2\).*Follow › Target.*New errors \(1\) No rail/,
    );
  });

  await t.test('arguments in the forms that models send are taken', async () => {
    const values = JSON.stringify({ isActive: 'false', localPosition: '[0, "3", 0]' });
    const [made] = await turn([
      unity('edit', { steps: JSON.stringify([{ op: 'Create', name: 7, values }]) }),
      edit({ op: 'delete', object: 7 }),
    ]);
    assert.match(made, /set 7 \S*m_IsActive: true → false.*m_LocalPosition: .* → \(0, 3, 0\)/s);
    assert.equal(await partsOf('7'), undefined);
  });

  await t.test('a batch whose last step fails changes nothing', async () => {
    const state = async () => [await sandbox.run('scene'), treeOf(join(project, 'Assets'))];
    const before = await state();
    const [failed] = await turn([
      edit(
        { op: 'create', name: 'Half' },
        { op: 'delete', object: 'Coins' },
        set('Assets/Materials/Gold.mat', { _Metallic: 1 }),
        { op: 'create', parent: 'Assets/Prefabs/Coin.prefab' },
        set('Player', { sped: 9 }),
      ),
    ]);
    assert.match(failed, /Step 5 .*nothing was changed.*Nearest: Player.m_Speed/);
    assert.deepEqual(await state(), before);
  });

  await t.test('a batch that fails only after its dry run is rolled back', async () => {
    const path = 'Assets/Materials/Gold.mat';
    const [saved, before] = [sandbox.read(path), await sandbox.run('scene')];
    rmSync(join(project, path));
    mkdirSync(join(project, path));
    const [failed, metallic] = await turn([
      edit({ op: 'create' }, { op: 'delete', object: 'Coins' }, set(path, { _Metallic: 1 })),
      inspect(path, '_Metallic'),
    ]);
    rmSync(join(project, path), { recursive: true });
    writeFiles(project, { [path]: saved });
    assert.match(failed, /^Unity could not do that.*Gold.mat/);
    assert.match(metallic, /_Metallic: 0/);
    assert.deepEqual(await sandbox.run('scene'), before);
  });

  await t.test('a reload between an effect and its reply leaves one effect', async () => {
    const { domains } = await sandbox.run('losereply', 'editor');
    const [reply] = await turn([edit({ op: 'create', name: '一度だけ' })]);
    assert.match(reply, /^Done.*New: 一度だけ #/s);
    await sandbox.editorIs({ domains: domains + 1 });
    const { objects } = await sandbox.run('scene');
    assert.equal(objects.filter(({ path }) => path === '一度だけ').length, 1);
    await shows(receiptOf(tab), /Changes to objects \(1\)/);
  });

  await t.test('it sets lists, enums, materials and blend shapes, and reads them', async () => {
    const wave = { pace: 'Fast', counts: [1, 2], prefab: 'Assets/Prefabs/Coin.prefab' };
    const [changes, , spawner, coin, found] = await turn([
      edit(
        { op: 'create', name: '敵/巣', as: 'nest' },
        { op: 'create', name: 'Home', parent: '$nest' },
        { op: 'addComponent', object: '$nest', component: 'Spawner', values: { waves: [wave] } },
        set('$nest', { 'waves[0].counts[2]': 3, home: '$nest/Home' }),
        { op: 'addComponent', object: '$nest', component: 'SkinnedMeshRenderer' },
        set('$nest', { mesh: 'Assets/Face.asset', 'blendShapes.笑顔.L': 80 }),
        set('Assets/Materials/Gold.mat', { _Color: '#FF0000' }),
        set('Assets/Prefabs/Coin.prefab', { value: 20 }),
      ),
      edit({ op: 'delete', object: '敵/巣/Home' }),
      inspect('敵/巣'),
      inspect('Coins/Big Coin'),
      unity('find', { kind: 'references', query: 'Assets/Prefabs/Coin.prefab' }),
    ]);
    assert.match(changes, /_Color: RGBA \(1, 0.8, 0, 1\) → RGBA \(1, 0, 0, 1\)/);
    assert.match(changes, /Coin.m_Value: 10 → 20 \(open prefab instances reached: 1\)/);
    assert.match(spawner, /pace: Fast, counts: \[1, 2, 3\], prefab: Assets\/Prefabs\/Coin.prefab/);
    assert.match(spawner, /home: Missing \(Transform\)\n {2}goal: None \(Transform\)/);
    assert.match(spawner, /blendShapes: \{Blink: 0, 笑顔.L: 80\}/);
    assert.match(coin, /m_Value: 50 \[prefab override\]\n {2}m_DegreesPerSecond: 90$/m);
    assert.match(found, /Big Coin .*prefab instance.*Spawner.waves\[0\].prefab/s);
    assert.equal((await partsOf('Coins/Coin')).Coin.m_Value, 20);
    await shows(receiptOf(tab), /Files \(2\) \S+Gold.mat \S+Coin.prefab/);
  });

  await t.test(
    'it sets curves, gradients and managed references, and adds to a prefab',
    async () => {
      const [changes] = await turn([
        edit(
          set('敵/巣', {
            rule: { $type: 'Timed', seconds: 3 },
            ease: { keys: [[0, 1]] },
            glow: { colors: [[0, 1, 0, 0]], alphas: [[0, 1]] },
          }),
          { op: 'create', name: 'Sparkle', parent: 'Assets/Prefabs/Coin.prefab' },
        ),
      ]);
      assert.match(changes, /Undo does not cover/);
      assert.match(changes, /→ \{\$type: "Spawner\+Timed", seconds: 3\}/);
      assert.match(changes, /→ \{"keys":\[\[0.0,1.0,.*→ \{"colors":\[\[0.0,1.0,0.0,0.0\]/s);
      assert.match(changes, /Sparkle: GameObject \(open prefab instances reached: 2\)/);
      assert.ok(await partsOf('Coins/Big Coin/Sparkle'), 'The child is missing.');
    },
  );

  await t.test('assets and menus lose no work, and reach no script', async () => {
    const [, unsaved, , opened, , , , selected, ...refused] = await turn([
      asset('create', { path: 'Assets/Scenes/二.unity' }),
      asset('openScene', { path: 'Assets/Scenes/二.unity' }),
      asset('saveScene'),
      asset('openScene', { path: 'Assets/Scenes/二.unity' }),
      asset('savePrefab', { object: 'Main Camera', path: 'Assets/New/Eye.prefab' }),
      asset('revertPrefab', { object: 'Main Camera' }),
      asset('move', { path: 'Assets/New', to: 'Assets/Moved' }),
      unity('menu', { select: ['Main Camera'], item: 'GameObject/Toggle Active State' }),
      asset('trash', { path: 'Assets/Scripts' }),
      asset('copy', { path: 'Assets/Face.asset', to: 'Assets/../Face.asset' }),
      unity('menu', { item: 'Window/Agent Panel Tools/Run self-check' }),
      unity('menu', { item: 'GameObject/Toggle Active' }),
    ]);
    assert.match(unsaved, /unsaved changes in Assets\/Scenes\/Main.unity/);
    assert.match(opened, /^Opened/);
    assert.match(selected, /Selected: Main Camera \(#\d+\)/);
    [/uap_scripts_commit/, /plain names/, /is not run/, /Nearest: .*Active State/].forEach(
      (pattern, at) => assert.match(refused[at], pattern),
    );
    assert.match(sandbox.read('Assets/Scenes/Main.unity'), /一度だけ/);
    const [{ active, prefab }] = (await sandbox.run('scene')).objects;
    assert.deepEqual([active, prefab], [false, 'Assets/Moved/Eye.prefab']);
    assert.ok(existsSync(join(project, 'Assets/Scripts/Player.cs')), 'The script is gone.');
    await shows(
      receiptOf(tab),
      /Assets\/Scenes\/Main.unity.*Assets\/Moved\/Eye.prefab.*Revert to prefab.*menu items/,
    );
  });

  await t.test('the self-check passes, restores everything and writes a report', async () => {
    await tab.page.close();
    await sandbox.windowIs('active');
    const state = async () => [await sandbox.run('scene'), treeOf(join(project, 'Assets'))];
    const before = await state();
    await sandbox.run('menu Window/Agent Panel Tools/Run self-check');
    const report = sandbox.read('Logs/AgentPanel-self-check.txt');
    assert.match(report, /^Agent Panel \S+ self-check.*\n\d+ passed, 0 failed, 2 skipped/, report);
    assert.match(report, /^SKIP Playtests: in Play mode, choose .*Run self-check of playtests$/m);
    assert.match(report, /^PASS Claude Code is found, and new enough: \d+\.\d+\.\d+$/m);
    assert.match(report, /^PASS The window draws true colours/m);
    assert.deepEqual(await state(), before);
  });

  await t.test('in batch mode only the self-check runs, and it sets the exit code', async () => {
    const exitOfSelfCheck = async () => {
      await sandbox.run('execute AgentPanel.Editor.CommandLineSelfCheck.Run');
      return (await sandbox.run('editor')).opened.at(-1);
    };
    const report = () => sandbox.read('Logs/AgentPanel-self-check.txt');
    await sandbox.run('close', 'set batchMode on', 'reload', 'menu Window/Agent Panel');
    assert.match((await sandbox.run('window')).labels.join(), /only in the main editor/);
    assert.equal(await exitOfSelfCheck(), 'Exit 0', report());
    assert.match(report(), /0 failed, 7 skipped/);

    const settings = join((await sandbox.run('paths')).state, 'settings.json');
    writeFileSync(settings, JSON.stringify({ browserPath: join(project, 'no-browser') }));
    assert.equal(await exitOfSelfCheck(), 'Exit 1');
    assert.match(report(), /1 failed.*^FAIL The browser draws the page.*<project>\/no-browser/ms);
  });
});

test('with nothing approved but reading, and the ids of Unity 2022.3', async (t) => {
  const { sandbox, tab, turn, partsOf } = await open(t, {
    settings: { autoApprove: 'readOnly' },
    args: ['--unity', '2022.3'],
  });
  const card = tab.page.locator('ap-edit-request');
  // Its text is in a shadow root.
  const cardShows = (pattern) =>
    eventually(async () => assert.match(await card.ariaSnapshot(), pattern));
  const allow = () => tab.button('Allow').click();
  const speed = async () => (await partsOf('Player')).Player.m_Speed;

  await t.test('the card shows old and new, and asks again after a change', async () => {
    await turn([edit(set('Player', { speed: 6 }), { op: 'create', name: 'Gate' })], async () => {
      await cardShows(/2 changes.*Player › Speed.*4.*→.*6.*One Undo/s);
      assert.equal(await partsOf('Gate'), undefined);
      await sandbox.run('inspector Player Player.m_Speed 5');
      await allow();
      await cardShows(/A value changed.*5.*→.*6/s);
      await allow();
    });
    assert.equal(await speed(), 6);
  });

  await t.test('one Undo takes back the call, and none of the user’s edits', async () => {
    const { undo } = await sandbox.run('inspector Coins/Coin Coin.m_Value 11', 'scene');
    assert.equal(undo.at(-2), 'Claude: set Player.m_Speed on Player and 1 more');
    await sandbox.run('undo');
    assert.equal(await speed(), 6);
    await sandbox.run('undo');
    assert.deepEqual([await speed(), await partsOf('Gate')], [5, undefined]);
  });

  await t.test('a denied edit changes nothing', async () => {
    const [reply] = await turn([edit({ op: 'delete', object: 'Player' })], () =>
      tab.button('Deny').click(),
    );
    assert.match(reply, /Nothing was changed/);
    assert.equal(await speed(), 5);
  });

  await t.test('the receipt reverts one property, and keeps later work', async () => {
    const steps = [set('Player', { speed: 7, localScale: [2, 2, 2], 'localPosition.y': 3 })];
    await turn([unity('edit', { label: 'Grow', steps })], allow);
    assert.equal((await sandbox.run('scene')).undo.at(-1), 'Claude: Grow');
    await sandbox.run('inspector Player Transform.m_LocalPosition.y 8', 'reload');
    await tab.button('Revert Player › Speed of Player').last().click();
    await tab.button('Revert Transform › Position › Y of Player').click();
    await shows(receiptOf(tab), /Reverted.*changed since. It is now 8/);
    await receiptOf(tab).getByRole('link', { name: 'Player' }).click();
    await eventually(async () =>
      assert.equal((await sandbox.run('editor')).opened.at(-1), 'Pinged Player'),
    );
    const { Player, Transform } = await partsOf('Player');
    assert.deepEqual(
      [Player.m_Speed, Transform.m_LocalScale.x, Transform.m_LocalPosition.y],
      [5, 2, 8],
    );
  });

  await t.test('a project’s tool comes with the next compile, and asks', async () => {
    const { cli } = await sandbox.run('pids');
    writeFiles(sandbox.project, { 'Assets/Editor/Tools.cs': TOOLS });
    async function compile() {
      await sandbox.run('compile');
      await sandbox.journalHas('tools/list"', 2);
    }
    const greet = { tool: 'mcp__unity__project_Greet', input: { name: '世界' } };
    const [, reply] = await turn([after(compile, unity('ping')), greet], allow);
    assert.match(reply, /^Hello 世界 x2/);
    assert.equal((await sandbox.run('pids')).cli, cli);
  });

  await t.test('50,000 objects come in bounded pages', async () => {
    await sandbox.run('spawn 50000');
    const list = (input) => unity('query_hierarchy', { root: 'Spawned', ...input });
    const replies = await turn([
      list({ limit: 200 }),
      list({ offset: 200 }),
      list({ offset: 49_999 }),
      list({ name: 'ct 31415' }),
      inspect('Spawned'),
      inspect('Spawned/Objet 777'),
    ]);
    const [first, second, last, named, , misspelt] = replies;
    assert.ok(
      replies.every(({ length }) => length < 24_000),
      'A page is too long.',
    );
    assert.match(first, /children: 50000.*Object 199 .*\nRows 1-200 of 50001.*offset: 200/s);
    assert.match(second, /\.\nSpawned\/Object 200 #/);
    assert.match(last, /Object 50000 .*\nRows 50000-50001 of 50001\.$/m);
    assert.equal(named.match(/Spawned\//g).length, 1);
    assert.match(misspelt, /Nearest: Spawned\/Object 777 /);
  });
});

test('the built-in model edits the sample’s scene', async (t) => {
  const sandbox = await startSandbox(t);
  const tab = await sandbox.openTab();
  await tab.send('Change the scene');
  await tab.button('Allow').click();
  await shows(receiptOf(tab), /Coins\/Coin \(1\) Instantiate.*Player › Speed 4 → 6/);
});
