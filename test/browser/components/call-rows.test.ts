import { expect } from 'chai';
import { granted, userRow } from '../state/fixtures.ts';
import { CALLS, COLOUR_CARD, OUTFIT, toolCard, used } from './call-samples.ts';
import { call, PICTURE, SUBAGENT } from './chat-samples.ts';
import { ANSWERS } from './chat-states.ts';
import { all, click, mount, one, press, until, words } from './page.ts';

const INTERNAL = /uap_|mcp__|UapStaging|ToolSearch|[{}[\]]/;
const lines = () => all('.run-head, .run summary').map(words);

async function mountCalls() {
  const page = await mount();
  page.worker.answers.readBlob = () => PICTURE;
  await page.show(granted({}, CALLS));
  return page;
}

describe('the rows of calls', () => {
  it('keep changes and pictures in view, fold reads in their place, and tell who waits', async () => {
    await mountCalls();
    expect(lines()).to.eql([
      'Looked at 2 things Read the Hierarchy · Inspected Sailor',
      'Took a picture of the Scene view 1.2 s Done',
      'Looked at 2 things Read A.cs · Read B.cs',
      'Apply script changes 1.2 s Sent back',
      'Start Play mode Not started',
      'Run menu item Setup Outfit on Sailor Waiting',
      'Compile scripts Not started',
    ]);
    expect(words(one('.run')))
      .to.include('which “Dash” is using')
      .and.not.match(INTERNAL);
    expect(all('.tool-status.failed')).to.eql([]);
    await until(() => all('.thumbnails img').length);
    expect(one<HTMLImageElement>('.thumbnails img').src).to.equal(PICTURE);
  });

  it('open one fold at a time, and give the tool’s name inside a row', async () => {
    await mountCalls();
    await click(all('.run-head')[0]);
    expect(all('.unfolded summary').map(words)).to.eql([
      'Read the Hierarchy Done',
      'Thought process',
      'Inspected Sailor Done',
    ]);
    await click(one('[data-row=inspect] summary'));
    expect(words(one('.tool-body'))).to.include('uap_object_inspect');
  });

  it('run again once the card before them is answered', async () => {
    const [first, second] = [call('a', { status: 'waiting' }), call('b', { status: 'running' })];
    const { show } = await mount(granted({}, [first, second]));
    expect(words(one('[data-row=b] .tool-status'))).to.equal('Not started');
    await show({ rows: { length: 2, changed: [[0, { ...first, status: 'done' }]] } });
    expect(words(one('[data-row=b] .tool-status'))).to.equal('Running');
  });

  it('leave no box for plumbing alone, and none of it among a subagent’s steps', async () => {
    const { show } = await mount(granted({}, [CALLS[0]]));
    expect(all('.run, .row')).to.eql([]);
    const rows = [used('in', 'ToolSearch'), used('ask', 'uap_compile', {}, { status: 'waiting' })];
    await show(granted({}, [{ ...SUBAGENT, agent: { background: false, earlier: 0, rows } }]));
    expect(words(one('.live-steps'))).to.equal('Compile scripts');
    expect(words(one('.tool-status'))).to.equal('Waiting');
  });

  it('are named in words by notes and by the rewind page', async () => {
    const note = (code, detail) => ({ kind: 'note', id: code, code, detail }) as const;
    const { worker } = await mount(
      granted({}, [
        userRow('ask', { queued: false }),
        note('permissionDropped', 'mcp__unity__uap_menu'),
        note('callUnknown', 'uap_asset'),
        note('panelFolderRefused', 'mcp__files__read'),
        note('applyFailed', 'UapStaging/chat-2/Assets/A.cs is locked'),
      ]),
    );
    expect(words(one('.content')))
      .to.include('“Run a menu item” was dropped')
      .and.include('Assets/A.cs is locked')
      .and.not.match(INTERNAL);
    const notUndone = [
      { kind: 'unityTool', detail: 'uap_menu', call: used('a', 'uap_menu', OUTFIT) },
    ];
    worker.answers = {
      ...ANSWERS,
      previewRewind: async (args) => ({ ...(await ANSWERS.previewRewind(args)), notUndone }),
    };
    one('.message-actions > button').click();
    await until(() => all('.not-undone').length);
    expect(words(all('.not-undone').at(-1))).to.equal('Ran menu item Setup Outfit on Sailor');
  });
});

describe('a call’s card', () => {
  it('asks in words, and shows every argument, but no JSON', async () => {
    const { show } = await mount(granted({ permission: toolCard('uap_menu', OUTFIT) }));
    expect(words(one('#title'))).to.equal('Run menu item Setup Outfit on Sailor?');
    expect(all('dd').map(words)).to.eql([OUTFIT.item, '• Avatar/Sailor']);
    expect(words(one('.card')))
      .to.include('adds the rule Run a menu item')
      .and.not.match(INTERNAL);
    await show(granted({ permission: toolCard('uap_play_mode', { action: 'stop' }) }));
    expect(words(one('#title'))).to.equal('Stop Play mode?');
    await show(granted({ permission: toolCard('Bash', { command: '[\n  1\n]' }) }));
    expect(one('dd pre').textContent).to.equal('[\n  1\n]');
  });

  it('has labels, swatches, and links to what exists', async () => {
    const { worker, panel } = await mount(granted({ permission: COLOUR_CARD }));
    expect(all('.change').map(words)).to.eql([
      'Color #FF000080 → RGBA (0, 4, 0, 1)',
      'Player › Stats {Max HP: 1, Note: "a, m_B: c"} → Assets/Stats.asset',
      'Create',
    ]);
    const fills = all('.swatch rect:first-child').map((rect) => rect.getAttribute('fill'));
    expect(fills).to.eql(['#FF0000', '#00FF00']);
    const links = all('[role=link]');
    expect(links.map(words)).to.eql(['Assets/Red.mat', 'Level/Player', 'Assets/Stats.asset']);
    const asked = [];
    worker.answers.pingObject = (args) => asked.push(args) === 1;
    await click(links[1]);
    expect(panel.links.failure.get()).to.equal(null);
    await press('Enter');
    expect(asked).to.eql(Array(2).fill({ address: 'Level/Player', number: 2 }));
    expect(panel.links.failure.get()).to.include('Level/Player is not in the open scenes');
  });
});
