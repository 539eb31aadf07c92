import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { after, scripted, unity } from './support/steps.ts';
import { until } from './support/waiting.ts';

const settings = { autoApprove: 'unity' };
const play = (action) => unity('play_mode', { action });
const texts = (sandbox) => sandbox.results.map(({ text }) => text);
const BOOT = `using UnityEngine;
static class Boot {
  [RuntimeInitializeOnLoadMethod] static void Run() { Debug.Log("起動"); Debug.LogError("No spawn point"); }
}`;

test('one turn starts, reads the logs and stops, with Reload Domain on and off', async (t) => {
  const steps = [
    play('start'),
    unity('console_logs'),
    play('start'),
    play('step'),
    play('stop'),
    play('pause'),
  ];
  const script = scripted({ on: steps, off: steps });
  const { sandbox, tab } = await sharedSandbox(t, {
    firstRun: true,
    files: { 'Assets/Boot.cs': BOOT },
    script,
    settings,
  });
  for (const [run, reload] of [
    [1, 'on'],
    [2, 'off'],
  ]) {
    await sandbox.run(`set reloadDomain ${reload}`);
    await tab.turn(reload);
    const [start, logs, again, step, stop, pause] = texts(sandbox);
    assert.match(
      start,
      new RegExp(
        `^Done. It is in Play mode \\(run ${run}\\).*\\[error, Play run ${run}\\] No spawn point`,
        's',
      ),
    );
    assert.match(
      logs,
      run === 1 ? /#1 \[log, Play run 1\] 起動/ : /#3 \[log x2, Play run 1 to Play run 2\] 起動/,
    );
    assert.match(again, /nothing to do/);
    assert.match(step, /paused/);
    assert.match(stop, /^Done. It is in Edit mode.\nNo errors/);
    assert.match(pause, /needs Play mode.*"start"/);
    await sandbox.editorIs({ domains: 2, steps: run });
  }
  assert.equal(await tab.log.locator('.row.note').count(), 0);
});

