import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brightness, contains, pictureOf } from './support/pixels.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { bash, scripted } from './support/steps.ts';
import { eventually, until } from './support/waiting.ts';

/** The page is laid out alike in tab and window, so a tab can tell where things are. */
async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`;
}

test('Japanese typed in the window reaches the model, and the reply is in its pixels', async (t) => {
  const reply = '承知しました。敵の速度を上げます。';
  const sandbox = await sharedWindow(t, { script: () => [{ text: reply }] });
  const before = await sandbox.shot();
  // Each `ime` is confirmed with an Enter, which must not send.
  await sandbox.run('ime 敵を', 'type  m_Speed=2 ', 'ime 速くして𠮷😀', 'key Shift+Enter');
  await sandbox.run('ime ｶﾀｶﾅ', 'key Enter');
  await eventually(() => assert.deepEqual(sandbox.prompts, ['敵を m_Speed=2 速くして𠮷😀\nｶﾀｶﾅ']));

  const tab = await sandbox.openTab();
  await tab.status('Ready');
  const paragraph = await tab.log.getByText(reply).elementHandle();
  const expected = await pictureOf(paragraph);
  await paragraph.evaluate(
    (element) => (element.innerText = element.innerText.replace('上', '下')),
  );
  const oneCharacterOff = await pictureOf(paragraph);
  await tab.page.close();

  await until(async () => contains(await sandbox.shot(), expected));
  assert.equal(contains(await sandbox.shot(), oneCharacterOff), false);
  assert.equal(contains(before, expected), false);
  await sandbox.run('reload');
  await until(async () => contains(await sandbox.shot(), expected));
});

test('the window takes the mouse, shows cursors, opens links and shares the clipboard', async (t) => {
  const text = 'See [the manual](https://example.com/manual).\n\n```csharp\nint 敵 = 1;\n```';
  const { sandbox, tab } = await sharedSandbox(t, {
    script({ prompt, results }, project) {
      if (prompt !== 'start' || results.length) return [{ text: 'Fine.' }];
      const input = { file_path: join(project, 'Assets/new.txt'), content: 'new' };
      return [{ text }, { tool: 'Write', input }];
    },
  });
  await tab.send('start');
  const allow = await centreOf(tab.button('Allow'));
  const link = await centreOf(tab.log.getByRole('link'));
  const copy = await centreOf(tab.button('Copy'));
  const field = await centreOf(tab.message);
  await sandbox.windowIs('standby');
  await tab.page.close();
  await sandbox.windowIs('active');

  await sandbox.run(`move ${link}`);
  await sandbox.windowHas({ cursor: 'pointer' });
  await sandbox.run(`click ${link}`);
  await sandbox.windowHas({ urls: [sandbox.url, 'https://example.com/manual'] });
  await sandbox.run(`move ${field}`);
  await sandbox.windowHas({ cursor: 'text' });

  const clipboardIs = (expected) =>
    eventually(async () => assert.equal((await sandbox.run('clipboard')).text, expected));
  await sandbox.run(`move ${copy}`, `click ${copy}`);
  await clipboardIs('int 敵 = 1;');

  await sandbox.run(`click ${allow}`);
  await until(() => existsSync(join(sandbox.project, 'Assets/new.txt')));
  await eventually(() => assert.equal(sandbox.requests.length, 2));

  await sandbox.run(`click ${field}`, 'type 切り取り', 'key Ctrl+A', 'key Ctrl+X');
  await clipboardIs('切り取り');
  await sandbox.run('clipboard 貼り付け', 'key Ctrl+V', 'type !?', 'key Backspace', 'key Enter');
  await eventually(() => assert.deepEqual(sandbox.prompts, ['start', '貼り付け!']));
});

test('the key that answers a card in the window leaves nothing in the draft', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, {
    script: scripted({ go: [bash('touch allowed')] }),
  });
  await tab.send('go');
  const allow = await pictureOf(tab.button('Allow'));
  await tab.page.close();
  await sandbox.windowIs('active');
  await until(async () => contains(await sandbox.shot(), allow));

  await sandbox.run('type draft', 'key F6');
  await sandbox.windowHas({ ime: null });
  await sandbox.run('type xy');
  await sandbox.journalHas('"type":"result"');
  assert.ok(existsSync(join(sandbox.project, 'allowed')), 'The allowed command did not run.');
  await sandbox.run('type !', 'key Enter');
  await eventually(() => assert.deepEqual(sandbox.prompts, ['go', 'draft!']));
});

test('the window follows size, display scale and skin, and scrolls with the wheel', async (t) => {
  const text = Array.from({ length: 80 }, (_, index) => `Paragraph ${index}`).join('\n\n');
  const { sandbox, tab } = await sharedSandbox(t, { script: () => [{ text }] });
  await tab.send('long');
  await tab.shows('Paragraph 79');
  // Not the very first paragraph, which the message's Copy button covers under the mouse.
  const [early, last] = [
    await pictureOf(tab.log.getByText('Paragraph 9')),
    await pictureOf(tab.log.getByText('Paragraph 79')),
  ];
  await tab.page.close();
  await until(async () => contains(await sandbox.shot(), last));
  assert.equal(contains(await sandbox.shot(), early), false);
  await sandbox.run('wheel 200 400 -60');
  await until(async () => contains(await sandbox.shot(), early));

  await sandbox.run('resize 280 500 2');
  await sandbox.windowHas({ width: 560, height: 1000 });
  assert.ok(brightness(await sandbox.shot()) < 100, 'The skin is not dark.');
  await sandbox.run('skin light');
  await until(async () => brightness(await sandbox.shot()) > 150);
});

for (const scale of [1, 1.25, 2]) {
  test(`at display scale ${scale} the wheel and the mouse act where the pointer is`, async (t) => {
    const text = `[Top](https://example.com/top)${'\n\nFiller'.repeat(80)}\n\nEnd`;
    const { sandbox, tab } = await sharedSandbox(t, { script: () => [{ text }] });
    await tab.send('long');
    await tab.shows('End');
    await sandbox.journalHas('"type":"result"');
    await tab.status('Ready');
    await tab.log.evaluate((log) => (log.scrollTop = 0));
    const link = await centreOf(tab.log.getByRole('link'));
    const { y: top } = await tab.log.boundingBox();
    await tab.page.close();
    await sandbox.windowIs('active');
    await sandbox.run(`resize 420 900 ${scale}`);
    await sandbox.windowHas({ width: 420 * scale });

    // At the chat's very top, so that a turn aimed any higher scrolls nothing.
    await eventually(async () => {
      await sandbox.run(`wheel 200 ${Math.ceil(top) + 2} -60`, `move ${link}`);
      assert.equal((await sandbox.run('window')).cursor, 'pointer');
    });
    await sandbox.run(`click ${link}`);
    await sandbox.windowHas({ urls: [sandbox.url, 'https://example.com/top'] });
  });
}

test('Esc in the window stops the turn, and a turn goes on while the window is closed', async (t) => {
  const never = new Promise(() => {});
  const sandbox = await sharedWindow(t, {
    script({ prompt, results }) {
      if (prompt === 'hang') return never;
      return [results.length ? { text: 'Done.' } : { tool: 'mcp__unity__uap_ping', input: {} }];
    },
  });
  await sandbox.run('type hang', 'key Enter');
  await eventually(() => assert.equal(sandbox.requests.length, 1));
  await sandbox.run('key Escape', 'type ping', 'key Enter', 'close', 'reload');
  await eventually(() => assert.equal(sandbox.requests.length, 3));
  const tab = await sandbox.openTab();
  await tab.shows('You stopped this turn');
  await tab.shows('Done.');
});
