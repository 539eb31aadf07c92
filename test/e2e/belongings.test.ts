import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { treeOf } from './support/files.ts';
import { newProject, startSandbox } from './support/sandbox.ts';
import { scripted, edit } from './support/steps.ts';
import { until } from './support/waiting.ts';

const DATA = 'Assets/Items.csv';
// Large enough to be kept in parts.
const ITEMS = Array.from({ length: 40_000 }, (_, n) => `item ${n};\n`).join('');

test('a copied project takes its chats along, and they outlast a damaged snapshot', async (t) => {
  const readStart = (project) => ({
    tool: 'Read',
    input: { file_path: join(project, DATA), limit: 5 },
  });
  const script = scripted({
    one: [readStart, edit(DATA, 'item 2;', 'edited;')],
    two: [],
    three: [],
    four: [],
  });
  const project = newProject({
    [DATA]: ITEMS,
    'ProjectSettings/ProjectSettings.asset': 'PlayerSettings:\n  productGUID: 5e1f\n',
  });
  const settings = { autoApprove: 'all', instructions: 'Keep answers short.' };
  const first = await startSandbox(t, { script, project, settings });
  const before = await first.openTab();
  await before.turn('one');
  await before.message.fill('下書き');
  await first.stateFileHas('drafts.json', '下書き');
  await before.context.close();
  await first.stop();

  const copy = `${project} コピー`;
  cpSync(project, copy, { recursive: true });
  const original = treeOf(project);
  const sandbox = await startSandbox(t, { script, project: copy });
  const tab = await sandbox.openTab();
  const asked = () => JSON.stringify(sandbox.requests.at(-1));

  await t.test('the chat goes on, with its draft and instructions but not its level', async () => {
    await tab.shows('This project looks like a copy of');
    await tab.button('Bring them along').click();
    await tab.note('This chat was brought along').waitFor();
    await tab.draftIs('下書き');
    await tab.turn('two');
    for (const words of ['End of one.', settings.instructions, `is now in ${copy}`])
      assert.ok(asked().includes(words), words);
    assert.doesNotMatch(sandbox.stateFile('settings.json'), /autoApprove/);
  });

  await t.test('a rewind writes into the copy alone', async () => {
    const row = tab.log.locator('.row.user', { hasText: 'one' });
    await row.hover();
    await row.getByRole('button', { name: 'Rewind to here' }).click();
    await tab.button('Rewind').click();
    await tab.note('Files and conversation were rewound').waitFor();
    assert.ok(sandbox.read(DATA) === ITEMS, 'The file is not as it was.');
    assert.deepEqual(treeOf(project), original);
  });

  await t.test('an unusable snapshot is set aside, and the chat is rebuilt', async () => {
    await tab.turn('three');
    await tab.context.close();
    await sandbox.stop();
    const at = (name) => join(sandbox.state, name);
    const stored = JSON.parse(sandbox.stateFile('snapshot.json'));
    const torn = stored.state.slice(0, 500);
    writeFileSync(at('snapshot.json'), JSON.stringify({ ...stored, state: torn }));

    const again = await startSandbox(t, { script, project: copy });
    const rebuilt = await again.openTab();
    await rebuilt.note('The missing messages were restored').waitFor();
    await rebuilt.shows('End of three.');
    await rebuilt.turn('four');
    assert.match(JSON.stringify(again.requests.at(-1).messages), /End of three/);
    await until(() => JSON.parse(again.stateFile('snapshot.json')).state.includes('End of four'));
    const kept = readdirSync(again.state).find((name) => name.startsWith('snapshot.json.damaged'));
    assert.equal(readFileSync(at(kept), 'utf8'), torn);
    assert.equal(await rebuilt.log.locator('.row.note').count(), 2);
  });
});
