import { describe, it } from 'node:test';
import { expect } from 'chai';
import { z } from 'zod';
import { FEATURES } from '../../src/workers/app/features.ts';
import { Snapshots } from '../../src/workers/app/snapshots.ts';
import { wire } from '../../src/workers/app/wiring.ts';
import { defineFeature } from '../../src/workers/core/feature.ts';
import { Registry } from '../../src/workers/core/registry.ts';
import { defineSlice } from '../../src/workers/kernel/slices.ts';
import { APPLIED, COMMIT_RESULTS, PLAN, STEPS, preview, restoresAll } from './support/samples.ts';
import { LINUX, World } from './support/world.ts';

const NEXT_HOST = { ...LINUX, build: 'build-2' };
const buildWith = (...features) => wire(NEXT_HOST, new Registry([...features, ...FEATURES]));
const kindsOf = (effects) => effects.map(({ type, kind = type }) => kind);

describe('an update', () => {
  it('runs no finished rewind again, though the new build adds a note and an effect before it', () => {
    const world = World.inTurn({ results: { rewind: restoresAll } });
    world.hook('Write');
    world.idle();
    world.rewindAll();
    world.exit();
    world.answerPanelCalls();
    const rewoundAt = world.journal.findLast(({ type }) => type === 'exited').seq;
    const noisy = defineFeature({
      name: 'noisy',
      advance(ctx) {
        if (ctx.facts.seq !== rewoundAt) return;
        ctx.note('stopped');
        ctx.callEditor({ method: 'clearConsole', args: {} });
      },
    });
    world.update(buildWith(noisy));
    world.back();
    expect(world.notes).to.eql(['stopped', 'rewound']);
    expect(kindsOf(world.effects)).to.eql(['recogniseProject', 'checkLaunch', 'spawn', 'write']);
  });

  for (const [from, snapshotOf] of Object.entries({
    'the journal': () => null,
    'a snapshot': (world) => world.snapshot(),
  })) {
    it(`from ${from} drops a commit that waited for Play to end, and says so`, () => {
      const world = World.inTurn({ results: COMMIT_RESULTS });
      world.facts({ playing: true });
      world.call('c', 'uap_scripts_commit');
      world.outcome('use-c/plan', PLAN);
      world.user({ type: 'allow', permission: 'use-c' });
      world.idle();
      world.user({ type: 'newChat' });
      world.update(undefined, snapshotOf(world));
      world.back();
      expect(world.rowsOf('first').at(-1)).to.include({
        code: 'droppedByUpdate',
        detail: 'scripts',
      });
      expect([world.done('apply'), world.notes]).to.eql([[], []]);
    });

    it(`from ${from} drops a rewind that had not ended, and says so`, () => {
      const world = World.inTurn({ slowJobs: ['rewind'] });
      world.rewindAll();
      world.exit();
      world.update(undefined, snapshotOf(world));
      expect(world.rows.at(-1)).to.include({ code: 'droppedByUpdate', detail: 'rewind' });
      expect(world.openJobs).to.eql([]);
    });

    it(`from ${from} interrupts an open turn, sends no call again, and keeps the queue`, () => {
      const world = World.inTurnWith({ autoApprove: 'undoable' });
      world.call('e', 'uap_edit', STEPS);
      world.outcome('use-e/0', preview('one'));
      world.user({ type: 'send', text: 'queued' });
      world.update(undefined, snapshotOf(world));
      world.back();
      world.initialized();
      expect(world.summary.interruption.cause).to.equal('update');
      expect([world.rows[1].status, world.editorCalls, world.sent]).to.eql([
        'stopped',
        [],
        ['queued'],
      ]);
    });
  }

  it('reads the turn that another build began after its snapshot', () => {
    const world = World.inTurnWith({ autoApprove: 'undoable' });
    world.idle();
    const snapshot = world.snapshot();
    world.begin(world.user({ type: 'send', text: 'next' }));
    world.call('e', 'uap_edit', STEPS);
    world.outcome('use-e/0', preview('one'));
    world.outcome('use-e/1', APPLIED);
    world.idle();
    const { rows } = world;
    world.update(undefined, snapshot);
    expect([world.rows, rows.at(-1).kind]).to.eql([rows, 'receipt']);
  });

  it('gives a turn to the chat that ran it, though one put aside had a message left', () => {
    const world = World.ready();
    world.facts({ compiling: true });
    world.user({ type: 'pauseQueued', message: world.user({ type: 'send', text: 'left' }) });
    // An earlier release let it wait without being told to, and started a CLI only after the last had gone.
    const pause = world.journal.at(-1);
    pause.body = JSON.stringify({ ...JSON.parse(pause.body), kind: 'tick', data: {} });
    world.slowJobs = ['checkLaunch'];
    world.user({ type: 'newChat' });
    world.exit();
    world.facts();
    world.finish('checkLaunch');
    world.initialized();
    world.begin(world.user({ type: 'send', text: 'new' }));
    world.block('m', { type: 'text', text: 'answer' });
    world.update();
    const said = (rows) => rows.flatMap(({ text, queued }) => (text ? [[text, !!queued]] : []));
    expect(said(world.rowsOf('first'))).to.eql([['left', true]]);
    expect(said(world.rows)).to.eql([
      ['new', false],
      ['answer', false],
    ]);
  });

  it('offers a revert again whose request it has dropped', () => {
    const world = World.inTurnWith({ autoApprove: 'undoable' });
    world.call('e', 'uap_edit', STEPS);
    world.outcome('use-e/0', preview('one'));
    world.outcome('use-e/1', APPLIED);
    world.idle();
    world.user({ type: 'revertChange', receipt: world.rows.at(-1).id, change: 0 });
    world.update();
    world.back();
    expect([world.rows.at(-1).changes[0].state, world.editorCalls]).to.eql(['applied', []]);
  });
});

