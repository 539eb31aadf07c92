import { describe, it } from 'node:test';
import { expect } from 'chai';
import { runJob } from '../../src/workers/app/slow-work.ts';
import { wire } from '../../src/workers/app/wiring.ts';
import { folderNameOf } from '../../src/workers/claude/transcripts/transcripts.ts';
import { Disk } from './support/disk.ts';
import { LINUX, World } from './support/world.ts';

const REAL_JOBS = ['recogniseProject', 'bringProject'];
// The CLI files both under one name.
const [OLD, NEW] = ['/home/u/ゲーム', '/home/u/しんさ'];
const TRANSCRIPTS = `/home/u/.claude/projects/${folderNameOf(OLD)}`;
const stateOf = (key) => `${LINUX.panelPath}/projects/${key}`;
const projectFiles = (path, { guid = 'abc', marks = ['Art', 'Code'] } = {}) => ({
  [`${path}/ProjectSettings/ProjectSettings.asset`]: `  productGUID: ${guid}\r\n`,
  ...Object.fromEntries(marks.map((name) => [`${path}/Assets/${name}.meta`, ''])),
});

async function finishJobs(world) {
  for (const job of world.openJobs.filter(({ kind }) => REAL_JOBS.includes(kind))) {
    world.results[job.kind] = (await runJob(world.scope, job, world.disk, null)).data;
    world.finish(job.kind);
  }
}

async function open(files, projectPath, key) {
  const info = { ...LINUX, projectPath, settingsFile: `${stateOf(key)}/settings.json` };
  const disk = new Disk(files, info);
  disk.writeSettings = ({ text }) => void (files[info.settingsFile] = text);
  const world = World.ready({ wiring: wire(info), slowJobs: REAL_JOBS, disk });
  await finishJobs(world);
  return world;
}

/** A project that was closed in mid-turn, after one change inside it and one outside. */
async function workedIn() {
  const files = projectFiles(OLD);
  const world = await open(files, OLD, 'old');
  world.user({ type: 'setMode', mode: 'acceptEdits' });
  world.begin(world.user({ type: 'send', text: 'hello' }));
  const snapshot = world.snapshot();
  const stored = JSON.parse(snapshot.state);
  const { rewind, chat, claude } = stored.slices.chats.first;
  rewind.kept.checkpoints = [`${OLD}/a.txt`, `${OLD} 2/b.txt`].map((path) => ({
    path,
    before: null,
    after: 'new',
    call: path,
    seq: snapshot.seq,
  }));
  chat.kept.takenUpAt.rewound = snapshot.seq;
  chat.kept.playAllowedAt = 'readOnly';
  chat.kept.permissionMode = claude.kept.chosenMode = 'acceptEdits';
  world.streamText('m', 'Half');
  world.ask('a');
  world.user({ type: 'send', text: 'queued' });
  const lines = [{ version: 2 }, ...world.journal.slice(snapshot.seq)].map((one) =>
    JSON.stringify(one),
  );
  return Object.assign(files, {
    [`${stateOf('old')}/snapshot.json`]: {
      version: 1,
      seq: snapshot.seq,
      state: JSON.stringify(stored),
    },
    [`${stateOf('old')}/journal.jsonl`]: lines.join('\n'),
    [`${stateOf('old')}/drafts.json`]: {
      version: 1,
      drafts: [{ key: 'first', revision: 1, body: '{"text":"下書き"}' }],
    },
    [`${stateOf('old')}/settings.json`]: {
      autoApprove: 'all',
      scriptGate: false,
      fontSize: 16,
      language: 'en',
      instructions: 'Old.',
    },
    [`${stateOf('old')}/blobs/file-1`]: 'kept',
    [`${stateOf('old')}/staging/chats/first/Assets/A.cs`]: 'class A {}',
    [`${TRANSCRIPTS}/session-1.jsonl`]: {
      type: 'user',
      uuid: 'u',
      cwd: OLD,
      sessionId: 'session-1',
    },
  });
}

function move(files, project = {}, keepsOriginal = false) {
  for (const path of keepsOriginal ? [] : Object.keys(projectFiles(OLD))) delete files[path];
  return open(Object.assign(files, projectFiles(NEW, project)), NEW, 'new');
}

async function bring(world) {
  world.user({ type: 'bringAlong' });
  await finishJobs(world);
}

