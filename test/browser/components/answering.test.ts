import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focusedElement } from '../../../src/bridge/text-field.ts';
import { granted } from '../state/fixtures.ts';
import { all, button, buttonNames, click, field, mount, one, painted, words } from './page.ts';
import { asking, CARDS } from './permission-states.ts';
import { PROBLEMS, request } from './samples.ts';

async function press(...keys: string[]) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await painted();
  }
}

beforeEach(() => setViewport({ width: 800, height: 600 }));

describe('a card’s keys', () => {
  for (const [key, type] of Object.entries({ y: 'allow', A: 'allowAlways', n: 'deny' })) {
    it(`F6 and ${key} answer “${type}”, and go back to the draft`, async () => {
      const { worker } = await mount(asking(CARDS.tool));
      expect(words(one('#keys'))).to.equal('F6 then N Deny A Always allow Y Allow');
      await press('x', 'F6', key, 'z');
      expect(worker.intents.map(({ type }) => type)).to.eql([type]);
      expect(field().value).to.equal('xz');
    });
  }

  it('stay with the draft while an answer is on its way', async () => {
    const { worker, show } = await mount(asking(CARDS.tool));
    worker.dispatch = () => new Promise(() => {});
    await press('F6', 'y', 'F6');
    await show(granted());
    await press('z');
    expect(field().value).to.equal('z');
  });

  it('keep a held letter from the next card and from the draft', async () => {
    const { worker, show } = await mount(asking(request('a'), 1));
    await press('F6');
    await sendKeys({ down: 'y' });
    await show(asking(request('b')));
    await sendKeys({ down: 'y' });
    await sendKeys({ up: 'y' });
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'a' }]);
    expect([field().value, focusedElement() === field()]).to.eql(['', true]);
  });

  it('go back to the draft when the last request is withdrawn', async () => {
    const { show } = await mount(asking(request('a')));
    await press('F6');
    await show(granted());
    await press('z');
    expect(field().value).to.equal('z');
  });

  it('ignore repeats, the IME, AltGr, Option, shortcuts, and what is not on offer', async () => {
    const { worker } = await mount(asking(request('a')));
    await press('F6', 'a');
    for (const how of [
      { repeat: true },
      { isComposing: true },
      { keyCode: 229 },
      { modifierAltGraph: true },
      { altKey: true },
      { ctrlKey: true },
      { metaKey: true },
    ]) {
      focusedElement()!.dispatchEvent(new KeyboardEvent('keydown', { key: 'y', ...how }));
    }
    expect(worker.intents).to.eql([]);
    await press('y');
    expect(worker.intents).to.have.length(1);
  });

  it('do nothing after a click on the card, a second F6, or a change of card', async () => {
    const { worker, show } = await mount(asking(CARDS.tool));
    await click(one('.card-body'));
    await press('a', 'F6', 'F6', 'n', 'F6');
    await show(asking(request('next')));
    await press('y');
    expect([worker.intents, field().value]).to.eql([[], 'n']);
  });
});

describe('a click aimed at an old picture', () => {
  const notify = (ageMs: number) =>
    dispatchEvent(new CustomEvent('stalepicture', { detail: ageMs }));

  for (const [name, update] of [
    ['Allow', asking(request('a'))],
    ['Load them', granted({ setup: PROBLEMS.trust })],
  ] as const) {
    it(`does not press a newer “${name}”, though the next click does`, async () => {
      const { worker } = await mount(update);
      notify(3_600_000);
      await click(button(name));
      expect(worker.intents).to.eql([]);
      expect(words(one('.late-click'))).to.include('did not count');
      await click(button(name));
      expect(worker.intents).to.have.length(1);
    });
  }

  it('answers a card that was in that picture', async () => {
    const { worker, show } = await mount(asking(request('a')));
    const pictureDrawn = performance.now();
    await show(asking(request('a'), 1));
    notify(performance.now() - pictureDrawn);
    await click(button('Allow'));
    expect(worker.intents).to.have.length(1);
  });

  it('uses up its notice wherever it lands', async () => {
    const { worker } = await mount(asking(request('a')));
    notify(3_600_000);
    await click(field());
    await click(button('Allow'));
    expect(worker.intents).to.have.length(1);
  });
});

describe('a card in a small window', () => {
  const box = (selector: string) => one(selector).getBoundingClientRect();

  for (const size of [
    { width: 280, height: 700 },
    { width: 700, height: 340 },
  ]) {
    it(`covers the transcript at ${size.width}×${size.height}, until collapsed`, async () => {
      await setViewport(size);
      const { worker, show } = await mount(asking(CARDS.commit));
      expect(box('.card').top).to.be.below(box('.scroller').bottom);
      expect(box('.card').bottom).to.be.at.most(box('ap-composer').top);
      await click(button('Stop'));
      await click(button('Collapse the request'));
      expect(box('.card').top).to.be.at.least(box('.scroller').bottom);
      expect(buttonNames()).not.to.include('Allow');
      await show(asking(request('next')));
      await click(button('Allow'));
      expect(worker.intents.map(({ type }) => type)).to.eql(['stop', 'allow']);
    });
  }

  it('makes way for Settings, and opens again for its keys', async () => {
    await setViewport({ width: 280, height: 500 });
    const { worker } = await mount(asking(request('a')));
    await click(button('Settings'));
    expect(buttonNames()).to.include('Show the request');
    await press('F6', 'y');
    expect(worker.intents.at(-1)).to.eql({ type: 'allow', permission: 'a' });
  });

  it('is whole again in a large one', async () => {
    await setViewport({ width: 280, height: 500 });
    await mount(asking(request('a')));
    await click(button('Collapse the request'));
    await setViewport({ width: 420, height: 600 });
    expect(
      all('.card button')
        .filter((b) => b.checkVisibility())
        .map(words),
    ).to.eql(['Deny', 'Allow']);
  });
});
