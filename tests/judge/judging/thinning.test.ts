import { expect, test } from 'vitest';
import { MB } from '../../../judge/base/limits.ts';
import { totalGas } from '../../../judge/judging/costs.ts';
import { submit, withLarge } from '../../../judge/judging/judge.ts';
import { affordable } from '../../../judge/judging/thinning.ts';
import { shownFor } from '../../../judge/languages/shown.ts';
import { openPool } from '../../support/judging.ts';
import { open, suiteOf } from '../../support/problems.ts';

const pool = openPool();

const groupOf = (group, count) =>
  Array.from({ length: count }, (_, at) => ({ group, args: 'x'.repeat(at === 3 ? 9 : 1) }));
const SUITE = [...groupOf('examples', 3), ...groupOf('small', 2000), ...groupOf('traps', 20)];

function counts(gas, memory = gas.map(() => 0)) {
  const kept = affordable(SUITE, { gas, memory });
  return ['examples', 'small', 'traps'].map((name) => kept.filter((c) => c.group === name).length);
}

test('the large groups give way first, and each keeps its longest case', () => {
  expect(counts([1e9, 1e9])).toEqual([3, 82, 20]);
  expect(counts([19e9])).toEqual([3, 2, 2]);
  const kept = affordable(SUITE, { gas: [19e9], memory: [0] });
  expect(kept.filter(({ args }) => args.length === 9)).toHaveLength(2);
});

test('one cheap example shows that the cost is no set-up', () => {
  expect(counts([9e9, 1e6])).toEqual([3, 2000, 20]);
});

test('memory counts only as far as the gas could have written it', () => {
  expect(counts([1e4], [400 * MB])).toEqual([3, 2000, 20]);
  expect(counts([3e7], [200 * MB])).toEqual([3, 136, 20]);
});

test('a costly start is accepted on fewer cases, and its costs cover the suite', async () => {
  const problem = await open('polygon-area');
  const suite = await suiteOf(problem);
  const [solution] = shownFor(problem.spec, 'js');
  // The gas is added afterwards, since burning it would take half a minute.
  async function run(job, signal) {
    const outcome = await pool.run(job, signal);
    return { ...outcome, gas: outcome.gas + 2e9 };
  }
  const judge = withLarge({ problem, pool: { ...pool, run } }, []);
  const { verdict, passed, total, thinning, gas, costs } = await submit(judge, solution, suite);
  expect([verdict, passed, passed + thinning.cases]).toEqual(['accepted', total, suite.length]);
  expect(total).toBeLessThanOrEqual(52);
  expect([costs.gas.length, totalGas(costs)]).toEqual([suite.length, gas]);
});
