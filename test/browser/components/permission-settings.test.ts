import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import type { Summary } from '../../../src/bridge/view.ts';
import { granted } from '../state/fixtures.ts';
import { all, button, buttonNames, click, mount, one, words } from './page.ts';
import { RULES } from './permission-states.ts';

async function openSettings(change: Partial<Summary> = {}) {
  const page = await mount(granted(change));
  await click(button('Settings'));
  return page;
}

describe('the permission settings', () => {
  before(() => setViewport({ width: 800, height: 1200 }));

  for (const level of ['unity', 'all']) {
    it(`turn on “${level}” only once that is confirmed`, async () => {
      const { worker } = await openSettings();
      await click(one(`[value=${level}]`));
      await click(one(`[value=${level}]`));
      expect(words(one('.level-confirmation'))).to.include(
        'change scripts, and so run code in the editor',
      );
      expect(one<HTMLInputElement>('[name=autoApprove]:checked').value).to.equal('readOnly');
      await click(button('Cancel'));
      expect([worker.changes, all('.level-confirmation')]).to.eql([[], []]);
      await click(one(`[value=${level}]`));
      await click(button('Turn on'));
      expect(worker.changes).to.eql([{ autoApprove: level }]);
    });
  }

  it('save a lower level and the script gate at once', async () => {
    const { worker } = await openSettings();
    await click(one('[value=all]'));
    await click(one('[value=undoable]'));
    expect(buttonNames()).not.to.include('Turn on');
    await click(one('[name=scriptGate]'));
    expect(worker.changes).to.eql([{ autoApprove: 'undoable' }, { scriptGate: false }]);
  });

  it('list the rules with their sources, and remove one per double click', async () => {
    const { worker, show } = await openSettings();
    await show(granted({ allowRules: RULES }));
    expect(all('.rules li').map(words)).to.eql([
      'Run a command: npmU+00A0test * For you, in this project · .claude/settings.local.json Remove',
      'Search the web (unrestricted) Until Claude Code restarts Remove',
      'Read a file (unrestricted) Set by your organisation · /etc/claude/managed.json It cannot be removed here.',
    ]);
    expect(words(one('.rules + .hint'))).to.include('ends all such rules');
    await click(button('Remove Run a command: npm‹U+00A0›test *'));
    button('Remove Search the web (unrestricted)').dispatchEvent(
      new MouseEvent('click', { detail: 2 }),
    );
    const { rule, file } = RULES[0];
    expect(worker.intents).to.eql([{ type: 'listRules' }, { type: 'removeRule', rule, file }]);
  });

  it('say when there are no rules, or why not, and ask again after a lost connection', async () => {
    const { worker, show } = await openSettings({ allowRules: [] });
    expect(words(one('.value'))).to.include('None.');
    await show({ connection: { state: 'lost' } });
    await show(granted({ rulesError: 'Bad JSON' }));
    expect(words(one('.help-box'))).to.include('Bad JSON');
    expect(worker.intents).to.eql(Array(2).fill({ type: 'listRules' }));
  });

  it('show any mode but the default in the composer, and reset it', async () => {
    const { worker, show } = await openSettings({ permissionMode: 'acceptEdits' });
    expect(buttonNames()).to.include('Permission mode: Accept edits');
    await click(button('Reset to default'));
    expect(worker.intents.at(-1)).to.eql({ type: 'setMode', mode: 'default' });
    await show(granted({ permissionMode: 'default' }));
    expect(all('ap-picker.unusual')).to.eql([]);
    expect(buttonNames()).not.to.include('Reset to default');
  });
});
