import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { risksNamed } from '../../../src/bridge/rewind.ts';
import { colourLines } from '../../../src/components/shared/diff-colours.ts';
import { granted } from '../state/fixtures.ts';
import { RECEIPT, RISKS } from './chat-samples.ts';
import { all, button, click, mount, one, until, words } from './page.ts';
import { CODE, REVIEWED, review } from './review-states.ts';
import { request } from './samples.ts';

before(() => setViewport({ width: 280, height: 900 }));

const added = (count) =>
  Array.from({ length: count }, (_, at) => ({
    kind: 'added',
    text: `int a${at} = 1;`,
    number: at + 1,
  }));

describe('a diff', () => {
  it('colours code, marks the words that changed, and wraps clear of the gutter', async () => {
    await mount(granted({ permission: request('a', { diff: CODE }) }));
    await until(() => all('.changed').length);
    expect(all('.changed').map(words).filter(Boolean)).to.eql([
      '1',
      '歩く',
      '25',
      '走る',
      '*',
      '2',
    ]);
    expect(all('[data-syntax~=comment]').map(words)).to.include('void of meaning */');
    for (const [at, line] of all('.diff-line').entries()) {
      const [, sign, code] = line.children;
      expect(code.textContent).to.equal(CODE.hunks[0][at].text.replace('\r', ''));
      const range = new Range();
      range.selectNodeContents(code);
      expect(range.getBoundingClientRect().left).to.be.at.least(
        sign.getBoundingClientRect().right - 0.5,
      );
    }
  });

  it('pairs lines across its groups, and leaves unrelated ones unmarked', () => {
    const removed = added(60).map((line) => ({
      ...line,
      kind: 'removed',
      text: line.text.replace('= 1', '= 2'),
    }));
    const changed = (hunk, from) =>
      colourLines(hunk, from, from + 1, 'A.cs')[0]
        .filter(({ changed }) => changed)
        .map(({ text }) => text);
    expect(changed([...removed, ...added(60)], 110)).to.eql(['1']);
    expect(changed([{ kind: 'removed', text: 'Destroy(gameObject);' }, ...added(1)], 1)).to.eql([]);
  });

  it('of 300 scripts lays out only what is near the view, wherever that is', async () => {
    const files = Array.from({ length: 300 }, (_, at) => {
      const path = `Assets/S${at}.cs`;
      return {
        change: 'added',
        path,
        from: null,
        diff: { path, basis: 'new', hunks: [added(100)] },
      };
    });
    await mount(
      granted({
        permission: { kind: 'commit', id: 'c', agent: null, files, caveats: [], otherErrors: 0 },
      }),
    );
    const [body, parts] = [one('.card-body'), all('.card .file')];
    for (const part of [parts[0], parts[150], parts[299]]) {
      part.scrollIntoView();
      await until(() => part.querySelector('[data-syntax]'));
      expect(body.querySelectorAll('.diff-line').length).to.be.below(600);
    }
    await until(() => !parts[150].querySelector('.diff-line'));
    expect(parts[150].textContent).to.include('+ int a99 = 1;');
  });

  it('that was not sent is read once the user comes near it', async () => {
    const files = Array.from({ length: 50 }, (_, at) => ({
      change: 'added',
      path: `Assets/S${at}.cs`,
      from: null,
      diff: null,
      unsentLines: 200,
    }));
    const { worker } = await mount(
      granted({
        permission: { kind: 'commit', id: 'c', agent: null, files, caveats: [], otherErrors: 0 },
      }),
    );
    worker.answers.newScriptDiff = ({ path }) => ({ path, basis: 'new', hunks: [added(200)] });
    const part = all('.card .file')[30];
    expect(words(part)).to.include('+200');
    part.scrollIntoView();
    await until(() => part.querySelector('[data-syntax]'));
    const asked = worker.queries.filter(({ name }) => name === 'newScriptDiff');
    expect(asked.map(({ args }) => args)).to.deep.include({ card: 'c', path: 'Assets/S30.cs' });
    expect(asked.length).to.be.below(8);
  });
});

describe('the turn’s diff', () => {
  it('takes a file back, with the risks that it showed', async () => {
    const page = await mount(REVIEWED);
    await review(page);
    expect(words(one('ap-turn-diff').shadowRoot.querySelector('li'))).to.equal('Assets/Main.unity');
    await click(button('Take back anyway'));
    expect(page.worker.intents).to.eql([
      {
        type: 'takeBack',
        receipt: RECEIPT.id,
        path: CODE.path,
        overwrite: [],
        accepted: risksNamed(RISKS),
      },
    ]);
  });

  it('discards later edits only after a tick', async () => {
    const page = await mount(REVIEWED);
    const file = { path: CODE.path, action: 'restore', diff: CODE, editedSince: true };
    await review(page, file, { errors: [], inUse: [], unsaved: [], unchecked: null });
    expect(button('Take back').disabled).to.equal(true);
    await click(one('.file .option input'));
    await click(button('Take back'));
    expect(page.worker.intents[0].overwrite).to.eql([CODE.path]);
  });
});

describe('a card in a strip', () => {
  it('has its terms beside its buttons, and all of them in view', async () => {
    await setViewport({ width: 900, height: 300 });
    const files = [{ change: 'edited', path: CODE.path, from: null, diff: CODE }];
    await mount(
      granted({
        permission: { kind: 'commit', id: 'c', agent: null, files, caveats: [], otherErrors: 0 },
      }),
    );
    const [terms, allow] = [one('#terms'), button('Allow')].map((part) =>
      part.getBoundingClientRect(),
    );
    expect(terms.bottom).to.be.above(allow.top);
    expect(one('.card').scrollHeight).to.equal(one('.card').clientHeight);
    expect(one('.card-body').clientHeight).to.be.above(75);
  });
});