test('the first error outlives two floods, a reload and a new page, with right counts', async (t) => {
  const logs = (input) => unity('console_logs', input);
  const script = scripted({
    go: [
      logs({ types: ['error'] }),
      logs({ count: 1 }),
      logs({ count: 999 }),
      unity('console_clear'),
      logs({}),
    ],
  });
  const sandbox = await sharedWindow(t, { firstRun: true, script, settings });
  await sandbox.run(
    'log error 1 最初のエラー',
    'log log 100000 again',
    'log exception 100000 line {n}',
    'reload',
  );
  const tab = await sandbox.openTab();
  await tab.turn('go');
  const [errors, newest, tooMany, , cleared] = texts(sandbox);
  assert.match(errors, /^#1 \[error, Edit mode\] 最初のエラー\n199001 lines were dropped/);
  assert.match(newest, /^#200001 \[exception, Edit mode\] line 100000\n999 older rows/);
  assert.match(tooMany, /<=200.*count/s);
  assert.match(cleared, /^No lines match.\nFor later lines, use since_id: 200001/);
});

test('with the main thread blocked a call fails with the cause and never runs, and ping answers', async (t) => {
  const block = () => sandbox.run('focus off', 'set runInBackground off', 'block 13000');
  const script = scripted({
    go: [
      play('start'),
      after(block, unity('game_view_size', { width: 640, height: 480 })),
      unity('ping'),
    ],
    later: [unity('game_view_size')],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.turn('go');
  const [, blocked, ping] = texts(sandbox);
  assert.match(
    blocked,
    /did not answer within .* last ticked .* ago.*Run In Background off.*did not start/,
  );
  assert.match(ping, /is alive.*Play mode.*main thread is blocked/);

  await sandbox.editorIs({ playing: true });
  await tab.turn('later');
  assert.match(texts(sandbox)[0], /1920x1080.\nWarning: Unity is playing without focus/);
});

test('tests run in both modes, with file and line, and never behind a save dialog', async (t) => {
  const suite = (name) => `using NUnit.Framework;
public class ${name} {
  [Test] public void Passes() => Assert.AreEqual(1, 1);
  [Test] public void Fails() => Assert.AreEqual(1, 2);
}`;
  const files = {
    'Assets/Editor/テスト.cs': suite('InEditor'),
    'Assets/InPlay.cs': suite('InPlay'),
  };
  const run = (input) => unity('run_tests', input);
  const dirty = () => sandbox.run('set sceneDirty on');
  const steps = [
    run({}),
    run({ mode: 'PlayMode', filter: 'inplay.pass' }),
    run({ filter: 'none' }),
    after(dirty, run({})),
  ];
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script: scripted({ go: steps }),
    settings,
  });
  await tab.turn('go');
  const [edit, inPlay, none, unsaved] = texts(sandbox);
  assert.match(
    edit,
    /1 passed, 1 failed.*InEditor\.Fails \(Assets\/Editor\/テスト\.cs:4\).*But was: +2/s,
  );
  assert.match(inPlay, /^PlayMode tests: 1 passed, 0 failed/);
  assert.match(none, /No EditMode test matches/);
  assert.match(unsaved, /unsaved changes in Assets\/Scenes\/Main\.unity/);
  await sandbox.editorIs({ domains: 2, playing: false, opened: [] });
});

test('Stop ends a test run in Unity', async (t) => {
  const slow = Array.from(
    { length: 2000 },
    (_, n) =>
      `[Test] public void T${n}() { Thread.Sleep(100); File.AppendAllText("ran.txt", "x"); }`,
  );
  const files = {
    'Assets/Slow.cs': `using System.IO; using System.Threading; using NUnit.Framework;
public class Slow { ${slow.join('\n')} }`,
  };
  const script = scripted({ slow: [unity('run_tests', { mode: 'PlayMode' })] });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.send('slow');
  await until(() => sandbox.read('ran.txt').length > 0);
  await tab.button('Stop').click();
  await sandbox.editorReported('"status":"cancelled"');
  await sandbox.editorIs({ playing: false });
  await tab.note('You stopped this turn').waitFor();
  assert.ok(sandbox.read('ran.txt').length < slow.length, 'Every test ran.');
});

test('in "restart" mode the result of a PlayMode run reaches the next CLI', async (t) => {
  const files = {
    'Assets/InPlay.cs': 'public class InPlay { [NUnit.Framework.Test] public void Passes() { } }',
  };
  const steps = [unity('run_tests', { mode: 'PlayMode' })];
  const later = [];
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script: scripted({ go: steps, later }),
    settings: { ...settings, onReload: 'restart' },
  });
  await tab.send('go');
  const { id } = JSON.parse((await sandbox.editorReported('"passed":1')).body);
  later.push(unity('job_status', { job_id: id }));
  await tab.turn('later');
  assert.match(texts(sandbox)[0], /^PlayMode tests: 1 passed/);
});

test('screenshots and the view size reach the model', async (t) => {
  const shot = (view) => unity('screenshot', { view });
  const steps = [
    shot('game'),
    shot('scene'),
    unity('game_view_size', { width: 400, height: 300 }),
    play('start'),
    shot('game'),
  ];
  const { sandbox, tab } = await sharedSandbox(t, { script: scripted({ go: steps }), settings });
  await tab.turn('go');
  const [edit, scene, size, , playing] = texts(sandbox);
  assert.match(edit, /1920x1080, scaled to 1568x882.*Overlay UI .* is missing/);
  assert.match(scene, /Scene view, 640x400/);
  assert.match(size, /400x300/);
  assert.match(playing, /^The Game view, 400x300.\s*$/m);

  const images = [...JSON.stringify(sandbox.requests.at(-1)).matchAll(/"data":"(iVBOR[^"]+)"/g)];
  const corners = images.map(([, data]) => [
    ...PNG.sync.read(Buffer.from(data, 'base64')).data.subarray(0, 3),
  ]);
  assert.deepEqual(corners, [
    [90, 150, 230],
    [110, 110, 110],
    [255, 255, 255],
  ]);
  // No command sets the Game view's size back for the next test.
  await sandbox.stop();
});

test('compile errors from before the panel opened are listed, and block Play', async (t) => {
  const files = { 'Assets/Broken.cs': 'class Broken { int x = ; }' };
  const script = scripted({
    go: [unity('console_logs', { contains: 'other' }), play('start')],
  });
  const { sandbox, tab } = await sharedSandbox(t, { firstRun: true, files, script, settings });
  await sandbox.editorReported('CS1525');
  await tab.turn('go');
  assert.match(texts(sandbox)[0], /Current compile errors:\nAssets\/Broken\.cs\(1,24\): CS1525/);
  assert.match(texts(sandbox)[1], /Compile errors block/);
});
