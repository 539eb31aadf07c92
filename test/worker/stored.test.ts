import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Snapshots } from '../../src/workers/app/snapshots.ts';
import { wire } from '../../src/workers/app/wiring.ts';
import { LINUX, World, fold } from './support/world.ts';
import version1 from './version-1.json';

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
});
