import assert from 'node:assert/strict';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { bash, edit, read, scripted, unity, write } from './support/steps.ts';
import { transcriptFolderOf } from './support/transcripts.ts';
import { eventually } from './support/waiting.ts';

const remembered = (sandbox) => JSON.stringify(sandbox.requests.at(-1).messages);

/** As the CLI writes one in a terminal, with a row of a later version and a torn end. */
function transcript(cwd, number, prompt) {
  const id = (part) =>
    `${part}`.padStart(8, '0') + `-0000-4000-8000-${`${number}`.padStart(12, '0')}`;
  const common = {
    cwd,
    sessionId: id(0),
    timestamp: '2026-01-01T00:00:00.000Z',
    isSidechain: false,
  };
  const answer = {
    id: 'msg_1',
    role: 'assistant',
    content: [{ type: 'text', text: `Answer ${number}.` }],
  };
  const rows = [
    { type: 'from-the-future' },
    {
      ...common,
      type: 'user',
      uuid: id(1),
      parentUuid: null,
      message: { role: 'user', content: prompt },
    },
    { ...common, type: 'assistant', uuid: id(2), parentUuid: id(1), message: answer },
  ];
  return {
    [`${id(0)}.jsonl`]: `${rows.map((row) => JSON.stringify(row)).join('\n')}\n{"type":"us`,
  };
}

test('History lists, searches, opens and exports this project’s conversations alone', async (t) => {
  const sandbox = await sharedWindow(t, {
    firstRun: true,
    script: scripted({ first: [], more: [] }),
  });
  const project = realpathSync(sandbox.project);
  const twin = project.replace('テスト', 'ゲーム');
  const folder = transcriptFolderOf(project);
  assert.equal(transcriptFolderOf(twin), folder);
  for (let number = 1; number < 500; number++)
    writeFiles(folder, transcript(project, number, `Chat ${number}`));
  writeFiles(folder, transcript(project, 500, 'ターミナルで "始めた" 話'));
  writeFiles(folder, transcript(twin, 501, 'ターミナルの別の project'));
  const tab = await sandbox.openTab();
  await tab.turn('first');

  await tab.button('History').click();
  await tab.shows('Conversations: 501');
  await tab.page.getByRole('textbox', { name: 'Search conversations' }).fill('ターミナル');
  await tab.shows('Conversations: 1');
  await tab.button('Export ターミナルで "始めた" 話').click();
  await tab.shows('Saved as Markdown in Logs/AgentPanel/');
  const [exported] = readdirSync(join(project, 'Logs/AgentPanel'));
  assert.match(
    sandbox.read(`Logs/AgentPanel/${exported}`),
    /ターミナルで "始めた" 話.*Answer 500\./s,
  );

  await tab.page.getByRole('button', { name: /^ターミナルで/ }).click();
  await tab.log.getByText('Answer 500.').waitFor();
  await tab.turn('more');
  assert.match(remembered(sandbox), /Answer 500\./);
  assert.doesNotMatch(remembered(sandbox), /End of first/);
});

test('a rewind takes back files, script commits and the conversation, and spares later edits', async (t) => {
  const files = { 'Assets/a.txt': '\ufeffone\r\n', 'Assets/b.txt': 'one' };
  const script = scripted({
    kept: [],
    change: [
      read('Assets/a.txt'),
      edit('Assets/a.txt', 'one', 'two'),
      read('Assets/b.txt'),
      edit('Assets/b.txt', 'one', 'two'),
      write('UapStaging/Assets/Scripts/Enemy.cs', 'class Enemy {}'),
      unity('scripts_commit'),
      bash('touch made-by-shell'),
    ],
    later: [],
    again: [],
    fresh: [],
  });
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script,
    settings: { autoApprove: 'all' },
  });
  const rewindTo = async (text) => {
    const row = tab.log.locator('.row.user', { hasText: text });
    await row.hover();
    await row.getByRole('button', { name: 'Rewind to here' }).click();
  };
  for (const prompt of ['kept', 'change', 'later']) await tab.turn(prompt);
  assert.equal(sandbox.read('Assets/Scripts/Enemy.cs'), 'class Enemy {}');
  writeFiles(sandbox.project, { 'Assets/b.txt': 'mine' });

  await rewindTo('change');
  const preview = tab.page.locator('ap-rewind-page');
  await preview.getByText('touch made-by-shell').waitFor();
  await preview.getByRole('checkbox', { name: /Edited since.*b\.txt/ }).waitFor();
  assert.equal(sandbox.read('Assets/a.txt'), '\ufefftwo\r\n');
  await tab.button('Rewind').click();
  await tab.note('Files and conversation were rewound').waitFor();
  assert.deepEqual(
    ['a', 'b'].map((name) => sandbox.read(`Assets/${name}.txt`)),
    ['\ufeffone\r\n', 'mine'],
  );
  assert.equal(existsSync(join(sandbox.project, 'Assets/Scripts/Enemy.cs')), false);
  await tab.draftIs('change');
  await sandbox.editorIs({ domains: 3 });
  await tab.turn('again');
  assert.match(remembered(sandbox), /End of kept/);
  assert.doesNotMatch(remembered(sandbox), /End of (change|later)/);

  await rewindTo('kept');
  await preview.getByRole('radio', { name: 'Conversation only' }).check();
  await tab.button('Rewind').click();
  await tab.draftIs('kept');
  await tab.turn('fresh');
  assert.doesNotMatch(remembered(sandbox), /End of/);
});

test('a rewind of files alone overwrites an edit when told to, and tells Claude', async (t) => {
  const files = { 'Assets/b.txt': 'one' };
  const script = scripted({
    change: [read('Assets/b.txt'), edit('Assets/b.txt', 'one', 'two')],
    next: [],
  });
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script,
    settings: { autoApprove: 'all' },
  });
  await tab.turn('change');
  writeFiles(sandbox.project, { 'Assets/b.txt': 'mine' });
  await tab.log.locator('.row.user').hover();
  await tab.button('Rewind to here').click();
  await tab.page.getByRole('radio', { name: 'Files only' }).check();
  await tab.page.getByRole('checkbox', { name: /Edited since/ }).check();
  await tab.button('Rewind').click();
  await eventually(() => assert.equal(sandbox.read('Assets/b.txt'), 'one'));
  await tab.turn('next');
  assert.match(remembered(sandbox), /End of change.*undone your changes.*Assets\/b\.txt/);
});
