import { expect } from 'chai';
import { granted } from '../state/fixtures.ts';
import { all, button, click, mount, one, words } from './page.ts';
import { asking, CARDS } from './permission-states.ts';
import { proofRow } from './proof-samples.ts';

describe('a playtest', () => {
  it('has a card with its steps in words, and the file that it would write', async () => {
    await mount(asking(CARDS.playtest));
    expect(words(one('.heading'))).to.equal('Play the game: Dash <b>moves</b> 5 m');
    expect(all('.card-body li').map(words)).to.eql([
      'Press Space (2 frames)',
      'Click “はじめる”',
      'Wait until: The log has “Landed” (3 s)',
      'Check: Player › Position › X changes by ≥ 5',
    ]);
    expect(words(one('#terms'))).to.include('Playtests/Dash.json');
  });

  it('shows each expectation with its value, and a profile before and after', async () => {
    const { worker } = await mount(granted({}, [proofRow()]));
    expect(words(all('.line')[1])).to.equal('Failed: Player › Position › X changes by ≥ 5 2.5');
    const cells = all('.profile tr').map((row) => [...row.children].map(words).join('|'));
    expect(cells).to.include.members([
      'Typical time|8 ms|2 ms',
      'Enemy.Update()|8 ms|–',
      'Garbage|8 KB|2 KB',
    ]);
    await click(button('Run again'));
    expect(worker.intents).to.eql([{ type: 'runPlaytest', row: 'proof' }]);
  });

  const passed = proofRow({}, true);
  const ended = { cause: 'playEnded', step: 2, frame: 9, detail: '' };
  for (const [verdict, row, isGreen] of [
    ['Passed', passed, true],
    ['Out of date', { ...passed, stale: true }, false],
    [
      'Nothing checked',
      { ...passed, profiles: false, result: { ...passed.result, checks: [] } },
      false,
    ],
    [
      'Not finished',
      { ...passed, result: { ...passed.result, checks: [], failure: ended } },
      false,
    ],
    ['Playing…', { ...passed, result: null }, false],
  ]) {
    it(`is ${isGreen ? '' : 'not '}green as “${verdict}”`, async () => {
      await mount(granted({}, [row]));
      expect([words(one('.verdict')), all('.good').length > 0]).to.eql([verdict, isGreen]);
    });
  }
});
