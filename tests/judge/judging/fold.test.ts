import { expect, test } from 'vitest';
import { sum, times } from '../../../judge/base/sequences.ts';
import { entriesOf, foldCosts } from '../../../judge/judging/fold.ts';

const suite = times(3000, (index) => ({ group: index % 500 === 7 ? 'large' : 'small' }));

test('each case is in one entry, and a short group is not sampled', () => {
  const entries = entriesOf(suite);
  expect(entries.flat().sort((a, b) => a - b)).toEqual([...suite.keys()]);
  expect(entries).toHaveLength(60 + 1 + 6);
  expect(entries.slice(-2)).toEqual([[2007], [2507]]);
});

test.each([0, 1, 61, 3000])(
  'folding the costs of %i passed cases keeps the total and the peak',
  (passed) => {
    const costs = {
      loadGas: 5,
      gas: times(passed, (i) => i),
      memory: times(passed, (i) => (i * 7) % 1000),
    };
    const { gas, memory } = foldCosts(costs, suite);
    expect([sum(gas), Math.max(...memory)]).toEqual([sum(costs.gas), Math.max(...costs.memory)]);
  },
);
