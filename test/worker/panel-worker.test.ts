import { afterEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { PageBatch } from '../../src/bridge/page-messages.ts';
import { MAX_MESSAGE_LENGTH } from '../../src/bridge/view.ts';
import { PanelWorker } from '../../src/workers/app/panel-worker.ts';
import { CHEAP_SNAPSHOT_SIZE, MIN_JOURNAL_SIZE } from '../../src/workers/app/snapshots.ts';
import { wire } from '../../src/workers/app/wiring.ts';
import { LINUX, World } from './support/world.ts';

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

const pages = [];

function openPage(surface = 'window') {
  const page = { posted: [], views: [] };
  pages.push(page);
  page.panel = new PanelWorker((output) => {
    if (output.type === 'post')
      page.posted.push(...PageBatch.parse(JSON.parse(output.batch)).messages);
    if (output.type === 'outdated') page.outdated = true;
    if (output.type === 'view') page.views.push(output.update);
  });
  page.panel.start(surface);
  page.receive = async (...messages) => {
    page.panel.receive(JSON.stringify(messages));
    await nextTask();
  };
  page.grant = (events, snapshot = null) =>
    page.receive({ type: 'granted', epoch: 1, info: LINUX, snapshot, events });
  return page;
}

describe('a page', () => {
  // An active page keeps a timer for its next deadline, and waits for the answer to its snapshot.
  afterEach(async () => {
    for (const { panel, posted, receive } of pages.splice(0)) {
      const requests = posted.filter(({ type }) => type === 'snapshot');
      await receive(...requests.map(({ request }) => ({ type: 'reply', request, value: {} })));
      panel.disconnected();
    }
  });

  it('claims the lease only as a newly opened tab', () => {
    const claims = (surface) => {
      const { panel, posted } = openPage(surface);
      panel.connected();
      panel.disconnected();
      panel.connected();
      return posted.map(({ claim }) => claim);
    };
    expect(claims('tab')).to.eql([true, false]);
    expect(claims('window')).to.eql([false, false]);
  });

  it('takes over an open card without writing anything to the CLI', async () => {
    const world = World.inTurn();
    world.ask('a');
    const page = openPage();
    await page.grant(world.journal);
    expect(page.views[0].summary.permission.id).to.equal('a');
    expect(page.posted).to.eql([]);
  });

  it('carries out, once, the effect that the last page left undone', async () => {
    const world = World.inTurn();
    world.ask('a');
    world.user({ type: 'allow', permission: 'a' });
    const page = openPage();
    await page.grant(world.journal.slice(0, -1));
    await page.receive({ type: 'novel' });
    expect(page.posted).to.eql([world.effects.at(-1)]);
  });

  it('confirms a message only once it is in the journal, and takes a repeat as the same', async () => {
    const page = openPage();
    await page.grant([]);
    const intent = { type: 'send', text: 'hi' };
    let confirmed = false;
    const sending = page.panel.dispatch('m', intent, 'first').then(() => (confirmed = true));
    await nextTask();
    expect(confirmed).to.equal(false);
    await page.receive({
      type: 'event',
      event: { ...page.posted[0], type: 'recorded', seq: 1, at: 0 },
    });
    await sending;
    await page.panel.dispatch('m', intent, 'first');
    expect(page.posted.filter(({ type }) => type === 'record')).to.have.length(1);
  });

  it('rejects a message that is too long, or whose lease is lost', async () => {
    const page = openPage();
    await page.grant([]);
    const send = (text) =>
      page.panel.dispatch('m', { type: 'send', text }, 'first').catch((e) => e.message);
    expect(await send('x'.repeat(MAX_MESSAGE_LENGTH + 1))).to.contain(MAX_MESSAGE_LENGTH);
    const sending = send('hi');
    await page.receive({ type: 'standby', holder: 'tab' });
    expect(await sending).to.contain('not connected');
  });

  it('leaves the journal to a newer page once the host is of another build', async () => {
    const page = openPage();
    await page.grant([]);
    page.panel.disconnected();
    const events = [{ type: 'hostStarted', seq: 1, at: 0 }];
    const info = { ...LINUX, build: 'build-2' };
    await page.receive({ type: 'granted', epoch: 2, info, snapshot: null, events });
    expect([page.outdated, page.posted]).to.eql([true, []]);
  });

  it('journals a tick for a deadline that has passed', async () => {
    const page = openPage();
    await page.grant(World.inTurn({ now: 0 }).journal);
    while (page.posted.length === 0) await nextTask();
    expect(JSON.parse(page.posted[0].body).kind).to.equal('tick');
    page.panel.disconnected();
  });

  it('does nothing that a journal of another build had left to do', async () => {
    const world = World.inTurn({ wiring: wire({ ...LINUX, build: 'build-0' }) });
    world.ask('a');
    world.user({ type: 'allow', permission: 'a' });
    const page = openPage();
    await page.grant(world.journal.slice(0, -1));
    expect([page.views[0].rows.length, page.posted]).to.eql([2, []]);
  });

  it('takes one snapshot when a turn has ended', async () => {
    const world = World.inTurn();
    world.idle();
    const page = openPage();
    await page.grant(world.journal);
    await page.receive({ type: 'novel' });
    expect(page.posted.map(({ type, seq }) => [type, seq])).to.eql([
      ['snapshot', world.journal.length],
    ]);
  });

  it('takes none at a turn’s end if that would be slow, nor by size while a call is open', async () => {
    const large = World.inTurn();
    large.streamText('m', 'x'.repeat(CHEAP_SNAPSHOT_SIZE));
    const snapshot = large.snapshot();
    large.idle();
    const calling = World.inTurn();
    calling.streamText('m', 'x'.repeat(MIN_JOURNAL_SIZE));
    calling.ping('a');
    const [one, two] = [openPage(), openPage()];
    await one.grant(large.journal.slice(snapshot.seq), snapshot);
    await two.grant(calling.journal);
    expect([one.views[0].summary.activity, one.posted, two.posted]).to.eql(['idle', [], []]);
  });

  it('takes a snapshot before it has the host replaced', async () => {
    const world = World.ready();
    world.facts({ hostOutdated: true });
    const page = openPage();
    await page.grant(world.journal.slice(0, -1));
    expect(page.posted.map(({ type }) => type)).to.eql(['snapshot', 'callEditor']);
    expect(page.posted[1].body).to.contain('replaceHost');
  });

  it('writes nothing over a newer release’s snapshot, and says to update', async () => {
    const page = openPage();
    await page.grant([{ type: 'hostStarted', seq: 9, at: 0, build: LINUX.build }], {
      seq: 8,
      state: '{"version":99}',
    });
    const refusals = await Promise.allSettled([
      page.panel.dispatch('m', { type: 'send', text: 'hi' }, 'first'),
      page.panel.changeSettings({ language: 'ja' }),
    ]);
    for (const { reason } of refusals) expect(reason.message).to.contain('Update the package');
    expect([page.views[0].newerData, page.posted]).to.eql([true, []]);
  });

  describe('with a long journal', () => {
    const world = World.inTurn();
    world.streamText('m', 'x'.repeat(MIN_JOURNAL_SIZE));
    world.ask('a');

    it('hands over a snapshot from which the next page sees the same', async () => {
      const [first, second] = [openPage(), openPage()];
      await first.grant(world.journal);
      const [snapshot] = first.posted;
      expect(snapshot).to.include({ type: 'snapshot', seq: world.journal.length });
      await second.grant([], snapshot);
      expect(second.views).to.eql(first.views);
    });

    it('never replaces a snapshot of a later version', async () => {
      const page = openPage();
      await page.grant(world.journal, { seq: 0, state: '{"version":3}' });
      expect(page.posted.map(({ type }) => type)).not.to.include('snapshot');
      expect(page.views[0].rows.changed[0][1].detail).to.contain('version 3');
    });
  });
});
