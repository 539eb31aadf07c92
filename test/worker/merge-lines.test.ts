import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { hasConflictMarks, mergeLines } from '../../src/workers/base/merge-lines.ts';

const text = (words) => `${words.split(' ').join('\n')}\n`;

describe('a merge of two changes', () => {
  for (const [what, user, agent, merged] of [
    ['neighbouring lines', 'a B c', 'a b C', 'a B C'],
    ['the same change', 'a B c', 'a B c', 'a B c'],
    ['a removal and an edit', 'b c', 'a b C', 'b C'],
    ['lines added at both ends', 'x a b c', 'a b c y', 'x a b c y'],
    ['one line', 'a B c', 'a β c', null],
    ['an edit of a removed line', 'a c', 'a β c', null],
    ['lines added at one place', 'a x b c', 'a y b c', null],
    ['a line that both added', 'a x b c', 'a x B c', null],
  ]) {
    it(`to ${what} ${merged ? 'joins them' : 'is a conflict'}`, () => {
      const result = mergeLines(text('a b c'), text(user), text(agent));
      if (merged) expect(result).to.eql({ text: text(merged), conflicts: 0 });
      else expect([result.conflicts, hasConflictMarks(result.text)]).to.eql([1, true]);
    });
  }

  it('takes no change of line endings or BOM for an edit', () => {
    const { conflicts, text: merged } = mergeLines('a\nb\n', '\ufeffa\r\nb\r\n', 'a\nB\n');
    expect([conflicts, merged.replaceAll('\r', '')]).to.eql([0, 'a\nB\n']);
  });

  it('with no common text marks every difference', () => {
    expect(mergeLines(null, text('a b'), text('a c')).conflicts).to.equal(1);
  });

  const change = fc.constantFrom('keep', 'keep', 'edit', 'remove', 'add');
  const changes = fc.array(fc.tuple(change, change), { maxLength: 12 });
  const version = (steps, side) =>
    steps.flatMap((step, at) => {
      const [old, own] = [`old ${at}`, `${side}:${at}`];
      return { keep: [old], edit: [own], remove: [], add: [old, own] }[step[side] ?? 'keep'];
    });

  it('loses and doubles no new line, and brings back no removed one unmarked', () => {
    const property = fc.property(changes, (steps) => {
      const [user, agent, base] = [0, 1, 2].map((side) => version(steps, side));
      const { text, conflicts } = mergeLines(
        ...[base, user, agent].map((l) => [...l, ''].join('\n')),
      );
      const lines = text.split('\n');
      const added = [...user, ...agent].filter((line) => !base.includes(line));
      expect(lines.filter((line) => added.includes(line))).to.have.members(added);
      if (conflicts > 0) return;
      const kept = base.filter((line) => user.includes(line) && agent.includes(line));
      expect(lines.filter((line) => base.includes(line))).to.eql(kept);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
