import assert from 'node:assert/strict';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/repository.ts';
import { allGone, isRunning } from './support/processes.ts';
import { newProject, scratch, startSandbox } from './support/sandbox.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { bash, scripted, unity, write } from './support/steps.ts';
import { eventually, gate } from './support/waiting.ts';

const newPid = (sandbox, role, old) =>
  eventually(async () => {
    const pid = (await sandbox.run('pids'))[role];
    assert.ok(pid !== null && pid !== old, 'There is no new process.');
    return pid;
  });

test('the Play-mode advice follows the project, and its link opens the settings', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script: scripted({}) });
  await tab.button('Settings').click();
  await tab.shows('Entering Play mode reloads the domain.');
  await sandbox.run('set reloadDomain off');
  await tab.shows('does not reload the domain.');
  await tab.button('Open Project Settings > Editor').click();
  await sandbox.editorIs({ opened: ['Project/Editor'] });
});

test('in "restart" mode a reload drops the card, and the turn goes on by itself in the same mode', async (t) => {
  const script = scripted({ go: [write('a.txt', 'a'), bash('sh -c true')] });
  const settings = { onReload: 'restart', autoContinueInterruptedTurn: true };
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.send('go');
  await tab.button('Always allow').click();
  await tab.shows('Run a command?');
  await sandbox.editorIs({ autoRefreshHolds: 1, refreshes: 0 });
  const { cli } = await sandbox.run('pids');
  await sandbox.run('log error 1 壊れた', 'reload');

  await tab.shows('End of another turn.');
  assert.match(
    sandbox.prompts.at(-1),
    /domain reload.*Bash was neither approved nor denied.*壊れた/s,
  );
  assert.match(JSON.stringify(sandbox.requests.at(-1).messages), /a\.txt/);
  assert.equal(sandbox.requests.at(-1).model, sandbox.requests[0].model);
  await tab.note('Continuing automatically').waitFor();
  await tab.button('Permission mode: Accept edits').waitFor();
  assert.equal(isRunning(cli), false);
  assert.equal(await tab.button('Continue').count(), 0);
  await sandbox.editorIs({ autoRefreshHolds: 0, refreshes: 1 });
});

test('in "restart" mode a commit is imported after the turn, and Play is answered before it starts', async (t) => {
  const stage = (name, code) => write(`UapStaging/Assets/${name}.cs`, code);
  const script = scripted({
    commit: [
      stage('A', 'class A { }'),
      unity('scripts_commit'),
      stage('B', 'class B : A { }'),
      unity('scripts_commit'),
    ],
    play: [unity('play_mode', { action: 'start' })],
  });
  const settings = { onReload: 'restart', autoApprove: 'unity', autoContinueAfterCompile: true };
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.send('commit');
  await tab.shows('End of another turn.');
  assert.match(
    JSON.stringify(sandbox.requests.at(-1).messages),
    /added: Assets\/B\.cs.*waits for the end of this turn/,
  );
  assert.match(sandbox.prompts.at(-1), /compiled the scripts that you committed.*succeeded/s);
  await sandbox.editorIs({ domains: 2, refreshes: 1 });

  await tab.status('Ready');
  await tab.send('play');
  await sandbox.editorIs({ playing: true });
  await sandbox.journalHas('Requested: start');
});

test('messages sent during a compile can be edited or withdrawn, and go out after it', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, {
    script: ({ prompt }) => [{ text: `Heard: ${prompt}` }],
  });
  await tab.status('Ready');
  const { editor } = await sandbox.run('pids');
  const compiled = sandbox.run('compile 2000');
  await tab.shows('Unity is compiling');
  // It stays in the compile for as long as the test needs.
  process.kill(editor, 'SIGSTOP');
  await tab.send('one');
  await tab.send('two');
  await tab.button('Withdraw').last().click();
  await tab.log.getByText('two', { exact: true }).waitFor({ state: 'detached' });
  await tab.button('Edit').click();
  await tab.page.getByRole('textbox', { name: 'Edit queued text' }).fill('一つ目');
  await tab.button('Save').click();
  await tab.button('Save').waitFor({ state: 'detached' });
  process.kill(editor, 'SIGCONT');
  await compiled;
  await tab.shows('Heard: 一つ目');
  assert.deepEqual(sandbox.prompts, ['一つ目']);
});

