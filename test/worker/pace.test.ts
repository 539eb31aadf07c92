import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { ViewState } from '../../src/state/view-state.ts';
import { Pacer } from '../../src/workers/app/pace.ts';
import { changedRows } from '../../src/workers/app/view.ts';
import './support/browser-globals.ts';

const prose = (id, text) => ({ kind: 'text', id, text, streaming: true });

describe('the pace of updates', () => {
  it('joins growing text, and shows the last of it by itself', async () => {
    const shown = Promise.withResolvers();
    const pacer = new Pacer(shown.resolve);
    for (const text of ['a', 'ab']) pacer.push({ rows: changedRows([], [prose('1', text)]) });
    expect(await shown.promise).to.eql({ rows: { length: 1, changed: [[0, prose('1', 'ab')]] } });
  });

  it('leaves the page with the latest rows, however they came and went', () => {
    const pool = ['a', 'b', 'c'].flatMap((id) => [prose(id, 'x'), prose(id, 'y')]);
    const lists = fc.array(fc.array(fc.constantFrom(...pool), { maxLength: 4 }), { minLength: 1 });
    const holds = (versions) => {
      const view = new ViewState();
      const pacer = new Pacer((update) => view.apply(update));
      versions.forEach((rows, at) =>
        pacer.push({ rows: changedRows(versions[at - 1] ?? null, rows) }),
      );
      pacer.push({ newErrors: null });
      expect(view.rows.get().map((row) => row.get())).to.eql(versions.at(-1));
    };
    fc.assert(fc.property(lists, holds), { seed: 8, numRuns: 300 });
  });
});
