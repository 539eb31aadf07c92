import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { all, button, buttonNames, click, mount, one, words } from './page.ts';
import { asking, CARDS, LOST_VALUES, PERMISSION_STATES } from './permission-states.ts';
import { request } from './samples.ts';

before(() => setViewport({ width: 800, height: 900 }));

describe('the tool card', () => {
  it('says who asks, why, and exactly what “Always allow” changes', async () => {
    const { worker, show } = await mount(asking(CARDS.tool));
    expect(words(one('.heading'))).to.include('Subagent: TestU+200Brunner');
    expect(words(one('.warning-line'))).to.match(/code into Unity.*Packages\/U\+202Emanifest/);
    expect(all('.grant p').map(words)).to.eql([
      '“Always allow” adds the rule Run a command: npmU+00A0test *',
      'For you, in this project · Saved in .claude/settings.local.json',
      '“Always allow” switches to the mode Accept edits',
      'For this conversation · Not saved to a file',
    ]);
    await click(button('Always allow'));
    expect(worker.intents).to.eql([{ type: 'allowAlways', permission: 'tool' }]);
    await show(asking(request('plain')));
    expect(buttonNames()).not.to.include('Always allow');
  });
});

describe('the question card', () => {
  it('is answered once each question has a choice or some words', async () => {
    const { worker, show } = await mount(asking(CARDS.question));
    expect(words(all('legend')[0])).to.equal('Input Which inputU+200B system?');
    await click(one('[value=New]'));
    await click(all('.card [type=text]')[1]);
    await sendKeys({ type: ' ' });
    expect(button('Answer').disabled).to.equal(true);
    await sendKeys({ type: 'any console' });
    await click(one('[value=Web]'));
    await click(one('[value=PC]'));
    await show(structuredClone(asking(CARDS.question, 1)));
    await click(button('Answer'));
    const answers = {
      'Which input\u200b system?': 'New',
      'Which platforms?': 'PC, Web, any console',
    };
    expect(worker.intents).to.eql([{ type: 'answerQuestions', permission: 'question', answers }]);
  });

  it('is answered by Enter once it is complete, but not by the IME’s', async () => {
    const { worker } = await mount(asking(CARDS.question));
    await click(one('[value=New]'));
    await sendKeys({ press: 'Enter' });
    const ownWords = all('.card [type=text]')[1];
    await click(ownWords);
    await sendKeys({ type: '全部' });
    const confirming = { key: 'Enter', isComposing: true, bubbles: true };
    ownWords.dispatchEvent(new KeyboardEvent('keydown', confirming));
    expect(worker.intents).to.eql([]);
    await sendKeys({ press: 'Enter' });
    expect(worker.intents.map(({ answers }) => Object.values(answers))).to.eql([['New', '全部']]);
  });

  it('lets a choice be taken back, and the questions be skipped', async () => {
    const { worker } = await mount(asking(CARDS.question));
    for (const value of ['PC', 'Old', '']) await click(one(`[value="${value}"]`));
    expect(button('Answer').disabled).to.equal(true);
    await click(button('Skip'));
    expect(worker.intents).to.eql([
      { type: 'answerQuestions', permission: 'question', answers: {} },
    ]);
  });
});

describe('the plan card', () => {
  it('shows Markdown with its hidden characters, however they are written', async () => {
    await mount(asking(CARDS.plan));
    expect(all('.card li').map(words)).to.eql([
      'Count jumps‹U+200B›',
      'Reset‹U+202E› on landing & test',
    ]);
  });

  it('approves, with edits accepted only when ticked on that card, or sends back', async () => {
    const { worker, show } = await mount(asking(CARDS.plan));
    await click(one('#terms input'));
    await click(button('Approve plan'));
    await show(asking({ ...CARDS.plan, id: 'second' }));
    await click(button('Approve plan'));
    await show(asking({ ...CARDS.plan, id: 'third' }));
    await click(one('.reason'));
    await sendKeys({ type: 'Add tests' });
    await click(button('Send back'));
    expect(worker.intents).to.eql([
      { type: 'approvePlan', permission: 'plan', acceptEdits: true },
      { type: 'approvePlan', permission: 'second', acceptEdits: false },
      { type: 'deny', permission: 'third', reason: 'Add tests' },
    ]);
  });
});

describe('the commit card', () => {
  it('shows every change, the check’s limits, and that the code will run', async () => {
    const { worker } = await mount(asking(CARDS.commit));
    expect(all('.diff-head').map(words)).to.eql([
      'Edited Assets/Player.cs +1 −1',
      'Moved Assets/Old.cs → Assets/NewU+200B.cs',
      'Deleted Assets/Legacy.cs',
    ]);
    expect(all('.diff-line')).to.have.length(3);
    const [caveat, errors] = all('.warning-line').map(words);
    expect(caveat).to.include('could not judge Assets/Editor/Tool.cs');
    expect(errors).to.include('not caused by these changes: 2');
    expect(words(one('#terms'))).to.include('compile and run this code');
    await click(button('Allow'));
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'commit' }]);
  });

  it('says which stored values would be lost, and shows their names as text', async () => {
    await mount(asking({ ...CARDS.commit, values: LOST_VALUES }));
    expect(all('.loss p').map(words)).to.eql([
      'Coin.m_Value is replaced by m_Worth, and its values are lost.',
      'Binary files could not be checked for values that would be lost (1): Assets/Old.unity',
    ]);
    expect(words(one('.loss summary'))).to.equal('1 scene · 5 prefabs');
    const [unsaved, , more] = all('.loss li').map(words);
    expect(unsaved).to.equal(
      '<b>Big</b>U+202E = "<img>" Untitled scene · prefab override · not saved yet',
    );
    expect(more).to.equal('Further places: 5');
  });

  it('leaves unticked files out, and cannot allow none', async () => {
    const { worker } = await mount(asking(CARDS.commit));
    const boxes = all('.diff-head input');
    for (const box of boxes) await click(box);
    expect(button('Allow').disabled).to.equal(true);
    await click(boxes[2]);
    expect(words(one('.heading'))).to.equal('Apply 1 script change?');
    await click(button('Allow'));
    const without = CARDS.commit.files.slice(0, 2).map(({ path }) => path);
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'commit', without }]);
  });
});

describe('permissions in the transcript', () => {
  it('shows automatic approval, a denial’s reason and the gate’s notes unopened', async () => {
    await mount(PERMISSION_STATES['the script gate’s notes'][0]);
    expect(all('[data-row=automatic] summary .tool-automatic')).to.have.length(1);
    expect(words(one('.tool-automatic'))).to.equal('Auto');
    expect(words(one('.tool-reason'))).to.equal('Your reason Not that file');
    expect(one('.tool-reason').checkVisibility()).to.equal(true);
    const [refused, deferred, failed] = all('.help-box').map(words);
    expect(refused).to.include('not written directly').and.include('Assets/XU+200B.cs');
    expect(deferred).to.include('when Play mode ends');
    expect(failed).to.include('could not be moved').and.include('has changed');
  });
});
