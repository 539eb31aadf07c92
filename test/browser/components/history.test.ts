import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import type { Row } from '../../../src/bridge/view.ts';
import { granted, textRow, userRow } from '../state/fixtures.ts';
import { HISTORY, NO_RISKS, PREVIEW, RISKS, textAttachment } from './chat-samples.ts';
import {
  all,
  button,
  buttonNames,
  click,
  field,
  mount,
  one,
  painted,
  type,
  until,
  words,
} from './page.ts';

describe('the history', () => {
  it('searches, exports, and asks before it leaves a running turn', async () => {
    const { worker } = await mount(granted({ activity: 'working' }));
    worker.answers = {
      history: ({ search }) => HISTORY.filter(({ title }) => title.includes(search)),
      readChat: ({ sessionId }) => ({
        rows: [textRow('a', 'Hi')],
        title: 'Mine',
        name: `${sessionId}`,
      }),
      exportChat: ({ name }) => ({ path: `Logs/${name}.md` }),
    };
    await click(button('History'));
    await type('camera');
    await until(() => all('.entry').length === 1);
    await click(button('Export Fix the camera'));
    expect(words(one('.help-box'))).to.include('Logs/s2.md');
    expect(worker.argumentsOf('exportChat')).to.eql([
      { name: 's2', markdown: '# Mine\n\n## Claude\n\nHi\n' },
    ]);
    await click(one('button.open'));
    expect(worker.intents).to.eql([{ type: 'openSession', sessionId: 's2' }]);
  });

  it('keeps every chat that was put aside in reach, even when transcripts cannot be read', async () => {
    const recent = [
      { id: 'queued', title: 'Only queued' },
      { id: 'same', title: 'Fix the camera' },
    ];
    const { worker } = await mount(granted({ recent }));
    worker.answers.history = () => Promise.reject(new Error('Unreadable'));
    await click(button('History'));
    expect(buttonNames()).to.include('Only queued');
    worker.answers.history = () => HISTORY;
    await click(button('Try again'));
    await click(button('Show 1 more'));
    await click(button('Fix the camera'));
    expect(worker.intents).to.eql([{ type: 'openChat', conversation: 'same' }]);
  });
});

describe('rewind', () => {
  const attachments = [textAttachment('Player')];
  const ROWS = [
    userRow('ask', { text: 'Add a jump', queued: false, attachments }),
    textRow('answer', 'Done'),
  ];
  const note = (code: 'rewound' | 'rewindFailed'): Row => ({
    kind: 'note',
    id: code,
    code,
    detail: 'both',
  });

  before(() => setViewport({ width: 800, height: 900 }));

  async function preview(answer = PREVIEW, risks: unknown = NO_RISKS) {
    const page = await mount(granted({}, ROWS));
    page.worker.answers.previewRewind = () => answer;
    page.worker.answers.checkRewind = () => risks;
    await type('typed');
    button('Rewind to here').click();
    await painted();
    return page;
  }

  it('overwrites only the edited files that are ticked, and says what it cannot undo', async () => {
    const { worker } = await preview();
    expect(all('.not-undone').map(words)).to.eql([
      'Assets/Boss.cs',
      'Shell command: git clean -fd',
    ]);
    expect(words(one('.changes'))).to.equal(
      'Player Player › Speed 6 → 4 <b>門</b> Remove Left alone: Guard uses it.',
    );
    await click(all('[type=checkbox]')[1]);
    expect(words(one('.decision'))).to.include('left alone: 1');
    expect(worker.intents).to.eql([]);
    await click(button('Rewind'));
    expect(worker.intents).to.eql([
      {
        type: 'rewind',
        message: 'ask',
        files: true,
        conversation: true,
        overwrite: ['Assets/Enemy.cs'],
        accepted: [],
      },
    ]);
  });

  it('waits for the check, and sends only the risks that it has shown', async () => {
    const check = Promise.withResolvers();
    const { worker } = await preview(PREVIEW, check.promise);
    expect(button('Rewind').matches(':disabled')).to.equal(true);
    check.resolve(RISKS);
    await painted();
    expect(words(one('.risks'))).to.match(
      /no longer compile.*Player\.cs:3.*Icon\.png.*Canvas\/Logo/,
    );
    await click(button('Rewind anyway'));
    expect(worker.intents[0]).to.deep.include({
      accepted: ['Assets/Player.cs would not compile.', 'Assets/Icon.png is in use.'],
    });
  });

  it('offers only files where the conversation cannot go back', async () => {
    const { worker } = await preview({ ...PREVIEW, canRewindConversation: false });
    expect(all('[type=radio]:enabled')).to.have.length(1);
    await click(button('Rewind'));
    expect(worker.intents[0]).to.include({ files: true, conversation: false });
  });

  it('returns the message below the draft once its row has gone, even to a new page', async () => {
    const { project, worker } = await preview();
    await click(all('[type=radio]')[1]);
    await click(button('Rewind'));
    expect(worker.intents[0]).to.include({ files: false, conversation: true });
    expect(field().value).to.equal('typed');
    const { panel } = await mount(granted({}, [note('rewound')]), project);
    expect(panel.drafts.get('first')).to.deep.include({ text: 'typed\n\nAdd a jump', attachments });
  });

  it('leaves the draft alone when it fails', async () => {
    const { show } = await preview();
    await click(button('Rewind'));
    await show(granted({}, [...ROWS, note('rewindFailed')]));
    await show(granted());
    expect(field().value).to.equal('typed');
  });
});
