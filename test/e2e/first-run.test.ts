import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PINNED_CLI } from '../../scripts/repository.ts';
import { newProject, scratch, startSandbox, writeFiles } from './support/sandbox.ts';
import { shareBrowser } from './support/tab.ts';
import { eventually } from './support/waiting.ts';

shareBrowser();

const echo = ({ prompt }) => [{ text: `Heard: ${prompt}` }];

test('a missing, old and signed-out CLI each get a card, and the message waits', async (t) => {
  const cliPath = join(scratch, 'ツール bin/claude');
  const install = (body) => writeFiles(scratch, { 'ツール bin/claude': `#!/bin/sh\n${body}\n` });
  // With a BOM, CRLF and the quotes of a pasted path.
  const settings = `\ufeff{\r\n"cliPath": ${JSON.stringify(` "${cliPath}" `)}\r\n}\r\n`;
  const sandbox = await startSandbox(t, { script: echo, settings });
  const tab = await sandbox.openTab();
  await tab.shows('Claude Code was not found');
  await tab.send('waiting');
  await tab.shows('Queued');

  for (const [body, cause, fix] of [
    ['echo "2.0.14 (Claude Code)"', 'Version 2.0.14 is installed', 'update'],
    ['echo "libc is missing" >&2; exit 127', 'libc is missing', 'Installing it again'],
    [`unset ANTHROPIC_API_KEY; exec "${PINNED_CLI}" "$@"`, 'is signed out', 'auth login'],
  ]) {
    install(body);
    await tab.button('Check again').click();
    await tab.shows(cause);
    await tab.shows(fix);
  }
  assert.equal(sandbox.requests.length, 0);

  install(`exec "${PINNED_CLI}" "$@"`);
  await tab.button('Check again').click();
  await tab.shows('Heard: waiting');
  assert.deepEqual(sandbox.prompts, ['waiting']);
});

test('with no browser the window says so, and the tab works and can mend it', async (t) => {
  const sandbox = await startSandbox(t, { script: echo, settings: { browserPath: '/no/browser' } });
  const { frame, labels, buttons } = await sandbox.run('window');
  assert.equal(frame, false);
  assert.match(labels.join(' '), /\/no\/browser/);
  assert.ok(buttons.includes('Open in browser'), 'The window offers no tab.');

  const tab = await sandbox.openTab();
  await tab.shows('The browser path in Settings leads to no browser');
  await tab.send('hello');
  await tab.shows('Heard: hello');

  await tab.button('Settings').click();
  await tab.page.getByLabel('Browser path').fill('');
  await tab.page.getByRole('radio', { name: '日本語' }).check();
  await tab.button('設定').waitFor();
  await tab.page.close();
  await sandbox.run(`press ${buttons[0]}`);
  await sandbox.windowIs('active');
});

test('a project’s hooks and MCP commands run only once allowed, and again after a change', async (t) => {
  const touch = (name) => ({ hooks: [{ type: 'command', command: `touch ${name}` }] });
  const project = newProject({
    '.claude/settings.json': { hooks: { SessionStart: [touch('hook-ran')] } },
    '.mcp.json': { mcpServers: { local: { command: 'touch', args: ['server-ran'] } } },
  });
  const ran = () => ['hook', 'server', 'new'].filter((n) => existsSync(join(project, `${n}-ran`)));
  const sandbox = await startSandbox(t, { script: echo, project });
  const tab = await sandbox.openTab();
  await tab.shows('touch hook-ran');
  await tab.shows('touch server-ran');
  assert.equal((await sandbox.run('pids')).cli, null);

  await tab.button('Skip them').click();
  await tab.send('one');
  await tab.shows('Heard: one');
  assert.deepEqual(ran(), []);
  assert.ok(
    sandbox.requests[0].tools.some(({ name }) => name === 'mcp__unity__uap_ping'),
    'The model has no Unity tools.',
  );

  await tab.button('Settings').click();
  await tab.button('Review them').click();
  await tab.button('Load them').click();
  await tab.send('two');
  await tab.shows('Heard: two');
  await eventually(() => assert.deepEqual(ran(), ['hook', 'server']));

  for (const name of ran()) rmSync(join(project, `${name}-ran`));
  writeFiles(project, {
    '.claude/settings.json': { hooks: { UserPromptSubmit: [touch('new-ran')] } },
  });
  await tab.shows('This project’s commands or permissions have changed');
  await tab.shows('touch new-ran');
  await tab.send('three');
  assert.deepEqual(ran(), []);
  await tab.button('Load them').click();
  await tab.shows('Heard: three');
  assert.ok(ran().includes('new'), 'The new hook did not run.');
});
