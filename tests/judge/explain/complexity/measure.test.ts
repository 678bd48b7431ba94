import { expect, test } from 'vitest';
import { indices } from '../../../../judge/base/sequences.ts';
import { measureComplexity, timeComplexity } from '../../../../judge/explain/complexity/measure.ts';
import { heapGrowth } from '../../../../judge/explain/complexity/memory.ts';
import { judgeSuite } from '../../../../judge/judging/judge.ts';
import { compile } from '../../../../judge/languages/programs.ts';
import { shownFor } from '../../../../judge/languages/shown.ts';
import { listingOf, newProblem } from '../../../../judge/own/format.ts';
import { openOwnProblem } from '../../../../judge/own/problem.ts';
import { openPool } from '../../../support/judging.ts';
import { js, open, openAll, sourceOf } from '../../../support/problems.ts';

const pool = openPool();
const [rising, stairs, islands] = await openAll(
  'increasing-subsequence',
  'climbing-stairs',
  'number-of-islands',
);

const rescaled = (problem, changes) => ({
  ...problem,
  scaling: { ...problem.scaling, ...changes },
});

const timeOf = async (problem, source, accepted?) =>
  (await timeComplexity({ problem, pool }, js(source), accepted))?.complexity;

test('a slower program is told what is possible, where its cost lies, and a hint', async () => {
  const parts = [];
  const solution = js(sourceOf(rising, 'table'));
  const whole = await measureComplexity({ problem: rising, pool }, solution, undefined, (part) =>
    parts.push(part),
  );
  const headline = 'Your time grows like n², and n log n is possible.';
  expect(parts).toMatchObject([{ headline, lines: [] }]);
  expect(whole).toMatchObject({
    time: 'n²',
    best: 'n log n',
    optimal: false,
    isSlower: true,
    lines: [7],
    better: { solution: 'tails', hint: rising.scaling.solutions.tails.hint },
  });
  expect(whole.text).toContain(`${headline} Here n is the length of \`nums\`.`);
});

test('the best class is called optimal, and its measurement repeats exactly', async () => {
  const measure = () => timeOf(rising, sourceOf(rising, 'tails'));
  const first = await measure();
  expect(first).toMatchObject({ time: 'n log n', optimal: true, better: undefined });
  expect(await measure()).toEqual(first);
});

test('matching the editorial is not slower, though something faster is known', async () => {
  const unshown = { name: 'Powers of a matrix', time: 'log n', hint: 'Square.' };
  expect(await timeOf(rescaled(stairs, { unshown }), sourceOf(stairs))).toMatchObject({
    time: 'n',
    best: 'log n',
    optimal: false,
    isSlower: false,
    better: { hint: 'Square.' },
  });
});

test('a sort that happens to take linear time is not called optimal', async () => {
  const families = { 'equal values': (n) => [Array(n).fill(7)] };
  const solutions = { table: { time: 'n', space: 'n' } };
  const source = 'def lengthOfLIS(nums):\n  nums.sort()\n  return 1';
  const judge = { problem: rescaled(rising, { families, solutions }), pool };
  const { time, optimal, text } = (await timeComplexity(judge, { source, language: 'py' }))
    .complexity;
  expect([time, optimal]).toEqual(['between n and n log n', null]);
  expect(text).toContain('but line 2 sorts');
});

test('Python’s collections of garbage are not taken for growth', async () => {
  const problem = await open('invert-tree');
  const solution = shownFor(problem.spec, 'py').find(({ id }) => id === 'brute-force');
  expect((await timeComplexity({ problem, pool }, solution)).complexity.time).toBe('n');
});

test('exponential growth is named without waiting for it', async () => {
  expect((await timeOf(stairs, sourceOf(stairs, 'brute-force'))).time).toBe('exponential');
});

