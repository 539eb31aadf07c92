// Brings a used sandbox back to how a new one starts, as far as a user could.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { copySample, writeFiles } from './sandbox.ts';
import { eventually, until } from './waiting.ts';

const SCRIPT = /\.(cs|asmdef|rsp)$/;
const EDITOR_DEFAULTS = [
  'stop',
  'set reloadDomain on',
  'set runInBackground off',
  'set sceneDirty off',
  'select',
  'open',
  'focus on',
  'resize 420 900 1',
  'skin dark',
  'move 1 1',
];

function scriptsIn(project) {
  const assets = join(project, 'Assets');
  const names = readdirSync(assets, { recursive: true }).filter((name) => SCRIPT.test(name));
  return JSON.stringify(
    names.sort().map((name) => [name, readFileSync(join(assets, name), 'hex')]),
  );
}

/** The project's folder itself stays, since the editor and the CLI run in it. */
function replaceFiles(project, files) {
  const editorsOwn = ['Library', 'Temp'];
  for (const name of readdirSync(project)) {
    if (!editorsOwn.includes(name)) rmSync(join(project, name), { recursive: true });
  }
  copySample(project, files);
}

async function endTurn(tab) {
  await until(async () => {
    if (await tab.button('Stop').isVisible()) await tab.message.press('Escape');
    return tab.page.getByRole('status').filter({ hasText: 'Ready' }).isVisible();
  });
}

async function loadIfAsked(tab) {
  if (await tab.button('Load them').isVisible()) await tab.button('Load them').click();
}

/** Waits for the CLI, and loads what the project grants if the panel asks. */
export const readyWithProject = (tab) =>
  until(async () => {
    await loadIfAsked(tab);
    return tab.page.getByRole('status').filter({ hasText: 'Ready' }).isVisible();
  });

/** Its CLI is a new one, which is started with the settings and rules as they are now. */
async function startNewChat(sandbox, tab) {
  await readyWithProject(tab);
  const { cli } = await sandbox.run('pids');
  await tab.button('New chat').click();
  await until(async () => {
    await loadIfAsked(tab);
    return ![cli, null].includes((await sandbox.run('pids')).cli);
  });
  await until(async () => (await tab.log.locator('.row').count()) === 0);
  await tab.status('Ready');
}

export async function reset(sandbox, tab, { files, settings = {} }) {
  await endTurn(tab);
  await sandbox.run(...EDITOR_DEFAULTS);
  await eventually(async () => assert.equal((await sandbox.run('window')).cursor, 'default'));

  const scripts = scriptsIn(sandbox.project);
  replaceFiles(sandbox.project, files);
  writeFiles(sandbox.state, { 'settings.json': settings });
  if (scriptsIn(sandbox.project) !== scripts) await sandbox.run('compile');
  await sandbox.run('menu Assets/Refresh');

  await startNewChat(sandbox, tab);
  const dismiss = tab.button('Dismiss the errors');
  if (await dismiss.isVisible()) await dismiss.click();
  await dismiss.waitFor({ state: 'detached' });
}
