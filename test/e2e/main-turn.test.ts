// The one turn that `npm run test:quick` runs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startSandbox, writeFiles } from './support/sandbox.ts';
import { edit, scripted, unity, write } from './support/steps.ts';

const COMMIT = unity('scripts_commit');
const args = process.env.PACKAGE_UNDER_TEST ? ['--package', process.env.PACKAGE_UNDER_TEST] : [];

test('write, fail, fix, commit, reload and go on, in one turn and with one click', async (t) => {
  const staged = 'UapStaging/Assets/Scripts/Enemy.cs';
  const steps = [
    write(staged, 'class Enemy { Coin loot = 1; }\n'),
    COMMIT,
    edit(staged, ' = 1', ''),
    COMMIT,
    unity('ping'),
  ];
  const sandbox = await startSandbox(t, { script: scripted({ go: steps }), args });
  const { cli } = await sandbox.run('pids');
  const tab = await sandbox.openTab();
  await tab.turn('go', async () => {
    const card = tab.page.getByRole('region', { name: 'Apply 1 script change' });
    await card.getByText('class Enemy { Coin loot; }').waitFor();
    // What the card shows is what is committed, whatever happens to the staged file now.
    writeFiles(sandbox.project, { [staged]: 'something else' });
    await tab.button('Allow').click();
  });

  const [, failed, , committed, ping] = sandbox.results.map(({ text }) => text);
  assert.match(failed, /Assets\/Scripts\/Enemy\.cs\(1,27\): CS0029/);
  assert.match(committed, /added: Assets\/Scripts\/Enemy\.cs\n.*compile succeeded/);
  assert.match(ping, /is alive.*No compile errors/);
  assert.equal(sandbox.read('Assets/Scripts/Enemy.cs'), 'class Enemy { Coin loot; }\n');
  await sandbox.editorIs({ domains: 2, refreshes: 1 });
  assert.ok([null, (await sandbox.run('pids')).cli].includes(cli), 'The CLI was replaced.');
  assert.equal(await tab.log.locator('.row.note').count(), 0);
});
