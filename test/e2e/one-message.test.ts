import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { edit, read, scripted, unity } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const PLAYER = 'Assets/Scripts/Player.cs';
const SCORE = 'private int m_Score';
const NOT_RUN = /^Not run, because of an earlier call/;

/** The commit has started long before the model writes the playtest. */
async function* slowly() {
  yield 'Now ';
  yield await sleep(1500, 'the proof.');
}

/** Each turn adds a field of its own name, and proves that the game has it. */
function proving(name, ...between) {
  const steps = [{ op: 'expect', object: 'Player', property: name, equals: 7 }];
  return [
    edit(PLAYER, SCORE, `public int ${name} = 7;\n    ${SCORE}`),
    ...between,
    unity('scripts_commit', { include: [PLAYER] }),
    unity('playtest', { label: `It has ${name}`, steps }),
  ];
}

test('edits, their commit and a playtest go in one message and on one card, whatever comes between', async (t) => {
  const calls = scripted({
    half: [read(PLAYER), proving('half', edit(PLAYER, 'no such text', ''))],
    ...Object.fromEntries(
      ['denied', 'stopped', 'unplayed', 'playing', 'merged', 'always', 'unasked'].map((name) => [
        name,
        [read(PLAYER), proving(name)],
      ]),
    ),
  });
  async function script(turn, project) {
    const blocks = await calls(turn, project);
    const isSlow = turn.prompt === 'merged' && blocks.length > 1;
    return isSlow ? blocks.toSpliced(-1, 0, { text: slowly() }) : blocks;
  }
  const { sandbox, tab } = await sharedSandbox(t, { script });
  const offer = (name) =>
    tab.page.getByLabel(`Then Claude plays the game to test it: It has ${name}`);
  const allow = () => tab.button('Allow').click();
  const lastTwo = () => sandbox.results.slice(-2).map(({ text }) => text);
  const has = (name) => sandbox.read(PLAYER).includes(`int ${name} =`);

  await tab.turn('half');
  for (const text of lastTwo()) assert.match(text, NOT_RUN);
  assert.equal(await tab.log.getByText('so this was not run').count(), 2);
  assert.equal(has('half'), false);

  await tab.turn('denied', async () => {
    await offer('denied').waitFor();
    await tab.button('Deny').click();
  });
  assert.match(lastTwo()[1], NOT_RUN);

  await tab.send('stopped');
  await offer('stopped').waitFor();
  await tab.button('Stop').click();
  await tab.status('Ready');
  assert.equal(has('stopped'), false);

  await tab.turn('unplayed', async () => {
    await offer('unplayed').uncheck();
    await allow();
  });
  assert.match(lastTwo()[1], /but not this playtest/);
  assert.equal(has('unplayed'), true);

  await tab.turn('playing', async () => {
    await offer('playing').waitFor();
    await sandbox.run('play');
    await sandbox.editorReported('"playing":true');
    await allow();
  });
  assert.match(lastTwo()[1], /has not loaded the scripts/);
  assert.equal(await tab.log.locator('ap-proof').count(), 0);
  await sandbox.run('stop');
  await eventually(() => assert.equal(has('playing'), true));

  await tab.turn('merged', async () => {
    await offer('merged').waitFor();
    await sandbox.run('reload');
    await tab.page.reload();
    writeFiles(sandbox.project, { [PLAYER]: `${sandbox.read(PLAYER)}// Mine\n` });
    await allow();
    await tab.shows('Your edit is kept');
    await offer('merged').waitFor();
    await allow();
  });
  assert.match(lastTwo()[1], /^Passed: 1 of 1/);

  await tab.turn('always', async () => {
    await tab.page.getByLabel('Allow playing for the rest of this chat').check();
    await allow();
  });
  await tab.turn('unasked', async () => {
    await tab.button('Allow').waitFor();
    assert.equal(await offer('unasked').count(), 0);
    await allow();
  });
  assert.match(lastTwo()[1], /^Passed: 1 of 1/);
});

test('without the gate, a playtest in the message after an edit waits for a compile', async (t) => {
  const [change, , playtest] = proving('direct');
  const script = scripted({
    direct: [read(PLAYER), change, playtest, [unity('compile'), playtest]],
  });
  const settings = { autoApprove: 'all', scriptGate: false };
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });

  await tab.turn('direct');
  const [early, , late] = sandbox.results.slice(-3).map(({ text }) => text);
  assert.match(early, /would measure the old code/);
  assert.match(late, /^Passed: 1 of 1/);
});
