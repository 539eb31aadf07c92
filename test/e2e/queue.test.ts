import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { bash, scripted } from './support/steps.ts';

const script = scripted({ work: [bash('touch made.txt')], other: [] });
const files = { 'Assets/C# notes.txt': 'SHARP CONTENT', 'Assets/plain.txt': 'PLAIN CONTENT' };
const heard = (sandbox) => JSON.stringify(sandbox.requests.at(-1).messages);
const queued = (tab, text) => tab.log.locator('.bubble', { hasText: text });

test('messages sent in mid-turn are edited or withdrawn, and taken up in that turn with their files', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script, files });
  await tab.send('work');
  await tab.button('Allow').waitFor();
  for (const text of ['Unwanted', 'Misspelt']) await tab.send(text);
  await queued(tab, 'Unwanted').getByRole('button', { name: 'Withdraw' }).click();
  await queued(tab, 'Unwanted').waitFor({ state: 'detached' });
  await queued(tab, 'Misspelt').getByRole('button', { name: 'Edit' }).click();
  await tab.page.getByRole('textbox', { name: 'Edit queued text' }).fill('See @Assets/plain.txt');
  await tab.button('Save').click();
  await queued(tab, 'See').getByText('Queued', { exact: true }).waitFor();
  await tab.button('Allow').click();
  await tab.shows('End of');
  await tab.status('Ready');
  assert.equal(sandbox.requests.length, 2);
  assert.match(heard(sandbox), /PLAIN CONTENT/);
  assert.doesNotMatch(heard(sandbox), /Unwanted|Misspelt/);
});

test('after Stop a queued message waits, and goes out with a file whose name has a #', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script, files });
  await tab.send('work');
  await tab.button('Allow').waitFor();
  await tab.send('Later @"Assets/C# notes.txt"');
  await tab.button('Stop').click();
  await tab.shows('Not sent. It waits for you');
  await tab.status('Ready');
  await sandbox.run('reload');
  await tab.turn('other');
  assert.doesNotMatch(heard(sandbox), /Later/);
  await tab.button('Send now').click();
  await tab.shows('End of another turn.');
  assert.match(heard(sandbox), /SHARP CONTENT/);
});
