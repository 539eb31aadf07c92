import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { FEATURES, REGISTRY } from '../../src/workers/app/features.ts';
import { Snapshots, snapshotText } from '../../src/workers/app/snapshots.ts';
import { initialState, scopeOver, wire } from '../../src/workers/app/wiring.ts';
import { defineFeature } from '../../src/workers/core/feature.ts';
import { Registry } from '../../src/workers/core/registry.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { INVARIANTS } from './simulation/invariants/all.ts';
import { rowsByChat } from './simulation/invariants/bookkeeping.ts';
import { Run } from './simulation/run.ts';
import { STEPS, STORIES } from './simulation/steps.ts';
import { LINUX, fold } from './support/world.ts';

const JOB_KINDS = REGISTRY.all.flatMap(({ jobs = [] }) => jobs.map(({ kind }) => kind));

const anyRun = fc.record({
  steps: fc.array(
    fc.oneof(
      fc.constantFrom(...Object.keys(STEPS)),
      fc.constantFrom('newChat', 'lastChat', 'togglePlay', 'stop', 'changeLevel'),
      fc.constantFrom(STORIES[0], ...STORIES),
      fc.tuple(fc.constantFrom(...STORIES), fc.nat(8)).map(([story, end]) => story.slice(0, end)),
    ),
    { maxLength: 40, size: 'max' },
  ),
  slowJobs: fc.subarray(JOB_KINDS),
  settings: fc.record({
    onReload: fc.constantFrom('keep', 'restart'),
    autoContinueInterruptedTurn: fc.boolean(),
    autoContinueAfterCompile: fc.boolean(),
  }),
  cutSeed: fc.nat(),
});

const COMMIT = ['commit', 'unityAnswers', 'allow'];

/** Played before the random ones, so that a new step, which changes all of those, loses none of these. */
const SURE_RUNS = [
  ...STORIES.map((story) => [story]),
  [[...COMMIT, 'newChat'], 'apply'],
  [[...COMMIT, 'rewind'], 'apply'],
  [['commit', 'unityAnswers', 'stop'], 'checkScripts'],
  [['write', 'idle', 'newChat'], 'checkpoint'],
  [
    ['editNotes', 'allow', 'saveNotes', 'loseHost', 'finishOldestJob', 'rewind', 'exit'],
    'checkpoint',
  ],
  [['editNotes', 'saveNotes', 'allow', 'die', 'rewind', 'exit'], 'previewAgain'],
  [['idle', 'newChat', 'exit', 'ready', 'send', 'takeUp', 'rewind', 'exit', 'lastChat'], 'rewind'],
  [['idle', 'instruct', 'exit', 'changeLevel', 'finishOldestJob'], 'checkLaunch'],
].map(([steps, ...slowJobs]) => [{ steps, slowJobs, settings: {}, cutSeed: 20 }]);

function begin({ slowJobs, settings }) {
  const run = Object.assign(new Run(), { settings: { ...DEFAULT_SETTINGS, ...settings } });
  for (const name of ['loseHost', 'back', 'ready', 'send', 'takeUp']) STEPS[name](run);
  return Object.assign(run, { slowJobs });
}

describe('any interleaving of reloads, deaths, sends, answers, chats and open jobs', () => {
  it('keeps every invariant, and replays to the live state', () => {
    const met = new Set();
    const property = fc.property(anyRun, (chosen) => {
      const run = begin(chosen);
      const invariants = INVARIANTS.map((invariant) => invariant(run));
      const check = (when) => invariants.forEach((invariant) => invariant[when]?.());
      for (const step of chosen.steps.flat()) {
        STEPS[step](run);
        check('afterStep');
        for (const { kind } of run.openJobs) met.add(`${step} during ${kind}`);
        const { kind, askedAgain } = run.summary.permission ?? {};
        if (askedAgain) met.add(`${kind} card again: ${askedAgain}`);
        const receipt = run.rows.findLast((row) => row.kind === 'receipt');
        if (receipt?.goneErrors.length === 1) met.add('one error of two gone');
        if (receipt?.stoodStill) met.add('stood still');
        if (receipt?.byCommands?.files.length > 0) met.add('a file of a command');
        for (const { state } of receipt?.changes ?? []) met.add(`${step} leaves ${state}`);
        const { rewound } = run.happened.findLast((one) => one.rewound) ?? {};
        if (rewound?.left.length > 0) met.add('a file left by a rewind');
        else if (
          rewound &&
          run.notes.claudes.length > 1 &&
          /^top\nmiddle\nbottom\nmine.*\nmine/.test(rewound.text)
        )
          met.add('a merge by a rewind');
        if (run.happened.some(({ rewoundInUnity }) => rewoundInUnity?.given.length))
          met.add('an edit rewound');
        const parked = run.chat.tools.calls.find((call) => call.parked)?.parked;
        if (parked)
          met.add(`a call waits its turn ${parked.allowed ? 'after' : 'before'} its card`);
        if (
          run.happened.some(({ played }) => played) &&
          run.consents.some(({ card }) => card?.next)
        )
          met.add('a playtest allowed with its commit');
        if (!run.loadsProject) met.add(`${step} in a skipped project`);
      }
      run.settleAll();
      check('afterStep');
      check('atRest');

      const { journal, wiring } = run;
      const seq = chosen.cutSeed % journal.length;
      const before = fold(initialState(wiring), journal.slice(0, seq), wiring);
      const snapshot = { seq, state: snapshotText(scopeOver(before, wiring)) };
      const opened = new Snapshots(null, wiring).open(snapshot);
      expect(fold(opened, journal, wiring)).to.eql(run.state);
    });
    fc.assert(property, { seed: 20261225, numRuns: 200, examples: SURE_RUNS });
    // Otherwise the runs would pass for never getting this far.
    const wanted = [
      'newChat during apply',
      'rewind during apply',
      'newChat during checkpoint',
      'lastChat during rewind',
      'stop during checkScripts',
      'changeLevel during checkLaunch',
      'edit card again: value',
      'edit card again: playStarted',
      'tool card again: true',
      'allowAlways in a skipped project',
      'one error of two gone',
      'stood still',
      'a call waits its turn before its card',
      'a call waits its turn after its card',
      'a file left by a rewind',
      'a merge by a rewind',
      'an edit rewound',
      'a playtest allowed with its commit',
      'a file of a command',
      'undo leaves reverted',
      'panelCalls leaves overwritten',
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
      const run = begin(chosen);
      for (const step of chosen.steps.flat()) STEPS[step](run);
      expect(shown(fold(initialState(newer), run.journal, newer))).to.eql(shown(run.state));
      run.slowJobs = [];
      run.update(newer);
      run.unity.playing = false;
      run.back();
      const acts = run.effects.filter(({ kind }) => ['apply', 'rewind'].includes(kind));
      expect([acts, run.editorCalls.filter((call) => call.startsWith('edit'))]).to.eql([[], []]);
    });
    fc.assert(property, { seed: 20261227, numRuns: 60 });
  });
});
