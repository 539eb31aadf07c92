import assert from 'node:assert/strict';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { treeOf } from './support/files.ts';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { after, bash, edit, read, scripted, unity, write } from './support/steps.ts';

const COMMIT = unity('scripts_commit');
const assets = ({ project }) => treeOf(join(project, 'Assets'));

for (const [how, settings, permissions] of [
  ['autoApprove "all"', { autoApprove: 'all' }, {}],
  [
    'acceptEdits with an allow rule',
    {},
    { defaultMode: 'acceptEdits', allow: ['Write', 'Edit', 'Bash'] },
  ],
]) {
  test(`with ${how}, no spelling of a script's path gets a write past its check`, async (t) => {
    const files = { '.claude/settings.local.json': { permissions } };
    const steps = [
      write('Assets/X.cs', 'x'),
      write('Packages/../assets/敵 1.CS', 'x'),
      write('Assets\\X.asmdef', 'x'),
      write('shortcut/X.cs', 'x'),
      bash('cd Assets && echo x > X.cs'),
      bash('sed -i s/Coin/Gem/ Assets/*/*'),
      bash('rm -r shortcut/../Scripts'),
    ];
    const script = scripted({ go: [...steps, write('Assets/notes.txt', 'fine')] });
    const { sandbox, tab } = await sharedSandbox(t, { files, settings, script });
    symlinkSync(join(sandbox.project, 'Assets/Scripts'), join(sandbox.project, 'shortcut'));
    const before = assets(sandbox);
    await tab.turn('go');

    assert.deepEqual(
      sandbox.results.map(({ failed }) => failed),
      [false, false, false, false, true, true, true, false],
    );
    await tab.shows('4 script changes not applied');
    assert.equal(await tab.note('was not written directly').count(), 3);
    assert.deepEqual(assets(sandbox), {
      ...before,
      'notes.txt': Buffer.from('fine').toString('hex'),
    });
    assert.equal(
      sandbox.read('UapStaging/Assets/Scripts/Coin.cs'),
      sandbox.read('Assets/Scripts/Coin.cs'),
    );
    assert.equal(sandbox.read('UapStaging/.gitignore'), '*\n');
  });
}

