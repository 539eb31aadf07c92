import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { treeOf } from './support/files.ts';
import { reset } from './support/reset.ts';
import { newProject, startSandbox, writeFiles } from './support/sandbox.ts';
import { scripted, unity } from './support/steps.ts';
import { shareBrowser } from './support/tab.ts';
import { shows } from './support/text.ts';
import { eventually } from './support/waiting.ts';

shareBrowser();

const run = (code, more) => unity('run_csharp', { code, ...more });

const FILES = {
  'Assets/Tally.cs': `public static class Tally {
  public static int Runs;
  public static void Fail() { lock (typeof(Tally)) throw new System.IO.IOException("No disk"); }
}`,
  'Packages/com.example.tools/package.json': {
    name: 'com.example.tools',
    version: '1.0.0',
    dependencies: { 'com.unity.test-framework': '1.1.33' },
  },
  'Packages/vpm-manifest.json': { locked: { 'nadena.dev.ndmf': { version: '1.5.0' } } },
};

/** Each has a loop or a keyword that a careless check would break. */
const TRICKY = `using System.Text;
using Random = System.Random;
var text = new StringBuilder(); var n = 0;
int First() { while (true) { if (++n > 1) return n; } }
do n++; while (n < 4);
do { do { n++; } while (n < 6); } while (n < 7);
while (n++ < 8);
if (n < 0) foreach (var (a, b) in new[] { (1, 2) }) n += a; else text.Append("else ");
again: if (++n < 12) goto again;
using (var reader = new System.IO.StringReader(@"for ("") ")) text.Append(reader.ReadToEnd());
return text + $"{(n > 0 ? "while (1)" : "do")} {'"'}{First():0#} {{do}}" + new Random(1).Next(1); // for (;;)`;

