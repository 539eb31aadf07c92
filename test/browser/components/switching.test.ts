import { expect } from 'chai';
import { granted, nextTask, summary } from '../state/fixtures.ts';
import { textAttachment } from './chat-samples.ts';
import { button, click, field, mount, painted, press, type, until } from './page.ts';

const chat = (conversationId: string, more = {}) => ({
  summary: summary({ conversationId, ...more }),
});

/** The first chat has a draft, and the user has asked for another and typed on. */
async function typeAhead(intent?) {
  const page = await mount(granted());
  page.panel.drafts.edit('second', 'begun', 0, 0);
  await type('old');
  if (intent) page.panel.switchChat(intent);
  else await click(button('New chat'));
  await type('new');
  const textOf = (id: string) => page.panel.drafts.get(id).text;
  return { ...page, textOf, asked: page.worker.dispatched[0] };
}

describe('text typed before a switch of chat shows', () => {
  it('goes to the new chat with its caret and attachments', async () => {
    const { panel, show, asked, textOf } = await typeAhead();
    const chip = textAttachment('Door');
    panel.attachmentsArrived([chip], []);
    await press('ArrowLeft');
    await show(chat(asked.id));
    await type('-');
    expect([textOf('first'), textOf(asked.id), field().value]).to.eql(['old', 'ne-w', 'ne-w']);
    expect(['first', asked.id].map((id) => panel.drafts.get(id).attachments)).to.eql([[], [chip]]);
  });

  it('is sent to the new chat if Enter was pressed too', async () => {
    const { worker, show, asked, textOf } = await typeAhead();
    await press('Enter');
    await show(chat(asked.id));
    const sent = worker.dispatched.slice(1).map(({ intent, chat }) => [chat, intent]);
    expect(sent).to.eql([[asked.id, { type: 'send', text: 'new' }]]);
    expect(textOf('first')).to.equal('old');
  });

  it('follows that chat’s own draft, which Enter does not send unseen', async () => {
    const { worker, show, textOf } = await typeAhead({ type: 'openChat', conversation: 'second' });
    await press('Enter');
    await show(chat('second'));
    expect([textOf('first'), field().value]).to.eql(['old', 'begun\n\nnew']);
    expect(worker.dispatched).to.have.length(1);
  });

  it('stays untouched in the field until a composition ends', async () => {
    const { show, textOf } = await typeAhead({ type: 'openChat', conversation: 'second' });
    field().dispatchEvent(new CompositionEvent('compositionstart'));
    await type('にほ');
    await show(chat('second'));
    expect(field().value).to.equal('newにほ');
    await type('ん');
    field().dispatchEvent(new CompositionEvent('compositionend'));
    await painted();
    expect([textOf('first'), field().value]).to.eql(['old', 'begun\n\nnewにほん']);
  });

  for (const [outcome, end] of [
    ['refused', (asked) => asked.reject(new Error('No.'))],
    ['recorded and leads nowhere', (asked) => asked.resolve()],
  ] as const) {
    it(`returns to the old chat, unsent, if the switch is ${outcome}`, async () => {
      const { worker, asked, textOf } = await typeAhead();
      await press('Enter');
      end(asked);
      await until(() => field().value === 'old\n\nnew');
      await nextTask();
      expect([textOf('first'), worker.dispatched.length]).to.eql(['old\n\nnew', 1]);
    });
  }

  it('outlives the page, and waits for a chat that is still being read from History', async () => {
    const { project, records } = await typeAhead({ type: 'openSession', sessionId: 's' });
    await records.written();
    const { panel, show } = await mount(undefined, project);
    expect(field().value).to.equal('new');
    await show(granted({ openingSession: true }));
    await show(chat('read'));
    expect(['first', 'read'].map((id) => panel.drafts.get(id).text)).to.eql(['old', 'new']);
    expect(panel.drafts.written()).to.have.members(['first', 'second', 'read']);
  });
});