test('a rename that breaks a caller in another assembly is refused with that line', async (t) => {
  const lib = 'Assets/Lib/スコア.cs';
  const files = {
    'Assets/Lib/Lib.asmdef': { name: 'Lib' },
    [lib]: '\ufeffpublic static class Score\r\n{\r\n    public static void Add() { }\r\n}\r\n',
    [`${lib}.meta`]: 'guid: 1234\n',
    'Assets/Caller.cs': 'class Caller\n{\n    void Run() => Score.Add();\n}\n',
  };
  const renamed = 'public static class Score\n{\n    public static void Raise() { }\n}\n';
  const script = scripted({
    rename: [read(lib), edit(lib, 'Add', 'Raise'), COMMIT],
    both: [
      read('Assets/Caller.cs'),
      edit('Assets/Caller.cs', 'Add', 'Raise'),
      unity('scripts_commit', { move: [{ from: lib, to: 'Assets/Lib/Score.cs' }] }),
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script });
  const before = assets(sandbox);
  await tab.turn('rename');
  assert.match(sandbox.results.at(-1).text, /Assets\/Caller\.cs\(3,25\): CS0117/);
  assert.deepEqual(assets(sandbox), before);

  await tab.turn('both', () => tab.button('Allow').click());
  assert.match(sandbox.results.at(-1).text, /compile succeeded/);
  assert.equal(sandbox.read('Assets/Lib/Score.cs'), `\ufeff${renamed.replaceAll('\n', '\r\n')}`);
  assert.equal(sandbox.read('Assets/Lib/Score.cs.meta'), 'guid: 1234\n');
  assert.deepEqual(Object.keys(treeOf(join(sandbox.project, 'UapStaging'))), ['.gitignore']);
  assert.equal(existsSync(join(sandbox.project, `${lib}.meta`)), false);
});

test('a broken project is repaired step by step, and the user’s own edit is never overwritten', async (t) => {
  const files = {
    'Assets/A.cs': 'class A {',
    'Assets/B.cs': 'class B { int x = "text"; }',
  };
  const script = scripted({
    first: [write('UapStaging/Assets/A.cs', 'class A { }'), COMMIT],
    second: [
      write('UapStaging/Assets/B.cs', 'class B { }'),
      after(() => writeFiles(sandbox.project, { 'Assets/B.cs': 'class B { int mine; }' }), COMMIT),
      unity('compile'),
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script,
    settings: { autoApprove: 'unity' },
  });
  await tab.turn('first');
  assert.match(
    sandbox.results[1].text,
    /^Committed:.*compile failed.*Assets\/B\.cs\(1,19\): CS0029/s,
  );

  await tab.turn('second');
  assert.match(sandbox.results[1].text, /Conflict: Assets\/B\.cs.*conflict marks/s);
  assert.match(sandbox.results[2].text, /compile succeeded/);
  assert.equal(sandbox.read('Assets/B.cs'), 'class B { int mine; }');
});

test('during Play the move waits for its end, and the result is then sent on', async (t) => {
  const script = scripted({ go: [write('UapStaging/Assets/Late.cs', 'class Late { }'), COMMIT] });
  const { sandbox, tab } = await sharedSandbox(t, {
    script,
    settings: { autoApprove: 'unity', autoContinueAfterCompile: true },
  });
  await sandbox.run('play');
  await tab.shows('Unity is in Play mode');
  await tab.turn('go');
  assert.match(sandbox.results[1].text, /move when Play ends.*uap_compile/s);
  assert.equal(existsSync(join(sandbox.project, 'Assets/Late.cs')), false);

  await sandbox.run('stop');
  await tab.shows('End of another turn.');
  assert.equal(sandbox.read('Assets/Late.cs'), 'class Late { }');
  assert.match(sandbox.prompts.at(-1), /compile succeeded/);
});

test('a commit that waits for Play to end stays with its chat through New chat', async (t) => {
  const script = scripted({
    commit: [write('UapStaging/Assets/Late.cs', 'class Late { }'), COMMIT],
    other: [],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, firstRun: true });
  await sandbox.run('play');
  await tab.shows('Unity is in Play mode');
  await tab.turn('commit', () => tab.button('Allow').click());
  await tab.button('New chat').click();
  await tab.log.getByText('End of commit.').waitFor({ state: 'detached' });
  await tab.turn('other');
  await sandbox.run('stop');
  await sandbox.editorIs({ domains: 3 });
  assert.equal(sandbox.read('Assets/Late.cs'), 'class Late { }');
  assert.equal(await tab.log.locator('ap-receipt').count(), 0);

  await tab.button('History').click();
  await tab.page
    .locator('ap-history-page')
    .getByRole('button', { name: /^commit/ })
    .first()
    .click();
  const receipt = tab.log.locator('ap-receipt');
  await receipt.getByText('Late.cs').waitFor();
  await receipt.getByText('Compiled', { exact: true }).waitFor();
  await tab.log.locator('.row.user').hover();
  await tab.button('Rewind to here').click();
  await tab.page.locator('ap-rewind-page').getByText('Late.cs').first().waitFor();
  await tab.button('Rewind').click();
  await tab.note('Files and conversation were rewound').waitFor();
  assert.equal(existsSync(join(sandbox.project, 'Assets/Late.cs')), false);
});

test('the model hears of a commit that failed after Play, in its next compile or message', async (t) => {
  const usersOwn = (name) => () =>
    writeFiles(sandbox.project, { [`Assets/${name}.cs`]: '// Mine' });
  const deferred = (name) => [
    unity('play_mode', { action: 'start' }),
    write(`UapStaging/Assets/${name}.cs`, `class ${name} { }`),
    COMMIT,
    after(usersOwn(name), unity('play_mode', { action: 'stop' })),
  ];
  const failed = () => tab.shows('could not be moved into the project');
  const script = scripted({
    first: [...deferred('A'), after(failed, unity('compile'))],
    second: deferred('B'),
    third: [],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings: { autoApprove: 'unity' } });
  await tab.turn('first');
  assert.match(sandbox.results[4].text, /^Your approved commit failed.*Assets\/A\.cs.*succeeded/s);

  rmSync(join(sandbox.project, 'UapStaging/Assets/A.cs'));
  await tab.turn('second');
  await tab.note('Assets/B.cs').waitFor();
  await tab.turn('third');
  const told = JSON.stringify(
    sandbox.requests.at(-1).messages.findLast(({ role }) => role === 'user'),
  );
  assert.match(told, /commit failed.*Assets\/B\.cs/);
  assert.doesNotMatch(told, /Assets\/A\.cs/);
  assert.equal(sandbox.read('Assets/A.cs') + sandbox.read('Assets/B.cs'), '// Mine// Mine');
});

test('a command that would break references, and an edit of the open scene, are refused', async (t) => {
  const files = { 'Assets/Notes.txt': 'notes', 'Assets/Notes.txt.meta': 'guid: 1\n' };
  const scene = 'Assets/Scenes/Main.unity';
  const script = scripted({
    go: [
      bash('mv Assets/Notes.txt Assets/Scripts/'),
      read(scene),
      edit(scene, '"Big Coin"', '"Huge Coin"'),
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script,
    settings: { autoApprove: 'all' },
  });
  const before = assets(sandbox);
  await tab.turn('go');
  assert.match(sandbox.results[0].text, /Assets\/Notes\.txt from its \.meta.*uap_asset/s);
  assert.match(sandbox.results[2].text, /is open in Unity.*uap_edit/s);
  assert.deepEqual(assets(sandbox), before);
  await tab.note('would have broken the references').waitFor();
});
