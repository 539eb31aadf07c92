import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { readTurn } from '../sandbox/model/turn.ts';
import { isRunning } from './support/processes.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { eventually, gate, until } from './support/waiting.ts';

const answerIs = (tab, words) =>
  eventually(async () =>
    assert.deepEqual((await tab.log.locator('.row.text').innerText()).split(/\s+/), words),
  );

test('one streamed answer lives through 10 domain unloads', async (t) => {
  const words = [];
  let reloadsDone = false;
  async function* stream() {
    while (!reloadsDone) {
      words.push(`w${words.length}`);
      yield `${words.at(-1)} `;
      await sleep(20);
    }
    words.push('end');
    yield 'end';
  }
  const { sandbox, tab } = await sharedSandbox(t, { script: () => [{ text: stream() }] });
  await tab.send('count');
  await tab.shows('w0');
  const pids = await sandbox.run('pids');
  const { domains } = await sandbox.run('window');

  for (const command of [...Array(8).fill('reload 100'), 'compile', 'play']) {
    await sandbox.run(command);
    await tab.shows(`w${words.length} `);
  }
  reloadsDone = true;
  await tab.status('Ready');

  assert.equal((await sandbox.run('window')).domains, domains + 10);
  assert.deepEqual(await sandbox.run('pids'), pids);
  assert.ok(isRunning(pids.cli), 'The CLI ended.');
  assert.equal(sandbox.requests.length, 1);
  await answerIs(tab, words);
  assert.equal(await tab.log.locator('.row.note').count(), 0);
});

test('a card is answered after a domain reload and a page reload, and writes once', async (t) => {
  // Applied twice, this edit would show twice.
  const edit = { old_string: 'start', new_string: 'start 追加' };
  const { sandbox, tab } = await sharedSandbox(t, {
    files: { 'Assets/メモ.txt': 'first\r\nstart\r\n' },
    script({ results }, project) {
      const file_path = join(project, 'Assets/メモ.txt');
      const steps = [
        { tool: 'Read', input: { file_path } },
        { tool: 'Edit', input: { file_path, ...edit } },
        { text: 'Edited.' },
      ];
      return [steps[results.length]];
    },
  });
  await tab.send('edit the note');
  await tab.button('Allow').waitFor();

  await sandbox.run('reload 200');
  await tab.page.reload();
  const card = tab.page.getByRole('region', { name: /^Edit .*\?$/ });
  // The browser leaves a diff out of innerText until its first frame.
  await eventually(async () =>
    assert.match(await card.innerText(), /Assets\/メモ\.txt[^]*first[^]*start[^]*start 追加/),
  );
  assert.equal(sandbox.read('Assets/メモ.txt'), 'first\r\nstart\r\n');
  await tab.button('Allow').dblclick();
  await tab.shows('Edited.');

  assert.equal(sandbox.read('Assets/メモ.txt'), 'first\r\nstart 追加\r\n');
  assert.equal(sandbox.requests.length, 3);
});

test('uap_ping waits for an editor that is away for 5 s', async (t) => {
  const away = gate();
  const { sandbox, tab } = await sharedSandbox(t, {
    async script({ results: [result] }) {
      await away.opened;
      return [result ? { text: result.text } : { tool: 'mcp__unity__uap_ping', input: {} }];
    },
  });
  await tab.send('ping');
  await eventually(() => assert.equal(sandbox.requests.length, 1));

  const reload = sandbox.run('reload 5000');
  await tab.shows('Unity is reloading');
  away.open();
  await tab.log.locator('.tool-status.running').waitFor();
  await tab.page.reload();
  await reload;

  await tab.shows('is alive, with the project "テスト project (1)"');
  const { results } = readTurn(sandbox.requests.at(-1));
  assert.deepEqual(
    results.map(({ failed }) => failed),
    [false],
  );
});

test('a long answer lives through a cut of the journal and a killed browser', async (t) => {
  const killed = gate();
  const words = Array.from({ length: 3000 }, (_, index) => `w${index}`);
  async function* stream() {
    for (const [index, word] of words.entries()) {
      if (index === 2500) await killed.opened;
      yield `${word} `;
    }
  }
  const sandbox = await sharedWindow(t, { script: () => [{ text: stream() }] });
  await sandbox.run('type go', 'key Enter');
  await sandbox.journalHas('"w0 "');
  await until(() => !sandbox.stateFile('journal.jsonl').includes('"w0 '));
  process.kill((await sandbox.run('pids')).browser, 'SIGKILL');
  killed.open();

  const tab = await sandbox.openTab();
  await tab.shows('w2999');
  await tab.status('Ready');
  await answerIs(tab, words);
  assert.equal(sandbox.requests.length, 1);
});
