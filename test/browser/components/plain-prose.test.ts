import { expect } from 'chai';
import fc from 'fast-check';
import { countMatches } from '../../../src/components/find/matches.ts';
import { patternFor } from '../../../src/components/find/pattern.ts';
import { rangesIn } from '../../../src/components/find/text-ranges.ts';
import { Markdown } from '../../../src/components/markdown/markdown.ts';
import { textRow } from '../state/fixtures.ts';
import { words } from './page.ts';

async function render(text: string) {
  const element = Object.assign(new Markdown(), { text });
  document.body.append(element);
  await element.updateComplete;
  await Promise.all(
    [...element.querySelectorAll('ap-file-link')].map((link) => link.updateComplete),
  );
  element.remove();
  return element;
}

const texts = (root: Element, selector: string) => [...root.querySelectorAll(selector)].map(words);

const PROSE = [
  String.raw`D:\Game\_Project\_Scripts`,
  String.raw`Assets\_Art\[Old]\*.png`,
  String.raw`\\server\share\.git`,
  String.raw`%APPDATA%\.claude`,
  String.raw`\d+\.\d+`,
  String.raw`素材\_旧`,
  '待ち時間は1~2秒、リトライは3~4回',
  '~5ms',
  '~/Library',
  'Web~',
  '2*3*4',
  '速度*時間*2',
  '(a+b)*(c+d)*e',
  '2**3+4**5',
  'Assets/*/Scripts/*.cs',
  'Assets/**/Editor/**/A.cs',
  '*.*',
  '__init__.py',
  '__instance__',
  'Assets/_Game_/x',
  '_MainTex',
  'float*',
  'items[i](x)',
  '<br>',
];

describe('prose about paths, numbers and code', () => {
  for (const source of [...PROSE, '[注意]: 先に保存'])
    it(`keeps every character of ${source}`, async () => {
      expect(words(await render(source))).to.equal(source);
    });

  it('keeps them in any company, and inside emphasis', async () => {
    const sentence = fc.array(fc.constantFrom(...PROSE), { minLength: 2, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(sentence, async (parts) => {
        const source = `See ${parts.join(' and ')} here`;
        expect(words(await render(source))).to.equal(source);
      }),
      { seed: 20261230, numRuns: 300 },
    );
    expect(texts(await render(String.raw`**Open D:\A\_B now**`), 'strong')).to.eql([
      String.raw`Open D:\A\_B now`,
    ]);
  });

  it('still has the marks that were meant', async () => {
    const root = await render(
      String.raw`*a* _b_ **c** __d e__ ~~f~~ (*g*) ***h*** Unity**の設定** \*i\* \_j`,
    );
    expect(texts(root, 'em, strong, del')).to.eql([
      'a',
      'b',
      'c',
      'd e',
      'f',
      'g',
      'h',
      'h',
      'の設定',
    ]);
    expect(words(root)).to.contain('*i* _j');
  });

  it('keeps a backslash that ends a line, and the numbers and signs of a list', async () => {
    expect(words(await render('In C:\\Game\\\nnext'))).to.equal('In C:\\Game\\next');
    const root = await render('1. a\n5. b\n\n---\n\n1. c\n1. d\n\n+ added');
    expect(
      [...root.querySelectorAll('li')].map((item) => item.getAttribute('value') ?? item.className),
    ).to.eql(['1', '5', '', '', 'plus']);
  });

  it('breaks a line in a cell, and drops nothing after a pipe', async () => {
    const root = await render('| a | b |\n|---|---|\n| one<br>two | `x || y` |\n| 1 | 2 | 3 |');
    expect([texts(root, 'td'), root.querySelectorAll('td br').length]).to.eql([
      ['onetwo', 'x || y', '1', '2 | 3'],
      1,
    ]);
  });
});

describe('Find', () => {
  const ANSWER =
    'See [the manual](https://a.invalid/hp) on *ＨＰ* &amp; `hp`, ｹﾞｰｼﾞ and ゲージ.\n\n- **Big** coin';
  for (const [wanted, times] of [
    ['see the manual on', 1],
    ['invalid', 0],
    ['HP', 2],
    ['ｈｐ ＆ hp', 1],
    ['ゲージ', 2],
    ['ｹﾞｰｼﾞ', 2],
    ['big coin', 1],
    ['*', 0],
  ] as const)
    it(`counts ${wanted} as often as the screen has it`, async () => {
      const pattern = patternFor(wanted);
      expect([
        countMatches(textRow('a', ANSWER), pattern),
        rangesIn(await render(ANSWER), pattern).length,
      ]).to.eql([times, times]);
    });
});
