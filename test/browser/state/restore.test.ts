import { expect } from 'chai';
import { createStore, set } from 'idb-keyval';
import { PageState } from '../../../src/state/page-state.ts';
import { appearanceOf, parsePreferences } from '../../../src/state/preferences.ts';
import { openRecords } from '../../../src/state/records.ts';
import { TAIL_CHARACTERS, TAIL_ROWS } from '../../../src/state/transcript-cache.ts';
import { FACTS, granted, manyRows, RecordingWorker, startPanel, textRow } from './fixtures.ts';

const rowsOf = (panel: PageState) => panel.view.rows.get().map((row) => row.get());

describe('restoring without a host', () => {
  it('brings back the conversation, its draft and caret, the last rows and the look', async () => {
    const { panel, project } = await startPanel();
    const facts = { ...FACTS, skin: 'light', language: 'ja' } as const;
    const rows = manyRows(200);
    panel.viewChanged(
      granted({ conversationId: 'second', editor: { link: 'connected', facts } }, rows),
    );
    panel.drafts.edit('first', 'put aside', 0, 0);
    panel.drafts.edit('second', '下書き', 1, 2);

    const restarted = (await startPanel(project)).panel;
    expect(restarted.view.conversationId.get()).to.equal('second');
    expect(restarted.drafts.get('second')).to.include({
      text: '下書き',
      selectionStart: 1,
      selectionEnd: 2,
    });
    expect(restarted.drafts.get('first').text).to.equal('put aside');
    expect(rowsOf(restarted)).to.eql(rows.slice(-TAIL_ROWS));
    expect(restarted.appearance.get()).to.eql({ skin: 'light', language: 'ja', fontSize: 13 });
    expect((await startPanel()).panel.drafts.get('second').text).to.equal('');
  });

  it('keeps only the end of a huge answer', async () => {
    const { panel, project } = await startPanel();
    const huge = textRow('huge', `${'x'.repeat(TAIL_CHARACTERS * 3)}the end`);
    panel.viewChanged(granted({}, [...manyRows(3), huge]));
    const cached = JSON.stringify(rowsOf((await startPanel(project)).panel));
    expect(cached).to.include('the end');
    expect(cached.length).to.be.below(TAIL_CHARACTERS + 100);
  });

  it('offers the host a draft that was typed while it was away', async () => {
    const { panel, project } = await startPanel();
    panel.drafts.edit('first', 'offline', 0, 0);
    const restarted = await startPanel(project);
    restarted.panel.portOpened();
    expect(restarted.worker.mirrored.map(({ body }) => JSON.parse(body).text)).to.eql(['offline']);
  });

  it('does not let a stale tab’s caret or scroll overwrite newer text', async () => {
    const fresh = await startPanel();
    fresh.panel.drafts.edit('first', 'old', 3, 3);
    const stale = await startPanel(fresh.project);
    fresh.panel.drafts.edit('first', 'new', 3, 3);
    await fresh.records.load();
    stale.panel.drafts.edit('first', 'old', 0, 1);
    stale.panel.transcript.setPosition('first', { row: 'a', part: null, offset: 0 });
    expect((await startPanel(fresh.project)).panel.drafts.get('first').text).to.equal('new');
  });

  it('does not cover the live transcript with a restore that comes late', async () => {
    const { panel, project } = await startPanel();
    panel.viewChanged(granted({}, manyRows(3)));
    const late = new PageState('tab', new RecordingWorker(), openRecords(project));
    const restoring = late.restore();
    late.viewChanged(granted({ conversationId: 'second' }, manyRows(1)));
    await restoring;
    expect(late.view.conversationId.get()).to.equal('second');
    expect(rowsOf(late)).to.have.length(1);
  });

  it('skips records of another version or shape', async () => {
    const project = crypto.randomUUID();
    const store = createStore(`agent-panel/${project}`, 'records');
    await set('draft/first', { version: 2, text: 'future', revision: 1 }, store);
    await set('tail/first', { version: 1, rows: [null, { id: 'a' }, textRow('b', 'ok')] }, store);
    const { panel } = await startPanel(project);
    expect(panel.drafts.get('first').text).to.equal('');
    expect(rowsOf(panel)).to.eql([textRow('b', 'ok')]);
  });

  it('goes on, and still mirrors drafts, when IndexedDB fails', async () => {
    const worker = new RecordingWorker();
    const broken = openRecords('project', () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    });
    const { warn } = console;
    let warnings = 0;
    console.warn = () => warnings++;
    try {
      const panel = new PageState('tab', worker, broken);
      await panel.restore();
      panel.drafts.edit('first', 'still here', 0, 0);
      expect(panel.drafts.get('first').text).to.equal('still here');
    } finally {
      console.warn = warn;
    }
    expect(worker.mirrored).to.have.length(1);
    expect(warnings).to.equal(2);
  });

  it('takes the language from the setting, then the editor, then the browser', () => {
    const language = (record: Record<string, unknown>) =>
      appearanceOf(parsePreferences(record), 'ja-JP').language;
    expect(language({ language: 'ja', editorLanguage: 'en' })).to.equal('ja');
    expect(language({ language: 'auto', editorLanguage: 'en' })).to.equal('en');
    expect(language({})).to.equal('ja');
  });
});