test('a wrong answer past the limits is no evidence, and no doubt', async () => {
  const capped = `function climbStairs(n) {
    const ways = [1, 1];
    for (let i = 2; i <= n && i <= 45; i++) ways.push(ways[i - 1] + ways[i - 2]);
    return ways[n];
  }`;
  const problem = rescaled(stairs, { reach: 80, unshown: undefined });
  const { points, optimal } = await timeOf(problem, capped);
  expect([points.at(-1).n, optimal]).toEqual([40, true]);
});

test('a program that fails within the limits is not called optimal', async () => {
  const source = sourceOf(rising, 'tails').replace('{', '{ if (nums.length === 1024) throw 1;');
  const { optimal, text } = await timeOf(rising, source);
  expect(optimal).toBeNull();
  expect(text).toContain('it gave no answer at n = 1,024');
});

test('a program that is slow only on a hidden case is not called optimal', async () => {
  const item = await rising.oracle.solve(JSON.stringify([indices(400).map((i) => -i - 1)]));
  const suite = [{ ...item, group: 'falling' }];
  const measured = async (source) => {
    const { costs } = await judgeSuite({ problem: rising, pool }, js(source), suite);
    return timeOf(rising, source, { suite, costs });
  };
  const fast = sourceOf(rising, 'tails');
  const slow = await measured(
    fast.replace('{', '{ for (const a of nums) if (a < 0) for (const b of nums);'),
  );
  expect(slow).toMatchObject({ time: 'n log n', optimal: null, isSlower: false });
  expect(slow.text).toContain('“falling”');
  expect((await measured(fast)).optimal).toBe(true);
});

test('a table shows in the heap, and recursion in the call stack', async () => {
  const problem = rescaled(islands, { most: 64 });
  const memoryOf = async (id) =>
    (await measureComplexity({ problem, pool }, js(sourceOf(islands, id)))).memory.text;
  expect(await memoryOf('bfs')).toMatch(/^Beyond the input, your memory grows like n² \(/);
  expect(await memoryOf('dfs')).toMatch(/^Your call stack grows like n² \(/);
});

test('the arguments of a C++ program are not taken for its own memory', async () => {
  const problem = await open('most-water');
  const solution = { ...shownFor(problem.spec, 'cpp')[0], isTrusted: true };
  const { ladders } = await timeComplexity({ problem, pool }, solution);
  const program = await compile(solution, problem.spec.calling, { pool });
  expect(await heapGrowth({ problem, pool }, program, ladders)).toMatchObject({ amount: 0 });
});

test('where nothing can grow, that is said and nothing is run', async () => {
  const problem = { ...stairs, scaling: { kind: 'bounded', why: 'It has one size.' } };
  expect(await measureComplexity({ problem }, js(''))).toMatchObject({
    time: null,
    optimal: null,
    text: expect.stringMatching(/too small to tell.* It has one size\.$/),
  });
});

const own = (fields) => {
  const saved = newProblem('own', { title: 'Own', ...fields });
  return openOwnProblem(saved, listingOf(saved), pool);
};

const PAIRS = 'let count = 0; for (const a of nums) for (const b of nums) count += a < b;';

test('a user’s own problem is measured from its limits or layout, with no claim of what is best', async () => {
  const signature = 'pairs(nums: int[]): int';
  const source = `function pairs(nums) { ${PAIRS} return count; }`;
  const limits = '1 <= nums.length <= 300\n0 <= nums[i] <= 1000';
  const told = { time: 'n²', best: null, optimal: null, isSlower: false };
  expect(await timeOf(own({ signature, limits }), source)).toMatchObject(told);
  expect(await timeOf(own({ signature, limits: '0 <= nums[i] <= 1000' }), source)).toBeUndefined();

  const laidOut = own({ layout: 'n / a[n]', limits: '1 <= n <= 300\n100 <= a <= 999' });
  const whole = `const [, ...nums] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
    ${PAIRS} console.log(count);`;
  expect(await timeOf(laidOut, whole)).toMatchObject(told);
});
