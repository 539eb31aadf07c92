import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { startSandbox } from './support/sandbox.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { eventually, until } from './support/waiting.ts';

const echo = ({ prompt }) => [{ text: `Heard: ${prompt}` }];
const NO_CLI = { cliPath: 'no such folder/claude' };

const mirrored = (sandbox, text) => sandbox.stateFileHas('drafts.json', text);

test('a newer tab takes over, and the older one can take the panel back', async (t) => {
  // A new profile may be typed into before the host has answered, and then knows only the first chat.
  const { sandbox, tab: older } = await sharedSandbox(t, { firstRun: true, script: echo });
  await older.status('Ready');
  const newer = await sandbox.openTab();
  await older.shows('The panel is open in another tab');
  await newer.message.fill('handed over');
  await older.button('Use here').click();
  await older.draftIs('handed over');
  await newer.button('Use here').waitFor();
});

test('draft, caret, scroll position and transcript come back with no connection', async (t) => {
  const text = Array.from({ length: 80 }, (_, index) => `Paragraph ${index}`).join('\n\n');
  const { sandbox, tab } = await sharedSandbox(t, { script: () => [{ text }] });
  await tab.send('long');
  await tab.shows('Paragraph 79');
  await tab.status('Ready');
  await tab.log.evaluate((log) => log.scrollTo(0, 300));
  await tab.button('Jump to latest').waitFor();
  await tab.message.fill('abcdef');
  await tab.message.press('ArrowLeft');
  await tab.message.press('Shift+ArrowLeft');

  // Beside the first tab, whose writes to the store may still be under way.
  const offline = await sandbox.openTab({
    context: tab.context,
    before: (page) => page.routeWebSocket(/socket/, (socket) => socket.close()),
  });
  const restored = async () => ({
    draft: await offline.message.evaluate((f) => [f.value, f.selectionStart, f.selectionEnd]),
    scrollTop: await offline.log.evaluate((log) => Math.round(log.scrollTop)),
    end: (await offline.log.textContent()).includes('Paragraph 79'),
  });
  await eventually(async () => {
    await offline.page.reload();
    await offline.status('Offline');
    assert.deepEqual(await restored(), { draft: ['abcdef', 4, 5], scrollTop: 300, end: true });
  });

  await offline.message.press('Enter');
  await offline.shows('This may not have been sent');
  assert.equal(await offline.message.inputValue(), 'abcdef');
});

test('each conversation has its own draft and its own memory', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script: echo });
  const lastRequest = () => JSON.stringify(sandbox.requests.at(-1).messages);
  await tab.send('apples');
  await tab.shows('Heard: apples');
  await tab.status('Ready');
  await tab.message.fill('more apples');

  await tab.button('New chat').click();
  await tab.draftIs('');
  await tab.send('pears');
  await tab.shows('Heard: pears');
  await tab.status('Ready');
  assert.doesNotMatch(lastRequest(), /apples/);

  await tab.button('History').click();
  await tab.page
    .getByRole('button', { name: /^apples/ })
    .first()
    .click();
  await tab.draftIs('more apples');
  await tab.button('Send').click();
  await tab.shows('Heard: more apples');
  assert.match(lastRequest(), /Heard: apples/);
  assert.doesNotMatch(lastRequest(), /pears/);
});

test('the draft survives a killed browser, and moves between window and tab', async (t) => {
  const sandbox = await sharedWindow(t, { script: echo });
  await sandbox.run('ime 下書き', 'type  one');
  await mirrored(sandbox, ' one');
  const { browser } = await sandbox.run('pids');
  process.kill(browser, 'SIGKILL');
  await until(async () => ![browser, null].includes((await sandbox.run('pids')).browser));
  await sandbox.windowIs('active');

  const tab = await sandbox.openTab();
  await tab.draftIs('下書き one');
  await sandbox.windowIs('standby');
  await tab.message.pressSequentially(' two');
  await mirrored(sandbox, ' two');
  await tab.page.close();

  await sandbox.windowIs('active');
  await sandbox.run('type  three', 'key Enter');
  await eventually(() => assert.deepEqual(sandbox.prompts, ['下書き one two three']));
  const again = await sandbox.openTab({ context: tab.context });
  await again.shows('Heard: 下書き one two three');
  await again.draftIs('');
});

test('the window’s own store brings the draft back after a restart, with the CLI missing', async (t) => {
  const first = await sharedWindow(t, { script: echo });
  await first.run('type hello', 'key Enter');
  await eventually(() => assert.equal(first.requests.length, 1));
  await first.run('ime 書きかけ', 'type  draft');
  await mirrored(first, ' draft');
  await first.stop();
  rmSync(join(first.state, 'drafts.json'));

  const second = await startSandbox(t, { script: echo, project: first.project, settings: NO_CLI });
  assert.equal(second.url, first.url);
  const tab = await second.openTab();
  await tab.shows('Claude Code was not found');
  await tab.draftIs('書きかけ draft');
  await tab.log.getByText('hello', { exact: true }).waitFor();
  assert.equal((await second.run('pids')).cli, null);
});
