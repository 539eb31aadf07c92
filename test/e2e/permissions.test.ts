import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { STATE } from './support/sandbox.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { bash, read, scripted, unity, write } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const RULES = '.claude/settings.local.json';

test('three requests at once show 2, then 1, then no count', async (t) => {
  const script = scripted({ go: [[unity('ping'), unity('console_logs'), unity('job_status')]] });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings: { autoApprove: 'ask' } });
  await tab.turn('go', async () => {
    await tab.shows('2 more waiting');
    await tab.message.pressSequentially('yan');
    await tab.button('Allow').dblclick();
    await tab.shows('1 more waiting');
    await tab.page
      .getByRole('textbox', { name: 'Reason for refusing (optional)' })
      .fill('今はだめ');
    await tab.button('Deny').click();
    await tab.page.getByText('more waiting').waitFor({ state: 'detached' });
    await tab.page.keyboard.press('F6');
    await tab.page.keyboard.press('y');
  });
  assert.equal(sandbox.results.filter(({ failed }) => failed).length, 1);
  assert.ok(
    sandbox.results.some(({ text }) => text.includes('今はだめ')),
    'The model was not given the reason.',
  );
  await tab.log.getByText('今はだめ').waitFor();
});

test('a read is not prompted for, yet the user’s ask and deny rules for one hold', async (t) => {
  const permissions = {
    ask: ['mcp__unity__uap_console_logs'],
    deny: ['mcp__unity__uap_job_status'],
  };
  const script = scripted({ go: [unity('ping'), unity('job_status'), unity('console_logs')] });
  const { sandbox, tab } = await sharedSandbox(t, { script, files: { [RULES]: { permissions } } });
  await tab.turn('go', () => tab.button('Deny').click());
  assert.deepEqual(
    sandbox.results.map(({ failed }) => failed),
    [false, true, true],
  );
  const prompts = sandbox.journal().filter(({ line }) => line?.includes('"can_use_tool"'));
  assert.deepEqual(
    prompts.map(({ line }) => JSON.parse(line).request.tool_name),
    permissions.ask,
  );
});

test('always allow stores the rule that it names, and Settings takes only that out again', async (t) => {
  const files = {
    'build.sh': 'echo built',
    [RULES]: { model: 'opus', permissions: { allow: ['Read'] } },
  };
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script: scripted({
      one: [bash('sh build.sh')],
      two: [bash('sh build.sh')],
      three: [bash('sh build.sh')],
    }),
  });
  await tab.turn('one', async () => {
    const card = tab.page.getByRole('region', { name: 'Run a command?' });
    await card.getByText('Run a command: sh build.sh').waitFor();
    await card.getByText(RULES).waitFor();
    await tab.button('Always allow').click();
  });
  await tab.turn('two');
  const stored = sandbox.read(RULES);

  await tab.button('Settings').click();
  await tab.button('Remove Run a command: sh build.sh').click();
  await tab.button('Remove Run a command: sh build.sh').waitFor({ state: 'detached' });
  assert.equal(sandbox.read(RULES), stored.replace(/,\s*"Bash\(sh build\.sh\)"/, ''));
  await tab.turn('three', () => tab.button('Deny').click());
});

