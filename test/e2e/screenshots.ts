// `npm run screenshots`: redraws the README's pictures, through the docked window.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/repository.ts';
import { newProject, startSandbox } from './support/sandbox.ts';

const FOLDER = join(ROOT, 'docs/images');
const SETTLE_MS = 1500;

for (const { name, language, skin, prompt, allowed } of [
  { name: 'card', language: 'en', skin: 'dark', prompt: 'Add a dash and prove it', allowed: 0 },
  { name: 'proof', language: 'en', skin: 'dark', prompt: 'Add a dash and prove it', allowed: 1 },
  { name: 'answer', language: 'ja', skin: 'light', prompt: 'プレイヤーを速くして', allowed: 1 },
]) {
  test(name, async (t) => {
    const project = newProject({}, 'Coin Runner');
    const sandbox = await startSandbox(t, { project, settings: { language } });
    await sandbox.run('resize 420 680 2', `skin ${skin}`);
    const tab = await sandbox.openTab();
    await tab.send(prompt);
    const allow = tab.button(/^(Allow|許可)$/);
    await allow.waitFor();
    for (let card = 0; card < allowed; card++) {
      const button = await allow.elementHandle();
      await button.click();
      await button.waitForElementState('hidden');
    }
    if (allowed > 0) await tab.button(/^(Stop|停止)$/).waitFor({ state: 'detached' });
    await tab.page.close();
    await sandbox.windowIs('active');
    await sleep(SETTLE_MS);
    mkdirSync(FOLDER, { recursive: true });
    await sandbox.shot(join(FOLDER, `${name}.png`));
  });
}
