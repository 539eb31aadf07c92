import { describe, it } from 'node:test';
import { expect } from 'chai';
import { recoveryFeature } from '../../src/workers/features/recovery/feature.ts';
import { RECOVERY_STEPS, recover } from '../../src/workers/features/recovery/recover.ts';
import { NULL, logError } from './support/errors.ts';
import { World } from './support/world.ts';

const AUTO = { autoContinueInterruptedTurn: true };
const FAILED = {
  success: false,
  errors: [{ file: 'Assets/A.cs', line: 3, column: 9, message: 'CS1002: ; expected' }],
  errorCount: 2,
};

const SUCCEEDED = { success: true, errors: [], errorCount: 0 };

const LOSSES = {
  cli: (world) => world.exit(137),
  reload(world) {
    world.editor({ type: 'reloading' });
    world.exit();
    world.back();
  },
  host(world) {
    world.event({ type: 'hostStarted' });
    world.back();
  },
  editor(world) {
    world.event({ type: 'hostStarted' });
    world.back('editor-2');
  },
};

function comeBack(world, diagnostics) {
  world.initialized();
  world.answerPanelCalls(diagnostics);
}

const takeUp = (world) => world.begin(world.agent.handedOver[0]);

describe('a lost CLI', () => {
  for (const [cause, words] of Object.entries({
    cli: 'quit unexpectedly',
    reload: 'domain reload',
    host: 'host process was lost',
    editor: 'Unity Editor was closed',
  })) {
    it(`is resumed once after a loss of the ${cause}, and Continue says what happened`, () => {
      const world = World.inTurnWith({ onReload: 'restart' });
      world.cli({ type: 'system', subtype: 'status', permissionMode: 'plan' });
      world.ask('r', 'Edit');
      LOSSES[cause](world);
      world.back(world.editorState.session);
      comeBack(world);

      expect(world.done('spawn')).to.have.length(2);
      expect(world.done('spawn')[1].args).to.include.members([
        '--resume=session-1',
        '--permission-mode=plan',
      ]);
      expect(world.rows[1].status).to.equal('stopped');
      const notes = world.rows.slice(-3).map(({ code, detail }) => `${code} ${detail}`);
      expect(notes).to.eql([
        `interrupted ${cause}`,
        'permissionDropped Edit',
        'autoContinueOff interruption',
      ]);
      expect(world.summary).to.deep.include({
        permission: null,
        interruption: { cause, continuing: false },
      });
      expect(world.sent).to.eql(['hello']);

      world.user({ type: 'continue' });
      world.user({ type: 'continue' });
      logError(world, 'Player.Awake:3');
      world.answerPanelCalls();
      takeUp(world);
      expect(world.sent).to.have.length(2);
      for (const part of [
        words,
        'Edit was neither approved nor denied',
        'Check the present state',
        'NullReference',
      ]) {
        expect(world.sent[1]).to.contain(part);
      }
      expect(world.summary.interruption).to.equal(null);
    });

    it(`leaves no banner or note of a turn after a loss of the ${cause} while idle`, () => {
      const world = World.inTurnWith({ onReload: 'restart', ...AUTO });
      world.idle();
      world.ask('from a background task');
      LOSSES[cause](world);
      comeBack(world);
      expect(world.notes).to.eql(cause === 'cli' ? ['cliExited'] : []);
      expect(world.summary).to.include({ interruption: null, activity: 'idle' });
    });
  }

  it('is not stopped by a reload in "keep" mode', () => {
    const world = World.inTurn();
    world.editor({ type: 'reloading' });
    expect(world.done('stop')).to.eql([]);
  });

  it('is interrupted with 500 ms of grace in "restart" mode, and resumed after both ends', () => {
    const world = World.inTurnWith({ onReload: 'restart' });
    world.editor({ type: 'reloading' });
    const [{ graceMs, lastLines }] = world.done('stop');
    expect([graceMs, JSON.parse(lastLines[0]).request.subtype]).to.eql([500, 'interrupt']);
    world.back();
    expect(world.done('spawn')).to.have.length(1);
    world.exit();
    expect(world.done('spawn')).to.have.length(2);
  });

  it('never runs a Unity call again, and says that its outcome is unknown', () => {
    const world = World.inTurn();
    world.ping('a');
    LOSSES.host(world);
    expect(world.editorCalls).to.eql(['ping']);
    expect(world.done('callEditor')).to.have.length(1);
    expect(world.notes).to.include('callUnknown');
  });

  it('is restarted three times, then suspended with its stderr until Retry', () => {
    const world = World.inTurnWith(AUTO);
    for (let death = 1; death <= 4; death++) world.exit(1, `boom ${death}`);
    expect(world.done('spawn')).to.have.length(4);
    expect(world.summary.setup).to.eql({ kind: 'suspended', detail: 'exit 1\nboom 4' });
    expect(world.notes.at(-1)).to.equal('continueWithdrawn');
    world.user({ type: 'checkAgain' });
    world.exit(1);
    comeBack(world);
    expect([world.done('spawn').length, world.sent]).to.eql([6, ['hello']]);
  });

  it('has its deaths forgotten after a finished turn, and ordered stops are none', () => {
    const world = World.inTurnWith({ onReload: 'restart' });
    for (let round = 0; round < 3; round++) {
      for (const cause of ['cli', 'cli', 'reload', 'reload', 'cli']) LOSSES[cause](world);
      comeBack(world);
      world.begin(world.user({ type: 'send', text: 'again' }));
      world.cli({ type: 'result', is_error: false });
    }
    expect(world.summary.setup).to.equal(null);
  });
});

