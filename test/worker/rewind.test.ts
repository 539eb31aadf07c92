import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Disk } from './support/disk.ts';
import { playRun } from './support/errors.ts';
import { APPLIED, CHANGE, STEPS, preview } from './support/samples.ts';
import { World } from './support/world.ts';

describe('a rewind', () => {
  function rewound(what, result) {
    const world = World.inTurn();
    world.idle();
    const message = world.user({ type: 'send', text: 'second' });
    world.begin(message);
    world.hook('Write', { file_path: 'a.txt' }, 'w');
    world.toolResult('w', 'ok');
    world.results.rewind = result;
    world.user({
      type: 'rewind',
      message,
      files: true,
      conversation: false,
      overwrite: [],
      ...what,
    });
    expect([world.done('stop').length, world.done('rewind').length]).to.eql([1, 0]);
    world.exit();
    world.initialized();
    return world;
  }
  const DONE = { restored: [{ path: 'a.txt', real: '/home/u/Game/a.txt' }], resumeAt: 'row-1' };
  const texts = (world) => world.rows.flatMap((row) => (row.kind === 'user' ? row.text : []));

  it('of both waits for the CLI to go, cuts the transcript, and resumes a fork there', () => {
    const world = rewound({ conversation: true }, DONE);
    expect(world.done('rewind')[0].checkpoints).to.have.length(1);
    expect([texts(world), world.notes]).to.eql([['hello'], ['rewound']]);
    expect(world.done('spawn').at(-1).args).to.include.members([
      '--resume-session-at=row-1',
      '--fork-session',
    ]);
  });

  it('of files alone tells the model, once', () => {
    const world = rewound({}, DONE);
    world.user({ type: 'send', text: 'third' });
    world.user({ type: 'send', text: 'fourth' });
    expect(JSON.stringify(world.sent.at(-2))).to.match(/undone your changes.*a\.txt.*third/);
    expect(world.sent.at(-1)).to.equal('fourth');
  });

  it('keeps what the model has yet to hear of an earlier one', () => {
    const world = rewound({}, DONE);
    const result = { ...DONE, restored: [{ path: 'b.txt', real: '/home/u/Game/b.txt' }] };
    world.results.rewind = result;
    const { id: message } = world.rows.find(({ kind }) => kind === 'user');
    world.user({ type: 'rewind', message, files: true, conversation: false, overwrite: [] });
    world.exit();
    world.initialized();
    world.user({ type: 'send', text: 'third' });
    expect(JSON.stringify(world.sent.at(-1))).to.match(/a\.txt.*b\.txt.*third/);
  });

  it('that fails says why, and keeps the conversation', () => {
    const world = rewound({ conversation: true }, { error: 'disk full' });
    expect([texts(world), world.rows.at(-1).detail]).to.eql([['hello', 'second'], 'disk full']);
  });
});

describe('a rewind of objects and assets', () => {
  const step = (call, step, state) => ({
    ...CHANGE,
    object: `O${call}`,
    call,
    step,
    state,
    detail: '',
    minor: false,
  });
  const FILES = { restored: [], resumeAt: 'row-1' };
  const lastCall = (world) => JSON.parse(world.done('callEditor').at(-1).body);
  const asked = (world) =>
    world.editorState.panelCalls.map(({ call }) => call).find(({ method }) => method === 'rewind');
  const answer = (world, steps, more) =>
    world.outcome(asked(world).id, {
      steps,
      lost: [],
      folders: [],
      inUse: [],
      unsaved: [],
      complete: true,
      ...more,
    });

  /** One edit before the message that is rewound, and two after it. */
  function edited() {
    const world = World.inTurnWith({ autoApprove: 'unity' });
    world.results = {
      rewind: FILES,
      vetRewind: ({ calls }) => ({ calls, removed: [], rewritten: [] }),
    };
    for (const wayBack of ['before', 'one', 'two']) {
      if (wayBack === 'one') {
        world.idle();
        world.begin((world.message = world.user({ type: 'send', text: 'second' })));
      }
      world.call(wayBack, 'uap_edit', STEPS);
      world.outcome(lastCall(world).id, preview('f'));
      world.outcome(lastCall(world).id, { ...APPLIED, wayBack });
      world.toolResult(`use-${wayBack}`, 'Done.');
    }
    world.idle();
    return world;
  }
  function rewind(world, more) {
    world.user({
      type: 'rewind',
      message: world.message,
      files: true,
      conversation: false,
      overwrite: [],
      ...more,
    });
    world.exit();
  }

  it('comes before the files, says what it left, and later tries only that', () => {
    const world = edited();
    rewind(world);
    expect([asked(world).args.calls.map(({ wayBack }) => wayBack), world.done('rewind')]).to.eql([
      ['one', 'two'],
      [],
    ]);
    answer(world, [step(0, 0, 'done'), step(0, 1, 'changed'), step(1, 0, 'done')], {
      folders: ['Assets/AI'],
    });
    expect(world.done('rewind')[0]).to.deep.include({ folders: ['Assets/AI'], accepted: null });
    expect(world.rows.at(-1)).to.include({ code: 'rewindLeft', detail: 'O0 (Player.m_Speed)' });
    world.initialized();
    world.user({ type: 'send', text: 'third' });
    expect(JSON.stringify(world.sent.at(-1))).to.match(
      /undone your changes to these objects.*O0.*O1/,
    );
    rewind(world);
    expect(asked(world).args.calls).to.eql([{ wayBack: 'one', done: [0] }]);
  });

  for (const [state, played] of [
    ['done', false],
    ['changed', true],
  ]) {
    it(`leaves "Played" ${played} on the receipt after a step that is ${state}`, () => {
      const world = edited();
      const receipt = () => world.rows.findLast(({ kind }) => kind === 'receipt');
      playRun(world);
      expect(receipt().played).to.equal(true);
      rewind(world);
      answer(world, [step(0, 0, state)]);
      expect(receipt().played).to.equal(played);
    });
  }

  it('is not asked for with the conversation alone', () => {
    const world = edited();
    rewind(world, { files: false, conversation: true });
    expect([asked(world), world.notes]).to.eql([undefined, ['rewound']]);
  });

  it('does not begin if the files would break something', () => {
    const world = edited();
    world.results.vetRewind = { error: 'Assets/A.cs would not compile.', risky: true };
    rewind(world);
    expect([asked(world), world.done('rewind'), world.notes]).to.eql([
      undefined,
      [],
      ['rewindHeldBack'],
    ]);
  });

  it('goes on after a lost host, and leaves the files if Unity fails', () => {
    const world = edited();
    rewind(world);
    const { id } = asked(world);
    world.event({ type: 'hostStarted' });
    world.back();
    world.editor({ type: 'outcome', id, status: 'error', value: 'Disk full' });
    expect([world.done('vetRewind').length, world.done('rewind')]).to.eql([1, []]);
    expect(world.rows.at(-1)).to.include({ code: 'rewindFailed', detail: 'Disk full' });
  });

  it('lists an edit as out of reach only if it has no way back', async () => {
    const world = edited();
    const notUndone = async () =>
      (await world.query('previewRewind', { message: world.message }, new Disk())).notUndone;
    expect(await notUndone()).to.eql([]);
    world.begin(world.user({ type: 'send', text: 'third' }));
    world.call('old', 'uap_asset', { action: 'trash', path: 'Assets/A.mat' });
    world.outcome(lastCall(world).id, { text: '', changed: [] });
    world.toolResult('use-old', 'Done.');
    expect((await notUndone()).map(({ detail }) => detail)).to.include('uap_asset');
  });
});
