import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { edit, read, scripted, unity, write } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const settings = { autoApprove: 'unity' };
const shot = (tab, name) =>
  process.env.SHOTS && tab.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

async function openPreview(tab, text) {
  const row = tab.log.locator('.row.user', { hasText: text });
  await row.hover();
  await row.getByRole('button', { name: 'Rewind to here' }).click();
  return tab.page.locator('ap-rewind-page');
}

const rewindButton = (tab, name) => tab.page.getByRole('button', { name, exact: true });

test('a line that is saved while the card waits outlives the rewind', async (t) => {
  const path = 'Assets/メモ.txt';
  const script = scripted({ go: [read(path), edit(path, 'one', 'two')] });
  const lines = '\n'.repeat(9);
  const { sandbox, tab } = await sharedSandbox(t, { files: { [path]: `one${lines}` }, script });
  await tab.turn('go', async () => {
    await tab.button('Allow').waitFor();
    writeFiles(sandbox.project, { [path]: `one${lines}mine\n` });
    await tab.button('Allow').click();
  });
  assert.equal(sandbox.read(path), `two${lines}mine\n`);
  await openPreview(tab, 'go');
  await rewindButton(tab, 'Rewind').click();
  await tab.note('Files and conversation were rewound').waitFor();
  assert.equal(sandbox.read(path), `one${lines}mine\n`);
});

test('scripts go back around the user’s edits, after the compiler has been asked', async (t) => {
  const [HERO, MOVED, ENEMY] = ['Assets/Hero.cs', 'Assets/Game/Hero.cs', 'Assets/AI/敵/Enemy.cs'];
  const hero = (first, last) => `class Hero\n{\n    ${first}\n\n    ${last}\n}\n`;
  const files = { [HERO]: hero('int a;', 'int z;'), [`${HERO}.meta`]: 'guid: 1' };
  const script = scripted({
    go: [
      read(HERO),
      edit(HERO, 'int a;', 'Enemy a;'),
      write(ENEMY, 'class Enemy { }'),
      unity('scripts_commit', { move: [{ from: HERO, to: MOVED }] }),
      write('Assets/Later.cs', 'class Later { }'),
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.turn('go');
  const metas = ['Assets/AI', 'Assets/AI/敵', ENEMY].map((path) => [`${path}.meta`, 'guid: 2']);
  writeFiles(sandbox.project, {
    ...Object.fromEntries(metas),
    [MOVED]: hero('Enemy a;', 'Enemy mine;'),
  });

  let preview = await openPreview(tab, 'go');
  await preview.getByText(/Assets\/Hero\.cs:5 CS0246.*Enemy/).waitFor();
  await preview.getByText('Assets/Later.cs').waitFor();
  await rewindButton(tab, 'Rewind anyway').waitFor();
  await shot(tab, 'scripts');
  assert.equal(await preview.getByText('cannot undo').count(), 0);
  await tab.button('Cancel').click();

  // What the preview did not show stops the rewind.
  writeFiles(sandbox.project, { [MOVED]: hero('Enemy a;', 'int mine;') });
  await openPreview(tab, 'go');
  await rewindButton(tab, 'Rewind').click({ trial: true });
  writeFiles(sandbox.project, { [MOVED]: hero('Enemy a;', 'Enemy again;') });
  await rewindButton(tab, 'Rewind').click();
  await tab.note('Nothing was rewound').waitFor();
  await shot(tab, 'held');
  assert.equal(sandbox.read(ENEMY), 'class Enemy { }');

  writeFiles(sandbox.project, { [MOVED]: hero('Enemy a;', 'int mine;') });
  preview = await openPreview(tab, 'go');
  await preview.getByText('Your own edits in it are kept').waitFor();
  await rewindButton(tab, 'Rewind').click();
  await tab.note('Files and conversation were rewound').waitFor();
  assert.deepEqual(
    [sandbox.read(HERO), sandbox.read(`${HERO}.meta`)],
    [hero('int a;', 'int mine;'), 'guid: 1'],
  );
  assert.deepEqual(
    readdirSync(join(sandbox.project, 'Assets')).filter((name) => /^(AI|Game)/.test(name)),
    [],
  );
});

test('objects, prefabs, materials and a new script go back together, and the user’s work stays', async (t) => {
  const PREFAB = 'Assets/Prefabs/Coin.prefab';
  const steps = (...all) => unity('edit', { steps: all });
  const script = scripted({
    go: [
      unity('asset', { action: 'create', path: 'Assets/Doors' }),
      write(
        'Assets/Doors/Door.cs',
        'public class Door : UnityEngine.MonoBehaviour { public int width; }',
      ),
      unity('scripts_commit'),
      unity('asset', { action: 'create', path: 'Assets/Doors/Wood.mat', type: 'Standard' }),
      steps(
        {
          op: 'create',
          primitive: 'Cube',
          name: '門',
          as: 'gate',
          values: { 'm_Materials[0]': 'Assets/Doors/Wood.mat' },
        },
        { op: 'addComponent', object: '$gate', component: 'Door', values: { width: 3 } },
        { op: 'set', object: 'Player', values: { m_Speed: 6, 'localPosition.y': 2 } },
        { op: 'delete', object: 'Coins/Big Coin' },
      ),
      steps({ op: 'create', parent: PREFAB, name: 'Shine' }),
      unity('asset', { action: 'saveScene' }),
    ],
    next: [],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  const objects = async () =>
    JSON.stringify((await sandbox.run('scene')).objects, (key, value) =>
      key === 'id' ? undefined : value,
    );
  await sandbox.run('inspector Player Player.m_Speed 9');
  const [before, prefab] = [await objects(), sandbox.read(PREFAB)];
  await sandbox.run('undo');
  await tab.turn('go');
  assert.match(sandbox.read(PREFAB), /Shine/);
  await sandbox.run('inspector Player Player.m_Speed 9', 'reload', 'play');

  const preview = await openPreview(tab, 'go');
  await preview.getByText('cannot be taken back in Play mode').waitFor();
  await rewindButton(tab, 'Rewind anyway').click({ trial: true });
  await shot(tab, 'playing');
  await sandbox.run('stop');
  await preview.getByText('Left alone: it has been changed since.').waitFor();
  await preview.getByRole('radio', { name: 'Files only' }).check();
  await rewindButton(tab, 'Rewind').click({ trial: true });
  await shot(tab, 'objects');
  await rewindButton(tab, 'Rewind').click();
  await tab.note('The rewind left these as they are').waitFor();
  await eventually(async () => assert.equal(await objects(), before));
  assert.deepEqual(
    [sandbox.read(PREFAB), existsSync(join(sandbox.project, 'Assets/Doors'))],
    [prefab, false],
  );
  await tab.turn('next');
  await shot(tab, 'after');
  assert.match(
    JSON.stringify(sandbox.requests.at(-1)),
    /undone your changes to these objects.*Big Coin/,
  );
});