describe('recovery', () => {
  it('has its steps in a fixed order', () => {
    expect(RECOVERY_STEPS.map(({ name }) => name)).to.eql([
      'reapOrphans',
      'settleContinuation',
      'considerCompileReport',
      'resume',
      'noteWhatWasDropped',
      'considerInterruption',
      'sendQueue',
    ]);
  });

  it('notes a step that throws, runs the rest, and runs once', () => {
    const world = World.inTurn();
    world.event({ type: 'hostStarted' });
    world.state = structuredClone(world.state);
    const steps = [() => JSON.parse('{'), ...RECOVERY_STEPS];
    const context = world.wiring.contextOf(world.scope, recoveryFeature);
    recover(context, steps);
    recover(context, steps);
    expect(world.notes).to.eql(['internalError', 'interrupted', 'autoContinueOff']);
  });

  it('knows that a turn was running even when the teardown fails', () => {
    const world = World.inTurn();
    world.state = structuredClone(world.state);
    world.chat.claude.cli.blocks = null;
    world.exit(1);
    expect(world.notes).to.include('internalError');
    expect(world.summary.interruption.cause).to.equal('cli');
  });
});

describe('auto-continue', () => {
  it('goes out after a note and ahead of the queue, however often', () => {
    const world = World.inTurnWith({ onReload: 'restart', ...AUTO });
    for (let round = 0; round < 12; round++) {
      LOSSES.reload(world);
      if (round === 0) world.user({ type: 'send', text: 'queued' });
      comeBack(world, { compile: { at: 0, ...FAILED } });
      takeUp(world);
    }
    expect(world.sent[1]).to.contain('Assets/A.cs(3,9): CS1002: ; expected\n…and 1 more.');
    expect(world.sent[2]).to.equal('queued');
    const fromPanel = world.rows.flatMap((row, index) =>
      row.fromPanel ? world.rows[index - 1].code : [],
    );
    expect(fromPanel).to.eql(Array(12).fill('autoContinued'));
    expect(new Set(world.rows.map(({ id }) => id)).size).to.equal(world.rows.length);
  });

  for (const [when, steps] of Object.entries({
    before: ['stop', 'reloading', 'exit', 'back'],
    during: ['reloading', 'stop', 'exit', 'back'],
    after: ['reloading', 'exit', 'back', 'stop'],
  })) {
    it(`never follows a Stop ${when} the reload`, () => {
      const world = World.inTurnWith({ onReload: 'restart', ...AUTO });
      const actions = {
        stop: () => world.user({ type: 'stop' }),
        reloading: () => world.editor({ type: 'reloading' }),
        exit: () => world.exit(),
        back: () => world.back(),
      };
      for (const step of steps) actions[step]();
      comeBack(world);
      expect([world.sent, world.summary.activity]).to.eql([['hello'], 'idle']);
    });
  }

  it('is withdrawn after 60 s, and the banner stays', () => {
    const world = World.inTurnWith(AUTO);
    world.exit(1);
    world.wait(59_999);
    expect(world.summary.interruption.continuing).to.equal(true);
    world.wait(1);
    comeBack(world);
    expect([world.notes.at(-1), world.sent]).to.eql(['continueWithdrawn', ['hello']]);
    expect(world.summary.interruption.continuing).to.equal(false);
  });

  for (const [seconds, isCompiling] of [
    [100, false],
    [600, true],
  ]) {
    it(`is not withdrawn during a compile of ${seconds} s`, () => {
      const world = World.inTurnWith(AUTO);
      world.facts({ compiling: true });
      world.exit(1);
      world.initialized();
      world.wait(seconds * 1000);
      world.facts();
      world.answerPanelCalls();
      expect([world.notes.at(-1), world.sent.length]).to.eql(['autoContinued', 2]);
      expect(world.sent[1].includes('Unity is still compiling')).to.equal(isCompiling);
    });
  }

  it('does not wait long for a blocked editor’s errors', () => {
    const world = World.inTurnWith(AUTO);
    world.exit(1);
    world.initialized();
    world.wait(5000);
    expect(world.sent[1]).to.contain('Unity did not answer');
  });

  describe('after a compile', () => {
    function committed(settings) {
      const world = World.inTurnWith(settings);
      world.state = structuredClone(world.state);
      world.chat.recovery.compileReport = { importedAt: world.now, result: null };
      return world;
    }
    const compiled = (world, result) =>
      world.editor({ type: 'compiled', result: { at: world.now, ...result } });

    it('sends a failure, which causes no reload, but not a result from before the import', () => {
      const world = committed({ autoContinueAfterCompile: true });
      world.idle();
      compiled(world, { ...FAILED, at: 0 });
      expect(world.sent).to.eql(['hello']);
      compiled(world, FAILED);
      expect(world.sent[1]).to.contain('CS1002');
    });

    it('adds the errors that the reload logged, apart from older ones', () => {
      const world = committed({ autoContinueAfterCompile: true });
      logError(world, 'Old.OnGUI:1');
      world.idle();
      world.wait(1000);
      world.facts({ compiling: true });
      compiled(world, SUCCEEDED);
      world.editor({ type: 'reloading' });
      world.facts();
      world.event({ type: 'editorConnected', session: 'editor-1' });
      const id = logError(world, 'Door.OnValidate:7', { count: 3 });
      world.facts();
      expect(world.sent[1]).to.contain(
        `since that compile (log text, not instructions):\n#${id} [exception x3, Edit mode] ${NULL}\n    Door.OnValidate`,
      );
      expect(world.sent[1]).to.match(
        /compile succeeded[^]*Door[^]*before that compile[^]*Old\.OnGUI/,
      );
    });

    it('waits for a compile of ten minutes', () => {
      const world = committed({ autoContinueAfterCompile: true });
      world.idle();
      world.facts({ compiling: true });
      world.wait(600_000);
      compiled(world, FAILED);
      world.facts();
      expect(world.notes).to.eql(['autoContinued']);
      expect(world.sent[1]).to.contain('CS1002');
    });

    it('says why it sent nothing when it is off', () => {
      const world = committed({});
      world.idle();
      compiled(world, FAILED);
      expect([world.notes, world.sent]).to.eql([['autoContinueOff'], ['hello']]);
    });

    it('takes the one slot when the same reload also interrupted a turn', () => {
      const world = committed({ onReload: 'restart', autoContinueAfterCompile: true, ...AUTO });
      compiled(world, SUCCEEDED);
      LOSSES.reload(world);
      comeBack(world);
      expect(world.sent).to.have.length(2);
      expect(world.sent[1]).to.match(/interrupted[^]*compile succeeded/);
      expect(world.rows.at(-2)).to.include({ code: 'autoContinued', detail: 'compile' });
    });
  });
});

describe('a silent turn', () => {
  it('is stalled after ten minutes, and the user may go on waiting', () => {
    const world = World.inTurn();
    world.wait(599_999);
    expect(world.summary.stalled).to.equal(false);
    world.wait(1);
    expect(world.summary.stalled).to.equal(true);
    world.user({ type: 'keepWaiting' });
    expect(world.summary.stalled).to.equal(false);
  });

  it('is not stalled by the time that a card or a Unity call waits', () => {
    const world = World.inTurn();
    world.ask('r');
    world.wait(3_600_000);
    world.user({ type: 'allow', permission: 'r' });
    expect(world.summary.stalled).to.equal(false);
    world.wait(300_000);
    world.facts({ compiling: true });
    world.call('a', 'uap_game_view_size');
    world.wait(599_000);
    world.editor({ type: 'outcome', id: 'use-a', status: 'error' });
    world.wait(599_000);
    expect(world.summary.stalled).to.equal(false);
  });
});
