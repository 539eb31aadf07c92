import assert from 'node:assert/strict';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../../scripts/system-programs.mjs';
import { PATIENCE_MS, eventually } from './waiting.ts';

// Chromium would load these pages of its own for each new profile.
const UNUSED_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';

let browser;
let isShared = false;

/** Keeps the browser until the file's last test. Each test still has profiles of its own. */
export function shareBrowser() {
  isShared = true;
  after(closeBrowser);
}

async function closeBrowser() {
  await browser?.close();
  browser = undefined;
}

/** If `test` has failed, first prints what they show. */
export async function closeTabs(test) {
  const failed = test?.passed === false;
  if (failed) console.log(await describeTabs());
  if (failed || !isShared) await closeBrowser();
  for (const context of browser?.contexts() ?? []) await context.close();
}

export async function describeTabs() {
  const pages = browser?.contexts().flatMap((context) => context.pages()) ?? [];
  const shown = pages.map((page) =>
    page.locator('body').ariaSnapshot({ timeout: 2000 }).catch(String),
  );
  return (await Promise.all(shown)).map((text) => text.slice(-2500)).join('\n');
}

/** A new profile unless `context` is given, at the docked window's size. */
export async function openTab(url, { context, before } = {}) {
  browser ??= await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNUSED_FEATURES}`],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  context ??= await browser.newContext({ viewport: { width: 420, height: 900 } });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await before?.(page);
  await page.goto(url);

  const message = page.getByRole('textbox', { name: /^(Message|メッセージ)$/ });
  const tab = {
    page,
    context,
    message,
    log: page.getByRole('log'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    shows: (text) => page.getByText(text).first().waitFor(),
    status: (text) => page.getByRole('status').filter({ hasText: text }).waitFor(),
    draftIs: (text) => eventually(async () => assert.equal(await message.inputValue(), text)),
    note: (hasText) => page.getByRole('log').locator('.row.note', { hasText }),
    /** Sends a prompt of `scripted`, and waits for the end of its turn. */
    async turn(text, meanwhile) {
      await tab.send(text);
      await meanwhile?.();
      await tab.shows(`End of ${text}.`);
      await tab.status('Ready');
    },
    async send(text) {
      await message.fill(text);
      await message.press('Enter');
      await tab.draftIs('');
    },
  };
  return tab;
}
