import { expect, test } from 'vitest';
import { withMistake } from '../../../judge/explain/bugs/finding.ts';
import { diagnose } from '../../../judge/explain/diagnose.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { openPool } from '../../support/judging.ts';
import { js, open, suiteOf } from '../../support/problems.ts';

const pool = openPool();

/** A share of the suite keeps this quick. */
async function diagnosed(id, source) {
  const judge = { problem: await open(id), pool };
  const suite = (await suiteOf(judge.problem)).filter(({ work }, at) => at % 5 === 0 && work < 100);
  const { failure } = await submit(judge, js(source), suite);
  const program = await compile(js(source), judge.problem.spec.calling, judge);
  return diagnose(judge, program, suite, [failure]);
}

const greedy = (order) => `function coinChange(coins, amount) {
  let used = 0;
  for (const coin of ${order}) for (; amount >= coin; amount -= coin) used++;
  return amount ? -1 : used;
}`;

test.each([
  ['coins.sort((a, b) => b - a)', 'exact', /^A common mistake would explain all/],
  ['coins', 'close', /^Where `coins` is in falling order, your program fails as/],
  ['coins.reverse()', 'close', /^Where `coins` is in rising order/],
])('a greedy payment from %s is recognised', async (order, fit, basis) => {
  expect(await diagnosed('coin-change', greedy(order))).toMatchObject({
    id: 'largest-coin-first',
    fit,
    hint: expect.stringMatching(basis),
  });
});

test('beside a repair, a mistake tells what goes wrong and leaves out its cure', async () => {
  const diagnosis = await diagnosed('climbing-stairs', 'const climbStairs = (n) => 2 ** (n - 1);');
  const [, mistake] = withMistake([{ kind: 'repair', fixed: 'right' }], diagnosis);
  expect(mistake.text).toMatch(/Your count doubles with each step\.$/);
  expect(withMistake([], diagnosis)[0].text).toContain('each step. The two moves');
});

test('a slip that shares half of a mistake’s failures is not taken for it', async () => {
  const source = `function coinChange(coins, amount) {
  const best = [0];
  for (let sum = 1; sum <= amount; sum++)
    best[sum] = 1 + Math.min(...coins.slice(0, -1).map((coin) => best[sum - coin] ?? Infinity));
  return best[amount] < Infinity ? best[amount] : -1;
}`;
  expect(await diagnosed('coin-change', source)).toBeUndefined();
});

test('one answer to nearly everything points to no mistake', async () => {
  const source = `function hasCycle(head) {
  for (let a = head, b = head; b?.next; ) if ((a = a.next) === (b = b.next)) return true;
  return false;
}`;
  expect(await diagnosed('list-cycle', source)).toBeUndefined();
});
