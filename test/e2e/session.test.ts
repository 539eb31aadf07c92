import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BrokenStream } from '../sandbox/model/messages-api.ts';
import { newProject, startSandbox } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { after, bash, read, scripted } from './support/steps.ts';
import { gate, until } from './support/waiting.ts';

const settings = { autoApprove: 'all' };

// It has its own sandbox, since a new chat would keep the model that it picks.
test('commands complete and run, pickers reach the CLI, and Usage has its figures', async (t) => {
  const project = newProject({
    '.claude/commands/greet.md': '---\ndescription: あいさつ\n---\ngreeted',
    '.mcp.json': { mcpServers: { broken: { command: '/no/such/server' } } },
  });
  const sandbox = await startSandbox(t, {
    project,
    script: scripted({ one: [], two: [], three: [], SIGTERM: [], SIGKILL: [] }),
  });
  const tab = await sandbox.openTab();
  await tab.button('Load them').click();
  const pick = async (picker, name) => {
    await tab.page.getByRole('button', { name: new RegExp(`^${picker}: `) }).click();
    await tab.page.getByRole('menuitemradio', { name }).first().click();
    await tab.page
      .getByRole('button', { name: new RegExp(`^${picker}: .*${name}`, 'i') })
      .waitFor();
  };
  await tab.turn('one');
  await tab.message.press('ArrowUp');
  await tab.draftIs('one');

  await pick('Model', 'Sonnet');
  await pick('Permission mode', 'Plan');
  await tab.turn('two');
  assert.match(sandbox.requests.at(-1).model, /sonnet/);
  assert.match(JSON.stringify(sandbox.requests.at(-1).messages), /Plan mode is active/);

  await tab.page.getByRole('button', { name: /^Usage/ }).click();
  const usage = tab.page.locator('ap-usage-page');
  for (const text of [
    /[\d,]+ of [\d,]+ tokens/,
    /Output tokens\s*40/,
    /\$0\.\d+/,
    /broken\s*Failed/,
  ])
    await usage.filter({ hasText: text }).waitFor();

  // The first restart has saved its usage, and the second has not.
  for (const [signal, tokens] of [
    ['SIGTERM', 60],
    ['SIGKILL', 80],
  ]) {
    const { cli } = await sandbox.run('pids');
    process.kill(cli, signal);
    await until(async () => ![cli, null].includes((await sandbox.run('pids')).cli));
    await tab.turn(signal);
    await tab.page.getByRole('button', { name: /^Usage/ }).click();
    await usage.filter({ hasText: new RegExp(`Output tokens\\s*${tokens}`) }).waitFor();
  }

  await tab.message.pressSequentially('/gre');
  await tab.page.getByRole('option', { name: /greet.*あいさつ/s }).waitFor();
  await tab.message.press('Tab');
  await tab.draftIs('/greet ');
  await tab.message.press('Enter');
  await tab.shows('End of another turn.');
  assert.match(sandbox.prompts.at(-1), /greeted/);

  await tab.send('/compact ');
  await tab.note('Earlier messages were summarised').waitFor();
  await tab.status('Ready');
  await tab.send('/clear ');
  await tab.note('forgotten everything above').waitFor();
  await tab.turn('three');
  assert.doesNotMatch(JSON.stringify(sandbox.requests.at(-1).messages), /End of/);
  assert.doesNotMatch(await tab.log.innerText(), /<(local-)?command/);
});

