import { expect } from 'chai';
import fc from 'fast-check';
import {
  asShown,
  PART_LENGTH,
  partCount,
  partOf,
} from '../../../src/components/transcript/output-text.ts';
import { granted } from '../state/fixtures.ts';
import { call, COLOURED, EDIT_CARD, RECEIPT, SUBAGENT } from './chat-samples.ts';
import { all, button, buttonNames, click, mount, one, until, words } from './page.ts';

const shownCalls = () => all('.row.tool').map(({ dataset }) => dataset.row);

describe('tool cards', () => {
  it('fold reads, but not one that failed or was opened', async () => {
    const calls = [...'abcdefgh'].map((id) => call(id, id === 'b' ? { status: 'failed' } : {}));
    const { show } = await mount(granted({}, calls.slice(0, 3)));
    await click(one('[data-row=c] summary'));
    await show(granted({}, calls));
    expect(shownCalls()).to.eql([...'abc']);
    await click(one('.run-head'));
    expect(shownCalls()).to.eql([...'abcdefgh']);
  });

  it('fetch long output only when opened, and lay out one part of 5 MB', async () => {
    const whole = `${'a line of output\n'.repeat(300_000)}the end`;
    const { worker } = await mount(granted({}, [call('a', { omitted: 5, outputBlob: 'text' })]));
    worker.answers.readBlob = () => whole;
    expect(worker.queries).to.eql([]);
    await click(one('summary'));
    expect(one('pre').textContent.length).to.be.within(1000, PART_LENGTH);
    await click(button('Last part'));
    expect(one('pre').textContent).to.match(/the end$/);
  });

  it('keep the start of the output, and offer to try again, when the rest fails', async () => {
    const { worker } = await mount(granted({}, [call('a', { outputBlob: 'text' })]));
    worker.answers.readBlob = () => Promise.reject(new Error('Gone'));
    await click(one('summary'));
    expect(all('pre').map(words)).to.eql(['ok', 'Gone']);
    worker.answers.readBlob = () => 'ok and more';
    await click(button('Try again'));
    expect(all('pre').map(words)).to.eql(['ok and more']);
  });

  it('cut output into parts that lose nothing and split no character', () => {
    const piece = fc.tuple(fc.constantFrom('a', '😀', 'line\n'), fc.nat(PART_LENGTH));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
        const output = pieces.map(([text, count]) => text.repeat(count)).join('');
        const parts = Array.from({ length: partCount(output) }, (_, index) =>
          partOf(output, index),
        );
        return parts.join('') === output && parts.every((part) => part.isWellFormed());
      }),
    );
  });

  it('colour terminal output, and drop its other escapes', async () => {
    expect(asShown('\x1b]0;title\x0710%\r99%\r\n\x1b[2Kdone')).to.equal('99%\ndone');
    await mount(granted({}, [call('a', { output: COLOURED })]));
    await click(one('summary'));
    await until(() => all('[data-ansi]').length);
    expect(all('[data-ansi]').map((span) => [span.dataset.ansi?.split(/ +/), words(span)])).to.eql([
      [['red', 'bold'], 'FAIL'],
      [['green'], 'PASS'],
    ]);
    expect(one('pre').textContent).to.equal('FAIL Jump (at Assets/Player.cs:12)\nPASS Walk');
  });

  it('show a test run’s progress while closed', async () => {
    await mount(
      granted({}, [
        call('a', { status: 'running', progress: { done: 3, total: 12, current: 'Lands' } }),
      ]),
    );
    expect(words(one('.tool-progress'))).to.equal('Lands 3 / 12');
  });

  it('show a subagent’s latest steps, and open to its own cards, which stay open', async () => {
    const { show } = await mount(granted({}, [SUBAGENT]));
    expect(words(one('.live-steps'))).to.include('Read Boss.cs');
    await click(one('summary'));
    await click(all('.agent-steps summary')[0]);
    const agent = {
      background: true,
      earlier: 5,
      rows: [...SUBAGENT.agent!.rows.slice(1), call('Next')],
    };
    await show(granted({}, [{ ...SUBAGENT, agent }]));
    expect(words(one('.agent-steps [open] > summary'))).to.include('Enemy');
    expect(words(one('.agent-steps')))
      .to.include('Next')
      .and.include('not shown: 5');
  });
});

describe('scene edits', () => {
  it('are asked for with their values, reach and Undo coverage', async () => {
    const { worker } = await mount(granted({ permission: EDIT_CARD }));
    expect(all('.change').map(words)).to.eql([
      'Player › Speed 1 → 2.5 Reaches 3 open prefab instances',
      'Player › Name empty → Hero Undo does not cover this',
      'Add component Rigidbody',
    ]);
    expect(all('.change-object').map(words)).to.eql(['Level/Player', 'Level/Enemy']);
    expect(words(one('.card')))
      .to.include('Play mode')
      .and.include('changed after you allowed')
      .and.include('does not cover 1 of');
    await click(button('Allow'));
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'edit' }]);
  });

  it('end in a receipt, from which one change is reverted, and which is restored', async () => {
    const { worker, project } = await mount(granted({}, [RECEIPT]));
    expect(all('.verdicts li').map(words)).to.eql([
      'Compiled',
      'Not played',
      'Tests: 11 passed, 1 failed',
    ]);
    expect(buttonNames().filter((name) => name.startsWith('Revert'))).to.have.length(2);
    await click(button('Revert Player › Speed of Level/Player'));
    expect(worker.intents).to.eql([{ type: 'revertChange', receipt: 'receipt', change: 1 }]);
    await mount(undefined, project);
    expect(words(one('.row.receipt')))
      .to.include('It is now 9')
      .and.include('Reverted');
  });
});
