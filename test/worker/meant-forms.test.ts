import { describe, it } from 'node:test';
import { expect } from 'chai';
import { z } from 'zod';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { parseAsMeant } from '../../src/workers/base/meant-forms.ts';

const parse = (tool, input) => parseAsMeant(REGISTRY.find(`uap_${tool}`).arguments, input);
const steps = (...list) => ({ steps: list });
const SET = { op: 'set', object: 'A', values: { name: '3' } };

describe('an argument in the wrong form', () => {
  for (const [tool, given, meant] of [
    ['edit', steps({ ...SET, values: '{"name": "3"}' }), steps(SET)],
    [
      'edit',
      { steps: JSON.stringify([{ ...SET, op: 'SET', values: '{"name":"3"}' }]) },
      steps(SET),
    ],
    ['edit', { steps: SET }, steps(SET)],
    [
      'edit',
      steps({ op: 'create', primitive: 'cube', name: 1, index: ' 3 ' }),
      steps({ op: 'create', primitive: 'Cube', name: '1', index: 3 }),
    ],
    [
      'console_logs',
      { types: ['Error'], collapse: 'False' },
      { types: ['error'], collapse: false },
    ],
    ['console_logs', { types: 'Error', since_id: '0' }, { types: ['error'], since_id: 0 }],
    ['console_logs', { contains: '["3"]' }, { contains: '["3"]' }],
    [
      'playtest',
      steps({ op: 'expect', exists: 'true', min: '-0.5', equals: '3' }),
      steps({ op: 'expect', exists: true, min: -0.5, equals: '3' }),
    ],
  ]) {
    it(`is taken in ${tool} ${JSON.stringify(given)}`, () => {
      const before = structuredClone(given);
      expect(parse(tool, given).data).to.deep.include(meant);
      expect(given).to.eql(before);
    });
  }

  for (const [tool, given, named] of [
    ['console_logs', { count: '' }, /expected number.*at count/s],
    ['console_logs', { count: '1,000' }, /expected number.*at count/s],
    ['console_logs', { count: '2.5' }, /expected int.*at count/s],
    ['console_logs', { count: '201' }, /<=200.*at count/s],
    ['console_logs', { collapse: 'no' }, /expected boolean.*at collapse/s],
    ['console_logs', { collapse: 0 }, /expected boolean.*at collapse/s],
    ['console_logs', { contains: 1.5 }, /expected string.*at contains/s],
    ['console_logs', { types: 'error,log' }, /"error".*at types\[0\]/s],
    ['edit', { steps: '[{"op": ' }, /expected array.*at steps$/ms],
    ['edit', steps({ op: 'reparent', object: 'A', parent: null }), /at steps\[0\].parent/],
  ]) {
    it(`is refused by name in ${tool} ${JSON.stringify(given)}`, () => {
      expect(z.prettifyError(parse(tool, given).error)).to.match(named);
    });
  }

  it('is refused where two choices differ only in letter case', () => {
    const choice = z.enum(['hp', 'HP']);
    expect(parseAsMeant(choice, 'Hp').success).to.equal(false);
    expect(parseAsMeant(choice, 'HP').data).to.equal('HP');
  });
});