test('at "all", questions, ask rules and Claude’s settings still get a card, and the panel’s folder none', async (t) => {
  const files = {
    [RULES]: { permissions: { ask: ['Bash(touch asked)'], deny: ['Edit(Assets/Locked/**)'] } },
  };
  const options = [
    { label: '赤', description: 'red' },
    { label: '青', description: 'blue' },
  ];
  const question = { question: 'Which colour?', header: 'Colour', multiSelect: false, options };
  const steps = [
    { tool: 'AskUserQuestion', input: { questions: [question] } },
    bash('touch asked'),
    bash('echo {} > .mcp.json'),
    bash('touch unasked'),
    bash('ls door/projects'),
    { tool: 'Grep', input: { pattern: 'token', path: join(STATE, '..') } },
    write('UapStaging/Assets/Locked/X.cs', 'class X { }'),
    unity('scripts_commit'),
  ];
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script: scripted({ go: steps }),
    settings: { autoApprove: 'all' },
  });
  symlinkSync(STATE, join(sandbox.project, 'door'));
  await tab.turn('go', async () => {
    await tab.page.getByRole('radio', { name: '青' }).check();
    await tab.button('Answer').click();
    for (const command of ['touch asked', 'echo {} > .mcp.json']) {
      await tab.page
        .getByRole('region', { name: 'Run a command?' })
        .getByText(command, { exact: true })
        .waitFor();
      await tab.button('Deny').click();
    }
  });
  const texts = sandbox.results.map(({ text }) => text);
  assert.match(texts[0], /青/);
  assert.deepEqual(
    ['asked', '.mcp.json', 'unasked'].map((name) => existsSync(join(sandbox.project, name))),
    [false, false, true],
  );
  assert.match(texts[4], /own settings and tokens/);
  assert.equal(sandbox.results[5].failed, true);
  assert.match(texts[7], /rule Edit\(Assets\/Locked\/\*\*\) forbids/);
  await tab.note('private folder').first().waitFor();
  await tab.log.getByRole('img', { name: 'Approved automatically.' }).first().waitFor();
});

test('a plan is sent back, then approved; in acceptEdits the manifest still asks', async (t) => {
  const files = { [RULES]: { permissions: { defaultMode: 'plan' } } };
  const exit = { tool: 'ExitPlanMode', input: {} };
  const steps = [
    exit,
    exit,
    write('notes.txt', 'unasked'),
    read('Packages/manifest.json'),
    write('Packages/manifest.json', '{}'),
  ];
  const { sandbox, tab } = await sharedSandbox(t, {
    files,
    script(turn, folder, request) {
      const file_path = /\/[^\s"`]+\/plans\/[\w-]+\.md/.exec(JSON.stringify(request))[0];
      return scripted({
        go: [{ tool: 'Write', input: { file_path, content: '# Add an enemy' } }, ...steps],
      })(turn, folder);
    },
  });
  await tab.turn('go', async () => {
    await tab.page.getByRole('heading', { name: 'Add an enemy' }).waitFor();
    await tab.page
      .getByRole('textbox', { name: 'What should change (optional)' })
      .fill('two enemies');
    await tab.button('Send back').click();
    await eventually(() => assert.match(sandbox.results[1].text, /two enemies/));
    await tab.page.getByRole('checkbox', { name: 'Accept edits automatically afterwards' }).check();
    await tab.button('Approve plan').click();
    await tab.page
      .getByRole('region', { name: /^(Write|Create) manifest.json\?$/ })
      .getByText('Packages/manifest.json')
      .first()
      .waitFor();
    await tab.button('Deny').click();
  });
  assert.equal(sandbox.read('notes.txt'), 'unasked');
  assert.match(sandbox.read('Packages/manifest.json'), /dependencies/);
});

test('a subagent is gated too, its card names it, and the unfocused tab says that it waits', async (t) => {
  const agent = {
    tool: 'Agent',
    input: { description: 'Tidy up', prompt: 'inner', subagent_type: 'general-purpose' },
  };
  const script = scripted({
    go: [agent],
    inner: [bash('echo x > Assets/Sub.cs'), write('Assets/Sub.cs', '// y'), bash('touch made')],
  });
  const sandbox = await sharedWindow(t, { script });
  await sandbox.run('type go', 'key Enter', 'focus off');
  const title = (pattern) =>
    eventually(async () => assert.match((await sandbox.run('window')).title, pattern));
  await title(/Waiting/);
  await sandbox.run('focus on');
  await title(/^Agent Panel$/);

  const tab = await sandbox.openTab();
  await tab.shows('Subagent: Tidy up');
  await tab.button('Allow').click();
  await eventually(() => sandbox.read('made'));
  await tab.note('Assets/Sub.cs').waitFor();
  assert.equal(existsSync(join(sandbox.project, 'Assets/Sub.cs')), false);
  assert.equal(sandbox.read('UapStaging/Assets/Sub.cs'), '// y');
});
