import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Snapshots } from '../../src/workers/app/snapshots.ts';
import { initialState, wire } from '../../src/workers/app/wiring.ts';
import { LINUX, World, fold } from './support/world.ts';
import version1 from './version-1.json';
import acrossChats from './version-1-across-chats.json';

describe('what a released version stored', () => {
  for (const [from, snapshot] of [
    ['the whole journal', null],
    ['the snapshot and what follows it', version1.snapshot],
  ]) {
    it(`opens from ${from}, and its card can be answered`, () => {
      const wiring = wire(LINUX);
      const state = fold(new Snapshots(null, wiring).open(snapshot), version1.journal, wiring);
      const world = Object.assign(new World(), { state, journal: [...version1.journal] });
      expect(world.rows.map((row) => row.text ?? row.name)).to.eql([
        'hello',
        'こんにちは',
        'build it',
        'Bash',
        '順番待ち',
      ]);
      world.user({ type: 'allow', permission: world.summary.permission.id });
      expect(world.answersTo('a').map(({ behavior }) => behavior)).to.eql(['allow']);
    });
  }

  it('shows a commit where that version let it land or dropped it, and its choice of model', () => {
    const wiring = wire(LINUX);
    const { chats } = fold(initialState(wiring), acrossChats.journal, wiring);
    const inShort = ({ code, text, name, files, changes }) =>
      code ?? text ?? name ?? [...files, ...changes.map(({ state }) => state)].join(' ');
    const shown = Object.entries(chats).map(([id, { chat, rewind, claude }]) => ({
      id,
      rows: chat.rows.map(inShort),
      checkpoints: rewind.checkpoints.length,
      model: claude.chosenModel,
    }));
    expect(shown).to.have.deep.members(acrossChats.shown);
  });
});
