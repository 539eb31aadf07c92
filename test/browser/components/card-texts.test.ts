import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { granted } from '../state/fixtures.ts';
import { all, button, click, field, mount, one, painted, press, type, words } from './page.ts';
import { CARDS } from './permission-states.ts';
import { PLAN } from './review-states.ts';
import { request } from './samples.ts';

before(() => setViewport({ width: 600, height: 900 }));

const asking = (permission) => granted({ activity: 'waiting', permission });

async function typeReason(text) {
  await click(one('.reason'));
  await type(text);
}

describe('text on a card', () => {
  it('goes with Allow, and not into the draft too', async () => {
    const { worker, show } = await mount(asking(request('a')));
    await typeReason('but keep the name');
    await click(button('Allow'));
    await show(granted());
    worker.dispatched[0].resolve();
    await painted();
    expect(worker.intents).to.eql([{ type: 'allow', permission: 'a', note: 'but keep the name' }]);
    expect(field().value).to.equal('');
  });

  it('outlasts a reload and a change of chat, with the choices beside it', async () => {
    const first = await mount(asking(CARDS.question));
    await click(one('[value=New]'));
    await click(all('.card [type=text]')[1]);
    await type('全部');
    await first.records.written();
    const { worker, show } = await mount(asking(CARDS.question), first.project);
    await show(granted({ conversationId: 'other', permission: CARDS.question }));
    expect(all('.card [type=text]')[1].value).to.equal('');
    await show(asking(CARDS.question));
    await click(button('Answer'));
    expect(Object.values(worker.intents[0].answers)).to.eql(['New', '全部']);
  });

  const ENDS = {
    'its card goes': ({ show }) => show(asking(request('next'))),
    'another page takes over': ({ show }) =>
      show({ connection: { state: 'standby', holder: 'tab' } }),
    async 'the answer fails'({ worker, show }) {
      await click(button('Deny'));
      await show(granted());
      worker.dispatched[0].reject(new Error('Not active'));
      await painted();
    },
  };
  for (const [name, end] of Object.entries(ENDS)) {
    it(`moves into the draft when ${name}`, async () => {
      const page = await mount(asking(request('a')));
      await typeReason('not yet');
      await end(page);
      expect(page.panel.drafts.get('first').text).to.equal('not yet');
    });
  }

  it('moves into the draft when its question is skipped', async () => {
    const { show } = await mount(asking(CARDS.question));
    await click(all('.card [type=text]')[0]);
    await type('neither');
    await click(button('Skip'));
    await show(granted());
    expect(field().value).to.equal('neither');
    expect(words(one('#problem'))).to.include('was not sent');
  });
});

describe('a plan', () => {
  for (const [name, rest] of [
    ['Approve plan', { type: 'approvePlan', acceptEdits: false, note: 'quickly' }],
    ['Send back', { type: 'deny', reason: 'quickly' }],
  ]) {
    it(`goes as it was edited with ${name}, and Esc only ends the editing`, async () => {
      const { worker } = await mount(asking(PLAN));
      await click(button('Edit plan'));
      await type('First ');
      await press('Escape');
      await typeReason('quickly');
      await click(button(name));
      expect(worker.intents).to.eql([{ ...rest, permission: 'plan', plan: `First ${PLAN.plan}` }]);
    });
  }

  it('is Claude’s again once the edits are undone', async () => {
    const { worker } = await mount(asking(PLAN));
    await click(button('Edit plan'));
    await type('x');
    await click(button('Undo my edits'));
    expect(one('.card textarea').value).to.equal(PLAN.plan);
    await click(button('Approve plan'));
    expect(worker.intents[0]).not.to.have.property('plan');
  });
});
