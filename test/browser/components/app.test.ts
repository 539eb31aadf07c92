import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focusedElement } from '../../../src/bridge/text-field.ts';
import { FACTS, granted, manyRows, summary } from '../state/fixtures.ts';
import {
  all,
  button,
  buttonNames,
  click,
  field,
  mount,
  one,
  painted,
  until,
  words,
} from './page.ts';
import { CHATS, request } from './samples.ts';

describe('the page', () => {
  it('has one log, and one control for each name that scripts rely on', async () => {
    await mount(granted({ activity: 'waiting', permission: request('a') }, manyRows(1)));
    expect(all('[role=log]')).to.have.length(1);
    expect(field().ariaLabel).to.equal('Message');
    for (const name of ['Send', 'Stop', 'Allow', 'Deny', 'Settings', 'New chat']) {
      expect(buttonNames().filter((other) => new RegExp(name, 'i').test(other))).to.eql([name]);
    }
  });

  it('starts a new chat at once, also during a turn', async () => {
    const { worker } = await mount(granted({ activity: 'working' }));
    await click(button('New chat'));
    expect(worker.intents).to.eql([{ type: 'newChat' }]);
  });

  it('has a strip of chats only while there are several, which says who has Unity', async () => {
    const { worker, show } = await mount(granted({ chats: CHATS }));
    await until(() => all('nav').length);
    expect(all('nav button').map(words)).to.eql([
      'Chat 0 Waiting for another chat',
      'Chat 1 Working…',
      'Chat 2 Waiting for your answer',
      'Chat 3 Finished',
      'Untitled chat',
    ]);
    expect(all('[role=status]').map(words)).to.include(
      'Waiting for Unity, which “Chat 1” is using',
    );
    await click(all('nav button')[2]);
    expect(worker.intents).to.eql([{ type: 'openChat', conversation: 'waiting' }]);
    await show(granted({ chats: CHATS.slice(0, 1) }));
    expect(all('nav')).to.eql([]);
  });

  it('offers nothing to stop while Claude Code starts', async () => {
    const { worker } = await mount(granted({ activity: 'starting' }));
    await sendKeys({ press: 'Escape' });
    expect(buttonNames()).not.to.include('Stop');
    expect(words(one('#hint'))).not.to.include('Esc');
    expect(worker.intents).to.eql([]);
  });

  it('leads back to a chat and its draft from the empty page and from the toolbar', async () => {
    const recent = [{ id: 'old', title: '' }];
    const { panel, worker, show } = await mount(granted({ recent }));
    panel.drafts.edit('old', 'Unsent', 0, 0);
    await painted();
    await click(button('Unsent Draft'));
    await show(granted({ recent }, manyRows(1)));
    await click(button('History'));
    await click(button('Unsent Draft'));
    expect(worker.intents).to.eql(
      Array(2).fill({ type: 'openChat', conversation: 'old', drafted: ['old'] }),
    );
  });

  it('says where the panel is while on standby, and takes it back ready to type', async () => {
    const { worker, show } = await mount({ connection: { state: 'standby', holder: 'tab' } });
    expect(words(one('.notice'))).to.include('open in a browser tab');
    expect(field().checkVisibility()).to.equal(false);
    await click(button('Use here'));
    expect(worker.asked).to.eql(['claim']);
    await show(granted());
    expect(focusedElement() === field()).to.equal(true);
  });

  it('names each trouble for as long as it lasts', async () => {
    const { panel, worker, show } = await mount(granted());
    const banners = () => all('.help-box').map(words).join();
    await show({ connection: { state: 'lost' } });
    expect(banners()).to.include('connection to Unity is lost');
    const browser = { code: 'notFound', detail: '/bin/edge' } as const;
    await show({ ...granted(), health: { browser, journalError: 'No space' } });
    expect(banners()).to.include('/bin/edge').and.include('No space').and.not.include('is lost');
    await click(button('Try again'));
    expect(worker.asked).to.eql(['restartBrowser']);
    panel.workerFailed('SyntaxError');
    await painted();
    expect(banners()).to.include('could not start').and.include('SyntaxError');
  });

  it('says to update while the Worker or the page holds newer data', async () => {
    const { panel, show } = await mount(granted());
    const banners = () => words(one('ap-banners').shadowRoot!.querySelector('[role=alert]')!);
    await show({ newerData: true });
    await show(granted());
    expect(banners()).to.match(/saved by a newer Agent Panel.*Update the package/);
    await show({ newerData: false });
    expect(banners()).to.equal('');
    panel.draftsArrived([{ key: 'first', revision: 1, body: '{"version":99}' }]);
    await painted();
    expect(banners()).to.include('saved by a newer Agent Panel');
  });

  it('reports retries, the model, the editor and a simulation', async () => {
    await mount(
      granted({
        activity: 'working',
        retry: { attempt: 2, limit: 10, status: 529, nextAt: 0 },
        model: 'a-model',
        editor: { link: 'reloading', facts: FACTS },
        host: { ...summary().host, simulated: 'editorAndModel' },
      }),
    );
    expect([...one('ap-status-line').shadowRoot!.children].map(words)).to.eql([
      'HTTP 529, retrying (2 of 10)…',
      'Unity is reloading',
      'Usage',
      'Editor and model are simulated',
    ]);
    expect(buttonNames()).to.include('Model: a-model');
  });

  it('follows the editor’s skin and language', async () => {
    const { show } = await mount(granted());
    const dark = getComputedStyle(document.body).backgroundColor;
    const facts = { ...FACTS, skin: 'light', language: 'ja' } as const;
    await show(granted({ editor: { link: 'connected', facts } }));
    await until(() => field().ariaLabel === 'メッセージ');
    expect(document.documentElement.lang).to.equal('ja');
    expect(getComputedStyle(document.body).backgroundColor).not.to.equal(dark);
  });
});

