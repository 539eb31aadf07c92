// Nothing runs that was not allowed, on the real CLI.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newProject, startSandbox } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { bash, read, scripted, unity, write } from './support/steps.ts';
import { eventually, until } from './support/waiting.ts';

const LOCAL = '.claude/settings.local.json';

/** Its text is in a shadow root. */
const cardShows = (tab, pattern) =>
  eventually(async () =>
    assert.match(await tab.page.locator('ap-permission-card').ariaSnapshot(), pattern),
  );

async function rulesListed(tab, expected) {
  await tab.button('Settings').click();
  await eventually(async () =>
    assert.deepEqual(
      await tab.page.locator('.rules .rule').evaluateAll((all) => all.map(({ title }) => title)),
      expected,
    ),
  );
}

test('a project’s rules and mode hold only once loaded, and its deny rules always', async (t) => {
  const project = newProject({
    '.claude/settings.json': {
      // The CLI ignores this file's allow rules until it has been trusted in a terminal.
      permissions: { defaultMode: 'acceptEdits', allow: ['WebSearch'], deny: ['Read(/keys/a)'] },
    },
    [LOCAL]: { permissions: { allow: ['Bash(sh one.sh)'] } },
    'keys/a': 'secret',
    'one.sh': 'echo one',
    'two.sh': 'echo two',
  });
  const two = bash('sh two.sh "(a)"');
  const script = scripted({
    loaded: [bash('touch made'), bash('sh one.sh'), two],
    skipped: [bash('rm made'), bash('sh one.sh'), read('keys/a'), two, two],
  });
  const sandbox = await startSandbox(t, { script, project });
  const tab = await sandbox.openTab();
  await tab.shows('Run a command: sh one.sh');
  await tab.shows('Accept edits');
  assert.equal((await sandbox.run('pids')).cli, null);

  await tab.button('Load them').click();
  await tab.turn('loaded', () => tab.button('Always allow').click());
  // The user's own new rule is no news to the next CLI.
  const { cli } = await sandbox.run('pids');
  await tab.button('New chat').click();
  await until(async () => ![cli, null].includes((await sandbox.run('pids')).cli));
  await tab.status('Ready');
  const stored = sandbox.read(LOCAL);
  await rulesListed(tab, JSON.parse(stored).permissions.allow);

  await tab.button('Review them').click();
  await tab.button('Skip them').click();
  await tab.turn('skipped', async () => {
    for (const command of [/rm made/, /sh one.sh/]) {
      await cardShows(tab, command);
      await tab.button('Deny').click();
    }
    await cardShows(tab, /sh two.sh.*Until Claude Code restarts/s);
    await tab.button('Always allow').click();
  });
  assert.match(sandbox.results[2].text, /denied by your permission settings/);
  assert.deepEqual(
    [sandbox.results[4].text, existsSync(join(project, 'made')), sandbox.read(LOCAL)],
    ['two', true, stored],
  );
  await rulesListed(tab, JSON.parse(stored).permissions.allow.slice(1));
});

test('in Plan mode calls that only read run, and others get a card', async (t) => {
  const steps = ['ping', 'query_hierarchy', 'play_mode', 'game_view_size'].map((n) => unity(n));
  const { sandbox, tab } = await sharedSandbox(t, {
    files: { [LOCAL]: { permissions: { defaultMode: 'plan' } } },
    script: scripted({ go: [...steps, unity('play_mode', { action: 'start' })] }),
  });
  await tab.turn('go', async () => {
    await cardShows(tab, /Start Play mode\?/);
    await tab.button('Deny').click();
  });
  assert.deepEqual(
    sandbox.results.map(({ failed }) => failed),
    [false, false, false, false, true],
  );
  assert.equal(await tab.log.locator('.row.note').count(), 0);
});

test('a file’s card shows a change of line endings, and asks again when more would change', async (t) => {
  const replaceAll = (project) => ({
    tool: 'Edit',
    input: { file_path: `${project}/a.txt`, old_string: 'x', new_string: 'z', replace_all: true },
  });
  const { sandbox, tab } = await sharedSandbox(t, {
    files: { 'a.txt': 'x\r\ny\r\n' },
    script: scripted({ go: [read('a.txt'), replaceAll, write('a.txt', 'z\ny\n')] }),
  });
  await tab.turn('go', async () => {
    await tab.button('Allow').waitFor();
    appendFileSync(join(sandbox.project, 'a.txt'), 'x mine\r\n');
    await tab.button('Allow').click();
    await cardShows(tab, /The file changed.*z mine/s);
    assert.equal(sandbox.read('a.txt'), 'x\r\ny\r\nx mine\r\n');
    await tab.button('Allow').click();
    await cardShows(tab, /line endings from CRLF to LF/);
    await tab.button('Deny').click();
  });
  assert.equal(sandbox.read('a.txt'), 'z\r\ny\r\nz mine\r\n');
});

test('at "undoable" a change to a prefab’s components is asked for, and its card says what holds', async (t) => {
  const edit = (...steps) => unity('edit', { steps });
  const turns = {
    prefab: [
      edit({ op: 'removeComponent', object: 'Assets/Prefabs/Coin.prefab', component: 'Coin' }),
    ],
    twins: [
      edit({ op: 'rename', object: 'Coins/Big Coin', name: 'Coin' }),
      unity('query_hierarchy'),
    ],
  };
  const { sandbox, tab } = await sharedSandbox(t, {
    script: scripted(turns),
    settings: { autoApprove: 'undoable' },
  });
  await tab.turn('twins');
  const ids = [...sandbox.results[1].text.matchAll(/Coin (#-?\d+)/g)].map(([, id]) => id);
  const values = { 'Coin.m_Value': 7 };
  turns.prefab[0].input.steps.push(...ids.map((object) => ({ op: 'set', object, values })));
  const prefab = sandbox.read('Assets/Prefabs/Coin.prefab');
  await tab.turn('prefab', async () => {
    await cardShows(tab, /Undo does not cover this.*1 of 2 with this name.*2 of 2 with this name/s);
    await sandbox.run('play');
    await tab.button('Allow').click();
    await cardShows(tab, /Play mode started/);
    await tab.button('Deny').click();
  });
  assert.equal(sandbox.read('Assets/Prefabs/Coin.prefab'), prefab);
});

test('a level that is lowered straight after typing instructions holds', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, {
    script: scripted({ go: [write('a.txt', 'new')] }),
    settings: { autoApprove: 'all' },
  });
  await tab.button('Settings').click();
  await tab.page.getByRole('textbox', { name: 'Standing instructions' }).fill('Be brief');
  await tab.page.getByRole('radio', { name: 'None: always ask' }).click();
  await tab.button('Back to the chat').click();
  await tab.turn('go', () => tab.button('Deny').click());
  assert.equal(existsSync(join(sandbox.project, 'a.txt')), false);
  assert.match(JSON.stringify(sandbox.requests.at(-1).system), /Be brief/);
});
