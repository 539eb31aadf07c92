import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  beginCheckpoint,
  saveFile,
  withOldestForgotten,
} from '../../src/workers/base/checkpoints.ts';
import { planRestore, restore } from '../../src/workers/features/rewind/restore.ts';
import { rewindFiles } from '../../src/workers/features/rewind/rewind-jobs.ts';
import { CheckRig } from './support/check-rig.ts';
import { Disk } from './support/disk.ts';
import { PLAN } from './support/samples.ts';
import { StagingWorld } from './support/staging-world.ts';
import { LINUX, WINDOWS } from './support/world.ts';

class Project {
  checkpoints = [];

  constructor(files, disk = new Disk(files)) {
    this.disk = disk;
  }

  save(changes) {
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) delete this.disk.files[this.disk.keyOf(name)];
      else this.disk.files[this.disk.keyOf(name)] = text;
    }
  }

  /** One call of the agent's. `moves` is from a new path to its old one. */
  async agent(changes, moves = {}) {
    const { disk, checkpoints } = this;
    const call = `call ${checkpoints.length}`;
    const begun = [];
    for (const name of Object.keys(changes)) {
      const from = moves[name] && { from: disk.real(moves[name]) };
      begun.push({ ...(await beginCheckpoint(disk, disk.real(name))), ...from, call });
    }
    this.save(changes);
    for (const one of begun) checkpoints.push({ ...one, after: await saveFile(disk, one.path) });
  }

  async rewind(overwrite) {
    const plan = await planRestore(this.disk, this.checkpoints, overwrite);
    await restore(
      this.disk,
      plan,
      this.checkpoints.flatMap(({ newFolder }) => newFolder ?? []),
    );
    return plan;
  }

  get files() {
    const root = `${this.disk.real('.')}/`;
    const paths = Object.keys(this.disk.files).map((key) => this.disk.real(key));
    return Object.fromEntries(
      paths
        .filter((path) => path.startsWith(root))
        .map((path) => [path.slice(root.length), this.disk.text(path)]),
    );
  }
}

const [OLD, NEW] = ['Assets/A.cs', 'Assets/敵 1/B.cs'];
const META = { [`${OLD}.meta`]: 'guid: 1' };
const moved = (text) => ({
  [OLD]: null,
  [`${OLD}.meta`]: null,
  [`${NEW}.meta`]: 'guid: 1',
  [NEW]: text,
});

describe('restoring files', () => {
  it('brings back the exact bytes, deletes what was new, and may be run again', async () => {
    const project = new Project({ 'a.txt': '\ufeffa\r\n' });
    await project.agent({ 'a.txt': 'b', 'new.txt': 'n' });
    await project.agent({ 'a.txt': 'c' });
    const { files } = await project.rewind();
    expect(files.map(({ path, action, editedSince }) => [path, action, editedSince])).to.eql([
      ['a.txt', 'restore', false],
      ['new.txt', 'delete', false],
    ]);
    expect([project.files, (await project.rewind()).files]).to.eql([
      { 'a.txt': '\ufeffa\r\n' },
      [],
    ]);
  });

  it('names a file whose first change is forgotten, and restores no middle state', async () => {
    const project = new Project({ 'a.txt': '0' });
    for (const text of '1234') await project.agent({ 'a.txt': text });
    project.checkpoints = withOldestForgotten(project.checkpoints, 2);
    expect(project.checkpoints).to.have.length(3);
    expect(await project.rewind()).to.deep.include({
      files: [],
      notUndone: [{ kind: 'notSaved', detail: 'a.txt' }],
    });
  });

  it('says which file’s copy is gone', async () => {
    const plan = await planRestore(new Disk({ 'a.txt': 'b' }), [
      { path: '/home/u/Game/a.txt', before: 'expired', after: 'x' },
    ]);
    expect(plan.notUndone).to.eql([{ kind: 'notSaved', detail: 'a.txt' }]);
  });

  for (const [what, before, written, mine] of [
    ['a line of the agent’s', 'a\nb\n', 'a\nB\n', 'a\nmine\n'],
    ['a new file', null, 'a\n', 'a\nmine\n'],
    ['a file of Unity’s', '%YAML\na\nb\nc\n', '%YAML\nA\nb\nc\n', '%YAML\nA\nb\nmine\n'],
    ['a file by deleting it', 'a', 'b', null],
    ['a deleted file by making it again', 'a', null, 'mine'],
  ]) {
    it(`leaves it alone if the user edited ${what}, unless it is named`, async () => {
      const project = new Project(before === null ? {} : { 'a.txt': before });
      await project.agent({ 'a.txt': written });
      project.save({ 'a.txt': mine });
      expect((await project.rewind()).going).to.eql([]);
      expect(project.files['a.txt'] ?? null).to.equal(mine);
      await project.rewind(['a.txt']);
      expect(project.files['a.txt'] ?? null).to.equal(before);
    });
  }

  it('takes only the agent’s lines out, whoever wrote in which order, in the file’s own form', async () => {
    const edits = fc.uniqueArray(
      fc.record({ line: fc.nat(11), byUser: fc.boolean(), adds: fc.boolean() }),
      {
        selector: ({ line }) => line,
        minLength: 1,
      },
    );
    const property = fc.asyncProperty(
      edits,
      fc.constantFrom('', '\ufeff'),
      fc.constantFrom('\n', '\r\n'),
      async (all, bom, end) => {
        const textWith = (some) =>
          bom +
          Array.from({ length: 12 }, (_, n) => {
            const edit = some.find(({ line }) => line === n);
            return [
              `行 ${n}`,
              edit ? `${edit.adds ? `値 ${n}${end}` : ''}new ${n}` : `値 ${n}`,
              '',
            ].join(end);
          }).join('');
        const project = new Project({ 'a.txt': textWith([]) });
        for (const [place, { byUser }] of all.entries()) {
          const change = { 'a.txt': textWith(all.slice(0, place + 1)) };
          await (byUser ? project.save(change) : project.agent(change));
        }
        await project.rewind();
        expect(project.files['a.txt']).to.equal(textWith(all.filter(({ byUser }) => byUser)));
      },
    );
    await fc.assert(property, { seed: 20261229, numRuns: 60 });
  });

  it('never takes back unasked what a call that was cut off may not have written', async () => {
    const project = new Project({ 'a.txt': 'a' });
    await project.agent({ 'a.txt': 'a\nwhose?' });
    project.checkpoints[0].unsure = true;
    expect((await project.rewind()).files[0]).to.include({ editedSince: true });
    expect(project.files['a.txt']).to.equal('a\nwhose?');
  });
});