describe('settings', () => {
  const ticked = () => all<HTMLInputElement>('[type=radio]:checked').map(({ value }) => value);

  it('saves a choice, and a path that was still being typed when the page closed', async () => {
    const { worker } = await mount(granted({ activity: 'working' }));
    await click(button('Settings'));
    await click(one('[value=ask]'));
    one('#cliPath').scrollIntoView();
    await click(one('#cliPath'));
    await sendKeys({ type: ' /opt/claude ' });
    await sendKeys({ press: 'Escape' });
    expect(worker.changes).to.eql([{ autoApprove: 'ask' }, { cliPath: '/opt/claude' }]);
    expect(worker.intents).to.eql([{ type: 'listRules' }]);
  });

  it('opens when Unity asks, and saves the font size, send key and instructions', async () => {
    const { panel, worker, show } = await mount(granted({}, manyRows(1)));
    panel.settingsRequested();
    await painted();
    await click(button('Larger text'));
    await click(one('[value=ctrlEnter]'));
    one('#instructions').focus();
    await sendKeys({ type: 'Use URP' });
    await sendKeys({ press: 'Escape' });
    expect(worker.changes).to.eql([
      { fontSize: 14 },
      { sendKey: 'ctrlEnter' },
      { instructions: 'Use URP' },
    ]);
    await show({ summary: summary({ settings: { ...summary().settings, fontSize: 18 } }) });
    expect(getComputedStyle(one('.row')).fontSize).to.equal('18px');
  });

  it('shows a diagnostics report to copy', async () => {
    const { worker } = await mount(granted());
    worker.answers.diagnostics = () => 'Unity 2022';
    await click(button('Settings'));
    button('Create a report').click();
    await painted();
    expect(words(one('.report'))).to.equal('Unity 2022');
    expect(buttonNames()).to.include('Copy the report');
  });

  it('goes back to the stored value, and says why, when saving fails', async () => {
    const { worker } = await mount(granted());
    worker.settingsFailure = new Error('Read-only disk');
    await click(button('Settings'));
    await click(one('[value=ask]'));
    expect(ticked()).to.eql(['auto', 'enter', 'readOnly', 'keep']);
    expect(words(one('.help-box'))).to.include('Read-only disk');
  });

  it('reviews the project’s commands, and offers a tab only in the window', async () => {
    const { worker } = await mount(granted({ projectCommands: 'skipped' }));
    await click(button('Settings'));
    button('Open in browser').click();
    button('Review them').click();
    expect([worker.asked, worker.intents]).to.eql([
      ['openTab'],
      [{ type: 'listRules' }, { type: 'reviewTrust' }],
    ]);
    await mount(granted(), undefined, 'tab');
    await click(button('Settings'));
    expect(buttonNames()).not.to.include('Open in browser');
  });
});
