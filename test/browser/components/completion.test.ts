import { expect } from 'chai';
import { tokenAt } from '../../../src/components/composer/completion-token.ts';
import { granted, summary, textRow, userRow } from '../state/fixtures.ts';
import { MENTIONS, SESSION, textAttachment } from './chat-samples.ts';
import {
  all,
  button,
  buttonNames,
  click,
  field,
  mount,
  one,
  painted,
  press,
  pressWith,
  type,
  words,
} from './page.ts';

const options = () => all('[role=option] .suggestion').map(words);

describe('completion', () => {
  it('begins at a leading slash, or at an @ that is not in an address', () => {
    const query = (text: string) => tokenAt(text, text.length)?.query;
    expect(['/co', 'see @Pl', 'これは＠敵', '@"My Ga'].map(query)).to.eql([
      'co',
      'Pl',
      '敵',
      'My Ga',
    ]);
    expect(['a /co', '/usr/bin', 'me@mail', '@done '].map(query)).to.eql(Array(4).fill(undefined));
  });

  it('completes a command on Enter, and sends one that is typed out', async () => {
    const { worker } = await mount(granted({ session: SESSION }));
    await type('/comp');
    expect(options()).to.eql(['/compact [focus]', '/autocompact']);
    await press('Enter');
    expect([field().value, worker.intents]).to.eql(['/compact ', []]);
    await press('Backspace', 'Enter');
    expect(worker.intents).to.eql([{ type: 'send', text: '/compact' }]);
  });

  it('writes an asset’s path, quoted if it has spaces, and attaches an object', async () => {
    const { worker } = await mount(granted());
    worker.answers = { mentions: () => MENTIONS, attach: ({ what }) => textAttachment(what) };
    await type('@pl');
    await press('Tab');
    await type('@pl');
    await click(all('[role=option]')[1]);
    await type('@pl');
    await press('ArrowUp', 'Enter');
    expect(field().value).to.equal('@Assets/Player.cs @"Assets/Player One.prefab" ');
    expect(buttonNames()).to.include('Selection: o1');
  });

  it('takes the best match for all that was typed, when Enter comes before the answer', async () => {
    const { worker } = await mount(granted());
    const slow = Promise.withResolvers<typeof MENTIONS>();
    worker.answers.mentions = ({ text }) => (text ? slow.promise : MENTIONS);
    await type('@');
    await type('one');
    await press('Enter');
    slow.resolve([MENTIONS[1]]);
    await painted();
    expect([field().value, worker.intents]).to.eql(['@"Assets/Player One.prefab" ', []]);
  });

  it('sends nothing on Enter while its first search is under way', async () => {
    const { worker } = await mount(granted());
    const slow = Promise.withResolvers<typeof MENTIONS>();
    worker.answers.mentions = () => slow.promise;
    await type('Look at @one');
    await press('Enter');
    slow.resolve([MENTIONS[1]]);
    await painted();
    expect([field().value, worker.intents]).to.eql(['Look at @"Assets/Player One.prefab" ', []]);
  });

  it('searches once at a time, for the latest text, and closes on Esc without stopping', async () => {
    const { worker } = await mount(granted({ activity: 'working' }));
    const slow = Promise.withResolvers<typeof MENTIONS>();
    worker.answers.mentions = () => slow.promise;
    await type('@play');
    slow.resolve(MENTIONS);
    await painted();
    expect(worker.argumentsOf('mentions')).to.eql([{ text: '' }, { text: 'play' }]);
    await press('Escape');
    expect([options(), worker.intents]).to.eql([[], []]);
  });
});

describe('the composer’s keys', () => {
  it('recall the user’s last prompt on Up, only into an empty field', async () => {
    await mount(
      granted({}, [
        userRow('a', { text: 'mine' }),
        textRow('b', 'ok'),
        userRow('c', { fromPanel: true }),
      ]),
    );
    await type('x');
    await press('ArrowUp');
    expect(field().value).to.equal('x');
    await press('Delete', 'ArrowUp');
    expect(field().value).to.equal('mine');
  });

  it('send only on Ctrl+Enter when set to', async () => {
    const { worker } = await mount(
      granted({ settings: { ...summary().settings, sendKey: 'ctrlEnter' } }),
    );
    await press('a', 'Enter', 'b');
    await pressWith('Control', 'Enter');
    expect(worker.intents).to.eql([{ type: 'send', text: 'a\nb' }]);
  });
});

describe('the session', () => {
  it('has its mode and model picked by keyboard or mouse', async () => {
    const { worker } = await mount(
      granted({ session: SESSION, model: 'large', activity: 'working' }),
    );
    await click(button('Permission mode: Default'));
    await press('Escape', 'Enter', 'ArrowUp', 'Enter');
    await click(button('Model: large'));
    await click(all('[role=menuitemradio]')[1]);
    expect(worker.intents).to.eql([
      { type: 'setMode', mode: 'plan' },
      { type: 'setModel', model: 'small' },
    ]);
    expect(all('[role=menu]')).to.eql([]);
  });

  it('shows its usage, limits, servers and tasks', async () => {
    await mount(granted({ session: SESSION }));
    await click(button('Usage, Context 42%, Near the rate limit'));
    expect(all('.fact').map(words)).to.eql([
      '84,000 of 200,000 tokens 42%',
      'Input tokens 123,456',
      'Output tokens 7,890',
      'Estimated cost $1.23',
      '5-hour limit Nearly reached · 90%',
      'blender Failed',
      'docs Connected',
    ]);
    expect(words(one('summary'))).to.equal('Tasks 1/3 Add a double jump');
  });

  it('counts down to a retry outside the status, and says when it compacts', async () => {
    const retry = { attempt: 1, limit: 10, status: null, nextAt: Date.now() + 600_000 };
    const { show } = await mount(granted({ activity: 'working', retry }));
    expect(words(one('ap-countdown'))).to.match(/^next in \d{3} s$/);
    expect(words(one('[role=status]'))).to.equal('Retrying (1 of 10)…');
    await show(granted({ activity: 'working', session: { ...SESSION, compacting: true } }));
    expect(words(one('[role=status]'))).to.include('Summarising');
  });
});
