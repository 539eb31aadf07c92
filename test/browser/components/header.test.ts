import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { modelName } from '../../../src/components/composer/model-name.ts';
import { granted, session } from '../state/fixtures.ts';
import { all, button, buttonNames, click, mount, one, press, type, words } from './page.ts';
import { FAILED, FAILURE, MODELS, TITLED } from './review-states.ts';

before(() => setViewport({ width: 420, height: 600 }));

describe('the title', () => {
  it('is changed by Enter, and Esc neither changes it nor stops the turn', async () => {
    const { worker } = await mount(granted({ ...TITLED, activity: 'working' }));
    for (const key of ['Escape', 'Enter']) {
      await click(button(`Rename the chat: ${TITLED.chats[0].title}`));
      await type('ジャンプ');
      await press(key);
    }
    expect(worker.intents).to.eql([{ type: 'renameChat', title: 'ジャンプ' }]);
  });
});

describe('the model picker', () => {
  it('names a model from its id', () => {
    const names = {
      'claude-opus-5-6': 'Opus 5.6',
      'claude-sonnet-4-20250514[1m]': 'Sonnet 4 (1M)',
      'claude-3-5-haiku-20241022': 'Haiku 3.5',
      'us.anthropic.claude-opus-4-1-20250805-v1:0': 'Opus 4.1',
      'our-gateway': 'our-gateway',
    };
    expect(Object.keys(names).map(modelName)).to.eql(Object.values(names));
  });

  it('offers the efforts of the model in use, and none where it has none', async () => {
    const offering = (change, model = null) =>
      granted({ model, session: session({ models: MODELS, ...change }) });
    const { worker, show } = await mount(offering({ chosenEffort: 'high' }));
    await click(button('Model: Opus 5.6 · High'));
    await click(all('.scale .item').find((item) => words(item) === 'Max'));
    expect(worker.intents).to.eql([{ type: 'setEffort', effort: 'max' }]);
    await show(offering({}, 'claude-sonnet-5-6'));
    expect(buttonNames()).to.include('Model: Sonnet 5.6');
    await show(offering({ chosenModel: 'haiku', chosenEffort: 'high' }));
    await click(button('Model: Haiku 4.5'));
    expect(all('.scale')).to.eql([]);
  });
});

describe('a failure', () => {
  it('is on its offer, and then in its note', async () => {
    const { show } = await mount(granted(FAILED, [FAILURE]));
    expect(words(one('.help-box'))).to.match(/busy or down.*529.*Retry/);
    await show(granted({}, [FAILURE]));
    expect(words(one('.help-box'))).to.match(/ended with an error.*529/);
  });

  it('in the settings file shows once in Settings', async () => {
    await mount(granted({ settingsError: 'Bad comma' }));
    await click(button('Settings'));
    expect(all('.help-box').filter((box) => words(box).includes('Bad comma'))).to.have.length(1);
  });

  it('to save is in view from the end of Settings, and after leaving it', async () => {
    const { worker } = await mount(granted());
    worker.settingsFailure = new Error('Read-only disk');
    const shown = () => all('.help-box').find((box) => words(box).includes('Read-only disk'));
    await click(button('Settings'));
    one('input#cliPath').focus();
    await type('/opt/claude');
    await press('Enter');
    expect(one('.page').scrollTop).to.be.above(300);
    expect(shown().getBoundingClientRect().top).to.be.within(0, 500);
    await press('Escape');
    expect(shown().checkVisibility()).to.equal(true);
  });
});
