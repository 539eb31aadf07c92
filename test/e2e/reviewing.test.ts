import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { bash, edit, read, scripted, unity, write } from './support/steps.ts';
import { eventually, until } from './support/waiting.ts';

const textbox = (tab, name) => tab.page.getByRole('textbox', { name });

test('the receipt opens its turn’s diff, where one file goes back around later edits', async (t) => {
  const [HERO, ENEMY] = ['Assets/Hero.cs', 'Assets/敵/Enemy.cs'];
  const hero = (...fields) => `class Hero\n{\n${fields.map((one) => `    ${one}\n`).join('\n')}}\n`;
  const turns = scripted({
    go: [
      read(HERO),
      edit(HERO, 'int a;', 'Enemy a;'),
      write(ENEMY, 'class Enemy { }'),
      unity('scripts_commit'),
    ],
    done: [],
    more: [read(HERO), edit(HERO, 'int m;', 'int later;'), unity('scripts_commit')],
  });
  let latest;
  const { sandbox, tab } = await sharedSandbox(t, {
    files: { [HERO]: hero('int a;', 'int m;', 'int z;') },
    settings: { autoApprove: 'unity' },
    script: (turn, folder, request) => ((latest = request), turns(turn, folder)),
  });
  await tab.turn('go');
  await tab.turn('more');
  writeFiles(sandbox.project, { [HERO]: hero('Enemy a;', 'int later;', 'int mine;') });
  const [receipt, page] = [tab.log.locator('ap-receipt').first(), tab.page.locator('ap-turn-diff')];
  const review = () => receipt.getByRole('button', { name: 'Review changes' }).click();

  await review();
  await page.locator('.diff-line.added .changed', { hasText: 'Enemy' }).waitFor();
  assert.equal(await page.getByText('later').count(), 0);
  await tab.button(`Take back… ${ENEMY}`).click();
  await page.getByText(/Hero\.cs:3 CS0246/).waitFor();
  await tab.button('Take back anyway').waitFor();
  await tab.button(`Take back… ${HERO}`).click();
  await tab.shows('the later edits are kept');
  const { domains } = await sandbox.run('editor');
  await tab.button('Take back').click();
  await tab.note(HERO).waitFor();
  assert.equal(sandbox.read(HERO), hero('int a;', 'int later;', 'int mine;'));
  await receipt.getByText('Files that you took back (1)').waitFor();
  await receipt.getByText('Files (1)').waitFor();

  // A preview cannot be checked while Unity reloads.
  await until(async () => (await sandbox.run('editor')).domains > domains);
  await tab.shows(/^Unity \d/);
  writeFiles(sandbox.project, { [ENEMY]: 'class Enemy { int mine; }' });
  await review();
  await tab.button(`Take back… ${ENEMY}`).click();
  await page.getByRole('checkbox', { name: 'Discard the later edits too' }).check();
  await tab.button('Take back').click();
  await receipt.getByText('Files that you took back (2)').waitFor();
  assert.equal(existsSync(join(sandbox.project, 'Assets/敵')), false);
  await tab.turn('done');
  assert.match(JSON.stringify(latest.messages.at(-1)), /undone.*Hero\.cs.*Enemy\.cs/);
});

test('Claude gets an edited plan after a reload, words beside Allow, and a skipped question', async (t) => {
  const options = ['A', 'B'].map((label) => ({ label, description: label }));
  const questions = [{ question: 'Which?', header: 'Pick', multiSelect: false, options }];
  const [requests, results] = [[], []];
  const { tab } = await sharedSandbox(t, {
    script(turn, folder, request) {
      requests.push(JSON.stringify(request.messages));
      results.push(...turn.results.slice(results.length));
      const file_path = /\/[^\s"`]+\/plans\/[\w-]+\.md/.exec(requests.at(-1))?.[0];
      return scripted({
        go: [
          { tool: 'AskUserQuestion', input: { questions } },
          { tool: 'Write', input: { file_path, content: '# One enemy' } },
          { tool: 'ExitPlanMode', input: {} },
          bash('touch made.txt'),
        ],
      })(turn, folder);
    },
  });
  await tab.page.getByRole('button', { name: /^Permission mode/ }).click();
  await tab.page.getByRole('menuitemradio', { name: /^Plan/ }).click();
  await tab.button('Permission mode: Plan').waitFor();
  await tab.send('go');
  await tab.button('Skip').click();
  await tab.button('Edit plan').click();
  await textbox(tab, 'Plan').fill('# 敵を二体');
  await tab.page.waitForTimeout(200);
  await tab.page.reload();
  await tab.page.getByRole('heading', { name: '敵を二体' }).waitFor();
  await tab.button('Approve plan').click();
  await textbox(tab, 'Reason for refusing').fill('and name it well');
  const before = requests.length;
  await tab.button('Allow').click();
  await eventually(() => assert.match(requests[before], /and name it well/));
  await tab.status('Ready');
  await tab.draftIs('');
  assert.deepEqual(results[0], { text: 'The user did not answer the questions.', failed: false });
  assert.match(results[2].text, /edited by user.*敵を二体/s);
});

test('a title and an effort outlast the CLI, and the title is in History and exports', async (t) => {
  const efforts = [];
  const { sandbox, tab } = await sharedSandbox(t, {
    script(turn, folder, request) {
      efforts.push(request.output_config?.effort);
      return scripted({ one: [], two: [] })(turn, folder);
    },
  });
  await tab.page.getByRole('button', { name: /^Model: Opus \d/ }).click();
  await tab.page.getByRole('menuitemradio', { name: 'Extra high' }).click();
  await tab.page.getByRole('button', { name: /Extra high$/ }).waitFor();
  await tab.turn('one');
  await tab.button('Rename the chat: one').click();
  await textbox(tab, 'Chat title').fill('二段ジャンプ');
  await tab.page.keyboard.press('Enter');
  await tab.button('Rename the chat: 二段ジャンプ').waitFor();
  process.kill((await sandbox.run('pids')).cli, 'SIGKILL');
  await tab.shows('Claude Code quit unexpectedly');
  await tab.turn('two');
  assert.deepEqual(efforts, ['xhigh', 'xhigh']);

  await tab.send('/rename Double jump');
  await tab.button('Rename the chat: Double jump').waitFor();
  await tab.button('History').click();
  await tab.button('Export this chat').click();
  await tab.shows(/Logs\/AgentPanel\/.* Double jump\.md/);
  // Only the CLI's own files can answer a search.
  await tab.page.locator('ap-history-page input').fill('double JUMP');
  await tab.page.waitForTimeout(600);
  await tab.page.locator('ap-history-page').getByText('Double jump', { exact: true }).waitFor();
});
