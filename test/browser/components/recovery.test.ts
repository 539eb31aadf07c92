import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { MAX_MESSAGE_LENGTH } from '../../../src/bridge/view.ts';
import { FACTS, granted, userRow } from '../state/fixtures.ts';
import { all, button, buttonNames, click, field, mount, one, painted, words } from './page.ts';
import { RECOVERY_STATES, advice, note } from './recovery-states.ts';
import { PROBLEMS } from './samples.ts';

describe('recovery', () => {
  it('says what an update cut off or dropped', async () => {
    await mount(RECOVERY_STATES['an update'][0]);
    const [turn, scripts, rewind] = all('.row.note').map(words);
    expect(turn).to.equal('This turn was cut off. The panel was updated.');
    expect(scripts).to.match(/script changes .* not applied.* apply them\.$/);
    expect(rewind).to.match(/rewind .* not finished.* still want it\.$/);
  });

  it('passes on each answer to an interrupted or stalled turn', async () => {
    const { worker, show } = await mount(
      granted({ interruption: { cause: 'editor', continuing: false } }),
    );
    expect(words(one('.help-box'))).to.match(/^Claude can go on from where/);
    await click(button('Continue'));
    await show(granted({ interruption: { cause: 'editor', continuing: true } }));
    expect(button('Continue').disabled).to.equal(true);
    await click(button('Dismiss'));
    await show(granted({ activity: 'working', stalled: true }));
    await click(button('Keep waiting'));
    await click(button('End the turn'));
    expect(worker.intents.map(({ type }) => type)).to.eql([
      'continue',
      'dismissInterruption',
      'keepWaiting',
      'stop',
    ]);
  });

  it('shows stderr as text, and reacts to a Retry that changes nothing', async () => {
    const { worker } = await mount(granted({ setup: PROBLEMS.suspended }));
    expect(words(one('.card pre'))).to.include('<b>Out of memory</b>');
    await click(button('Retry'));
    expect(worker.intents).to.eql([{ type: 'checkAgain' }]);
    worker.dispatched[0].resolve();
    await painted();
    expect(words(one('.card [role=status]'))).to.match(/^Last tried at \d/);
  });

  it('names a dropped tool, and folds the panel’s own message', async () => {
    await mount(
      granted({}, [note('permissionDropped', 'Bash'), userRow('a', { fromPanel: true })]),
    );
    expect(words(one('.note'))).to.include('“Run a command” was dropped');
    expect(words(one('ap-panel-message'))).not.to.include('hello');
    await click(one('summary'));
    expect(words(one('ap-panel-message'))).to.include('hello');
  });
});

describe('a held message', () => {
  const editor = () => one<HTMLTextAreaElement>('[aria-label="Edit queued text"]');

  async function editing() {
    const page = await mount(
      granted({ activity: 'working' }, [userRow('a', { held: 'compiling' })]),
    );
    await click(button('Edit'));
    await sendKeys({ type: ' there' });
    return page;
  }

  it('is saved by Enter, while the IME’s keys do nothing', async () => {
    const { worker } = await editing();
    for (const key of ['Enter', 'Escape']) {
      editor().dispatchEvent(
        new KeyboardEvent('keydown', { key, isComposing: true, bubbles: true, composed: true }),
      );
    }
    expect(worker.intents).to.eql([{ type: 'pauseQueued', message: 'a' }]);
    await sendKeys({ press: 'Enter' });
    expect(worker.intents.slice(1)).to.eql([
      { type: 'editQueued', message: 'a', text: 'hello there' },
    ]);
  });

  it('leaves editing on Esc without stopping the turn, and can be withdrawn', async () => {
    const { worker } = await editing();
    await sendKeys({ press: 'Escape' });
    await painted();
    await click(button('Withdraw'));
    expect(worker.intents.map(({ type }) => type)).to.eql([
      'pauseQueued',
      'sendQueued',
      'withdraw',
    ]);
  });

  it('that waits for the user goes on waiting after an edit that was given up', async () => {
    const { worker } = await mount(granted({}, [userRow('a', { held: 'paused', paused: true })]));
    for (const name of ['Edit', 'Cancel', 'Send now']) await click(button(name));
    expect(worker.intents).to.eql([{ type: 'sendQueued', message: 'a' }]);
  });

  it('cannot be saved when too long', async () => {
    const { panel } = await editing();
    panel.queuedEdits.type('a', 'x'.repeat(MAX_MESSAGE_LENGTH + 1));
    await painted();
    expect(button('Save').disabled).to.equal(true);
    expect(words(one('.help-box'))).to.include('too long');
  });

  it('hands the typing over to the composer when it goes out', async () => {
    const { show } = await editing();
    await show(granted({}, [userRow('a', { queued: false })]));
    await sendKeys({ type: '!' });
    expect(field().value).to.equal('hello there!');
    expect(words(one('.help-box'))).to.include('in the draft below');
    expect(buttonNames()).not.to.include('Edit');
  });
});

describe('the reload settings', () => {
  it('saves each, with the compile switch first', async () => {
    const { worker } = await mount(granted({ playMode: advice() }));
    await click(button('Settings'));
    for (const input of all('[value=restart], [name^=autoContinue]')) input.click();
    button('Open Project Settings > Editor').click();
    expect(worker.changes).to.eql([
      { onReload: 'restart' },
      { autoContinueAfterCompile: true },
      { autoContinueInterruptedTurn: true },
    ]);
    expect(worker.intents).to.eql([{ type: 'listRules' }, { type: 'openPlayModeSettings' }]);
  });

  it('follows the project’s options in each Unity’s words', async () => {
    const { show } = await mount(granted());
    await click(button('Settings'));
    const shown = () => all('.unity-controls dd').map(words);
    for (const [reloadsDomain, reloadsScene, dropdown, boxes] of [
      [true, true, 'Reload Domain and Scene', ['On', 'On', 'On']],
      [true, false, 'Reload Domain only', ['On', 'On', 'Off']],
      [false, true, 'Reload Scene only', ['On', 'Off', 'On']],
      [false, false, 'Do not reload Domain or Scene', ['On', 'Off', 'Off']],
    ] as const) {
      await show(granted({ playMode: advice({ reloadsDomain, reloadsScene }) }));
      expect(shown()).to.eql([dropdown]);
      expect(words(one('.play-mode')).includes('mode reloads the domain')).to.equal(reloadsDomain);
      await show(
        granted({ playMode: advice({ control: 'checkboxes', reloadsDomain, reloadsScene }) }),
      );
      expect(shown()).to.eql(boxes);
    }
    await show(
      granted({ playMode: advice({ control: 'checkboxes', options: FACTS.playModeOptions }) }),
    );
    expect(shown()).to.eql(['Off']);
  });
});
