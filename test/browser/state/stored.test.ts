import { expect } from 'chai';
import { createStore, entries, get, set, setMany } from 'idb-keyval';
import { openRecords } from '../../../src/state/records.ts';
import { RECORD_FORMATS } from '../../../src/state/stored-formats.ts';
import expected from '../../stored/654b60b/expected.json';
import released from '../../stored/654b60b/indexed-db.json';
import mirror from '../../stored/654b60b/state/drafts.json';
import { granted, startPanel, userRow } from './fixtures.ts';

async function database(records: object) {
  const project = crypto.randomUUID();
  const store = createStore(`agent-panel/${project}`, 'records');
  await setMany(Object.entries(records), store);
  return { project, store };
}

function expectReleasedDrafts({ drafts }) {
  const draft = drafts.get(expected.openChat);
  expect(draft).to.include({ text: '書きかけ: like this sketch', selectionStart: 22 });
  expect(draft.attachments).to.eql(released[`draft/${expected.openChat}`].attachments);
  expect(draft.attachments.map(({ label }) => label)).to.eql(['sketch.png']);
  expect(drafts.get('first').text).to.equal('A draft in the first chat');
}

describe('what 654b60b stored', () => {
  it('opens from IndexedDB: the chat, its rows, the drafts, the scroll and the look', async () => {
    const { panel } = await startPanel((await database(released)).project);
    expect(panel.view.conversationId.get()).to.equal(expected.openChat);
    expect(panel.view.rows.get().map((row) => row.get())).to.eql(expected.chats[0].rows);
    expectReleasedDrafts(panel);
    expect(released['scroll/first']).to.include(panel.transcript.position('first'));
    expect(panel.appearance.get()).to.eql({ skin: 'dark', language: 'en', fontSize: 13 });
    expect(panel.newerData.get()).to.equal(false);
  });

  it('opens from the host’s mirror', async () => {
    const { panel } = await startPanel();
    panel.draftsArrived(mirror.drafts);
    expectReleasedDrafts(panel);
    expect(panel.newerData.get()).to.equal(false);
  });

  // These two last only moments, so the recording has none.
  it('opens an unsaved edit, and a message that a rewind is about to remove', async () => {
    const common = { version: 1, conversation: 'first' };
    const { project } = await database({
      'edit/held': { ...common, text: 'edited', original: 'hello', savedAs: null, saving: false },
      rewind: { ...common, message: 'gone', text: 'rewound', attachments: [], lastRow: 'gone' },
    });
    const { panel } = await startPanel(project);
    panel.viewChanged(granted({}, [userRow('held', { held: 'compiling' })]));
    expect(panel.queuedEdits.get('held').text).to.equal('edited');
    expect(panel.drafts.get('first').text).to.equal('rewound');
  });
});

describe('a change of one record’s format', () => {
  const formats = {
    ...RECORD_FORMATS,
    draft: [
      ({ text, ...rest }) => ({ ...rest, lines: text.split('\n') }),
      ({ lines, ...rest }) => ({ ...rest, paragraphs: lines }),
    ],
  };

  it('migrates that kind from each older version, and leaves the other kinds alone', async () => {
    const { project, store } = await database({
      ...released,
      'draft/second': { version: 2, lines: ['two'] },
      'draft/damaged': { version: 1 },
    });
    const records = openRecords(project, store, formats);
    const all = await records.load();
    expect(all.get('draft/first')).to.deep.include({ paragraphs: ['A draft in the first chat'] });
    expect(all.get('draft/second')).to.eql({ version: 3, paragraphs: ['two'] });
    expect(all.has('draft/damaged')).to.equal(false);
    expect(all.get('page')).to.eql(released.page);

    records.save('draft/first', { paragraphs: ['stale'], revision: 1 });
    records.save('draft/second', { paragraphs: ['new'] });
    records.save('page', {});
    await records.written();
    expect(await get('draft/first', store)).to.eql(released['draft/first']);
    expect(await get('draft/second', store)).to.eql({ version: 3, paragraphs: ['new'] });
    expect(await get('page', store)).to.eql({ version: 1 });
  });
});

describe('what a newer release stored', () => {
  for (const [kind, format] of Object.entries(RECORD_FORMATS)) {
    it(`is not read, replaced or removed: ${kind}`, async () => {
      const key = ['page', 'rewind'].includes(kind) ? kind : `${kind}/first`;
      const newer = { version: format.length + 2, revision: 1 };
      const { project, store } = await database({ [key]: newer });
      const { panel, records } = await startPanel(project);
      expect(panel.newerData.get()).to.equal(true);
      expect((await records.load()).size).to.equal(0);
      records.save(key, { revision: 2 });
      records.remove(key);
      await records.written();
      expect(await entries(store)).to.eql([[key, newer]]);
    });
  }

  it('is noticed when it appears after the page has started', async () => {
    const { project, store } = await database({});
    const { panel, records } = await startPanel(project);
    const newer = { version: 99 };
    await set('draft/first', newer, store);
    panel.drafts.edit('first', 'typed', 0, 0);
    await records.written();
    expect(await get('draft/first', store)).to.eql(newer);
    expect([panel.newerData.get(), panel.drafts.get('first').text]).to.eql([true, 'typed']);
  });

  it('is noticed in the mirror, unlike a damaged draft', async () => {
    const { panel } = await startPanel();
    panel.draftsArrived([{ key: 'first', revision: 1, body: '{"version":"x"}' }]);
    expect(panel.newerData.get()).to.equal(false);
    panel.draftsArrived([{ key: 'first', revision: 1, body: '{"version":99,"text":"new"}' }]);
    expect([panel.newerData.get(), panel.drafts.get('first').text]).to.eql([true, '']);
  });

  it('is passed over in silence if this release has no such kind', async () => {
    const { project } = await database({ 'bookmark/first': { version: 1 }, toString: {} });
    const { panel, records } = await startPanel(project);
    expect([panel.newerData.get(), (await records.load()).size]).to.eql([false, 0]);
  });
});
