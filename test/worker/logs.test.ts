import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { MAX_ROWS, addRows, emptyBuffer } from '../../src/workers/core/logs/log-buffer.ts';
import { describePlace, placeIn } from '../../src/workers/core/logs/error-identity.ts';
import { describeLogs } from '../../src/workers/core/logs/log-text.ts';
import { Logs } from '../../src/workers/core/logs/logs.ts';
import { queryLogs } from '../../src/workers/core/logs/query.ts';
import './support/browser-globals.ts';
import { NULL, loggedError, stackAt } from './support/errors.ts';

const TYPES = ['log', 'warning', 'error'];
const SEEDED = { seed: 20261225, numRuns: 300 };

function append(buffer, lines) {
  const rows = lines.map((line, index) => ({
    type: 'log',
    count: 1,
    stack: '',
    run: 0,
    at: 0,
    ...line,
    id: buffer.lastId + index + 1,
  }));
  addRows(buffer, rows);
  return rows;
}

const lines = fc.array(
  fc.record({
    type: fc.constantFrom(...TYPES),
    message: fc.constantFrom('a', 'A', 'ab', '敵', ''),
  }),
  { maxLength: 40 },
);
const filter = {
  types: fc.option(fc.subarray(TYPES), { nil: undefined }),
  contains: fc.constantFrom(undefined, 'A', '敵'),
  count: fc.integer({ min: 1, max: 8 }),
  collapse: fc.boolean(),
};
const matches =
  ({ types, contains = '' }) =>
  (line) =>
    (!types || types.includes(line.type)) &&
    line.message.toLowerCase().includes(contains.toLowerCase());

