// Every release's recorded state, in test/stored, opened by this build's Worker.
import { describe, it } from 'node:test';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { FIRST_RELEASE } from '../../src/workers/app/first-release/events.ts';
import { Snapshots } from '../../src/workers/app/snapshots.ts';
import { wire } from '../../src/workers/app/wiring.ts';
import { World, fold } from './support/world.ts';

const STORED = `${import.meta.dirname}/../stored`;
const RELEASES = readdirSync(STORED).filter((name) =>
  existsSync(`${STORED}/${name}/expected.json`),
);

/**
 * Some ids depended on their place among an event's effects. A call's row now names scripts as people do,
 * and is timed from its hook, which comes some milliseconds after the row.
 */
const comparableRows = (rows) =>
  rows.map((row) => ({
    ...row,
    scripts: null,
    durationMs: row.durationMs && Math.round(row.durationMs / 1000),
    subject: row.subject?.replace(/^UapStaging\//, ''),
    ...(['note', 'receipt'].includes(row.kind) && { id: '' }),
  }));

for (const release of RELEASES) {
  const text = (name) => readFileSync(`${STORED}/${release}/${name}`, 'utf8');
  const json = (name) => JSON.parse(text(name));
  const events = (name) =>
    text(name)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ seq }) => seq);
  const expected = json('expected.json');
  const whole = events('whole-journal.jsonl');
  const wiring = wire({ ...expected.host, build: 'this build' });

  describe(`what ${release} stored`, () => {
    for (const [from, snapshot, journal = whole] of [
      ['its state folder', json('state/snapshot.json'), events('state/journal.jsonl')],
      ['the whole journal', null],
      ...Object.entries(expected.cuts).map(([when, seq]) => [
        `a cut at ${when}`,
        json(`cuts/${seq}.json`),
      ]),
    ]) {
      const opened = () => fold(new Snapshots(null, wiring).open(snapshot), journal, wiring);

      it(`shows the same chats, checkpoints and settings from ${from}`, () => {
        const world = Object.assign(new World(), { wiring, state: opened() });
        const { conversationId, recent, settings } = world.summary;
        const chats = [conversationId, ...recent.map(({ id }) => id)].map((id) => {
          const { chat, rewind } = world.state.chats[id];
          return {
            id,
            sessionId: chat.sessionId,
            rows: comparableRows(chat.rows),
            checkpoints: rewind.checkpoints,
          };
        });
        expect(chats).to.eql(
          expected.chats.map((chat) => ({ ...chat, rows: comparableRows(chat.rows) })),
        );
        expect([conversationId, settings]).to.eql([
          expected.openChat,
          { ...settings, ...expected.settings },
        ]);
      });

      it(`brings no effect from ${from} but the resume of its open turn`, () => {
        const world = Object.assign(new World(), { wiring, state: opened(), journal: [...whole] });
        world.event({ type: 'hostStarted' });
        // It only looks at the project, and at what that release left staged.
        const looks = ['recogniseProject', 'listStaged'];
        expect(world.effects.splice(0).filter(({ kind }) => !looks.includes(kind))).to.eql([]);
        world.back('a new editor');
        // Unity may still be owed an import of what that release wrote.
        const effects = world.effects.filter(({ body }) => !body?.includes('"refresh"'));
        expect(effects.map(({ type, kind = type }) => kind)).to.eql([
          'findSaved',
          'checkLaunch',
          'spawn',
          'write',
        ]);
        expect([world.stdin[0].request.subtype, world.summary.permission]).to.eql([
          'initialize',
          null,
        ]);
        expect(world.notes).to.include.members(['interrupted', 'permissionDropped']);
      });
    }
  });
}

it('finds the fixture of the first release', () => {
  expect(RELEASES).to.include(FIRST_RELEASE);
});