describe('a script that the agent moved', () => {
  for (const [what, mine, expected] of [
    ['goes back with its GUID', 'A\nb\nc\n', { [OLD]: 'a\nb\nc\n', ...META }],
    ['takes the user’s edit along', 'A\nb\nmine\n', { [OLD]: 'a\nb\nmine\n', ...META }],
    [
      'stays, once, if their edit overlaps',
      'mine\nb\nc\n',
      { [NEW]: 'mine\nb\nc\n', [`${NEW}.meta`]: 'guid: 1' },
    ],
  ]) {
    for (const [release, moves] of [
      ['', { [NEW]: OLD }],
      [', by an earlier release’s record', {}],
    ]) {
      it(what + release, async () => {
        const project = new Project({ [OLD]: 'a\nb\nc\n', ...META });
        await project.agent(moved('A\nb\nc\n'), moves);
        project.save({ [NEW]: mine });
        await project.rewind();
        expect(project.files).to.eql(expected);
      });
    }
  }

  it('changes places with the agent’s new file there, but not with the user’s', async () => {
    for (const byUser of [false, true]) {
      const project = new Project({ [OLD]: 'a', ...META });
      await project.agent(moved('a'), { [NEW]: OLD });
      await (byUser ? project.save({ [OLD]: 'other' }) : project.agent({ [OLD]: 'other' }));
      project.save({ [`${OLD}.meta`]: 'guid: 2' });
      const before = project.files;
      const { notUndone } = await project.rewind();
      expect([project.files, notUndone]).to.eql(
        byUser ? [before, [{ kind: 'placeTaken', detail: OLD }]] : [{ [OLD]: 'a', ...META }, []],
      );
    }
  });

  it('gives its place back to the one that was deleted for it', async () => {
    const files = { [OLD]: 'a', ...META, [NEW]: 'b', [`${NEW}.meta`]: 'guid: 2' };
    const project = new Project({ ...files });
    await project.agent({ [NEW]: null, [`${NEW}.meta`]: null });
    await project.agent(moved('a'), { [NEW]: OLD });
    await project.rewind();
    expect(project.files).to.eql(files);
  });

  it('has its first GUID again after being deleted and written anew', async () => {
    const project = new Project({ [OLD]: 'a', ...META });
    await project.agent({ [OLD]: null, [`${OLD}.meta`]: null });
    await project.agent({ [OLD]: 'b' });
    project.save({ [`${OLD}.meta`]: 'guid: 2' });
    await project.rewind();
    expect(project.files).to.eql({ [OLD]: 'a', ...META });
  });
});

