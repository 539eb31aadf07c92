import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { chartOf, summarize } from '../../src/workers/features/playtest/measure.ts';
import { SavedTests, fileNameFor } from '../../src/workers/features/playtest/saved-tests.ts';
import { argsFor } from '../../src/workers/features/playtest/steps.ts';
import { Disk, withRules } from './support/disk.ts';
import { MACOS, WINDOWS } from './support/world.ts';

const testOf = (...steps) => ({ label: 'A test', steps, watch: [], fps: 50 });
const lowered = (step) => argsFor(testOf(step), false).steps[0];

describe('a step', () => {
  for (const [key, expected] of [
    ['Space', 'space Space'],
    [' ', 'space Space'],
    ['ｗ', 'w W'],
    ['Left Shift + W', 'leftShift LeftShift,w W'],
    ['return', 'enter Return'],
    ['ArrowUp', 'upArrow UpArrow'],
    ['Alpha1', '1 Alpha1'],
    ['Keypad0', 'numpad0 Keypad0'],
    ['ctrl+-', 'leftCtrl LeftControl,minus Minus'],
  ]) {
    it(`names the key ${JSON.stringify(key)} for both kinds of input`, () => {
      expect(
        lowered({ op: 'key', key })
          .controls.map(({ name, code }) => `${name} ${code}`)
          .join(),
      ).to.equal(expected);
    });
  }

  for (const [step, expected] of [
    [
      { op: 'key', key: 'a' },
      { frames: 2, release: true },
    ],
    [
      { op: 'key', key: 'a', action: 'down' },
      { frames: 1, release: false },
    ],
    [
      { op: 'wait', seconds: 0.5 },
      { op: 'wait', frames: 25 },
    ],
    [
      { op: 'wait', log: 'won' },
      { op: 'until', frames: 250 },
    ],
    [{ op: 'expect', object: 'A', property: 'b', equals: null }, { equals: null }],
    [{ op: 'set', object: 'A', property: 'b', value: 0 }, { value: 0 }],
    [
      { op: 'gamepad', button: 'leftStick', action: 'up' },
      { controls: [{ device: 'gamepad', name: 'leftStick', x: 0, y: 0 }] },
    ],
    [
      { op: 'mouse', at: [0.5, 1], button: 'Left', action: 'up' },
      {
        controls: [
          { device: 'mouse', name: 'position', x: 0.5, y: 1 },
          { device: 'mouse', name: 'leftButton', x: 0, y: 0 },
        ],
      },
    ],
  ]) {
    it(`${JSON.stringify(step)} becomes ${JSON.stringify(expected)}`, () => {
      expect(lowered(step)).to.deep.include(expected);
    });
  }

  for (const [step, words] of [
    [{ op: 'key' }, 'needs "key"'],
    [{ op: 'key', key: 'Jump' }, 'no key "Jump"'],
    [{ op: 'key', key: 'a', min: 1 }, 'takes no "min"'],
    [{ op: 'mouse', at: [640, 360] }, 'from 0 to 1'],
    [{ op: 'gamepad', button: 'leftStick' }, 'of [x, y]'],
    [{ op: 'wait' }, 'or a condition'],
    [{ op: 'wait', frames: 1, seconds: 1 }, 'not both'],
    [{ op: 'wait', seconds: 1000 }, 'a run may have 18000'],
    [{ op: 'expect', object: 'A', property: 'b' }, '"equals", "min", "max" or "change"'],
    [{ op: 'expect', object: 'A', min: 1 }, 'needs "object" and "property"'],
    [{ op: 'expect', object: 'A', log: 'b' }, 'one of'],
    [{ op: 'expect', object: 'A', property: 'b', min: 2, max: 1 }, 'could never hold'],
  ]) {
    it(`${JSON.stringify(step)} is refused`, () => expect(() => lowered(step)).to.throw(words));
  }
});

describe('a chart', () => {
  it('is small, and keeps both ends, the extremes and a gap', () => {
    const samples = fc.array(fc.option(fc.integer(), { freq: 200 }), {
      minLength: 1,
      maxLength: 2000,
      size: 'max',
    });
    const property = fc.property(samples, (values) => {
      const chart = chartOf(values);
      const rangeOf = (samples) => ({
        ...summarize({ samples }).range,
        missing: samples.includes(null),
      });
      expect(chart.length).to.be.at.most(362);
      expect(chart.every(([frame, value]) => values[frame] === value)).to.equal(true);
      expect([chart[0][0], chart.at(-1)[0]]).to.eql([0, values.length - 1]);
      const { min, max, missing } = rangeOf(values);
      expect(rangeOf(chart.map(([, value]) => value))).to.include(
        min === undefined ? { missing } : { min, max, missing },
      );
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('a saved playtest', () => {
  const TEST = testOf({ op: 'wait', frames: 1 });
  const open = (disk, rules) => SavedTests.open(disk, withRules(rules));

  for (const [wanted, name] of [
    ['Playtests/ダッシュ.json', 'ダッシュ'],
    ['../../Assets/X.cs', 'Assets X.cs'],
    ['5 m/s?', '5 m s'],
    ['CON', 'Playtest CON'],
    ['...', 'Playtest'],
  ]) {
    it(`called ${JSON.stringify(wanted)} gets the file name ${name}`, () =>
      expect(fileNameFor(wanted)).to.equal(name));
  }

  for (const host of [WINDOWS, MACOS]) {
    it(`comes back on ${host.platform} under any spelling of its name`, async () => {
      const disk = new Disk({}, host);
      await (await open(disk)).save('Dash ダッシュ'.normalize('NFD'), TEST);
      const saved = await open(disk);
      expect((await saved.load(' dash ダッシュ.JSON'.trim())).test).to.eql(TEST);
      expect(saved.freeName('Dash ダッシュ')).to.equal('Dash ダッシュ 2');
    });
  }

  for (const [text, words] of [
    ['{\n"steps": [}', 'It is not JSON: ValueExpected in line 2'],
    ['{"version": 2, "other": 1}', 'newer Agent Panel'],
    ['{"steps": [{"op": "jump"}]}', 'steps[0].op'],
    [Uint8Array.of(0x93, 0x47), 'not UTF-8'],
  ]) {
    it(`says of a bad file: ${words}`, async () => {
      const saved = await open(new Disk({ 'Playtests/A.json': text }));
      expect(await saved.load('A').catch(String))
        .to.contain('Playtests/A.json')
        .and.contain(words);
    });
  }

  it('is not written against a rule of the user’s, or through a link', async () => {
    const disk = new Disk();
    const ruled = await open(disk, [{ behavior: 'deny', rule: 'Edit(/Playtests/**)' }]);
    expect(await ruled.save('A', TEST).catch(String)).to.contain('forbids');
    disk.links['/home/u/Game/Playtests'] = '/etc';
    expect(await open(disk).catch(String)).to.contain('is a link');
    expect(disk.files).to.eql({});
  });
});