describe('a query of the logs', () => {
  it('filters, then collapses, then counts', () => {
    const query = fc.record({ ...filter, sinceId: fc.option(fc.nat(45), { nil: undefined }) });
    fc.assert(
      fc.property(lines, query, (logged, asked) => {
        const buffer = emptyBuffer();
        const kept = append(buffer, logged)
          .filter(matches(asked))
          .filter(({ id }) => id > (asked.sinceId ?? 0));
        const equal = (line) =>
          kept.filter((other) =>
            asked.collapse
              ? other.type === line.type && other.message === line.message
              : other === line,
          );
        const firsts = kept.filter((line) => equal(line)[0] === line);
        const newest = kept.filter((line) => equal(line).at(-1) === line).slice(-asked.count);
        const nextPage = asked.sinceId === undefined ? undefined : firsts[asked.count];
        const onPage = ({ id }) => id < (nextPage?.id ?? Infinity);
        const expected = firsts
          .filter((line) =>
            asked.sinceId === undefined ? newest.includes(equal(line).at(-1)) : onPage(line),
          )
          .map((line) => [line.id, line.message, equal(line).filter(onPage).length]);
        const { rows, total, dropped } = queryLogs({ buffer, tally: [] }, asked);
        expect(rows.map(({ firstId, message, repeats }) => [firstId, message, repeats])).to.eql(
          expected,
        );
        expect([total, dropped]).to.eql([firsts.length, 0]);
      }),
      SEEDED,
    );
  });

  it('polled by since_id returns no line twice, and misses none', () => {
    fc.assert(
      fc.property(fc.array(lines, { maxLength: 5 }), fc.record(filter), (bursts, asked) => {
        const buffer = emptyBuffer();
        let [sinceId, logged, returned] = [0, 0, 0];
        for (const burst of bursts) {
          logged += append(buffer, burst).filter(matches(asked)).length;
          for (
            let page;
            (page = queryLogs({ buffer, tally: [] }, { ...asked, sinceId })).rows.length > 0;
          ) {
            expect(page.rows[0].id).to.be.above(sinceId);
            sinceId = page.lastId;
            returned += page.rows.reduce((sum, { repeats }) => sum + repeats, 0);
          }
        }
        expect(returned).to.equal(logged);
      }),
      SEEDED,
    );
  });

  it('fits its room, says what was left out, and lets no message pass for a row', () => {
    const buffer = emptyBuffer();
    append(
      buffer,
      Array.from({ length: 200 }, (_, n) => ({ message: `${n}\n#9 [error] ${'x'.repeat(480)}` })),
    );
    const text = describeLogs(
      { buffer, tally: [] },
      { count: 200, collapse: true, sinceId: 0 },
      false,
      5000,
    );
    expect(text.length).to.be.below(5000);
    expect(text).to.match(/191 newer rows were left out. Go on with since_id: 9\.$/);
    expect(text).not.to.match(/^#9 \[error/m);
  });
});

describe('the log buffer', () => {
  for (const [name, line] of Object.entries({
    'changing lines': (n) => ({ message: `${n}` }),
    'changing exceptions': (n) => ({ type: 'exception', message: `${n}` }),
    'two exceptions in turn': (n) => ({ type: 'exception', message: `${n % 2}` }),
  })) {
    it(`keeps the error before each flood of ${name}, in a fixed number of rows`, () => {
      const buffer = emptyBuffer();
      for (const at of [0, 60_000, 120_000]) {
        append(buffer, [{ type: 'error', message: `first at ${at}`, at }]);
        for (let batch = 0; batch < 5; batch++)
          append(
            buffer,
            Array.from({ length: 900 }, (_, n) => ({ ...line(batch * 900 + n), at })),
          );
      }
      const { rows, dropped } = queryLogs(
        { buffer, tally: [] },
        { types: ['error'], count: 30, collapse: true },
      );
      expect([rows.length, buffer.rows.length, dropped]).to.eql([3, MAX_ROWS, 3 * 4501 - MAX_ROWS]);
    });
  }

  it('reaches the next page', () => {
    const kept = [];
    const logs = new Logs((message) => kept.push(message));
    const batch = (id) => JSON.stringify({ rows: [loggedError(id, 0, { message: `e${id}` })] });
    logs.receive({ seq: 1, buffer: null, batches: [batch(1)] });
    logs.clear();
    const next = new Logs(() => {});
    next.receive({ ...kept.at(-1), batches: [batch(2)] });
    expect([next.buffer.clearedId, next.buffer.rows.map(({ message }) => message)]).to.eql([
      1,
      ['e2'],
    ]);
  });
});

describe('the place of an error', () => {
  for (const [stack, place] of [
    [
      'Player.Update () (at Assets/敵 (1)/Player.cs:12)\r\n',
      'Player.Update (Assets/敵 (1)/Player.cs:12)',
    ],
    [
      'UnityEngine.Debug:LogError (object)\nGame.Door:Open (int) (at Assets\\Door.cs:7)',
      'Game.Door.Open (Assets/Door.cs:7)',
    ],
    [
      'System.Collections.Generic.List`1[T].get_Item (System.Int32 index) (at <b11ba2a8>:0)\n' +
        'Ui.Press () (at ./Library/PackageCache/ui/Ui.cs:3)\nWave+<Run>d__4.MoveNext () (at Assets/Wave.cs:30)',
      'Wave+<Run>d__4.MoveNext (Assets/Wave.cs:30)',
    ],
    ['UnityEngine.Debug:LogError (object)\nVRC.Core.Api:Get () (at <a1>:0)', 'VRC.Core.Api.Get'],
    ['', null],
  ]) {
    it(`is ${place}`, () => {
      const found = placeIn(stack);
      expect(found && describePlace(found)).to.equal(place);
    });
  }
});

describe('one null reference in Awake, then 5,000 in another script’s Update', () => {
  const thrown = (place, run = 2) => ({
    type: 'exception',
    message: NULL,
    stack: stackAt(place),
    run,
  });
  const tally = [
    loggedError(2, 0, { ...thrown('Player.Awake:5'), object: 'Player (Player #4)' }),
    loggedError(3, 0, { ...thrown('Enemy.Update:9'), count: 5000 }),
  ];
  const both = (newest) => [
    `#2 [exception, Play run 2] ${NULL}`,
    '    Object: Player (Player #4)',
    '    at Player.Awake (Assets/Player.cs:5)',
    `#${newest} [exception x5000, Play run 2] ${NULL}`,
    '    at Enemy.Update (Assets/Enemy.cs:9)',
  ];
  const buffer = emptyBuffer();
  append(buffer, [thrown('Old.Start:1', 1), thrown('Player.Awake:5')]);
  for (let frame = 0; frame < 5000; frame++)
    append(buffer, [thrown('Enemy.Update:9'), { message: `frame ${frame}`, run: 2 }]);
  const read = (query, from = buffer) =>
    describeLogs(
      { buffer: from, tally },
      { count: 30, collapse: true, ...query },
      false,
      9000,
    ).split('\n');

  it('are two rows, with their places and whole counts, and the run filters out an older one', () => {
    expect(read({ types: ['exception'], run: 2 }).slice(0, 5)).to.eql(both(10_001));
    expect(read({ run: 1 })[1]).to.equal('    at Old.Start (Assets/Old.cs:1)');
  });

  it('begin with the first even when only the newest rows fit', () => {
    expect(read({}).slice(0, 4)).to.eql(["The latest run's first error:", ...both().slice(0, 3)]);
  });

  it('outlive the host that held the lines', () => {
    expect(read({}, emptyBuffer()).slice(0, 5)).to.eql(both(3));
  });
});
