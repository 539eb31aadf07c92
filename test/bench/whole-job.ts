// Three tasks, on this package and on the first release. Each model takes the shortest way that its package's
// prompt allows. It makes calls together only where neither needs the other's result, or where that prompt says to.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/repository.ts';
import { newProject, scratch } from '../e2e/support/sandbox.ts';
import { edit, read, scripted, unity } from '../e2e/support/steps.ts';
import { until } from '../e2e/support/waiting.ts';
import { inSandbox } from './support.ts';

const FIRST_RELEASE = '654b60b';
const [PLAYER, COIN] = ['Player', 'Coin'].map((name) => `Assets/Scripts/${name}.cs`);
const MOVE = 'transform.position +=';
const THROW = 'Debug.Log(m_Target.name);';
const BROKEN_PLAYER = readFileSync(join(ROOT, 'test/sandbox/sample', PLAYER), 'utf8')
  .replace('private int m_Score;', 'private int m_Score;\n    private GameObject m_Target;')
  .replace(MOVE, `${THROW}\n        ${MOVE}`);

const FIX = [[THROW, `if (m_Target != null) ${THROW}`]];
const DASH = [
  [MOVE, `if (Input.GetKeyDown(KeyCode.Space)) ${MOVE} Vector3.up * 5f;\n        ${MOVE}`],
];
const RENAME = [
  [
    'private int m_Value',
    '[UnityEngine.Serialization.FormerlySerializedAs("m_Value")] private int m_Worth',
  ],
  ['=> m_Value', '=> m_Worth'],
];

const COMMIT = unity('scripts_commit');
const edits = (path, changes) => changes.map((change) => edit(path, ...change));
const playtest = (label, ...steps) => unity('playtest', { label, steps });
const play = (action) => unity('play_mode', { action });
const inspect = (object) => unity('object_inspect', { object });

const TODAY = {
  fix: [
    [unity('console_logs'), read(PLAYER)],
    [...edits(PLAYER, FIX), COMMIT, playtest('No exception', { op: 'wait', frames: 30 })],
  ],
  add: [
    read(PLAYER),
    [
      ...edits(PLAYER, DASH),
      COMMIT,
      playtest(
        'Dash',
        { op: 'key', key: 'Space', frames: 2 },
        { op: 'expect', object: 'Player', property: 'position.y', min: 5 },
      ),
    ],
  ],
  rename: [read(COIN), [...edits(COIN, RENAME), COMMIT]],
};

/** The first edit is refused, which makes the copy. */
const makingCopy = (path, changes) => [edit(path, ...changes[0]), read(`UapStaging/${path}`)];
const stepByStep = (path, changes) => [
  ...makingCopy(path, changes),
  edits(`UapStaging/${path}`, changes),
  COMMIT,
];
/** The first release would apply half a change if one of these edits failed. */
const blindly = (path, changes) => [
  ...makingCopy(path, changes),
  [...edits(`UapStaging/${path}`, changes), COMMIT],
];

/** It cannot press a key, so it only sees the game run. It has no guard of stored values, so it looks at one. */
const thenTasks = (byStaging) => ({
  fix: [
    [unity('console_logs'), read(PLAYER)],
    ...byStaging(PLAYER, FIX),
    play('start'),
    [unity('console_logs'), play('stop')],
  ],
  add: [read(PLAYER), ...byStaging(PLAYER, DASH), play('start'), [inspect('Player'), play('stop')]],
  rename: [read(COIN), ...byStaging(COIN, RENAME), inspect('Coins/Big Coin')],
});

function firstRelease() {
  const folder = mkdtempSync(join(scratch, 'release-'));
  const input = execFileSync('git', ['archive', `${FIRST_RELEASE}:unity-webview-host`], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x', '-C', folder], { input });
  return ['--package', folder];
}

/** The user answers each card at once, with "Allow for this chat" where it is offered. */
async function answerCard(tab) {
  for (const name of ['Allow for this chat', 'Allow']) {
    const [button] = await tab.button(name).elementHandles();
    if (!button) continue;
    await button.click();
    await button.waitForElementState('hidden');
    return 1;
  }
  return 0;
}

function playTasks(tasks, args, refusalsInTask) {
  const project = newProject({ [PLAYER]: BROKEN_PLAYER });
  return inSandbox({ project, args, script: scripted(tasks) }, async (sandbox) => {
    await sandbox.run('play');
    const tab = await sandbox.openTab();
    await tab.shows('NullReferenceException');
    await sandbox.run('stop');
    await tab.status('Ready');
    const start = performance.now();
    let cards = 0;
    for (const task of Object.keys(tasks)) {
      await tab.send(task);
      await until(async () => {
        cards += await answerCard(tab);
        return tab.log.getByText(`End of ${task}.`).isVisible();
      });
      await tab.status('Ready');
      const failures = sandbox.results.filter(({ failed }) => failed);
      assert.equal(failures.length, refusalsInTask, JSON.stringify(failures));
    }
    const seconds = (performance.now() - start) / 1000;
    assert.match(JSON.stringify(await sandbox.run('scene')), /"m_Worth":50/);
    const { requests } = sandbox;
    const thousands = JSON.stringify(requests).length / 1000;
    return { requests: requests.length, cards, thousands, seconds };
  });
}

export async function wholeJob() {
  const today = await playTasks(TODAY, [], 0);
  const release = firstRelease();
  const then = await playTasks(thenTasks(stepByStep), release, 1);
  const blind = await playTasks(thenTasks(blindly), release, 1);
  const rows = [
    ['Model requests', 'requests', '', 0.5],
    ['Cards', 'cards', '', 0.5],
    ['Characters sent to the model', 'thousands', 'thousand'],
    ['Time, with a model and a user who answer at once', 'seconds', 's'],
  ].map(([work, key, unit, atMost]) => ({
    work,
    value: today[key],
    baseline: then[key],
    unit,
    atMost,
  }));
  return rows.toSpliced(1, 0, {
    work: 'Model requests, if the first release’s model sent its edits and commit together blind',
    value: today.requests,
    baseline: blind.requests,
    unit: '',
  });
}
