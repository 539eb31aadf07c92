import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isRunning } from './support/processes.ts';
import { startSandbox } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { TRANSCRIPTS } from './support/transcripts.ts';
import { eventually, until } from './support/waiting.ts';

const echo = ({ prompt }) => [{ text: `Heard: ${prompt}` }];

for (const saved of [true, false]) {
  test(`the model has an interrupted message once, ${saved ? '' : 'not '}saved by the killed CLI`, async (t) => {
    const request = `敵を速く ${saved}`;
    const script = (turn) => (turn.prompt === request ? new Promise(() => {}) : echo(turn));
    const { sandbox, tab } = await sharedSandbox(t, { script });
    await tab.send('one');
    await tab.shows('Heard: one');
    await tab.status('Ready');
    await tab.send(request);
    await eventually(() => assert.equal(sandbox.requests.length, 2));
    const row = new RegExp(`^.*"role":"user","content":"${request}"`, 'm');
    const file = await eventually(() => {
      const found = cliTranscriptFiles().find((one) => row.test(readFileSync(one, 'utf8')));
      return found ?? Promise.reject();
    });
    const { cli } = await sandbox.run('pids');
    process.kill(cli, 'SIGSTOP');
    const text = readFileSync(file, 'utf8');
    if (!saved) writeFileSync(file, text.slice(0, row.exec(text).index));
    process.kill(cli, 'SIGKILL');

    await tab.button('Continue').click();
    await eventually(() => assert.equal(sandbox.requests.length, 3));
    const heard = JSON.stringify(sandbox.requests[2].messages);
    assert.equal(heard.split(request).length - 1, 1);
    assert.equal(heard.includes('missing from your history'), !saved);
  });
}

test('the conversation goes on after its CLI, and then its host, is killed', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script: echo });
  async function turn(text) {
    await tab.send(text);
    await tab.shows(`Heard: ${text}`);
    await tab.status('Ready');
  }
  await turn('one');
  // The CLI writes its own transcript a moment after the turn.
  await until(() => cliTranscripts().includes('Heard: one'));
  process.kill((await sandbox.run('pids')).cli, 'SIGKILL');
  await tab.shows('Claude Code quit unexpectedly');
  await turn('two');
  assert.match(JSON.stringify(sandbox.requests.at(-1).messages), /Heard: one/);

  const before = await sandbox.run('pids');
  process.kill(before.host, 'SIGKILL');
  await tab.status('Offline');
  await until(() => !isRunning(before.cli) && !isRunning(before.browser));
  await until(async () => ![before.cli, null].includes((await sandbox.run('pids')).cli));
  await tab.page.reload();
  await turn('three');
  assert.deepEqual(sandbox.prompts, ['one', 'two', 'three']);
});

for (const [how, end] of Object.entries({
  quits: (sandbox) => sandbox.run('quit'),
  'is killed': (_, pids) => process.kill(pids.editor, 'SIGKILL'),
})) {
  test(`no process is left when the editor ${how}`, async (t) => {
    const command = 'echo $$ > shell.pid; exec sleep 600';
    const { sandbox, tab } = await sharedSandbox(t, {
      script: () => [{ tool: 'Bash', input: { command } }],
    });
    await tab.send('work');
    await tab.button('Allow').click();
    const shell = await eventually(() => Number(/^\d+(?=\n)/.exec(sandbox.read('shell.pid'))[0]));
    const pids = { ...(await sandbox.run('pids')), shell };
    const running = () => Object.keys(pids).filter((name) => isRunning(pids[name]));
    assert.deepEqual(running(), ['editor', 'host', 'browser', 'cli', 'shell']);

    await end(sandbox, pids);
    await eventually(() => assert.deepEqual(running(), []));
    await tab.shows('The connection to Unity is lost');
  });
}

test('a conversation that the CLI no longer has keeps its transcript, and says so', async (t) => {
  const { sandbox: first, tab } = await sharedSandbox(t, { script: echo });
  await tab.send('one');
  await tab.shows('Heard: one');
  await first.stop();
  rmSync(TRANSCRIPTS, { recursive: true, force: true });

  const second = await startSandbox(t, { script: echo, project: first.project });
  const again = await second.openTab();
  await again.shows('This conversation could not be resumed');
  await again.send('two');
  await again.shows('Heard: two');
  await again.shows('Heard: one');
});

const cliTranscripts = () =>
  cliTranscriptFiles()
    .map((file) => readFileSync(file, 'utf8'))
    .join('');

function cliTranscriptFiles() {
  const files = readdirSync(TRANSCRIPTS, { recursive: true }).filter((name) =>
    name.endsWith('.jsonl'),
  );
  return files.map((name) => join(TRANSCRIPTS, name));
}
