import { expect } from 'chai';
import { granted, nextTask, startPanel, userRow } from './fixtures.ts';

const HELD = userRow('message', { held: 'compiling' });

async function editing(text = 'edited') {
  const page = await startPanel();
  page.panel.viewChanged(granted({}, [HELD]));
  page.panel.queuedEdits.begin(HELD);
  page.panel.queuedEdits.type(HELD.id, text);
  return {
    ...page,
    edits: page.panel.queuedEdits,
    draft: () => page.panel.drafts.get('first').text,
  };
}

describe('editing a held message', () => {
  it('ends once the edited row shows, even if that has gone out already', async () => {
    const { panel, worker, edits, draft } = await editing();
    edits.save(HELD.id);
    panel.viewChanged(granted({}, [userRow(worker.dispatched.at(-1).id, { queued: false })]));
    expect([edits.get(HELD.id), edits.rescue.get(), draft()]).to.eql([undefined, null, '']);
  });

  it('adds to the draft an edit that reached the journal too late', async () => {
    const { panel, worker, edits, draft } = await editing();
    panel.drafts.edit('first', 'typed', 0, 0);
    edits.save(HELD.id);
    worker.dispatched.at(-1).resolve();
    await nextTask();
    panel.viewChanged(granted({}, [userRow(HELD.id, { queued: false })]));
    expect([draft(), edits.rescue.get()?.cause]).to.eql(['typed\n\nedited', 'tooLate']);
  });

  it('leaves the message waiting if it is given up after Stop', async () => {
    const { panel, worker, edits } = await editing();
    void panel.act({ type: 'stop' });
    edits.cancel(HELD.id);
    expect(worker.dispatched.map(({ intent }) => intent.type)).to.eql(['pauseQueued', 'stop']);
  });

  it('keeps the text once when the lease goes during a save', async () => {
    const { panel, worker, edits, draft } = await editing();
    edits.save(HELD.id);
    worker.dispatched.at(-1).reject(new Error('Not active'));
    panel.viewChanged({ connection: { state: 'standby', holder: 'tab' } });
    await nextTask();
    expect([draft(), edits.rescue.get()?.cause]).to.eql(['edited', 'unconfirmed']);
    expect(worker.mirrored).to.have.length(1);
  });

  it('is still under way after a visit to another chat', async () => {
    const { panel, edits } = await editing();
    panel.viewChanged(granted({ conversationId: 'second' }));
    panel.viewChanged(granted({}, [HELD]));
    expect([edits.get(HELD.id).text, panel.drafts.get('second').text]).to.eql(['edited', '']);
  });

  it('leaves the draft alone when nothing was changed', async () => {
    const { panel, edits, draft } = await editing(HELD.text);
    panel.viewChanged(granted({}, [userRow(HELD.id, { queued: false })]));
    expect([draft(), edits.rescue.get()]).to.eql(['', null]);
  });

  it('is stored, as drafts are, before an outdated page reloads', async () => {
    const { panel, project } = await editing();
    panel.drafts.edit('first', 'typed', 0, 0);
    panel.pageOutdated();
    await panel.readyToReload;
    const next = (await startPanel(project)).panel;
    next.viewChanged(granted({}, [HELD]));
    expect(next.queuedEdits.get(HELD.id)?.text).to.equal('edited');
    expect(next.drafts.get('first').text).to.equal('typed');
  });
});
