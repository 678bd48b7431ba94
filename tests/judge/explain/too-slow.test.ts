import { describe, expect, test } from 'vitest';
import { endlessLoop } from '../../../judge/explain/bugs/endless.ts';
import { findBugs, openDebugSession } from '../../../judge/explain/bugs/find.ts';
import { hotSpotOf } from '../../../judge/explain/bugs/hot-spot.ts';
import { growth } from '../../../judge/explain/growth.ts';
import { tellShortfall } from '../../../judge/explain/needed.ts';
import { run, withGasLimit } from '../../../judge/judging/judge.ts';
import { dialect } from '../../../judge/languages/python/edits/dialect.ts';
import { openWorkbench } from '../../../judge/languages/syntax/workbench.ts';
import { openPool } from '../../support/judging.ts';
import { js, open } from '../../support/problems.ts';

const pool = openPool();

describe('the lines that are named', () => {
  /** Each line comes with how often it ran, and what one run costs. */
  function linesOf(...rows) {
    const source = rows.map(([text]) => text).join('\n');
    const costs = rows.flatMap(([, hits, each = 1], at) =>
      hits ? { line: at + 1, lastLine: at + 1, hits, gas: hits * each } : [],
    );
    return hotSpotOf(costs, openWorkbench(source, dialect).flow().regions)?.lines;
  }

  test('are the recursive call, and not the base case that has more gas', () => {
    expect(
      linesOf(
        ['def f(n):'],
        ['  if n < 2:', 2000],
        ['    return 1', 1000, 9],
        ['  return f(n - 1) + f(n - 2)', 1000],
      ),
    ).toEqual([4]);
  });

  test('pass over a short loop', () => {
    const lines = linesOf(
      ['for a in rows:', 10],
      ['  for b in rows:', 1000],
      ['    for d in (0, 1):', 3000],
      ['      t += d', 2000],
    );
    expect(lines.slice(0, 2)).toEqual([2, 1]);
  });

  test('lead with the nest that calls a helper', () => {
    expect(
      linesOf(
        ['def total(part):'],
        ['  t = 0', 500],
        ['  for x in part: t += x', 90_000],
        ['for i in range(n):', 2],
        ['  for j in range(n):', 500],
        ['    total(a[i:j])', 500],
      ),
    ).toEqual([5, 4, 3]);
  });
});

test.each([
  [['n²', 'n²'], ['n', 'n log n'], 'Your time grows like n²; these limits need about n log n.'],
  [
    ['exponential', 'exponential'],
    ['n'],
    'Your time grows exponentially; n is enough for these limits.',
  ],
  [['n log n', 'n log n'], ['n'], undefined],
  [['n', 'n²'], ['n'], undefined],
])('a growth of %j is held against %j', (range, passing, text) => {
  expect(tellShortfall(range, passing)).toBe(text);
});

describe('a program that timed out', () => {
  /** Its suite is `inputs`, and it fails the last. */
  async function timedOut(id, source, inputs, language = 'js') {
    const solution = { source, language };
    const { oracle, ...parts } = await open(id);
    const problem = {
      ...parts,
      oracle: { ...oracle, generate: undefined, attempt: undefined, large: [] },
    };
    const judge = withGasLimit({ problem, pool }, 1e8);
    const cases = await Promise.all(inputs.map((args) => oracle.solve(JSON.stringify(args))));
    const suite = cases.map((item) => ({ ...item, group: 'examples' }));
    const [failure] = (await run(judge, solution, suite.slice(-1))).cases;
    const { found } = await findBugs(judge, solution, failure, suite, { budget: 0 });
    return { judge, suite, failure, ...Object.fromEntries(found.map((one) => [one.kind, one])) };
  }

  const STAIRS = `function climbStairs(n) {
  if (n < 2) return 1;
  return climbStairs(n - 1) + climbStairs(n - 2);
}`;

  test('gets a memo as its repair, at the recursive call', async () => {
    const { repair, time } = await timedOut('climbing-stairs', STAIRS, [[3], [40]]);
    expect(repair).toMatchObject({ lines: [3], fixed: expect.stringContaining('memo.has(n)') });
    expect(time).toMatchObject({ lines: [3], text: expect.stringContaining('in a memo') });
  });

  test('hears that it is wrong too, and gets no memo as a repair', async () => {
    const { repair, time } = await timedOut(
      'climbing-stairs',
      STAIRS.replace('return 1', 'return n'),
      [[3], [40]],
    );
    expect(repair).toBeUndefined();
    expect(time.text).toContain('it gives `2`, and the answer is `3`');
  });

  test('is told the growth that is needed, with a hint', async () => {
    const source = `function twoSum(nums, target) {
  for (let i = 0; i < nums.length; i++)
    for (let j = 0; j < i; j++)
      if (nums[i] + nums[j] === target) return [j, i];
}`;
    const nums = Array.from({ length: 3000 }, (_, at) => 400_000 + at);
    const { time, judge, suite, failure } = await timedOut('two-sum', source, [
      [nums, nums.at(-1) + nums.at(-2)],
    ]);
    const needed = 'Your time grows like n². These limits let n² pass only with little work';
    expect(time.lines[0]).toBe(3);
    expect(time.text).toContain(needed);
    expect(time.text).toContain(judge.problem.scaling.solutions['hash-map'].hint);
    expect((await growth(judge, js(source), suite, failure)).text).toContain(needed);
  });

  test.each([
    ['js', 'function climbStairs(n) {\n  const size = 1e9;\n  return new Uint8Array(size)[n];\n}'],
    ['py', 'def climbStairs(n):\n  size = 2 ** 26\n  return ([0] * size)[n]'],
  ])('by asking for too much memory has that line named, in %s', async (language, source) => {
    const { failure, time } = await timedOut('climbing-stairs', source, [[3]], language);
    expect(failure.verdict).toBe('memory-limit');
    expect(time).toMatchObject({ lines: [3], text: expect.stringContaining('Memory runs out') });
  });

  test('in a loop whose test stands still is told which variables do', async () => {
    const source =
      'function climbStairs(n) {\n  let step = 0, ways = 1;\n  while (step < n) {\n    ways++;\n  }\n}';
    const session = await openDebugSession(
      { problem: await open('climbing-stairs'), pool },
      js(source),
    );
    expect(await endlessLoop(session, '[7]')).toMatchObject({
      kind: 'time',
      lines: [3],
      text: expect.stringContaining('`step` stays `0` and `n` stays `7`'),
    });
  });
});
