import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { MAX_ROWS, addRows, emptyBuffer } from '../../src/workers/core/logs/log-buffer.ts';
import { describeLogs } from '../../src/workers/core/logs/log-text.ts';
import { Logs } from '../../src/workers/core/logs/logs.ts';
import { queryLogs } from '../../src/workers/core/logs/query.ts';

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
        const all = kept
          .filter((line) => equal(line).at(-1) === line)
          .map((line) => [line.id, line.message, equal(line).length]);
        const { rows, total, dropped } = queryLogs(buffer, asked);
        expect(rows.map(({ id, message, repeats }) => [id, message, repeats])).to.eql(
          asked.sinceId === undefined ? all.slice(-asked.count) : all.slice(0, asked.count),
        );
        expect([total, dropped]).to.eql([all.length, 0]);
      }),
      SEEDED,
    );
  });

  it('polled by since_id returns no line twice, and misses none while all rows fit', () => {
    fc.assert(
      fc.property(fc.array(lines, { maxLength: 5 }), fc.record(filter), (bursts, asked) => {
        const buffer = emptyBuffer();
        let [sinceId, logged, returned, everCut] = [0, 0, 0, false];
        for (const burst of bursts) {
          logged += append(buffer, burst).filter(matches(asked)).length;
          for (let page; (page = queryLogs(buffer, { ...asked, sinceId })).rows.length > 0;) {
            expect(page.rows[0].id).to.be.above(sinceId);
            sinceId = page.rows.at(-1).id;
            returned += page.rows.reduce((sum, { repeats }) => sum + repeats, 0);
            everCut ||= asked.collapse && page.total > page.rows.length;
          }
        }
        expect(returned).to.be[everCut ? 'most' : 'equal'](logged);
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
    const text = describeLogs(buffer, { count: 200, collapse: true, sinceId: 0 }, false, 5000);
    expect(text.length).to.be.below(5000);
    expect(text).to.match(/192 newer rows were left out. Go on with since_id: 8\.$/);
    expect(text).not.to.match(/^#9 /m);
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
      const { rows, dropped } = queryLogs(buffer, { types: ['error'], count: 30, collapse: true });
      expect([rows.length, buffer.rows.length, dropped]).to.eql([3, MAX_ROWS, 3 * 4501 - MAX_ROWS]);
    });
  }

  it('shows new errors until they are seen, on the next page too', () => {
    const kept = [];
    const logs = new Logs((message) => kept.push(message));
    const batch = (id) =>
      JSON.stringify({
        rows: [{ id, count: 1, type: 'error', message: `e${id}`, stack: 'at A', run: 1, at: 0 }],
      });
    logs.receive({ seq: 1, buffer: null, batches: [batch(1)] });
    expect(logs.newErrors(null)).to.include({
      count: 1,
      first: 'e1',
      text: '#1 [error, Play run 1] e1\n    at A',
    });
    logs.markSeen(logs.newErrors(null).mark);
    expect(logs.newErrors(null)).to.equal(null);

    const next = new Logs(() => {});
    next.receive({ ...kept.at(-1), batches: [batch(2)] });
    expect([next.newErrors(null).first, next.buffer.rows.length]).to.eql(['e2', 2]);
  });
});