describe('a project in a new folder', () => {
  it('is told from a copy, and from another project of the same template', async () => {
    const offer = async (...how) => (await move(await workedIn(), ...how)).summary.moved;
    expect(await offer()).to.include({ from: OLD, isCopy: false });
    expect(await offer({ marks: ['Art', 'Code', 'More'] }, true)).to.include({ isCopy: true });
    expect([await offer({ guid: 'def' }), await offer({ marks: ['Art'] })]).to.eql([null, null]);
  });

  it('is offered nothing by a folder that had nothing, nor again after Start fresh', async () => {
    const unused = projectFiles(OLD);
    await open(unused, OLD, 'old');
    expect((await move(unused)).summary.moved).to.equal(null);
    const world = await move(await workedIn());
    world.user({ type: 'startFresh' });
    world.event({ type: 'hostStarted' });
    await finishJobs(world);
    expect(world.summary.moved).to.equal(null);
  });

  it('gets the chats, drafts and settings, but nothing that was allowed, and changes no original', async () => {
    const files = await workedIn();
    const world = await move(files, {}, true);
    const before = { ...files };
    await bring(world);
    expect(files).to.include(before);
    expect(world.rows.map((row) => row.code ?? row.text ?? row.status)).to.eql([
      'hello',
      'Half',
      'stopped',
      'broughtAlong',
      'queued',
    ]);
    const { chat, claude, rewind } = world.chat;
    expect([world.rows.at(-1).paused, chat.cards, chat.playAllowedAt, claude.chosenMode]).to.eql([
      true,
      [],
      null,
      null,
    ]);
    expect(JSON.parse(world.disk.text(world.disk.info.settingsFile))).to.eql({
      version: 1,
      fontSize: 16,
      language: 'en',
      instructions: 'Old.',
    });
    expect(world.disk.addedDrafts.map(({ key }) => key)).to.eql([world.summary.conversationId]);
    expect(files).to.include.keys(
      `${stateOf('new')}/blobs/file-1`,
      `${stateOf('new')}/staging/chats/first-of-old/Assets/A.cs`,
    );
    expect(chat.sessionId).not.to.equal('session-1');
    expect(JSON.parse(files[`${TRANSCRIPTS}/${chat.sessionId}.jsonl`])).to.include({
      cwd: NEW,
      sessionId: chat.sessionId,
    });
    expect(chat.news).to.contain(NEW);
    expect(rewind.checkpoints.map(({ path }) => path)).to.eql([`${NEW}/a.txt`]);
    expect(rewind.checkpoints[0].seq).to.be.within(chat.takenUpAt[world.rows[0].id] + 1, -1);
  });

  it('still knows where a rewound message began, so that its files are no earlier turn’s', async () => {
    const world = await move(await workedIn());
    await bring(world);
    const { chat, rewind } = world.chat;
    expect(chat.takenUpAt.rewound).to.equal(rewind.checkpoints[0].seq);
  });

  it('keeps what was done there before the answer', async () => {
    const world = await move(await workedIn());
    world.disk.writeSettings({ text: '{"language":"ja","instructions":"New."}' });
    world.begin(world.user({ type: 'send', text: 'meanwhile' }));
    await bring(world);
    const { activity, recent, settings, moved } = world.summary;
    expect([world.rows.length, activity, moved]).to.eql([1, 'working', null]);
    expect(recent.map(({ title }) => title)).to.eql(['hello']);
    expect(settings).to.include({ language: 'ja', fontSize: 16, instructions: 'Old.\n\nNew.' });
  });

  it('says so of a chat whose transcript is gone', async () => {
    const files = await workedIn();
    delete files[`${TRANSCRIPTS}/session-1.jsonl`];
    const world = await move(files);
    await bring(world);
    expect([world.notes.at(-1), world.chat.chat.sessionId]).to.eql(['notResumed', null]);
  });

  it('takes nothing from a newer release, and says why', async () => {
    const files = Object.assign(await workedIn(), {
      [`${stateOf('old')}/journal.jsonl`]: { version: 3 },
    });
    const world = await move(files);
    const before = { ...files };
    await bring(world);
    expect([files, world.rows]).to.eql([before, []]);
    expect(world.summary.moved.error).to.contain('Update the package');
  });
});
