import { expect } from 'chai';
import fc from 'fast-check';
import type { MirroredDraft } from '../../../src/bridge/page-messages.ts';
import { EMPTY_DRAFT } from '../../../src/state/draft.ts';
import { Drafts } from '../../../src/state/drafts.ts';
import { toMirror } from '../../../src/state/mirrored-draft.ts';
import type { Records } from '../../../src/state/records.ts';

const nowhere: Records = { load: async () => new Map(), save() {}, remove() {} };
const mirrored = (text: string, revision: number) =>
  toMirror('first', { ...EMPTY_DRAFT, text, revision });

function page(now = () => 100) {
  const sent: MirroredDraft[] = [];
  return { drafts: new Drafts(nowhere, (draft) => sent.push(draft), now), sent };
}

describe('drafts', () => {
  it('takes a newer draft from the mirror and ignores an older one', () => {
    const { drafts } = page();
    drafts.edit('first', 'mine', 4, 4);
    drafts.receive([mirrored('older', 99)]);
    expect(drafts.get('first').text).to.equal('mine');
    drafts.receive([mirrored('newer', 101)]);
    expect(drafts.get('first').text).to.equal('newer');
  });

  it('outranks what it has seen even when the clock is behind', () => {
    const { drafts, sent } = page();
    drafts.receive([mirrored('from the future', 5000)]);
    drafts.edit('first', 'edited', 0, 0);
    expect(sent.map(({ revision }) => revision)).to.eql([5001]);
  });

  it('offers the host nothing from an untouched page, nor for a moved caret', () => {
    const { drafts, sent } = page();
    drafts.edit('first', '', 0, 0);
    drafts.mirrorAll();
    drafts.receive([mirrored('text', 5)]);
    drafts.edit('first', 'text', 1, 2);
    expect(sent).to.eql([]);
    expect(drafts.get('first')).to.include({ revision: 5, selectionStart: 1, selectionEnd: 2 });
  });

  it('skips a mirrored body that it cannot read', () => {
    const { drafts } = page();
    drafts.edit('first', 'mine', 0, 0);
    const bodies = ['{', 'null', '{"version":2,"text":"x"}', '{"version":1,"text":7}'];
    drafts.receive(bodies.map((body) => ({ key: 'first', revision: 999, body })));
    expect(drafts.get('first').text).to.equal('mine');
  });

  it('replaces half of a surrogate pair', () => {
    const { drafts } = page();
    drafts.edit('first', 'a\ud83d', 2, 2);
    expect(drafts.get('first').text).to.equal('a\ufffd');
  });

  it('leaves two pages with the last text typed, however they come and go', () => {
    const step = fc.record({
      side: fc.constantFrom(0, 1),
      action: fc.constantFrom('type', 'moveCaret', 'connect', 'disconnect'),
      text: fc.string({ maxLength: 3 }),
    });
    const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      let clock = 0;
      let held: MirroredDraft | undefined;
      let lastTyped = '';
      const online = [false, false];
      const pages: Drafts[] = [0, 1].map((side) => {
        const putDraft = (draft: MirroredDraft) => {
          if (!online[side] || draft.revision <= (held?.revision ?? 0)) return;
          held = draft;
          if (online[1 - side]) pages[1 - side].receive([draft]);
        };
        return new Drafts(nowhere, putDraft, () => clock);
      });
      const connect = (side: number) => {
        online[side] = true;
        pages[side].mirrorAll();
        pages[side].receive(held ? [held] : []);
      };

      for (const { side, action, text } of steps) {
        clock += 10;
        const shown = pages[side].get('first').text;
        if (action === 'connect') connect(side);
        else if (action === 'disconnect') online[side] = false;
        else if (action === 'moveCaret') pages[side].edit('first', shown, 0, text.length);
        else if (text !== shown) pages[side].edit('first', (lastTyped = text), 0, 0);
      }
      connect(0);
      connect(1);
      expect(pages.map((drafts) => drafts.get('first').text)).to.eql([lastTyped, lastTyped]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
