import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allGone, withDescendants } from './support/processes.ts';
import { startSandbox } from './support/sandbox.ts';
import { SCENES } from './support/scenes.ts';
import { shareBrowser } from './support/tab.ts';
import { until } from './support/waiting.ts';

shareBrowser();

const CAUSES = {
  cli: /quit unexpectedly/,
  host: /host process was lost/,
  editor: /Unity Editor was closed or crashed/,
};

for (const victim of ['cli', 'host', 'browser', 'editor']) {
  for (const [moment, makeScene] of Object.entries(SCENES)) {
    test(`kill -9 of the ${victim} at "${moment}"`, async (t) => {
      const scene = makeScene();
      let sandbox = await startSandbox(t, { script: scene.script });
      let tab = await sandbox.openTab();
      await tab.status('Ready');
      const pids = (scene.pids = await sandbox.run('pids'));
      await tab.send('scene');
      await scene.reach(tab, sandbox);
      await tab.message.fill('書きかけ');
      await sandbox.stateFileHas('drafts.json', '書きかけ');
      // The docked page is the active one when the blow falls.
      await tab.page.close();
      const family = withDescendants(pids.editor, pids.host);

      process.kill(pids[victim], 'SIGKILL');
      if (victim === 'editor') {
        await allGone(family);
        await sandbox.stop();
        sandbox = await startSandbox(t, { script: scene.script, project: sandbox.project });
      } else {
        scene.release?.();
      }
      if (victim === 'host') {
        await allGone([pids.cli, pids.browser]);
        await until(async () => ![null, pids.host].includes((await sandbox.run('pids')).host));
      }

      tab = await sandbox.openTab();
      await tab.draftIs('書きかけ');
      await tab.log.getByText('scene', { exact: true }).waitFor();
      if (victim === 'browser') {
        await scene.goOn(tab, sandbox);
        assert.equal((await sandbox.run('pids')).cli, pids.cli);
        assert.equal(await tab.log.locator('.row.note').count(), 0);
      } else {
        await tab.log.locator('.row.note', { hasText: 'This turn was cut off.' }).first().waitFor();
        if (!scene.queueGoesOn) {
          await tab.button('Continue').click();
          await tab.shows('Carrying on.');
          assert.match(sandbox.prompts.at(-1), CAUSES[victim]);
        }
        await scene.afterLoss(tab, sandbox);
      }

      const last = await sandbox.run('pids');
      const everyone = withDescendants(last.editor, last.host);
      await sandbox.run('quit');
      await allGone([...family, ...everyone]);
    });
  }
}
