import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';

const VALUE = {
  action: 'set',
  object: 'Player',
  property: 'Player.m_Speed',
  oldValue: '4',
  newValue: '7',
  instances: 0,
  undoable: true,
  revert: null,
  key: '1-a',
  changedSince: false,
  closedScene: null,
};
const KEEP = { type: 'answerTuned', keep: [VALUE.key], discard: [] };
const report = (values) => ({ type: 'tuned', on: true, values, overflowed: false });
const answers = (world) =>
  world
    .done('callEditor')
    .map(({ body }) => JSON.parse(body))
    .filter(({ method }) => method === 'answerTuned');

function offering() {
  const world = World.ready();
  world.editor(report([VALUE]));
  return world;
}

describe('values from Play mode', () => {
  it('are kept once however often Keep is pressed, and that shows for a moment', () => {
    const world = offering();
    world.user(KEEP);
    world.user(KEEP);
    expect(answers(world)).to.have.length(1);
    world.editor(report([]));
    world.outcome(answers(world)[0].id, { kept: [VALUE] });
    expect(world.summary.tuned.outcome).to.eql({ kept: 1 });
    world.wait(8000);
    expect(world.summary.tuned).to.equal(null);
  });

  for (const [answer, outcome] of [
    [{ status: 'ok', value: { kept: null } }, { stale: true }],
    [{ status: 'error', value: 'It takes a number.' }, { error: 'It takes a number.' }],
  ]) {
    it(`stay, with the cause, after ${JSON.stringify(answer)}`, () => {
      const world = offering();
      world.user(KEEP);
      world.editor({ type: 'outcome', id: answers(world)[0].id, ...answer });
      expect(world.summary.tuned).to.deep.include({ values: [VALUE], busy: false, outcome });
    });
  }

  it('can be answered again if the host was lost meanwhile', () => {
    const world = offering();
    world.user(KEEP);
    world.event({ type: 'hostStarted' });
    expect(world.summary.tuned.busy).to.equal(false);
  });

  it('are hidden while the game runs', () => {
    const world = offering();
    world.facts({ playing: true });
    expect(world.summary.tuned).to.equal(null);
    world.facts({ playing: false });
    expect(world.summary.tuned.values).to.eql([VALUE]);
  });
});
