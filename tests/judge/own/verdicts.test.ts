import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run, submit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import { allowing, mayBeRight } from '../../../judge/own/allowance.ts';
import { leniencyFor } from '../../../judge/own/compare.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { readJson } from '../../../judge/own/import/import.ts';
import { unpackLink } from '../../../judge/own/link.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { withStressPrograms } from '../../../judge/own/stress-programs.ts';
import { answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { openPool } from '../../support/judging.ts';
import { COMPANION, LARGEST } from '../../support/packages.ts';
import { js, open } from '../../support/problems.ts';

const pool = openPool();
const written = (parts) => newProblem('', { title: 'Probe', ...parts });
const opened = (own) => openOwnProblem(own, listingOf(own), pool);
const judged = async (problem, solution) =>
  submit({ problem, pool }, solution, await problem.oracle.suite());
const ruling = async (parts, actual, expected) =>
  (
    await opened(written(parts)).oracle.check(
      { args: '[0]', expected: JSON.stringify(expected) },
      JSON.stringify(actual),
    )
  ).kind;
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 200 });

const LISTS = { signature: 'f(n: int): int[][]' };
const HIDDEN = { tests: [{ group: 'secret', input: '', output: '' }] };

describe('decimals', () => {
  test('pass however many digits they are printed with', () =>
    holds(
      fc.integer(),
      fc.integer({ min: 1, max: 999 }),
      fc.integer({ min: 7, max: 15 }),
      async (a, b, digits) => {
        expect(await ruling({}, `${a / b}\n`, `${(a / b).toFixed(digits)}\n`)).toBe('right');
      },
    ));

  test('leave whole numbers exact, however large', () =>
    holds(fc.integer({ min: 0, max: 2e9 }), async (n) => {
      expect(await ruling({ tolerance: 1e-2 }, `0.5 ${n + 1}`, `0.5 ${n}`)).toBe('wrong');
      expect(await ruling({ signature: 'f(n: int): int' }, n + 0.5, n)).toBe('wrong');
    }));

  test.each([
    [{}, '3.12', '3.1200000000', 'right'],
    [{}, '0.66666667', '0.6667', 'unjudged'],
    [{}, '1000000', '999999.99', 'unjudged'],
    [{ tolerance: 1e-6 }, '1000000', '999999.99', 'right'],
    [{}, '0.7', '0.6667', 'wrong'],
    [{ tolerance: 1e-4 }, '0.66666667', '0.6667', 'right'],
    [{ tolerance: 1e-9 }, '0.6666667', '0.666666666667', 'wrong'],
    [{ flags: ['float_tolerance', '1e-9'] }, '0.6666667', '0.666666666667', 'wrong'],
    [HIDDEN, '3.12', '3.1200000000', 'wrong'],
    [{ signature: 'f(n: int): float' }, 2.000001, 2, 'right'],
    [{ signature: 'f(n: int): float', tolerance: 1e-9 }, 2.000001, 2, 'wrong'],
  ])('%j: %j for %j is %s', async (parts, actual, expected, kind) => {
    expect(await ruling(parts, actual, expected)).toBe(kind);
  });
});

describe('order', () => {
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const row = fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 1, maxLength: 4 });
  const rearranged = fc
    .array(row, { minLength: 1, maxLength: 5 })
    .chain((rows) => fc.tuple(fc.constant(rows), fc.tuple(...rows.map(shuffled)).chain(shuffled)));
  const printed = (rows) => rows.map((items) => `${items.join(' ')}\n`).join('');
  const FREE = { isAnyOrder: true, isAnyOrderWithin: true };

  test('can be free at both levels, and the items still count', () =>
    holds(rearranged, async ([rows, mixed]) => {
      const changed = mixed.with(0, mixed[0].with(0, 99));
      expect(await ruling({ ...LISTS, ...FREE }, mixed, rows)).toBe('right');
      expect(await ruling(FREE, printed(mixed), printed(rows))).toBe('right');
      expect(await ruling({ ...LISTS, ...FREE }, changed, rows)).toBe('wrong');
      expect(await ruling(FREE, printed(changed), printed(rows))).toBe('wrong');
    }));

  test('that differs has a leniency, and allowing that makes it pass', () =>
    holds(rearranged, async ([rows, mixed]) => {
      const [actual, expected] = [JSON.stringify(mixed), JSON.stringify(rows)];
      fc.pre(actual !== expected);
      const { calling, own } = opened(written(LISTS)).spec;
      const leniency = leniencyFor(calling, own.comparison, actual, expected);
      expect(await ruling(LISTS, mixed, rows)).toBe('wrong');
      expect(
        await ruling(allowing(written(LISTS), { kind: 'leniency', leniency }), mixed, rows),
      ).toBe('right');
    }));

  test.each([
    [undefined, 'unjudged'],
    [false, 'wrong'],
  ])('within items, where the problem says %s, is %s', async (isAnyOrderWithin, kind) => {
    expect(await ruling({ ...LISTS, isAnyOrder: true, isAnyOrderWithin }, [[2, 1]], [[1, 2]])).toBe(
      kind,
    );
  });

  test('of a class’s calls is never free', async () => {
    const parts = { signature: 'class Bag()\nall(): int[]', isAnyOrder: true };
    expect(await ruling(parts, [null, [2, 1], [3]], [null, [1, 2], [3]])).toBe('right');
    expect(await ruling(parts, [null, [3], [1, 2]], [null, [1, 2], [3]])).toBe('wrong');
  });
});

