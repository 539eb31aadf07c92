import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { scripted } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const picture = (width, height) =>
  PNG.sync.write(
    Object.assign(new PNG({ width, height }), { data: Buffer.alloc(width * height * 4, 200) }),
  );
const sentBlocks = (sandbox) =>
  sandbox.requests.at(-1).messages.findLast(({ role }) => role === 'user').content;

test('images are dropped, picked and pasted, and a file that is none is refused', async (t) => {
  const files = {
    '図 1.PNG': picture(4000, 100),
    'b.png': picture(8, 8),
    'c.png': 'text',
  };
  const { sandbox, tab } = await sharedSandbox(t, { files, script: scripted({}) });
  // A drop goes to the active page.
  await tab.status('Ready');
  await tab.message.fill('look');
  await sandbox.run(
    `drop ${join(sandbox.project, '図 1.PNG')} | ${join(sandbox.project, 'c.png')}`,
  );
  await tab.button('Image: 図 1.PNG').waitFor();
  await tab.shows(/c\.png is not a PNG/);
  await tab.message.evaluate(
    (field, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([new Uint8Array(bytes)], 'pasted.png', { type: 'image/png' }),
      );
      field.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }),
      );
    },
    [...picture(16, 16)],
  );
  await tab.button('Image: pasted.png').waitFor();
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.button('Attach an image').click();
  await (await chooser).setFiles(join(sandbox.project, 'b.png'));
  await tab.button('Image: b.png').waitFor();

  await tab.message.press('Enter');
  await tab.shows('End of another turn.');
  const widths = sentBlocks(sandbox)
    .filter(({ type }) => type === 'image')
    .map(({ source }) => PNG.sync.read(Buffer.from(source.data, 'base64')).width);
  assert.deepEqual(widths, [1568, 16, 8]);

  // The docked page can show no file dialog, so Unity does.
  const { x, y } = await tab.button('Attach an image').boundingBox();
  await tab.page.close();
  await sandbox.windowIs('active');
  await sandbox.run(`pickfile ${join(sandbox.project, '図 1.PNG')}`, `click ${x + 8} ${y + 8}`);
  await sandbox.editorIs({ opened: ['File dialog'] });
  await sandbox.stateFileHas('drafts.json', 'thumbnail');
});

test('paths that exist are links into Unity, and an error chip asks for a fix', async (t) => {
  const text = 'See `Assets/Scripts/Coin.cs`, Player.cs:12 and Assets/Gone.cs.';
  const { sandbox, tab } = await sharedSandbox(t, { script: scripted({ where: [{ text }] }) });
  await tab.send('where');
  await tab.log.getByRole('link', { name: 'Assets/Scripts/Coin.cs' }).click();
  await sandbox.editorIs({ opened: ['Pinged Assets/Scripts/Coin.cs'] });
  await tab.log.getByRole('link', { name: 'Player.cs:12' }).click();
  await sandbox.editorIs({
    opened: ['Pinged Assets/Scripts/Coin.cs', 'Opened Assets/Scripts/Player.cs:12'],
  });
  assert.equal(await tab.log.getByRole('link').count(), 2);

  await sandbox.run('log exception 1 NullReferenceException: boom');
  await tab.button('Ask for a fix').click();
  await eventually(() =>
    assert.match(JSON.stringify(sentBlocks(sandbox)), /boom.*Player\.cs:17.*fix it/),
  );

  await sandbox.run('preferences');
  await tab.page.getByRole('heading', { name: 'Settings' }).waitFor();
});

test('chips, drops and @ send what they show, and come back with the draft', async (t) => {
  const files = { 'Assets/敵 データ.txt': 'hp=3' };
  const { sandbox, tab } = await sharedSandbox(t, { files, script: scripted({}) });
  const chip = (name) =>
    tab.page.locator('ap-composer').getByRole('button', { name: new RegExp(`^${name}`) });

  await sandbox.run('spawn 3', 'select Spawned/Object 2', 'log error 2 コインがありません');
  await tab.button('Attach the selection: Object 2').click();
  await chip('Selection: Object 2').waitFor();
  // Chips stand in the order in which they arrive, and the scene's has to come from the editor.
  await chip('Attach the scene').click();
  await chip('Scene: Main').waitFor();
  await tab.button('Attach the errors').click();
  await chip('Errors: コイン').waitFor();
  await sandbox.run('drop Assets/敵 データ.txt | Spawned/Object 3');
  await chip('Asset: 敵 データ').waitFor();
  await chip('Object: Object 3').waitFor();

  await tab.message.pressSequentially('See @coin.');
  await tab.page.getByRole('option', { name: /Coin\.cs/ }).waitFor();
  await tab.message.press('Tab');
  await tab.draftIs('See @Assets/Scripts/Coin.cs ');

  await sandbox.stateFileHas('drafts.json', 'Coin.cs');
  await sandbox.run('reload');
  await tab.page.reload();
  await tab.draftIs('See @Assets/Scripts/Coin.cs ');
  const shown = [];
  for (const name of ['Selection', 'Scene', 'Errors', 'Asset', 'Object']) {
    await chip(`${name}: `).click();
    shown.push(
      await tab.page
        .getByRole('group', { name: 'Exactly what Claude will get' })
        .locator('pre')
        .textContent(),
    );
  }
  assert.match(shown[0], /Spawned\/Object 2/);
  assert.match(shown[2], /コインがありません/);

  await tab.message.press('Enter');
  await tab.shows('End of another turn.');
  const sent = sentBlocks(sandbox).map(({ text }) => text);
  assert.deepEqual(
    sent.flatMap((text) => /^<attachment .*>\n([^]*)\n<\/attachment>\s*$/.exec(text)?.[1] ?? []),
    shown,
  );
  assert.match(JSON.stringify(sandbox.requests.at(-1).messages), /class Coin/);
  assert.equal(await chip('Remove').count(), 0);
});
