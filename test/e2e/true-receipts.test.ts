// The receipt and the error bar are true, with a game that really throws and a CLI that really runs commands.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newProject, startSandbox } from './support/sandbox.ts';
import { bash, scripted, unity, write } from './support/steps.ts';
import { shows, textOf } from './support/text.ts';
import { until } from './support/waiting.ts';

const FILES = {
  'Assets/Scripts/Player.cs': `using UnityEngine;
public class Player : MonoBehaviour {
  [SerializeField] float m_Speed = 4f;
  string m_Name;
  void Awake() { if (m_Speed < 5) m_Name.Trim(); }
}`,
  'Assets/Scripts/Coin.cs': `using UnityEngine;
public class Coin : MonoBehaviour {
  [SerializeField] int m_Value = 10;
  string m_Owner;
  void Update() { if (m_Value > 20) m_Owner.Trim(); }
}`,
  'Assets/Editor/Baking.cs': `class Baking {
  [AgentPanel.AgentTool("Bakes")] static void Bake() => System.IO.File.WriteAllText("Assets/baked.txt", "");
  [UnityEditor.MenuItem("Tools/Export")] static void Export() => System.IO.File.WriteAllText("Assets/export.txt", "");
}`,
  'Assets/old.txt': 'old',
  'Assets/notes.txt': 'notes',
  'tidy.sh': 'mv Assets/old.txt "Assets/新しい 1.txt"; echo more >> Assets/notes.txt; exit 1',
  '.claude/settings.json': { permissions: { deny: ['Bash(curl:*)'] } },
};

const set = (object, values) => unity('edit', { steps: [{ op: 'set', object, values }] });
const TURNS = {
  look: [unity('console_logs', { run: -1 })],
  speed: [set('Player', { 'Player.m_Speed': 6 })],
  value: [bash('curl --version'), set('Coins/Big Coin', { 'Coin.m_Value': 5 })],
  commands: [
    bash('sh tidy.sh'),
    { tool: 'mcp__unity__project_Bake', input: {} },
    unity('menu', { item: 'Tools/Export' }),
  ],
};

test('receipts and the error bar', async (t) => {
  const sandbox = await startSandbox(t, {
    script: scripted(TURNS),
    project: newProject(FILES),
    settings: { autoApprove: 'unity' },
  });
  const tab = await sandbox.openTab();
  const bar = tab.page.getByRole('group', { name: 'New errors' });
  const receipt = tab.page.getByRole('group', { name: 'What this turn changed' }).last();
  const lacks = async (pattern) => assert.doesNotMatch(await textOf(receipt), pattern);
  const heard = () => JSON.stringify(sandbox.requests.at(-1).messages);
  await sandbox.run('set reloadDomain off');

  await t.test(
    'two null references are two errors, each with its place, object and count',
    async () => {
      await sandbox.run('play');
      await shows(bar, /^2 new errors Player\.cs:5 NullReferenceException/);
      await sandbox.editorReported('"counts":[{');
      await tab.turn('look');
      assert.match(
        sandbox.results[0].text,
        /^#1 \[exception, Play run 1\] Null.*\n +Object: Player \(Player #\d+\)\n +at Player\.Awake \(Assets\/Scripts\/Player\.cs:5\)\n#\d+ \[exception x\d+, Play run 1\] Null.*\n +Object: Coins\/Big Coin .*\n +at Coin\.Update /,
      );
    },
  );

  await t.test(
    'the bar gets its errors back from a removed chip, and from a lost host',
    async () => {
      await tab.button('Attach the errors').click();
      await bar.waitFor({ state: 'detached' });
      await tab.page.getByRole('button', { name: /^Remove/ }).click();
      await shows(bar, /^2 new errors/);
      const { host } = await sandbox.run('pids');
      process.kill(host, 'SIGKILL');
      await until(async () => ![host, null].includes((await sandbox.run('pids')).host));
      await tab.page.goto((await sandbox.run('tab')).url);
      await shows(bar, /^2 new errors Player\.cs:5/);
    },
  );

  await t.test('a dismissed error stays away while it is thrown every frame', async () => {
    await tab.button('Dismiss the errors').click();
    await tab.turn('look');
    await sandbox.run('stop');
    await tab.turn('speed');
    assert.equal(await bar.count(), 0);
  });

  await t.test('a game that stands still is not played', async () => {
    await sandbox.run('focus off', 'play');
    await shows(receipt, /Not played: the game stood still/);
    await sandbox.run('focus on');
    await shows(receipt, /changed Played/);
  });

  await t.test('only the fixed error is gone, and only once its run has ended', async () => {
    await shows(bar, /^1 new error ×\d+ Coin\.cs:5/);
    await lacks(/gone/);
    await sandbox.run('stop');
    await shows(receipt, /gone \(1\) Null[^(]*\(Assets\/Scripts\/Player\.cs:5\)$/);
  });

  await t.test(
    'a Revert takes the proof with it, and Undo of the Revert reaches Claude',
    async () => {
      await tab.page.getByRole('button', { name: /^Revert Player/ }).click();
      await shows(receipt, /Not played Not tested.*Reverted$/);
      await sandbox.run('undo');
      await shows(receipt, /4 → 6 Revert$/);
      await sandbox.run('inspector Player Player.m_Speed 8');
      await shows(receipt, /changed since, and is now 8/);
      await tab.turn('value');
      assert.match(heard(), /It is 4 again.*in force again\. It is 6\..*changed since you set it/);
    },
  );

  await t.test(
    'a refused command did not run, and a fix with a clean run empties the bar',
    async () => {
      assert.match(sandbox.results[0].text, /denied/);
      await shows(receipt, /Value 50 → 5 Revert$/);
      await sandbox.run('play');
      await shows(receipt, /changed Played/);
      await sandbox.run('stop');
      await bar.waitFor({ state: 'detached' });
      await shows(receipt, /gone \(1\) Null.*Coin\.cs:5/);
    },
  );

  await t.test(
    'what commands changed is listed, and not what the user saved while a card waited',
    async () => {
      await tab.turn('commands', async () => {
        await tab.button('Allow').waitFor();
        writeFileSync(join(sandbox.project, 'Assets/mine.txt'), 'mine');
        await sandbox.run('block 100', 'editor');
        await tab.button('Allow').click();
      });
      await shows(receipt, /commands ran \(5\).* ran too\. Changes outside/);
      assert.deepEqual(await receipt.locator('.receipt-item').allInnerTexts(), [
        'Assets/baked.txt',
        'Assets/export.txt',
        'Assets/notes.txt',
        'Assets/old.txt (removed)',
        'Assets/新しい 1.txt',
      ]);
    },
  );
});

test('the message after a compile has the errors that the new code logged', async (t) => {
  const loud = `class Loud {
  [UnityEditor.InitializeOnLoadMethod] static void Load() => UnityEngine.Debug.LogError("No rail");
}`;
  const sandbox = await startSandbox(t, {
    script: scripted({ go: [write('Assets/Editor/Loud.cs', loud), unity('scripts_commit')] }),
    settings: { onReload: 'restart', autoApprove: 'unity', autoContinueAfterCompile: true },
  });
  const tab = await sandbox.openTab();
  await tab.send('go');
  await tab.shows('End of another turn.');
  assert.match(
    sandbox.prompts.at(-1),
    /compile succeeded.*since that compile.*No rail.*Loud\.cs:2/s,
  );
});