test('an answer that the user allows passes, and any other then gets no verdict but keeps its run', async () => {
  const own = written({ signature: 'f(n: int): int', examples: [{ input: 'n = 6', output: '2' }] });
  const { failure } = await judged(opened(own), js('const f = () => 3;'));
  expect(mayBeRight(opened(own).spec, failure)).toBe(true);
  const problem = opened(
    allowing(own, { kind: 'answer', args: failure.args, answer: failure.actual }),
  );
  const verdicts = [];
  for (const value of ['2', '3', '6', '"3"'])
    verdicts.push((await judged(problem, js(`const f = () => ${value};`))).verdict);
  expect(verdicts).toEqual(['accepted', 'accepted', 'unjudged', 'wrong-answer']);
  const talks = js('const f = () => (console.log("hi"), 6);');
  expect(await run({ problem, pool }, talks, await answerExamples(problem))).toMatchObject({
    verdict: 'unjudged',
    cases: [{ args: '[6]', actual: '6', log: expect.stringContaining('hi') }],
  });
});

test.each([
  ['1 <= nums.length <= 50\nThe list rhymes', /not understood: “The list rhymes”/],
  ['', /no limits/],
])(
  'no case is drawn from limits that may not say which inputs are valid: %j',
  async (limits, note) => {
    const { spec, oracle } = opened(
      written({
        signature: 'f(nums: int[]): int',
        limits,
        examples: [{ input: '[1]', output: '1' }],
        reference: js('const f = (nums) => nums.length;'),
      }),
    );
    expect([(await oracle.suite()).length, oracle.generate, oracle.shrink]).toEqual([
      1,
      undefined,
      undefined,
    ]);
    expect(spec.own).toMatchObject({ isSamplesOnly: true, notes: [expect.stringMatching(note)] });
  },
);

test('a run with no cases says so, whatever else is noted of the problem', async () => {
  const [own] = readJson(JSON.stringify({ ...COMPANION, tests: [], input: { type: 'file' } }));
  await expect(run({ problem: opened(own), pool }, js(''), [])).rejects.toThrow('no case to run');
});

describe('a wrong brute force blames no solver', () => {
  const stressed = (problem, brute, generator, source) =>
    stress(
      {
        problem: withStressPrograms(problem, pool, { brute: js(brute), generator: js(generator) }),
        pool,
      },
      js(source),
      [],
      { seed: 1 },
    );

  test('where it contradicts a sample', async () => {
    const problem = opened(readJson(JSON.stringify(COMPANION))[0]);
    await expect(stressed(problem, 'print(1)', LARGEST.generator, LARGEST.brute)).rejects.toThrow(
      'brute force gives 1 for example 1, whose output is 5',
    );
  });

  test('where it contradicts the problem’s reference', async () => {
    const right =
      'const climbStairs = (n, a = 1, b = 1) => (n ? climbStairs(n - 1, b, a + b) : a);';
    const brute = right.replace('(n ?', '(n === 20 ? 0 : n ?');
    expect(await stressed(await open('climbing-stairs'), brute, 'print(20)', right)).toMatchObject({
      verdict: 'unjudged',
      failure: { message: expect.stringContaining('brute force is at fault') },
    });
  });
});

// The app wrote these fixtures. Never change them: add new ones beside them.
test('a saved problem and a link of version 1 open whole', async () => {
  const text = readFileSync('tests/fixtures/problem-v1.json', 'utf8');
  const link = readFileSync('tests/fixtures/link-v1.txt', 'utf8');
  const shared = await unpackLink(link.trim().split('#/shared/')[1]);
  expect([readJson(text)[0], shared.problem]).toEqual([JSON.parse(text), JSON.parse(text)]);
  expect(await judged(opened(shared.problem), shared.solution)).toMatchObject({
    verdict: 'accepted',
    total: expect.toSatisfy((total) => total > 1),
  });
});