describe('a snapshot', () => {
  const counter = (migrations, kept = z.object({ count: z.int().default(0) })) =>
    defineFeature({ name: 'counter', project: defineSlice({ kept, migrations }) });

  function storedWith(change) {
    const snapshot = World.inTurn().snapshot();
    const stored = JSON.parse(snapshot.state);
    change(stored.slices);
    return { ...snapshot, state: JSON.stringify(stored) };
  }
  const withCounter = (version, kept) =>
    storedWith(({ project }) => (project.counter = { version, kept }));

  function open(snapshot, wiring = wire(NEXT_HOST)) {
    const snapshots = new Snapshots(null, wiring);
    const world = Object.assign(new World(), { wiring, state: snapshots.open(snapshot) });
    return { world, snapshots, savedAgain: JSON.parse(world.snapshot().state) };
  }

  it('takes a slice through each migration that it has not had', () => {
    const migrations = [({ n }) => ({ total: n }), ({ total }) => ({ count: total * 2 })];
    const countFrom = (...stored) =>
      open(withCounter(...stored), buildWith(counter(migrations))).savedAgain.slices.project
        .counter;
    for (const stored of [
      [0, { n: 2 }],
      [1, { total: 2 }],
      [2, { count: 4 }],
    ])
      expect(countFrom(...stored)).to.deep.include({ version: 2, kept: { count: 4 } });
  });

  it('keeps a slice that this build does not know', () => {
    const { savedAgain, world } = open(withCounter(7, { count: 3 }));
    expect([savedAgain.slices.project.counter, world.notes]).to.eql([
      { version: 7, kept: { count: 3 } },
      [],
    ]);
  });

  it('sets a slice that fails aside alone, and says so once', () => {
    const damage = { version: 0, kept: { checkpoints: 'torn' } };
    const { world, savedAgain } = open(storedWith(({ chats }) => (chats.first.rewind = damage)));
    expect(world.rows.map(({ text, detail }) => text ?? detail)).to.eql([
      'hello',
      'snapshot.json: could not read rewind of first, which it keeps under "damaged"',
    ]);
    const next = open(world.snapshot());
    expect([next.world.rows.length, next.savedAgain.damaged]).to.eql([2, savedAgain.damaged]);
    expect(savedAgain.damaged).to.eql([{ chat: 'first', name: 'rewind', stored: damage }]);
  });

  it('finds every chat again when their list is damaged', () => {
    const world = World.inTurn();
    const second = world.user({ type: 'newChat' });
    const stored = JSON.parse(world.snapshot().state);
    stored.slices.project.chat = null;
    const opened = open({ seq: stored.seq, state: JSON.stringify(stored) }).world;
    expect([opened.rows[0].text, opened.summary.recent.map(({ id }) => id)]).to.eql([
      'hello',
      [second],
    ]);
  });

  it('counts as a newer release’s if one of its slices does', () => {
    const { snapshots, world } = open(withCounter(1, { count: 3 }), buildWith(counter([])));
    expect([snapshots.isNewer, world.rows[0].detail]).to.eql([
      true,
      'snapshot.json: Saved by a newer Agent Panel (counter, version 1). Update the package.',
    ]);
  });
});
