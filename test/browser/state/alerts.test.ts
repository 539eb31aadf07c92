import { expect } from 'chai';
import { Alerts, LONG_TURN_MS } from '../../../src/state/alerts.ts';
import { ViewState } from '../../../src/state/view-state.ts';
import { FACTS, granted } from './fixtures.ts';

function rig() {
  const view = new ViewState();
  const state = { now: 0, watched: false, given: [] };
  const alerts = new Alerts(
    view,
    () => state.watched,
    () => state.now,
  );
  alerts.onAlert = (cause) => state.given.push(cause);
  const show = (change, focused = false) => {
    view.apply(
      granted({
        editor: { link: 'connected', facts: { ...FACTS, focused }, stall: null },
        ...change,
      }),
    );
    alerts.followView();
  };
  return { state, show };
}

const card = (id) => ({ activity: 'waiting', permission: { id } });

describe('an alert', () => {
  it('is given once for each card, as soon as the user is away', () => {
    const { state, show } = rig();
    show(card('a'), true);
    state.watched = true;
    show(card('a'));
    expect(state.given).to.eql([]);
    state.watched = false;
    for (const id of ['a', 'a', 'b']) show(card(id));
    expect(state.given).to.eql(['waiting', 'waiting']);
  });

  it('is given for a chat that runs beside the open one too', () => {
    const { state, show } = rig();
    const beside = (now, asks = null) => show({ chats: [{ id: 'other', state: now, asks }] });
    beside('working');
    beside('waiting', 'a');
    beside('waiting', 'a');
    beside('working');
    state.now = LONG_TURN_MS;
    beside('done');
    beside('done');
    expect(state.given).to.eql(['waiting', 'done']);
  });

  for (const [what, lasted, end, given] of [
    ['a long turn', LONG_TURN_MS, {}, ['done']],
    ['a short turn', LONG_TURN_MS - 1, {}, []],
    ['a turn that failed', 1, { pause: { cause: 'server' } }, ['waiting']],
    ['a turn that was left for another chat', LONG_TURN_MS, { conversationId: 'other' }, []],
  ]) {
    it(`at the end of ${what} is ${given[0] ?? 'not given'}`, () => {
      const { state, show } = rig();
      show({ activity: 'working' });
      state.now = lasted;
      show(end);
      show(end);
      expect(state.given).to.eql(given);
    });
  }
});