describe('what came with a new file', () => {
  const IMPORTED = {
    'Assets/AI.meta': 'm',
    'Assets/AI/敵.meta': 'm',
    'Assets/AI/敵/E.cs.meta': 'm',
  };
  for (const info of [LINUX, WINDOWS]) {
    for (const [mine, folders, metas] of [
      [{}, ['Assets/AI/敵', 'Assets/AI'], {}],
      [{ 'Assets/AI/mine.txt': '1' }, ['Assets/AI/敵'], { 'Assets/AI.meta': 'm' }],
    ]) {
      it(`goes, but for a folder that holds ${Object.keys(mine).length} of the user’s files, on ${info.platform}`, async () => {
        const project = new Project(null, new Disk({ [OLD]: 'a' }, info));
        await project.agent({ 'Assets/AI/敵/E.cs': 'e' });
        project.save({ ...IMPORTED, ...mine });
        await project.rewind();
        expect(project.files).to.eql({ [OLD]: 'a', ...mine, ...metas });
        expect(project.disk.removedFolders).to.eql(folders.map((path) => project.disk.real(path)));
      });
    }
  }
});

describe('a rewind that would break something', () => {
  const UNITY = { steps: [], lost: [], folders: [], inUse: [], unsaved: [], complete: true };

  /** The user's own script stops compiling without the agent's new one. */
  async function rewinding(answers) {
    const disk = new CheckRig({ [OLD]: 'needs B' });
    const assemblies = [
      {
        name: 'Main',
        output: 'Main.dll',
        sources: [OLD, NEW],
        references: [],
        defines: [],
        options: [],
      },
    ];
    const all = { assemblies: { ...PLAN, assemblies }, previewRewind: UNITY, ...answers };
    disk.queryEditor = ({ body }) => {
      const value = all[JSON.parse(body).method];
      if (!value) throw new Error('Unity is away.');
      return { body: JSON.stringify({ type: 'outcome', id: 'q', status: 'ok', value }) };
    };
    disk.run = ({ args }) => {
      const isWhole = disk.text(args.at(-1).slice(1)).includes('B.cs');
      return {
        code: isWhole ? 0 : 1,
        stdout: isWhole ? '' : `${disk.real(OLD)}(1,1): error CS0246`,
        stderr: '',
      };
    };
    const project = new Project(null, disk);
    await project.agent({ [NEW]: 'b' });
    const input = {
      checkpoints: project.checkpoints,
      calls: [],
      overwrite: [],
      unimported: [],
      folders: [],
      sessionId: null,
    };
    return async (accepted) => [
      (await rewindFiles({ ...input, accepted }, { host: disk })).error,
      NEW in project.files,
    ];
  }

  for (const [answers, risks] of [
    [{}, [`${OLD} would not compile.`]],
    [{ previewRewind: null }, ['It could not be checked.']],
    [
      { previewRewind: { ...UNITY, inUse: [{ path: NEW, by: ['Boss'] }], unsaved: [NEW] } },
      [`${OLD} would not compile.`, `${NEW} is in use.`, `${NEW} is open in Unity.`],
    ],
  ]) {
    it(`waits until the user has seen: ${risks.join(' ')}`, async () => {
      const rewind = await rewinding(answers);
      expect(await rewind(risks.slice(1))).to.eql([risks[0], true]);
      expect(await rewind(risks)).to.eql([undefined, false]);
    });
  }
});

describe('the record of a file tool', () => {
  const PATH = '/home/u/Game/a.txt';

  for (const [tool, input] of [
    ['Edit', { file_path: PATH, old_string: 'a', new_string: 'A' }],
    ['NotebookEdit', { notebook_path: PATH }],
  ]) {
    it(`has the line that the user saved while the card of ${tool} waited`, async () => {
      const world = await StagingWorld.start({ [PATH]: 'a\n' });
      world.slowJobs = [...world.slowJobs, 'preview', 'previewAgain', 'checkpoint', 'rewind'];
      world.hook(tool, input, 'use-1');
      await world.settled();
      world.ask('1', tool, input);
      await world.settled();
      world.save(PATH, 'a\n\n\n\n\nmine\n');
      while (world.summary.permission) await world.answer('allow');
      world.save(PATH, 'A\n\n\n\n\nmine\n');
      world.toolResult('use-1', 'ok');
      await world.settled();
      world.rewindAll();
      world.exit();
      await world.settled();
      expect(world.disk.text(PATH)).to.equal('a\n\n\n\n\nmine\n');
    });
  }
});

describe('the preview', () => {
  it('names the unapplied changes that go, and those alone go', async () => {
    const [A, B] = ['/home/u/Game/Assets/A.cs', '/home/u/Game/Assets/B.cs'];
    const world = await StagingWorld.start({ [A]: 'a', [B]: 'b' });
    await world.edit(A, 'a', 'A');
    await world.leave();
    const message = await world.say('more');
    await world.edit(B, 'b', 'B');
    await world.leave();
    expect((await world.query('previewRewind', { message }, world.disk)).discarded).to.eql([
      'Assets/B.cs',
    ]);
    await world.leaveChat({
      type: 'rewind',
      message,
      files: true,
      conversation: false,
      overwrite: [],
    });
    expect(Object.keys(world.bar)).to.eql(['Assets/A.cs']);
  });
});
