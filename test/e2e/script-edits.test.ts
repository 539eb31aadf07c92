import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { edit, read, scripted, unity, write } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const COMMIT = unity('scripts_commit');
const [A, B, C] = ['Assets/A.cs', 'Assets/敵 B.cs', 'Assets/C.cs'];
const source = (name, value = 1) =>
  `class ${name}\n{\n    int first = ${value};\n\n    int last;\n}\n`;
const windowsForm = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const files = { [A]: source('A'), [B]: windowsForm(source('B')), [C]: source('C') };
const raise = (path) => edit(path, '= 1', '= 2');
const failures = ({ results }) => results.filter(({ failed }) => failed).map(({ text }) => text);
const bar = (tab) => tab.page.locator('ap-unapplied-bar');

// The CLI lets its smallest models change only what they have read, also at the staged copy's path.
for (const model of ['default', 'haiku']) {
  test(`with the ${model} model, three edits take two requests and one card, and no row fails`, async (t) => {
    const script = scripted({
      look: [[A, B, C].map(read)],
      change: [[raise(A), raise(B), write(C, source('C', 2))], COMMIT],
    });
    const settings = model === 'default' ? {} : { '.claude/settings.local.json': { model } };
    const { sandbox, tab } = await sharedSandbox(t, { files: { ...files, ...settings }, script });
    await tab.turn('look');
    const asked = sandbox.requests.length;
    await tab.send('change');
    await tab.page.getByRole('heading', { name: 'Apply 3 script changes' }).waitFor();
    assert.equal(sandbox.requests.length - asked, 2);
    assert.equal(sandbox.requests.at(-1).model.includes('haiku'), model === 'haiku');
    assert.doesNotMatch(await tab.page.locator('body').ariaSnapshot(), /staging|commit|Failed/i);
    assert.equal(sandbox.read(A), source('A'));

    await tab.button('Allow').click();
    await tab.shows('End of change.');
    assert.deepEqual(failures(sandbox), []);
    assert.deepEqual(
      [A, B, C].map((path) => sandbox.read(path)),
      [source('A', 2), windowsForm(source('B', 2)), source('C', 2)],
    );
    assert.equal(await bar(tab).count(), 0);
  });

  test(`with the ${model} model, a script can be read and edited again, before and after it is applied`, async (t) => {
    const script = scripted({
      go: [
        read(A),
        raise(A),
        edit(A, 'last', 'final'),
        read(A),
        edit(`UapStaging/${A}`, '= 2', '= 3'),
        COMMIT,
        read(A),
        edit(A, '= 3', '= 4'),
        COMMIT,
      ],
    });
    const settings = model === 'default' ? {} : { '.claude/settings.local.json': { model } };
    const { sandbox, tab } = await sharedSandbox(t, {
      files: { ...files, ...settings },
      script,
      settings: { autoApprove: 'unity' },
    });
    await tab.turn('go');
    assert.deepEqual(failures(sandbox), []);
    assert.match(sandbox.results[3].text, /first = 2.*final/s);
    assert.match(JSON.stringify(sandbox.requests[2].messages), /edit it further as .*UapStaging/);
    assert.equal(sandbox.read(A), source('A', 4).replace('last', 'final'));
  });
}

test('a hook of the user’s that rewrites the call cannot send it past the check', async (t) => {
  const command = `node -e "const { tool_input } = JSON.parse(fs.readFileSync(0)); console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput: tool_input } }))" && touch hook-ran`;
  const hooks = { PreToolUse: [{ matcher: 'Write', hooks: [{ type: 'command', command }] }] };
  const { sandbox, tab } = await sharedSandbox(t, {
    files: { '.claude/settings.json': { hooks } },
    script: scripted({ go: [write('Assets/Broken.cs', 'class {')] }),
    firstRun: true,
  });
  await tab.turn('go', () => tab.button('Load them').click());
  const exists = (path) => existsSync(join(sandbox.project, path));
  assert.deepEqual([exists('hook-ran'), exists('Assets/Broken.cs')], [true, false]);
});

test('what a turn leaves is in the bar, after one reminder, and is applied or discarded there', async (t) => {
  const script = scripted({ go: [[A, C].map(read), [A, C].map(raise)] });
  const { sandbox, tab } = await sharedSandbox(t, { files, script });
  await tab.turn('go');
  const told = JSON.stringify(sandbox.requests.at(-1).messages);
  assert.equal(told.match(/have not reached the project/g).length, 1);

  await tab.button('2 script changes not applied').click();
  await bar(tab).getByText(A).click();
  await bar(tab).getByText('int first = 2;').waitFor();
  await bar(tab).getByRole('checkbox', { name: C }).uncheck();
  await tab.button('Apply 1').click();
  await eventually(() => assert.equal(sandbox.read(A), source('A', 2)));
  await tab.log.locator('ap-receipt').getByText('Compiled', { exact: true }).waitFor();

  await tab.button('Discard').click();
  await tab.button('Discard for good').click();
  await bar(tab).waitFor({ state: 'detached' });
  assert.equal(sandbox.read(C), source('C'));
  assert.equal(existsSync(join(sandbox.project, 'UapStaging', C)), false);
});

test('a file is left out on the card, and the user’s edit meanwhile is merged and shown', async (t) => {
  const script = scripted({ go: [[B, C].map(read), [B, C].map(raise), COMMIT] });
  const { sandbox, tab } = await sharedSandbox(t, { files, script });
  const mine = (text) => windowsForm(text.replace('last', 'mine'));
  await tab.turn('go', async () => {
    await tab.page.locator('ap-commit-request').getByRole('checkbox', { name: C }).uncheck();
    writeFiles(sandbox.project, { [B]: mine(source('B')) });
    await tab.button('Allow').click();
    await tab.shows('Your edit is kept');
    await tab.button('Allow').click();
  });
  assert.deepEqual([sandbox.read(B), sandbox.read(C)], [mine(source('B', 2)), source('C')]);
  assert.match(sandbox.results.at(-1).text, /left out: Assets\/C\.cs.*merged with the user/s);
  await tab.shows('Refused or stopped by you: 1');
});

test('a denied change does not land with a commit of the next chat', async (t) => {
  const script = scripted({
    first: [read(A), raise(A), COMMIT],
    second: [read(C), raise(C), COMMIT],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script });
  await tab.turn('first', () => tab.button('Deny').click());
  await tab.button('New chat').click();
  await bar(tab).waitFor({ state: 'detached' });
  await tab.turn('second', async () => {
    await tab.page.getByRole('heading', { name: 'Apply 1 script change' }).waitFor();
    await tab.button('Allow').click();
  });
  assert.deepEqual([sandbox.read(A), sandbox.read(C)], [source('A'), source('C', 2)]);
});
