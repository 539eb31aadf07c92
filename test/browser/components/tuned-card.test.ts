import { expect } from 'chai';
import { all, button, click, mount } from './page.ts';
import { tuned } from './permission-states.ts';

describe('the values from Play mode', () => {
  it('are named as in the Inspector', async () => {
    await mount(tuned());
    expect(all('ul input').map((box) => box.ariaLabel)).to.eql([
      '敵: Player › Max HP',
      '敵: Skinned Mesh Renderer › Blend Shapes › eyeBlink.L',
      '敵: Spawner › Waves › Element 2 › Count',
    ]);
  });

  it('overwrite a later edit only once it is ticked, and wait for a closed scene', async () => {
    const { worker } = await mount(tuned());
    await click(button('Keep 1'));
    await click(all('ul input')[1]);
    await click(button('Keep 2'));
    await click(button('Discard'));
    expect(worker.intents.map(({ keep, discard }) => [keep, discard])).to.eql([
      [['key 0'], ['key 1']],
      [['key 0', 'key 1'], []],
      [[], ['key 0', 'key 1', 'key 2']],
    ]);
  });
});
