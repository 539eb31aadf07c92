// Records what a release stores: node --import tsx test/stored/record.ts CHECKOUT. See README.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/repository.ts';
import { treeOf } from '../e2e/support/files.ts';
import { allGone, withDescendants } from '../e2e/support/processes.ts';
import {
  HOME,
  STATE,
  newProject,
  scratch,
  startSandbox,
  writeFiles,
} from '../e2e/support/sandbox.ts';
import { fixtureFolder } from './install.ts';
import { NEUTRAL_PLACES, moved, stateFolderOf, transcriptFolderOf } from './places.ts';
import { foldWithRelease } from './recorder/fold.ts';
import { PROJECT_FILES, playChats, playHalfACommit, script } from './recorder/story.ts';
import { onlyMessages } from './recorder/transcript.ts';

assert.ok(process.argv[2], 'Name a checkout of the release, with its node_modules.');
const checkout = resolve(process.argv[2]);
const release = execFileSync('git', ['-C', checkout, 'rev-parse', '--short=7', 'HEAD'], {
  encoding: 'utf8',
}).trim();
const fixture = fixtureFolder(release);
const args = ['--package', join(checkout, 'unity-webview-host')];

const STATE_FILES = ['journal.jsonl', 'snapshot.json', 'settings.json', 'drafts.json', 'tab.json'];
const asJson = (value) => `${JSON.stringify(value, null, 1)}\n`;

/** Writes into the fixture, with neutral folders in place of this machine's. */
function keep(sandbox, name, text) {
  const places = { project: sandbox.project, home: HOME, panel: STATE };
  const neutral = moved(text, places, NEUTRAL_PLACES)
    .replaceAll(ROOT, '/opt/agent-panel/')
    .replaceAll(checkout, '/opt/agent-panel')
    .replaceAll(`${tmpdir()}/cc-socks/`, '/run/cc-socks/');
  writeFiles(fixture, { [name]: neutral });
  return neutral;
}

function keepChangedFiles(sandbox, folder) {
  const sample = treeOf(join(ROOT, 'test/sandbox/sample/Assets'));
  for (const [name, hex] of Object.entries(treeOf(join(sandbox.project, 'Assets'))))
    if (sample[name] !== hex)
      keep(sandbox, `${folder}/Assets/${name}`, sandbox.read(`Assets/${name}`));
}

function keepTranscripts(sandbox) {
  const folder = transcriptFolderOf({ project: sandbox.project, home: HOME, panel: STATE });
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.jsonl')))
    keep(sandbox, `transcripts/${name}`, onlyMessages(readFileSync(join(folder, name), 'utf8')));
}

const indexedDbOf = (page, key) =>
  page.evaluate(`(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('agent-panel/${key}'));
    const store = database.transaction('records').objectStore('records');
    const [keys, records] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(keys.map((key, at) => [key, records[at]]));
  })()`);

async function killEditor(sandbox) {
  const pids = await sandbox.run('pids');
  const family = withDescendants(pids.editor, pids.host);
  process.kill(pids.editor, 'SIGKILL');
  await allGone(family);
  await sandbox.stop();
}

test('three chats, and the editor killed with a card up', async (t) => {
  rmSync(fixture, { recursive: true, force: true });
  const sandbox = await startSandbox(t, { project: newProject(PROJECT_FILES), script, args });
  const tab = await sandbox.openTab();
  await playChats(sandbox, tab);

  // A host that exits in good order empties the first, and removes the second.
  keep(sandbox, 'state/children.json', sandbox.stateFile('children.json'));
  const { build } = JSON.parse(sandbox.stateFile('host.json'));
  keep(sandbox, 'indexed-db.json', asJson(await indexedDbOf(tab.page, basename(sandbox.state))));
  const seen = sandbox.journal().map((event) => JSON.stringify(event));
  await killEditor(sandbox);

  for (const name of STATE_FILES) keep(sandbox, `state/${name}`, sandbox.stateFile(name));
  for (const name of readdirSync(join(sandbox.state, 'blobs')))
    keep(sandbox, `state/blobs/${name}`, sandbox.stateFile(`blobs/${name}`));
  keepChangedFiles(sandbox, 'project');
  keepTranscripts(sandbox);

  const [header, ...last] = sandbox.stateFile('journal.jsonl').split('\n').slice(0, -1);
  const lines = [header, ...seen, ...last.filter((line) => JSON.parse(line).seq > seen.length)];
  const events = keep(sandbox, 'whole-journal.jsonl', `${lines.join('\n')}\n`)
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  assert.equal(events.at(-1).seq, events.length, 'Events are missing.');
  const host = {
    platform: 'linux',
    projectPath: NEUTRAL_PLACES.project,
    userPath: NEUTRAL_PLACES.home,
    panelPath: NEUTRAL_PLACES.panel,
    settingsFile: `${stateFolderOf(NEUTRAL_PLACES)}/settings.json`,
    build,
    simulated: 'editorAndModel',
  };
  const { version } = JSON.parse(sandbox.stateFile('snapshot.json'));
  const { cuts, shown } = await foldWithRelease(checkout, events, host, version);
  for (const { seq, text } of cuts) keep(sandbox, `cuts/${seq}.json`, text);
  const moments = Object.fromEntries(cuts.map(({ moment, seq }) => [moment, seq]));
  keep(sandbox, 'expected.json', asJson({ host, cuts: moments, ...shown }));
});

test('the host stuck in the middle of a commit', async (t) => {
  const sandbox = await startSandbox(t, { script, args });
  await playHalfACommit(sandbox, await sandbox.openTab());
  keep(sandbox, 'half-a-commit/undo.json', sandbox.stateFile('undo.json'));
  keepChangedFiles(sandbox, 'half-a-commit/project');
  await killEditor(sandbox);
});

test('no temporary folder is named', () => {
  const trace = new RegExp(`${tmpdir()}/.{0,80}|${basename(scratch)}`, 'g');
  const texts = Object.values(treeOf(fixture)).map((hex) => String(Buffer.from(hex, 'hex')));
  assert.deepEqual([...new Set(texts.flatMap((text) => text.match(trace) ?? []))], []);
});