test('C# and packages', async (t) => {
  const turns = {};
  const project = newProject(FILES);
  const sandbox = await startSandbox(t, { project, script: scripted(turns) });
  const tab = await sandbox.openTab();
  const card = tab.page.locator('ap-permission-card .card');
  const receipt = tab.page.getByRole('group', { name: 'What this turn changed' }).last();
  const prepare = (steps) => {
    const prompt = `turn ${Object.keys(turns).length}`;
    turns[prompt] = steps;
    return prompt;
  };
  const turn = async (steps, meanwhile) => {
    await tab.turn(prepare(steps), meanwhile);
    return sandbox.results.map(({ text }) => text);
  };
  const answer = async (button, pattern) => {
    await shows(card, pattern);
    await tab.button(button).click();
  };
  const scaleOfPlayer = async () =>
    (await sandbox.run('scene')).objects.find(({ path }) => path === 'Player').components.Transform
      .m_LocalScale;

  await t.test(
    'only code that compiles gets a card, and it runs once through a reload',
    async () => {
      const assets = treeOf(join(project, 'Assets'));
      const replies = await turn(
        [
          run('var n = 1;\r\nfor (;;) n += 敵;'),
          unity('run_csharp', { recipe: 'Animator' }),
          run('Tally.Runs = 100; // \u202e'),
          run('Debug.Log("こんにちは"); return ++Tally.Runs;'),
        ],
        async () => {
          await answer('Deny', /Run C# in Unity.*Tally.Runs = 100; \/\/ ‹U\+202E›.*after 10 s/);
          await card.locator('[data-syntax~=keyword]', { hasText: 'return' }).waitFor();
          await sandbox.run('reload');
          await tab.button('Allow').click();
        },
      );
      assert.match(replies[0], /nothing was run:\n- line 2 \(for \(;;\) n \+= 敵;\): CS0103/);
      assert.match(replies[1], /hasExitTime = false/);
      assert.match(replies[2], /denied.*\nNothing was run/);
      assert.equal(replies[3], 'Returned: 1\nLogged:\n[log] こんにちは');
      assert.deepEqual(treeOf(join(project, 'Assets')), assets);
    },
  );

  await t.test('it asks again if Play mode began while the card waited', async () => {
    const [reply] = await turn([run('return EditorApplication.isPlaying;')], async () => {
      await shows(card, /Unsaved scenes are copied/);
      await sandbox.run('play');
      await tab.button('Allow').click();
      await answer('Allow', /in the playing game.*Play mode started while this waited/);
    });
    assert.equal(reply, 'Returned: true');
    await sandbox.run('stop');
  });

  await reset(sandbox, tab, { files: FILES, settings: { autoApprove: 'unity' } });

  await t.test('a package still gets a card, and others are refused', async () => {
    const change = (input) => unity('package', input);
    const manifest = () => readFileSync(join(project, 'Packages/manifest.json'), 'utf8');
    const { domains } = await sandbox.run('editor');
    const replies = await turn(
      [
        change({ remove: 'com.unity.test-framework' }),
        change({ add: 'nadena.dev.ndmf' }),
        change({ add: 'org.example.absent' }),
        change({ add: 'Com.Unity.Timeline@1.8.7' }),
      ],
      async () => {
        await answer('Allow', /Add a package.*org.example.absent/);
        await answer('Allow', /bring code into Unity.*com.unity.timeline@1.8.7/);
      },
    );
    assert.match(replies[0], /depend on com.unity.test-framework: com.example.tools\./);
    assert.match(replies[1], /is a VPM package/);
    assert.match(replies[2], /refused: Cannot find package/);
    assert.equal(replies[3], "Added com.unity.timeline 1.8.7.\nUnity's latest compile succeeded.");
    assert.equal((await sandbox.run('editor')).domains, domains + 1);
    assert.match(manifest(), /timeline/);
    await shows(receipt, /Packages\/manifest.json/);
    const [removed] = await turn([change({ remove: 'com.unity.timeline' })], () =>
      answer('Allow', /Remove a package.*has version 1.8.7/),
    );
    assert.match(removed, /^Removed com.unity.timeline 1.8.7/);
    assert.doesNotMatch(manifest(), /timeline|absent/);
  });

  await t.test(
    'the checks in loops change no result, and an exception names its line',
    async () => {
      const replies = await turn([
        run(TRICKY),
        run('using System.IO;\n\nforeach (var n in new[] { 1 })\n  Tally.Fail();'),
        run('return GameObject.Find("Player").transform'),
        run('敵();'),
      ]);
      assert.equal(replies[0], 'Returned: else for (") while (1) "13 {do}0');
      assert.match(
        replies[1],
        /^It threw at line 4 \(Tally.Fail\(\);\): IOException: No disk\n.*Tally.cs:3/,
      );
      assert.match(replies[2], /^Returned: Player \(Transform #\d+\)$/);
    },
  );

  await t.test(
    'recorded changes are one Undo step, and the receipt has the others too',
    async () => {
      const before = await scaleOfPlayer();
      const [reply] = await turn([
        run(`// Grow the player
var player = GameObject.Find("Player");
Undo.RecordObject(player.transform, "a"); player.transform.localScale *= 2;
Undo.IncrementCurrentGroup();
Undo.RegisterCreatedObjectUndo(new GameObject("Made"), "b");
var gold = AssetDatabase.LoadMainAssetAtPath("Assets/Prefabs/Coin.prefab") as GameObject;
Undo.RecordObject(gold.transform, "c"); gold.transform.localScale = new Vector3(7, 1, 1);
player.name = "Hero";`),
      ]);
      assert.match(reply, /Undo does not cover all of that/);
      await shows(
        receipt,
        /Hero Rename Player → Hero Undo does not cover this Transform › Scale \(1, 1, 1\) → \(2, 2, 2\) Made Create Transform .*Coin.prefab Transform › Scale › X 1 → 7/,
      );
      assert.deepEqual((await sandbox.run('scene')).undo, ['Claude: Run C#']);
      await sandbox.run('undo');
      await turn([run('GameObject.Find("Hero").name = "Player";')]);
      assert.deepEqual(await scaleOfPlayer(), before);
    },
  );

  await t.test(
    'an endless loop is stopped by time and by Stop, with the scene copied',
    async () => {
      const [reply] = await turn([
        run('new GameObject("Half");\nwhile (true) try { for (;;) { } } catch { }', { seconds: 1 }),
      ]);
      const [, copies] = /^It was stopped at line 2 .* after 1 s[^]* are in (\S+)\.\n/.exec(reply);
      assert.deepEqual(readdirSync(join(project, copies)), ['Main.unity']);
      assert.doesNotMatch(readFileSync(join(project, copies, 'Main.unity'), 'utf8'), /Half/);
      // As a run leaves it that the user had to end Unity in.
      writeFiles(join(project, dirname(copies)), { 'running.txt': basename(copies) });
      await sandbox.run('reload');
      const [logs] = await turn([unity('console_logs')]);
      const [, rescued] = /unsaved scenes from just before are in (\S+)\./.exec(logs);
      assert.deepEqual(readdirSync(join(project, rescued)), ['Main.unity']);

      const endless =
        'new GameObject("Stopped"); System.IO.File.WriteAllText("Temp/begun", ""); for (;;);';
      await tab.send(prepare([run(endless, { seconds: 300 })]));
      await eventually(() => readFileSync(join(project, 'Temp/begun')));
      await tab.button('Stop').click();
      await shows(receipt, /Stopped Create/);
      assert.equal((await sandbox.run('scene')).path, 'Assets/Scenes/Main.unity');
    },
  );

  await t.test('Rewind names the code and the packages that it cannot take back', async () => {
    await tab.status('Ready');
    const first = tab.log.locator('.row.user').first();
    await first.hover();
    await first.getByRole('button', { name: 'Rewind to here' }).click();
    const list = tab.page.locator('.not-undone');
    await shows(list, /Package: com.unity.timeline.*C# code: \/\/ Grow the player/);
    assert.doesNotMatch(await list.innerText(), /uap_|敵|ndmf|absent/);
  });
});