test('tasks, and subagents in front and behind, show their work as it happens', async (t) => {
  const [front, behind] = [gate(), gate()];
  const agent = (prompt, run_in_background) => ({
    tool: 'Agent',
    input: {
      description: `Agent ${prompt}`,
      prompt,
      subagent_type: 'general-purpose',
      run_in_background,
    },
  });
  const task = (subject) => ({ tool: 'TaskCreate', input: { subject, description: subject } });
  const working = ({ opened }, file) => [
    read(file),
    after(() => opened, { text: `Found ${file}` }),
  ];
  const script = scripted({
    go: [
      task('調べる'),
      task('直す'),
      { tool: 'TaskUpdate', input: { taskId: '1', status: 'completed' } },
      agent('front', false),
      agent('behind', true),
    ],
    front: working(front, 'Assets/Scripts/Coin.cs'),
    behind: working(behind, 'Assets/Scripts/Player.cs'),
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  const card = (name) => tab.log.locator('ap-tool-card', { hasText: `Agent ${name}` });
  await tab.send('go');
  await tab.shows('Tasks 1/2');
  await card('front').locator('.live-steps', { hasText: 'Coin.cs' }).waitFor();
  front.open();
  await tab.shows('End of go.');
  await card('behind')
    .filter({ hasText: 'Background' })
    .locator('.live-steps', { hasText: 'Player.cs' })
    .waitFor();
  await sandbox.run('reload');
  behind.open();
  await card('behind').locator('.tool-status.done').waitFor();
  await tab.status('Ready');
  await card('behind').getByText('Agent behind').first().click();
  await tab.log.getByRole('group', { name: 'The subagent’s steps' }).getByText(/Found/).waitFor();
});

test('a retry counts down, and the text of a broken stream is taken back', async (t) => {
  const [seen, retried] = [gate(), gate()];
  async function* broken() {
    yield 'Half a thou';
    await seen.opened;
    throw new BrokenStream();
  }
  const replies = [
    () => ({ status: 529, message: 'Overloaded' }),
    () => retried.opened.then(() => [{ text: broken() }]),
    () => [{ text: 'A whole thought.' }],
  ];
  const { tab } = await sharedSandbox(t, { script: () => replies.shift()() });
  await tab.send('go');
  await tab.shows(/HTTP 529, retrying \(1 of \d+\)/);
  retried.open();
  await tab.shows('Half a thou');
  seen.open();
  await tab.shows('A whole thought.');
  assert.doesNotMatch(await tab.log.innerText(), /Half a thou/);
});

test('output keeps its colours, and a long one is fetched only when it is opened', async (t) => {
  const script = scripted({
    go: [bash(String.raw`printf '\033[31mred\033[0m'`), bash('seq 1 5000')],
  });
  const { tab } = await sharedSandbox(t, { script, settings });
  await tab.turn('go');
  const [colours, long] = await tab.log.locator('ap-tool-card').all();
  await colours.click();
  await colours.locator('[data-ansi]', { hasText: 'red' }).waitFor();
  assert.doesNotMatch(await tab.log.innerText(), /4999/);
  await long.click();
  await tab.button('Last part').click();
  await long.getByText(/4999\s+5000/).waitFor();

  await tab.message.press('Control+f');
  await tab.page.getByRole('textbox', { name: 'Find in the conversation' }).fill('END OF');
  await tab.shows('1 of 1');
});

test('settings take effect when they say, and the report keeps secrets out', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script: scripted({ 'a\nb': [] }) });
  await tab.button('Settings').click();
  await tab.page.getByRole('radio', { name: 'Ctrl+Enter' }).check();
  await tab.page.getByRole('textbox', { name: 'Standing instructions' }).fill('URP を使う "$HOME"');
  await tab.button('Back to the chat').click();
  await sandbox.stateFileHas('settings.json', 'URP');
  // Both chats are empty, so only a draft shows when the new one has opened.
  await tab.message.fill('old');
  await tab.button('New chat').click();
  await tab.draftIs('');
  await tab.message.pressSequentially('a\nb');
  await tab.draftIs('a\nb');
  await tab.message.press('Control+Enter');
  await tab.shows('End of a');
  assert.ok(
    sandbox.requests.at(-1).system.some(({ text }) => text.includes('URP を使う "$HOME"')),
    'The instructions are not in the system prompt.',
  );

  await tab.button('Settings').click();
  await tab.button('Create a report').click();
  const report = await tab.page.getByText('Agent Panel diagnostics').textContent();
  assert.match(report, /"unityVersion": "6000\.5/);
  for (const secret of ['URP', 'dummy-key', /\w{20,}/.exec(sandbox.url)[0]])
    assert.ok(!report.includes(secret), secret);

  const other = await startSandbox(t, {
    project: newProject({}, 'ゲーム project (1)'),
    script: scripted({}),
  });
  const second = await other.openTab({ context: tab.context });
  await second.send('hello');
  await second.shows('End of another turn.');
  assert.doesNotMatch(
    JSON.stringify(other.requests) + (await second.log.innerText()),
    /URP を|End of a\b/,
  );
});

test('changed instructions and script gate reach the requests of a chat that has begun', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script: scripted({ one: [], two: [] }) });
  const prompt = () =>
    sandbox.requests
      .at(-1)
      .system.map(({ text }) => text)
      .join('\n');
  await tab.turn('one');
  assert.match(prompt(), /uap_scripts_commit/);
  await tab.button('Settings').click();
  await tab.page.locator('input[name=scriptGate]').uncheck();
  await tab.page.getByRole('textbox', { name: 'Standing instructions' }).fill('HDRP を使う');
  await tab.button('Back to the chat').click();
  await sandbox.stateFileHas('settings.json', 'HDRP');
  await tab.turn('two');
  assert.match(JSON.stringify(sandbox.requests.at(-1).messages), /End of one/);
  assert.match(prompt(), /HDRP を使う/);
  assert.doesNotMatch(prompt(), /uap_scripts_commit/);
});

test('a message that the user’s own hook blocks says why', async (t) => {
  const hook = { type: 'command', command: 'echo "No secrets, please" >&2; exit 2' };
  const files = { '.claude/settings.json': { hooks: { UserPromptSubmit: [{ hooks: [hook] }] } } };
  const sandbox = await startSandbox(t, { project: newProject(files), script: scripted({}) });
  const tab = await sandbox.openTab();
  await tab.send('my key is 123');
  await tab.button('Load them').click();
  await tab.note('No secrets, please').waitFor();
  assert.deepEqual(sandbox.requests, []);
});
