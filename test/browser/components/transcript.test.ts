import { expect } from 'chai';
import type { Row } from '../../../src/bridge/view.ts';
import { granted, manyRows, textRow, userRow } from '../state/fixtures.ts';
import { all, button, click, field, mount, one, painted, words } from './page.ts';
import { toolRow } from './samples.ts';

const log = () => one('[role=log]');
const distanceToEnd = () => log().scrollHeight - log().scrollTop - log().clientHeight;
const topOf = (element: Element) => element.getBoundingClientRect().top;
const row = (id: string) => one(`[data-row="${id}"]`);
const lastRow = (index: number, changed: Row) => ({
  rows: { length: index + 1, changed: [[index, changed] as [number, Row]] },
});

/** Groups take their real height as they come into view, which takes a few frames. */
async function steady() {
  for (let height = -1; height !== log().scrollHeight; await painted().then(painted)) {
    height = log().scrollHeight;
  }
}

async function scrollUpTo(id: string) {
  while (!all(`[data-row="${id}"]`).length) {
    log().scrollTop -= 900;
    await painted();
  }
  return row(id);
}

async function scrollTo(element: Element) {
  log().scrollTop += topOf(element) - topOf(log()) + 7;
  await steady();
  return topOf(element);
}

describe('the transcript', () => {
  it('renders one row, and nothing else, for a delta', async () => {
    const { show } = await mount(granted({}, [...manyRows(5), textRow('last', 'a', true)]));
    const rendered: string[] = [];
    for (const element of all<HTMLElement & { render(): unknown }>('*')) {
      const { render, localName } = element;
      if (!render) continue;
      element.render = () => {
        rendered.push(localName);
        return render.call(element);
      };
    }
    await show(lastRow(5, textRow('last', 'ab', true)));
    expect(rendered).to.eql(['ap-row', 'ap-markdown']);
    expect(words(row('last'))).to.equal('ab');
  });

  it('stays at the end while an answer streams', async () => {
    const { show } = await mount(granted({}, manyRows(120)));
    for (let paragraphs = 1; paragraphs < 80; paragraphs += 9) {
      await show(lastRow(120, textRow('last', 'More.\n\n'.repeat(paragraphs), true)));
      expect(distanceToEnd()).to.be.below(2);
    }
  });

  it('never pulls a reader down, and follows again when asked', async () => {
    const { show } = await mount(granted({}, manyRows(120)));
    const top = await scrollTo(row('row-70'));
    await show(lastRow(120, textRow('last', 'More.\n\n'.repeat(30), true)));
    expect(topOf(row('row-70'))).to.be.closeTo(top, 1);
    await click(button('Jump to latest'));
    await show(lastRow(120, textRow('last', 'More.\n\n'.repeat(60), true)));
    expect(distanceToEnd()).to.be.below(2);
  });

  it('returns to its place in the cached tail, and stays there when all rows arrive', async () => {
    const { project } = await mount(granted({}, manyRows(300)));
    const top = await scrollTo(row('row-270'));
    const { show } = await mount(undefined, project);
    await steady();
    expect(topOf(row('row-270'))).to.be.closeTo(top, 1);
    await show(granted({}, manyRows(310)));
    await steady();
    expect(topOf(row('row-270'))).to.be.closeTo(top, 1);
  });

  it('returns to a place above the cached tail once that row arrives', async () => {
    const { project } = await mount(granted({}, manyRows(300)));
    const top = await scrollTo(await scrollUpTo('row-60'));
    const { show } = await mount(undefined, project);
    await show(granted({}, manyRows(300)));
    await steady();
    expect(topOf(row('row-60'))).to.be.closeTo(top, 1);
  });

  it('renders as much of 5,000 rows as of 500', async () => {
    await mount(granted({}, manyRows(500)));
    const rendered = all('.row').length;
    await mount(granted({}, manyRows(5000)));
    await steady();
    expect(all('.row')).to.have.length(rendered);
    expect(distanceToEnd()).to.be.below(2);
  });

  describe('that grows while it is open', () => {
    async function grow(show, from: number, to: number) {
      for (let length = from + 50; length <= to; length += 50) {
        const changed = [...manyRows(length).entries()].slice(-50);
        await show({ rows: { length, changed } });
        await steady();
      }
    }

    it('renders as much of 600 rows as of 100, and the rest again when the reader goes there', async () => {
      const { show } = await mount(granted({}, manyRows(100)));
      await grow(show, 100, 600);
      expect(all('.row')).to.have.length(100);
      expect(distanceToEnd()).to.be.below(2);
      expect(words(await scrollUpTo('row-470'))).to.include('470');
    });

    it('frees the elements of the rows that it lets go of', async () => {
      const { show } = await mount(granted({}, manyRows(100)));
      const elements = all('ap-row, ap-row *').map((element) => new WeakRef(element));
      await grow(show, 100, 300);
      await gc({ type: 'major', execution: 'async' });
      expect(elements.filter((element) => element.deref()).length).to.equal(0);
    });

    it('keeps the place of a reader who has scrolled up', async () => {
      const { show } = await mount(granted({}, manyRows(100)));
      const top = await scrollTo(row('row-20'));
      await grow(show, 100, 300);
      expect(topOf(row('row-20'))).to.be.closeTo(top, 1);
      await click(button('Jump to latest'));
      await steady();
      expect(all('.row')).to.have.length(100);
    });

    it('keeps a call that the reader has opened', async () => {
      const { show } = await mount(granted({}, [...manyRows(49), toolRow('call')]));
      await click(one('summary'));
      field().focus();
      log().scrollTop = log().scrollHeight;
      await steady();
      await grow(show, 50, 300);
      expect(all('.row')).to.have.length(150);
      expect(one<HTMLDetailsElement>('details').open).to.equal(true);
    });
  });

  it('renders earlier rows as the reader scrolls up, without moving what they see', async () => {
    await mount(granted({}, manyRows(1000)));
    for (let step = 0; step < 25; step++) {
      const seen = all('.row').find((other) => topOf(other) > topOf(log()))!;
      const before = topOf(seen);
      log().scrollTop -= 300;
      await steady();
      expect(topOf(seen)).to.be.closeTo(before + 300, 1);
    }
    expect(all('.row').length).to.be.within(150, 300);
  });

  it('stays where the scrollbar is dragged to while an answer streams', async () => {
    const { show } = await mount(granted({}, manyRows(5000)));
    log().scrollTop = log().scrollHeight / 2;
    await steady();
    await show(lastRow(5000, textRow('last', 'More.\n\n'.repeat(30), true)));
    await steady();
    const seen = all('.row').find((other) => topOf(other) > topOf(log()))!;
    expect(topOf(seen) - topOf(log())).to.be.below(100);
    expect(Number(seen.dataset.row?.slice(4))).to.be.closeTo(2500, 100);
  });

  it('copies any message as it was written', async () => {
    const copied: string[] = [];
    navigator.clipboard.writeText = async (text) => void copied.push(text);
    await mount(granted({}, [userRow('u'), textRow('a', '**Bold**')]));
    for (const id of ['u', 'a']) {
      await click(row(id));
      await click(row(id).querySelector('ap-copy-button')!);
    }
    expect(copied).to.eql(['hello', '**Bold**']);
  });

  it('returns to its place deep inside one long answer', async () => {
    const { project } = await mount(granted({}, [textRow('long', 'Line.\n\n'.repeat(400))]));
    const top = await scrollTo(all('.row p')[200]);
    await mount(undefined, project);
    await steady();
    expect(topOf(all('.row p')[200])).to.be.closeTo(top, 1);
  });

  it('keeps a place for each conversation', async () => {
    const { show } = await mount(granted({}, manyRows(100)));
    const top = await scrollTo(row('row-20'));
    await show(granted({ conversationId: 'second' }, manyRows(40)));
    expect(distanceToEnd()).to.be.below(2);
    await show(granted({}, manyRows(100)));
    await steady();
    expect(topOf(row('row-20'))).to.be.closeTo(top, 1);
  });

  it('renders a tool’s details only once it is opened, under the pointer', async () => {
    await mount(granted({}, [...manyRows(30), toolRow('tool')]));
    expect(words(row('tool'))).to.equal('Edited Player.cs +1 −1 Auto 1.2 s Done');
    const top = topOf(row('tool'));
    await click(one('summary'));
    expect(words(row('tool')))
      .to.include('int speed = 2;')
      .and.include('The file was changed.');
    expect(words(row('tool')))
      .to.include('12 more characters')
      .and.include('automatically');
    expect(topOf(row('tool'))).to.be.closeTo(top, 1);
  });

  it('keeps opened thinking open while it streams', async () => {
    const thinking = (text: string): Row => ({ kind: 'thinking', id: 't', text, streaming: true });
    const { show } = await mount(granted({}, [thinking('First')]));
    expect(words(row('t'))).to.equal('Thinking…');
    await click(one('summary'));
    await show(lastRow(0, thinking('First, then')));
    expect(words(row('t'))).to.include('First, then');
  });

  it('shows a user’s message as typed, marked while it is queued', async () => {
    const message = { kind: 'user', id: 'u', text: '**a** <b>', queued: true } as const;
    const { show } = await mount(granted({}, [message]));
    expect(words(row('u'))).to.equal('You: **a** <b> Queued Edit Withdraw');
    await show(lastRow(0, { ...message, queued: false }));
    expect(words(row('u'))).to.equal('You: **a** <b>');
  });
});