test('a killed CLI takes its shell along, a fourth death suspends, and another project is untouched', async (t) => {
  const script = scripted({ go: [bash('echo $$ > shell.pid; exec sleep 600')] });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings: { autoApprove: 'all' } });
  const other = await startSandbox(t, { script });
  await tab.send('go');
  const shell = await eventually(() => Number(/^\d+(?=\n)/.exec(sandbox.read('shell.pid'))[0]));
  await newPid(other, 'cli', null);
  const others = await other.run('pids');
  let cli = null;
  for (let death = 0; death < 4; death++)
    process.kill((cli = await newPid(sandbox, 'cli', cli)), 'SIGKILL');
  await allGone([shell]);
  await tab.status('Suspended');
  await tab.send('later');
  await tab.button('Retry').click();
  await tab.shows('End of another turn.');
  assert.deepEqual(await other.run('pids'), others);
  assert.ok(Object.values(others).every(isRunning), 'Another process ended.');
});

test('the hold on auto-refresh ends with a lost host', async (t) => {
  const never = gate();
  const sandbox = await sharedWindow(t, {
    script: () => never.opened,
    settings: { scriptGate: false },
  });
  await sandbox.run('type go', 'key Enter');
  await sandbox.editorIs({ autoRefreshHolds: 1 });
  await sandbox.run('reload', 'close');
  await sandbox.editorIs({ autoRefreshHolds: 1 });
  process.kill((await sandbox.run('pids')).host, 'SIGKILL');
  await sandbox.editorIs({ autoRefreshHolds: 0 });
});

test('a package update replaces the host once the turn is over, and the tab follows', async (t) => {
  const packageDir = join(scratch, 'updated package');
  cpSync(join(ROOT, 'unity-webview-host'), packageDir, { recursive: true });
  const sandbox = await startSandbox(t, {
    script: scripted({ go: [bash('touch x')], next: [] }),
    args: ['--package', packageDir],
  });
  // The first page to reach the new host gets the lease, so the tab is made to come second.
  let mayConnect = true;
  const tab = await sandbox.openTab({
    before: (page) =>
      page.routeWebSocket(/socket$/, (socket) =>
        mayConnect ? void socket.connectToServer() : socket.close(),
      ),
  });
  await tab.send('go');
  await tab.button('Allow').waitFor();
  await tab.message.fill('下書き');
  const { host, cli } = await sandbox.run('pids');
  appendFileSync(join(packageDir, 'Web~/index.html'), '<meta name="updated">');
  await sandbox.run('reload');
  await sandbox.editorReported('"hostOutdated":true');
  assert.equal((await sandbox.run('pids')).host, host);

  mayConnect = false;
  await tab.button('Allow').click();
  await newPid(sandbox, 'host', host);
  // Only a page that has the lease starts a CLI.
  await newPid(sandbox, 'cli', cli);
  mayConnect = true;
  await tab.button('Use here').click();
  await tab.page.locator('meta[name=updated]').waitFor({ state: 'attached' });
  await tab.draftIs('下書き');
  await tab.turn('next');
  assert.equal(await tab.log.locator('.row.note').count(), 0);
});

test('a torn journal and unreadable settings are named and kept; an unwritable journal loses nothing', async (t) => {
  const script = scripted({ one: [], two: [] });
  const first = await startSandbox(t, { script, project: newProject() });
  await (await first.openTab()).turn('one');
  await first.stop();
  const at = (name) => join(first.state, name);
  appendFileSync(at('journal.jsonl'), '{"seq":99999,"at":1,"type":"outp');
  appendFileSync(at('settings.json'), '{"language": ');

  const second = await startSandbox(t, { script, project: first.project });
  const tab = await second.openTab();
  await tab.note('The damaged file is kept here').waitFor();
  await tab.shows('End of one.');
  const kept = readdirSync(first.state).find((name) => name.startsWith('journal.jsonl.damaged'));
  assert.match(readFileSync(at(kept), 'utf8'), /"outp$/);
  await tab.button('Settings').click();
  await tab.shows(`The file is kept: ${at('settings.json')}`);
  assert.equal(second.stateFile('settings.json'), '{"language": ');

  // The next host cannot write its journal, as on a full disk.
  mkdirSync(at('journal.jsonl.tmp'));
  const { host } = await second.run('pids');
  process.kill(host, 'SIGKILL');
  await newPid(second, 'host', host);
  await tab.page.reload();
  await tab.shows('journal.jsonl.tmp');
  await tab.message.fill('two');
  await tab.message.press('Enter');
  rmSync(at('journal.jsonl.tmp'), { recursive: true });
  await tab.shows('End of two.');
  assert.equal(existsSync(at(kept)), true);
});
