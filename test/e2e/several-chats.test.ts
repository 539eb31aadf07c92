import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { after, edit, read, scripted, unity } from './support/steps.ts';
import { until } from './support/waiting.ts';

const settings = { autoApprove: 'unity' };
const inStrip = (tab, name) => tab.page.getByRole('navigation').getByRole('button', { name });

async function newChat(tab) {
  await tab.button('New chat').click();
  await tab.shows('What shall we work on?');
}

test('a question is answered while a playtest runs, and a change waits for its turn', async (t) => {
  const GATE = 'Assets/Gate.cs';
  const files = {
    [GATE]: `using UnityEngine;
public class Gate : MonoBehaviour {
  public bool open;
  [RuntimeInitializeOnLoadMethod] static void Begin() => new GameObject("Gate").AddComponent<Gate>();
  void Update() { open = System.IO.File.Exists("open.txt"); System.Threading.Thread.Sleep(20); }
}`,
  };
  const steps = [{ op: 'wait', object: 'Gate', property: 'open', equals: true, seconds: 120 }];
  const faster = { steps: [{ op: 'set', object: 'Player', values: { speed: 9 } }] };
  const script = scripted({
    play: [unity('playtest', { label: 'The gate opens', steps })],
    question: [unity('query_hierarchy')],
    change: [unity('edit', faster)],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, files, settings });
  await tab.send('play');
  await sandbox.editorIs({ playing: true });
  await newChat(tab);
  await tab.turn('question');
  await inStrip(tab, 'play Working…').waitFor();

  await tab.turn('change', async () => {
    await tab.status('Waiting for Unity, which “play” is using');
    writeFiles(sandbox.project, { 'open.txt': '' });
  });
  await sandbox.editorIs({ playing: false });
  assert.match(JSON.stringify(await sandbox.run('scene')), /"m_Speed":9/);
  await until(() => sandbox.clis().length === 1);
  await inStrip(tab, 'play Finished').click();
  await tab.log.locator('ap-proof').getByText('Passed').first().waitFor();
  await tab.page.getByRole('navigation').waitFor({ state: 'detached' });
  await tab.turn('question');
});

test('two chats change one script through a reload, and both changes land', async (t) => {
  const PATH = 'Assets/Both.cs';
  const text = (top, bottom) =>
    `class Both {\n  int top = ${top};\n\n  int bottom = ${bottom};\n}\n`;
  const staged = new Set();
  const once = (name) => () => until(() => staged.add(name).size === 2);
  const change = (name) => [
    read(PATH),
    edit(PATH, `${name} = 0`, `${name} = 1`),
    after(once(name), unity('scripts_commit')),
  ];
  const script = scripted({ top: change('top'), bottom: change('bottom') });
  const { sandbox, tab } = await sharedSandbox(t, {
    script,
    files: { [PATH]: text(0, 0) },
    settings,
  });
  await tab.send('top');
  await until(() => staged.size === 1);
  await newChat(tab);
  await tab.turn('bottom');
  await inStrip(tab, 'top Finished').click();
  await tab.log.locator('ap-receipt').getByText('Compiled', { exact: true }).waitFor();
  assert.equal(sandbox.read(PATH), text(1, 1));
});
