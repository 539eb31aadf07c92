// One sandbox for the tests of a file, since starting it costs more than most of them.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { isRunning } from './processes.ts';
import { readyWithProject, reset } from './reset.ts';
import { launchSandbox, newProject } from './sandbox.ts';
import { closeTabs, shareBrowser } from './tab.ts';

/** The sandbox, with its processes and its scene as they were at its start. */
let shared;

shareBrowser();
after(discard);

async function discard() {
  const used = shared;
  shared = undefined;
  await used?.sandbox.stop();
}

async function sceneOf(sandbox) {
  const { path, objects, undo } = await sandbox.run('scene');
  return { path, objects, undo };
}

async function launch({ script, files, settings }) {
  const sandbox = await launchSandbox({ script, settings, project: newProject(files) });
  shared = { sandbox };
  const { editor, host, browser } = await sandbox.run('pids');
  Object.assign(shared, { pids: [editor, host, browser], scene: await sceneOf(sandbox) });
}

/** Gives the tab in which it was done, or nothing if the sandbox is past resetting. */
async function reuse(test, options) {
  const { sandbox, scene } = shared;
  try {
    const tab = await sandbox.openTab({ before: options.before });
    await reset(sandbox, tab, options);
    assert.deepEqual(await sceneOf(sandbox), scene);
    await sandbox.startOver(options.script);
    return tab;
  } catch (error) {
    test.diagnostic(`The sandbox could not be reused. ${error.message}`);
    await closeTabs();
    await discard();
  }
}

async function take(test, options) {
  test.after(async () => {
    await closeTabs(test);
    // After a failure anything may be amiss, and the editor counts the deaths of its processes.
    if (!test.passed || !shared?.pids.every(isRunning)) await discard();
  });
  if (options.firstRun) await discard();
  const tab = shared && (await reuse(test, options));
  if (!shared) await launch(options);
  return { sandbox: shared.sandbox, tab };
}

/**
 * Gives a tab with an empty chat, on the sample with `files` added. `script` and `settings` are those
 * of `startSandbox`, and `before` is that of `openTab`. The Console, History and the Game view's size stay
 * as earlier tests left them, so a test that depends on one of them passes `firstRun: true` for a new sandbox.
 * If the files include `.claude/settings.local.json`, what it grants is loaded.
 */
export async function sharedSandbox(test, options) {
  const { sandbox, tab } = await take(test, options);
  if (tab) return { sandbox, tab };
  const first = await sandbox.openTab({ before: options.before });
  if (options.files?.['.claude/settings.local.json']) await readyWithProject(first);
  return { sandbox, tab: first };
}

/** The same with no tab, so that the docked window is the active page. */
export async function sharedWindow(test, options) {
  const { sandbox, tab } = await take(test, options);
  await tab?.context.close();
  await sandbox.windowIs('active');
  return sandbox;
}
