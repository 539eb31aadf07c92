import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { FEATURES, REGISTRY } from '../../src/workers/app/features.ts';
import { Snapshots, snapshotText } from '../../src/workers/app/snapshots.ts';
import { initialState, scopeOver, wire } from '../../src/workers/app/wiring.ts';
import { defineFeature } from '../../src/workers/core/feature.ts';
import { Registry } from '../../src/workers/core/registry.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { Run, STEPS, STORIES } from './support/run.ts';
import { LINUX, fold } from './support/world.ts';

const JOB_KINDS = REGISTRY.all.flatMap(({ jobs = [] }) => jobs.map(({ kind }) => kind));

const anyRun = fc.record({
  steps: fc.array(
    fc.oneof(
      fc.constantFrom(...Object.keys(STEPS)),
      fc.constantFrom('newChat', 'lastChat', 'togglePlay', 'stop', 'changeLevel'),
      fc.constantFrom(STORIES[0], ...STORIES),
      fc.tuple(fc.constantFrom(...STORIES), fc.nat(4)).map(([story, end]) => story.slice(0, end)),
    ),
    { maxLength: 30, size: 'max' },
  ),
  slowJobs: fc.subarray(JOB_KINDS),
  settings: fc.record({
    onReload: fc.constantFrom('keep', 'restart'),
    autoContinueInterruptedTurn: fc.boolean(),
    autoContinueAfterCompile: fc.boolean(),
  }),
  cutSeed: fc.nat(),
});

function play({ steps, slowJobs, settings }, afterStep = () => {}) {
  const run = Object.assign(new Run(), { settings: { ...DEFAULT_SETTINGS, ...settings } });
  for (const name of ['loseHost', 'back', 'ready', 'send', 'takeUp']) STEPS[name](run);
  run.slowJobs = slowJobs;
  for (const name of steps.flat()) {
    STEPS[name](run);
    afterStep(run, name);
  }
  return run;
}

const rowsByChat = ({ chats }) => Object.entries(chats).map(([id, { chat }]) => [id, chat.rows]);

function expectEachThingOnce(run) {
  for (const chat of Object.keys(run.state.chats)) {
    const own = (run.ran[chat] ?? []).filter((text) => !text.includes('Agent Panel'));
    expect(own).to.eql(run.typed[chat] ?? []);
  }
  const answered = run.stdin.flatMap(({ response }) => response?.request_id ?? []);
  expect(answered).to.eql([...new Set(answered)]);
  const applied = run.done('apply').map(({ call }) => call);
  expect(applied).to.eql([...new Set(applied)]);
  expect(run.done('rewind').length).to.be.at.most(run.rewindsAsked);
}

function expectOnlyAllowedChanges(run) {
  const edited = run
    .done('callEditor')
    .map(({ body }) => JSON.parse(body))
    .flatMap(({ id, method }) => (method === 'edit' ? id.replace(/\/\d+$/, '') : []));
  for (const call of [...edited, ...run.done('apply').map(({ call }) => call)])
    expect([...run.allowed]).to.include(call);
}

function expectResultsInTheirChats(run) {
  for (const [id, { chat, rewind }] of Object.entries(run.state.chats)) {
    const committed = chat.rows
      .flatMap(({ files = [] }) => files)
      .flatMap((file) => /^Assets\/(.*)\.cs$/.exec(file)?.[1] ?? []);
    for (const call of [...committed, ...rewind.checkpoints.map(({ call }) => call)])
      expect(run.chatOfCall[call]).to.equal(id);
  }
}

function expectRest(run) {
  const rows = rowsByChat(run.state).flatMap(([, rows]) => rows);
  expect(rows.filter(({ code }) => code === 'internalError')).to.eql([]);
  const open = ({ queued, streaming, status }) =>
    queued || streaming || ['running', 'waiting'].includes(status);
  expect(rows.filter(open)).to.eql([]);
  expect([run.summary.activity, run.state.project.scripts.refreshHeld]).to.eql(['idle', false]);
  expect([run.state.outbox, run.state.project.scripts.approved]).to.eql([[], null]);
}

describe('any interleaving of reloads, deaths, sends, answers, chats and open jobs', () => {
  it('runs each thing once, if allowed and in its own chat, and replays to the live state', () => {
    const met = new Set();
    const property = fc.property(anyRun, (chosen) => {
      const run = play(chosen, (run, step) => {
        for (const { kind } of run.openJobs) met.add(`${step} during ${kind}`);
        expect(run.summary.settings).to.eql(run.settings);
      });
      run.settleAll();
      expectEachThingOnce(run);
      expectOnlyAllowedChanges(run);
      expectResultsInTheirChats(run);
      expectRest(run);

      const { journal, wiring } = run;
      const seq = chosen.cutSeed % journal.length;
      const before = fold(initialState(wiring), journal.slice(0, seq), wiring);
      const snapshot = { seq, state: snapshotText(scopeOver(before, wiring)) };
      const opened = new Snapshots(null, wiring).open(snapshot);
      expect(fold(opened, journal, wiring)).to.eql(run.state);
    });
    fc.assert(property, { seed: 20261225, numRuns: 200 });
    // Otherwise the runs would pass for never getting this far.
    const wanted = [
      'newChat during apply',
      'rewind during apply',
      'newChat during checkpoint',
      'lastChat during rewind',
      'stop during checkScripts',
      'changeLevel during checkLaunch',
    ];
    expect(wanted.filter((one) => !met.has(one))).to.eql([]);
  });

  it('shows the same in a build that adds notes and effects, which then repeats nothing', () => {
    const chatty = defineFeature({
      name: 'chatty',
      on: {
        rewindStarted: (ctx) => ctx.note('stopped'),
        turnEnded: (ctx) => ctx.callEditor({ method: 'clearConsole', args: {} }),
        callObserved: (ctx) => ctx.note('stopped'),
      },
    });
    const newer = wire({ ...LINUX, build: 'build-2' }, new Registry([chatty, ...FEATURES]));
    const shown = (state) =>
      rowsByChat(state).map(([id, rows]) => [id, rows.filter(({ kind }) => kind !== 'note')]);
    const property = fc.property(anyRun, (chosen) => {
      const run = play(chosen);
      expect(shown(fold(initialState(newer), run.journal, newer))).to.eql(shown(run.state));
      run.slowJobs = [];
      run.update(newer);
      run.playing = false;
      run.back();
      const acts = run.effects.filter(({ kind }) => ['apply', 'rewind'].includes(kind));
      expect([acts, run.editorCalls.filter((call) => call.startsWith('edit'))]).to.eql([[], []]);
    });
    fc.assert(property, { seed: 20261227, numRuns: 60 });
  });
});
