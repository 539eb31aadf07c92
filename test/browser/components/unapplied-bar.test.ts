import { expect } from 'chai';
import { all, button, buttonNames, click, mount } from './page.ts';
import { unapplied } from './permission-states.ts';

const file = (index) => ({ path: `Assets/Scripts/敵 ${index}.cs`, sha256: `hash ${index}` });

describe('the bar of unapplied script changes', () => {
  it('applies a refused change with others only once it is ticked', async () => {
    const { worker } = await mount(unapplied(['open', 'refused']));
    await click(button('Apply 1'));
    await click(button('2 script changes not applied'));
    await click(all('ul input')[1]);
    await click(button('Apply'));
    expect(worker.intents).to.eql([
      { type: 'applyScripts', files: [file(0)] },
      { type: 'applyScripts', files: [file(0), file(1)] },
    ]);
  });

  it('asks before it discards, and asks afresh if the list has changed', async () => {
    const { worker, show } = await mount(unapplied(['open']));
    await click(button('Discard'));
    await show(unapplied(['open', 'open']));
    expect(buttonNames()).not.to.include('Discard for good');
    await click(button('Discard'));
    expect(worker.intents).to.eql([]);
    await click(button('Discard for good'));
    expect(worker.intents).to.eql([{ type: 'discardScripts', files: [file(0), file(1)] }]);
  });

  it('offers nothing while Claude works, and no Apply for what waits for Play to end', async () => {
    const { show } = await mount(unapplied(['open'], 'working'));
    expect(buttonNames()).not.to.include('Apply').and.not.to.include('Discard');
    await show(unapplied(['waitsForPlay']));
    expect([button('Apply').disabled, button('Discard').disabled]).to.eql([true, false]);
  });
});
