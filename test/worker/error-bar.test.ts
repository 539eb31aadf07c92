import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MAX_ERRORS } from '../../src/workers/core/logs/error-log.ts';
import { ErrorBar } from '../../src/workers/features/console/error-bar.ts';
import { consoleFeature } from '../../src/workers/features/console/feature.ts';
import { NULL, endRun, logError, playRun, startRun } from './support/errors.ts';
import { World } from './support/world.ts';

const bar = new ErrorBar();
const barOf = (world) => bar.of(world.wiring.contextOf(world.scope, consoleFeature));
const placesOf = (world) => barOf(world)?.text.match(/\w+\.cs:\d+/g) ?? [];
const dismiss = (world) => world.user({ type: 'dismissErrors', ...barOf(world).mark });
const openScene = (world, scene) =>
  world.editor({ type: 'context', context: { selection: null, scene } });

describe('the error bar', () => {
  it('puts the latest run’s first error before ten older ones, and counts the other apart', () => {
    const world = World.ready();
    playRun(world, ...Array.from({ length: 10 }, (_, line) => `Old.Start:${line}`));
    const [, id] = startRun(world, 'Player.Awake:5', 'Enemy.Update:9');
    world.editor({ type: 'errors', errors: [], counts: [{ id, count: 5000, lastAt: world.now }] });
    expect(barOf(world)).to.include({ count: 12, first: NULL, place: 'Player.cs:5', repeats: 1 });
    expect(placesOf(world).slice(0, 3)).to.eql(['Player.cs:5', 'Enemy.cs:9', 'Old.cs:0']);
    expect(barOf(world).text)
      .to.contain('[exception x5000, Play run 2]')
      .and.match(/…and 2 more\.$/);
  });

  it('loses an error at the end of a run without it, and keeps one that came again', () => {
    const world = World.ready();
    playRun(world, 'Player.Awake:5', 'Enemy.Update:9');
    startRun(world, 'Enemy.Update:9');
    expect(placesOf(world)).to.eql(['Enemy.cs:9', 'Player.cs:5']);
    endRun(world);
    expect(placesOf(world)).to.eql(['Enemy.cs:9']);
    playRun(world);
    expect(barOf(world)).to.equal(null);
  });

  for (const [what, run] of Object.entries({
    'stood still'(world) {
      world.facts({ playing: true, playRun: 2, playedRun: 1 });
      endRun(world);
    },
    'was of another scene'(world) {
      openScene(world, 'Title');
      playRun(world);
    },
    'had more errors than could be told apart'(world) {
      startRun(world);
      logError(world, 'A.B:1', { isRest: true, message: '', stack: '' });
      endRun(world);
    },
  })) {
    it(`keeps an error after a run that ${what}`, () => {
      const world = World.ready();
      openScene(world, 'Main');
      playRun(world, 'Player.Awake:5');
      run(world);
      expect(placesOf(world)).to.eql(['Player.cs:5']);
    });
  }

  it('stays dismissed while an error goes on, until another comes or the next run has it', () => {
    const world = World.ready();
    const [id] = startRun(world, 'Enemy.Update:9');
    dismiss(world);
    world.editor({ type: 'errors', errors: [], counts: [{ id, count: 99, lastAt: world.now }] });
    logError(world, 'Enemy.Update:9');
    expect(barOf(world)).to.equal(null);
    logError(world, 'Door.Open:2');
    expect(placesOf(world)).to.eql(['Door.cs:2']);
    dismiss(world);
    endRun(world);
    startRun(world, 'Enemy.Update:9');
    expect(placesOf(world)).to.eql(['Enemy.cs:9']);
  });

  it('outlives the host with what was dismissed, and starts over with the editor', () => {
    const world = World.ready();
    logError(world, 'Old.OnGUI:1');
    dismiss(world);
    logError(world, 'Door.Open:2');
    const { mark } = barOf(world);
    world.update(world.wiring, world.snapshot());
    world.back();
    expect(placesOf(world)).to.eql(['Door.cs:2']);
    world.back('editor-2');
    expect(barOf(world)).to.equal(null);
    logError(world, 'New.OnGUI:3', { id: 1 });
    world.user({ type: 'dismissErrors', ...mark });
    expect(placesOf(world)).to.eql(['New.cs:3']);
  });

  it('gives up errors that are sent, and gets them back if the message is withdrawn', () => {
    const world = World.ready();
    logError(world, 'Door.Open:2');
    const { text, mark } = barOf(world);
    const attachments = [{ kind: 'text', id: 'a', source: 'errors', label: '', text, mark }];
    world.facts({ compiling: true });
    const message = world.user({ type: 'send', text: 'Fix', attachments });
    expect(barOf(world)).to.equal(null);
    world.user({ type: 'withdraw', message });
    expect(placesOf(world)).to.eql(['Door.cs:2']);
    world.facts();
    world.begin(world.user({ type: 'send', text: 'Fix', attachments }));
    expect(barOf(world)).to.equal(null);
  });

  it('is emptied by clearing the log', () => {
    const world = World.ready();
    world.editor({ type: 'logCleared', lastId: logError(world, 'Door.Open:2') });
    expect(barOf(world)).to.equal(null);
  });

  it('holds a bounded number, with the run’s first among them', () => {
    const world = World.ready();
    startRun(world, ...Array.from({ length: MAX_ERRORS + 30 }, (_, line) => `A.Update:${line}`));
    expect(barOf(world)).to.include({ count: MAX_ERRORS, place: 'A.cs:0' });
  });
});
