import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { fixtureFolder, installFixture } from '../stored/install.ts';
import { treeOf } from './support/files.ts';
import { HOME, STATE, newProject, startSandbox } from './support/sandbox.ts';
import { scripted } from './support/steps.ts';
import { shows } from './support/text.ts';
import { eventually } from './support/waiting.ts';

const RELEASE = '654b60b';
const expected = JSON.parse(readFileSync(join(fixtureFolder(RELEASE), 'expected.json'), 'utf8'));
const [third, second, first] = expected.chats;
const QUEUED = '順番待ち';
const DRAFT = '書きかけ: like this sketch';

/** In one step, and leaving the old file to whoever has it open. */
function replaceFile(path, content) {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}

test(`what ${RELEASE} stored, opened by this package`, async (t) => {
  const project = newProject();
  installFixture(RELEASE, { project, home: HOME, panel: STATE });
  const assets = () => treeOf(join(project, 'Assets'));
  const assetsBefore = assets();
  const script = scripted({ [QUEUED]: [], again: [] });
  const sandbox = await startSandbox(t, { project, script });
  const tab = await sandbox.openTab();
  const receipt = tab.page.getByRole('group', { name: 'What this turn changed' });
  const remembered = () => JSON.stringify(sandbox.requests.at(-1).messages);

  async function showsRowsOf({ rows }) {
    const texts = rows.flatMap(({ text }) => text ?? []);
    await shows(tab.log, new RegExp(texts.join('.*')));
    // Receipts are drawn by a part that loads after the text is shown.
    const receipts = rows.filter(({ kind }) => kind === 'receipt').length;
    await eventually(async () => assert.equal(await receipt.count(), receipts));
  }

  async function openChat(chat) {
    await tab.button('History').click();
    // The rewind left one more, and the list of the panel's own chats changes once they are read.
    await tab.shows(`Conversations: ${expected.chats.length + 1}`);
    for (const more of await tab.page.getByRole('button', { name: /^Show \d+ more/ }).all())
      await more.click();
    await tab.page
      .locator('ap-recent-chats')
      .getByRole('button', { name: new RegExp(`^${chat.rows[0].text}`) })
      .click();
    await showsRowsOf(chat);
    await tab.status('Ready');
  }

  async function rewindTo(text) {
    const row = tab.log.locator('.row.user', { hasText: text });
    await row.hover();
    await row.getByRole('button', { name: 'Rewind to here' }).click();
    await tab.button('Rewind').click();
    await tab.note('Files and conversation were rewound').waitFor();
  }

  await t.test('the open turn is interrupted, and the queued message goes on', async () => {
    await showsRowsOf(third);
    await tab.note('This turn was cut off.').waitFor();
    await tab.note('The request “Write a file” was dropped').waitFor();
    await tab.shows(`End of ${QUEUED}.`);
    await tab.status('Ready');
    assert.equal(await tab.button('Allow').count(), 0);
    assert.match(remembered(), /End of Update the notes/);
  });

  await t.test('the settings hold', async () => {
    assert.match(JSON.stringify(sandbox.requests.at(-1)), /URP を使う/);
    await tab.button('Settings').click();
    const instructions = tab.page.getByRole('textbox', { name: 'Standing instructions' });
    assert.equal(await instructions.inputValue(), expected.settings.instructions);
    assert.equal(await tab.page.getByRole('radio', { name: 'English' }).isChecked(), true);
    await tab.button('Back to the chat').click();
  });

  await t.test('each chat has its rows, receipts and draft', async () => {
    await shows(receipt, /Files \(1\) Assets\/notes\.txt/);
    await openChat(second);
    await shows(receipt, /Player › Speed.*Reverted.*Position › Y/);
    await tab.note('Files and conversation were rewound').waitFor();
    await tab.draftIs('');
    await openChat(first);
    await shows(receipt, /Compiled.*Assets\/Scripts\/Enemy\.cs/);
    await tab.draftIs('A draft in the first chat');
    await openChat(third);
    await tab.draftIs(DRAFT);
  });

  await t.test('the draft’s image can be sent', async () => {
    await tab.button('Image: sketch.png').waitFor();
    await tab.button('Send').click();
    await tab.shows('End of another turn.');
    await tab.status('Ready');
    const { content } = sandbox.requests.at(-1).messages.findLast(({ role }) => role === 'user');
    const { source } = content.find(({ type }) => type === 'image');
    assert.equal(PNG.sync.read(Buffer.from(source.data, 'base64')).width, 16);
  });

  await t.test('nothing has run twice', async () => {
    assert.equal(sandbox.requests.length, 2, 'Only the queued message and the draft were sent.');
    assert.equal(sandbox.prompts[0], QUEUED);
    assert.deepEqual(assets(), assetsBefore);
    assert.deepEqual((await sandbox.run('scene')).undo, []);
    await sandbox.editorIs({ domains: 1 });
  });

  await t.test('Rewind takes back an edit and a commit from before the update', async () => {
    await rewindTo('Update the notes');
    assert.equal(sandbox.read('Assets/notes.txt'), 'one\n');
    await tab.status('Ready');

    await openChat(first);
    await rewindTo('Add an enemy');
    assert.equal(existsSync(join(project, 'Assets/Scripts/Enemy.cs')), false);
    await sandbox.editorIs({ domains: 2 });
    await tab.turn('again');
    assert.match(remembered(), /End of Tell me about the game/);
    assert.doesNotMatch(remembered(), /Add an enemy/);
  });

  await t.test('a newer journal is left as it is, and the window says to update', async () => {
    await tab.page.close();
    await sandbox.windowIs('active');
    const { host } = await sandbox.run('pids');
    process.kill(host, 'SIGSTOP');
    const path = join(sandbox.state, 'journal.jsonl');
    const readable = readFileSync(path, 'utf8');
    const newer = readable.replace(/^.*/, '{"version":99}');
    replaceFile(path, newer);
    process.kill(host, 'SIGKILL');

    const windowSays = (pattern) =>
      eventually(async () => assert.match((await sandbox.run('window')).labels.join(' '), pattern));
    await windowSays(/saved by a newer Agent Panel\. Update the package.*journal\.jsonl/);
    writeFileSync(join(sandbox.state, 'settings.json'), '{"language":"ja"}');
    await sandbox.run('press Retry');
    await windowSays(/新しいバージョンの Agent Panel.*パッケージを更新.*journal\.jsonl/);
    assert.equal(readFileSync(path, 'utf8'), newer);

    // As after the update: the next domain starts a host that can read the journal.
    replaceFile(path, readable);
    await sandbox.run('reload');
    await sandbox.windowIs('active');
    await (await sandbox.openTab()).shows('End of again.');
  });
});
