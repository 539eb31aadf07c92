import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { newProject, startSandbox } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { after, bash, scripted, unity } from './support/steps.ts';

const SPEED_UP = unity('edit', { steps: [{ op: 'set', object: 'Player', values: { speed: 6 } }] });
const PLAYTEST = unity('playtest', { steps: [{ op: 'wait', frames: 5 }] });

test('one card allows playing for the chat, tests save only Claude’s scene, and the view gets its size back', async (t) => {
  const files = {
    'Assets/Editor/T.cs': 'public class T { [NUnit.Framework.Test] public void Passes() { } }',
  };
  const script = scripted({
    go: [
      SPEED_UP,
      PLAYTEST,
      unity('game_view_size', { width: 640, height: 480 }),
      unity('run_tests'),
      PLAYTEST,
    ],
    mine: [unity('edit', { steps: [{ op: 'set', object: 'Player', values: { speed: 7 } }] })],
    again: [unity('run_tests')],
  });
  const sandbox = await startSandbox(t, {
    script,
    project: newProject(files),
    settings: { autoApprove: 'undoable' },
  });
  const tab = await sandbox.openTab();
  await tab.turn('go', () => tab.button('Allow for this chat').click());
  assert.match(
    JSON.stringify(sandbox.requests[0].system),
    /This project: Unity \d.*com\.unity\.test-framework 1/,
  );
  assert.match(sandbox.results[2].text, /640x480/);
  assert.match(sandbox.results[3].text, /1 passed.*Saved first.*Main\.unity/s);
  assert.match(sandbox.read('Assets/Scenes/Main.unity'), /"m_Speed":6/);
  await sandbox.editorIs({ gameView: '1920x1080' });

  await tab.turn('mine');
  await sandbox.run('inspector "Coins/Big Coin" Coin.m_Value 70');
  await tab.turn('again');
  assert.match(sandbox.results[0].text, /No test ran.*unsaved changes/);
  assert.doesNotMatch(sandbox.read('Assets/Scenes/Main.unity'), /"m_Value":70/);
});

test('a turn is paused at its cost limit before its next step runs, and Continue goes on', async (t) => {
  // The cost is asked for every two seconds at most, and holds from the step after.
  const script = scripted({
    go: [after(() => sleep(2100), bash('touch first')), bash('touch second')],
  });
  const settings = { autoApprove: 'all', turnCostUsd: 0.0001 };
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.send('go');
  await tab.shows('Paused at your cost limit');
  assert.deepEqual(
    ['first', 'second'].map((name) => existsSync(join(sandbox.project, name))),
    [true, false],
  );
  assert.equal(await tab.note('You stopped').count(), 0);
  await tab.button('Continue').click();
  await tab.shows('End of another turn.');
});

test('an error of the API is told in plain words, sounds while Unity is behind, and Retry goes on', async (t) => {
  let hasCredit = false;
  const script = () =>
    hasCredit
      ? [{ text: 'Back again.' }]
      : { status: 400, message: 'Your credit balance is too low' };
  const sandbox = await startSandbox(t, {
    script,
    project: newProject(),
    settings: { alertNotification: false },
  });
  await sandbox.windowIs('active');
  await sandbox.run('type go', 'key Enter', 'focus off');
  await sandbox.editorIs({ beeps: 1 });
  hasCredit = true;
  const tab = await sandbox.openTab();
  await tab.shows('Your account has run out of credit');
  await tab.button('Retry').click();
  await tab.shows('Back again.');
});
