// What the user and the scripted model do while a fixture is recorded.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { edit, read, scripted, unity, write } from '../../e2e/support/steps.ts';
import { gate, until } from '../../e2e/support/waiting.ts';

export const PROJECT_FILES = { 'Assets/notes.txt': 'one\n', 'Assets/levels.txt': 'forest\n' };

const COIN = 'Assets/Scripts/Coin.cs';
const secondHalf = gate();

async function* inTwoHalves() {
  yield 'First half, ';
  await secondHalf.opened;
  yield 'second half. End of Tell me about the game.';
}

export const script = scripted({
  'Tell me about the game': [{ text: inTwoHalves() }],
  'Add an enemy': [
    write('UapStaging/Assets/Scripts/Enemy.cs', 'public class Enemy { }\n'),
    unity('scripts_commit'),
  ],
  'Write a secret': [write('Assets/secret.txt', 'never written')],
  'Make the player faster': [
    unity('edit', {
      label: 'Faster',
      steps: [{ op: 'set', object: 'Player', values: { speed: 7, 'localPosition.y': 3 } }],
    }),
  ],
  'Rename the level': [read('Assets/levels.txt'), edit('Assets/levels.txt', 'forest', 'desert')],
  レベルはそのままで: [],
  'Update the notes': [read('Assets/notes.txt'), edit('Assets/notes.txt', 'one', 'two')],
  'Write the credits': [write('Assets/credits.txt', 'never written')],
  'Change three scripts': [
    write('UapStaging/Assets/Enemies/Bat.cs', 'public class Bat { }\n'),
    read(COIN),
    edit(COIN, '= 10', '= 25'),
    read(`UapStaging/${COIN}`),
    edit(`UapStaging/${COIN}`, '= 10', '= 25'),
    write('UapStaging/Assets/Scripts/Zone.cs', 'public class Zone { }\n'),
    unity('scripts_commit'),
  ],
});

const picture = () =>
  PNG.sync.write(
    Object.assign(new PNG({ width: 16, height: 16 }), { data: Buffer.alloc(16 * 16 * 4, 200) }),
  );

async function changeSettings(tab) {
  await tab.button('Settings').click();
  await tab.page.getByRole('radio', { name: 'English' }).check();
  await tab.page.getByRole('textbox', { name: 'Standing instructions' }).fill('URP を使う');
  await tab.button('Back to the chat').click();
}

async function scrollBack(tab) {
  await tab.page.setViewportSize({ width: 420, height: 500 });
  await tab.log.hover();
  await tab.page.mouse.wheel(0, -2000);
  await tab.button('Jump to latest').waitFor();
}

async function newChat(tab, draft) {
  await tab.message.fill(draft);
  await tab.button('New chat').click();
  await tab.draftIs('');
  await tab.status('Ready');
}

/** Three chats. It ends with a card up, a message queued and a draft with an image. */
export async function playChats(sandbox, tab) {
  const allow = () => tab.button('Allow').click();
  await tab.status('Ready');
  await changeSettings(tab);
  await sandbox.stateFileHas('settings.json', 'URP');
  await tab.turn('Tell me about the game', () => tab.shows('First half,').then(secondHalf.open));
  await tab.turn('Add an enemy', allow);
  await tab.turn('Write a secret', () => tab.button('Deny').click());
  await scrollBack(tab);

  await newChat(tab, 'A draft in the first chat');
  await tab.turn('Make the player faster', allow);
  await tab.button('Revert Player.m_Speed of Player').click();
  await tab.shows('Reverted');
  await tab.turn('Rename the level', allow);
  const row = tab.log.locator('.row.user', { hasText: 'Rename the level' });
  await row.hover();
  await row.getByRole('button', { name: 'Rewind to here' }).click();
  await tab.button('Rewind').click();
  await tab.draftIs('Rename the level');
  await tab.turn('レベルはそのままで');

  await newChat(tab, '');
  await tab.turn('Update the notes', allow);
  await tab.send('Write the credits');
  await tab.button('Allow').waitFor();
  await tab.send('順番待ち');
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.button('Attach an image').click();
  await (await chooser).setFiles({ name: 'sketch.png', mimeType: 'image/png', buffer: picture() });
  await tab.button('Image: sketch.png').waitFor();
  await tab.message.fill('書きかけ: like this sketch');
  await sandbox.stateFileHas('drafts.json', 'like this sketch');
}

/** Leaves the host stuck in the middle of a commit, with two of its three scripts written. */
export async function playHalfACommit(sandbox, tab) {
  await tab.status('Ready');
  await tab.send('Change three scripts');
  await tab.button('Allow').waitFor();
  // The host writes through this name, and opening a pipe that nobody reads never returns.
  execFileSync('mkfifo', [join(sandbox.project, 'Assets/Scripts/.Zone.cs.agent-panel')]);
  await tab.button('Allow').click();
  await until(
    () =>
      existsSync(join(sandbox.project, 'Assets/Enemies/Bat.cs')) &&
      sandbox.read(COIN).includes('= 25'),
  );
}
