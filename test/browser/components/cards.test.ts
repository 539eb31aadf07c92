import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focusedElement } from '../../../src/bridge/text-field.ts';
import { granted, summary } from '../state/fixtures.ts';
import { all, button, click, field, mount, one, painted, words } from './page.ts';
import { DIFF, PROBLEMS, request } from './samples.ts';

const asking = (id: string, morePermissions = 0) =>
  granted({ activity: 'waiting', permission: request(id), morePermissions });

describe('the permission card', () => {
  afterEach(() => setViewport({ width: 800, height: 600 }));

  it('shows the diff and how many wait, and allows once', async () => {
    const { worker, show } = await mount(asking('a', 2));
    expect(all('.diff-line').map(words)).to.eql([
      '1 class Player {',
      '2 - int speed = 1;',
      '2 + int speed = 2;',
    ]);
    expect(words(one('.card'))).to.include('2 more waiting');
    await click(button('Allow'));
    await click(button('Allow'));
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'a' }]);
    await show(asking('b'));
    expect(words(one('.card'))).not.to.include('more waiting');
  });

  it('denies in one click, with the reason typed on that card only', async () => {
    const { worker, show } = await mount(asking('a'));
    await click(one('.card input'));
    await sendKeys({ type: 'Too fast' });
    await click(button('Deny'));
    await show(asking('b'));
    await click(button('Deny'));
    expect(worker.intents).to.eql([
      { type: 'deny', permission: 'a', reason: 'Too fast' },
      { type: 'deny', permission: 'b', reason: '' },
    ]);
  });

  it('is not answered by typing in the composer', async () => {
    const { worker, show } = await mount(granted({ activity: 'working' }));
    await show(asking('a'));
    await sendKeys({ type: 'y a 1' });
    expect(field().value).to.equal('y a 1');
    await sendKeys({ press: 'Enter' });
    expect(worker.intents.map(({ type }) => type)).to.eql(['send']);
  });

  it('is not answered by the second half of a double click on the card before', async () => {
    const { worker, show } = await mount(asking('a', 1));
    await click(button('Allow'));
    await show(asking('b'));
    button('Allow').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'a' }]);
  });

  it('can be answered again when the answer did not arrive', async () => {
    const { worker } = await mount(asking('a'));
    await click(button('Allow'));
    worker.dispatched[0].reject(new Error('Not active'));
    await painted();
    expect(words(one('.help-box'))).to.include('may not have gone through');
    expect(button('Allow').disabled).to.equal(false);
  });

  it('holds a long diff whole, with its buttons in reach in a small window', async () => {
    await setViewport({ width: 280, height: 320 });
    const lines = Array.from({ length: 1000 }, (_, index) => ({
      kind: 'added' as const,
      text: 'x'.repeat(100),
      number: index + 1,
    }));
    const permission = request('a', { diff: { ...DIFF, hunks: [lines] } });
    const { worker } = await mount(granted({ activity: 'waiting', permission }));
    expect(one('.card-body').textContent.match(/x{100}/g)).to.have.length(1000);
    expect(one('.card-body').clientHeight).to.be.above(40);
    await click(button('Allow'));
    await click(button('Stop'));
    expect(worker.intents.map(({ type }) => type)).to.eql(['allow', 'stop']);
  });

  it('shows the hidden characters of an argument', async () => {
    const fields = [{ name: 'command', value: 'ls\u200b\u202e\x1b[2K' }];
    await mount(granted({ permission: request('a', { fields, diff: null }) }));
    expect(words(one('.fields dd'))).to.equal('lsU+200BU+202EU+001B[2K');
  });
});

describe('first-run cards', () => {
  const windows = { ...summary().host, platform: 'windows' } as const;
  const shellInstall = 'curl -fsSL https://claude.ai/install.sh | bash';
  const cases = [
    [{ setup: PROBLEMS.cliMissing }, 'no program at /opt/claude', shellInstall],
    [
      { setup: PROBLEMS.cliMissing, host: windows },
      'PowerShell',
      'irm https://claude.ai/install.ps1 | iex',
    ],
    [{ setup: PROBLEMS.cliTooOld }, 'needs 2.1.0 or later', 'claude update'],
    [{ setup: PROBLEMS.cliBroken }, 'Illegal instruction', shellInstall],
    [{ setup: PROBLEMS.signedOut }, 'signed out', 'claude auth login'],
  ] as const;

  afterEach(() => delete window.agentPanelPost);

  for (const [change, cause, command] of cases) {
    it(`says “${cause}”, copies its fix and checks again`, async () => {
      const posted: string[] = [];
      window.agentPanelPost = (batch) => posted.push(batch);
      const { worker } = await mount(granted(change));
      expect(words(one('.card'))).to.include(cause);
      await click(button('Copy'));
      expect(JSON.parse(posted[0]).messages).to.eql([{ type: 'copy', text: command }]);
      await click(button('Check again'));
      expect(worker.intents).to.eql([{ type: 'checkAgain' }]);
    });
  }

  it('leads to the field for the CLI’s path', async () => {
    await mount(granted({ setup: PROBLEMS.cliTooOld }));
    await click(button('Set its path'));
    expect(focusedElement()).to.equal(one('#cliPath'));
  });

  it('says a project’s rules and the tools of its hooks in the words of rows', async () => {
    const file = '.claude/settings.json';
    const hooks = [
      'PreToolUse (Bash|mcp__blender__.*)',
      'PostToolUse (^No.*)',
      'SessionStart (startup)',
    ];
    const rules = ['Bash(npm test)', 'mcp__unity__uap_compile'];
    const commands = [
      ...hooks.map((name) => ({ file, kind: 'hook', name, command: 'make' }) as const),
      ...rules.map((command) => ({ file, kind: 'rule', name: '', command }) as const),
    ];
    await mount(granted({ setup: { ...PROBLEMS.trust, commands } }));
    expect(all('.card b + span').map(words)).to.eql([
      'PreToolUse (Run a command / Use any tool in Blender)',
      ...hooks.slice(1),
      '',
    ]);
    expect(words(all('.card pre')[3])).to.equal(
      'Run a command: npm test Compile scripts (unrestricted)',
    );
    expect(all('.card .rule').map(({ title }) => title)).to.eql(rules);
  });

  it('lists the project’s commands as text, and answers for exactly those', async () => {
    const { worker } = await mount(granted({ setup: PROBLEMS.trust }));
    expect(all('.card pre').map(words)).to.eql([
      'aU+202E<b>b</b>U+000D',
      'uvx blender',
      'Bash(git *)',
    ]);
    expect(all('.card p > b').map(words)).to.eql(['Hook', 'MCP server', 'Skill']);
    await click(button('Skip them'));
    await click(button('Load them'));
    expect(worker.intents).to.eql([
      { type: 'answerTrust', fingerprint: 'abc', load: false },
      { type: 'answerTrust', fingerprint: 'abc', load: true },
    ]);
  });
});
