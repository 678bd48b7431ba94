import { describe, expect, test } from 'vitest';
import { sum } from '../../../judge/base/sequences.ts';
import { explain } from '../../../judge/explain/explain.ts';
import { prove } from '../../../judge/explain/prove.ts';
import { showTally } from '../../../judge/explain/tally.ts';
import { measureBaselines } from '../../../judge/judging/baselines.ts';
import { contenders, showChange } from '../../../judge/judging/costs.ts';
import { foldCosts } from '../../../judge/judging/fold.ts';
import { judgeSuite, run, submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import { answerArgs } from '../../../judge/problem/typed/answer-cases.ts';
import { inFunction, lock, openPool, QUICK_LIMIT } from '../../support/judging.ts';
import { js, mistakeOf, open, sourceOf, suiteOf } from '../../support/problems.ts';

const pool = openPool();
const [pair, crowded] = [2, 4].map((size) => openPool({ size }));
const REFERENCE = sourceOf(lock);
const mistake = (id) => mistakeOf(lock, id);
const lockSuite = await suiteOf(lock);

async function explainSubmission(problem, source, gasLimit = problem.spec.gasLimit) {
  const [judge, suite] = [withGasLimit({ problem, pool }, gasLimit), await suiteOf(problem)];
  const { failure } = await submit(judge, js(source), suite);
  return explain(judge, js(source), failure, suite);
}

async function explainCase(source, args, on = pool) {
  const judge = { problem: lock, pool: on };
  const { cases } = await run(judge, js(source), [await answerArgs(lock, args)]);
  return explain(judge, js(source), cases[0]);
}

describe('reduction', () => {
  const crowd = Array.from({ length: 500 }, (_, i) =>
    String(((i - 317) * 19 + 1e4) % 1e4).padStart(4, '0'),
  );

  test('500 dead ends become one, the same way on any pool', async () => {
    const explained = await explainCase(mistake('dead-start'), [crowd, '5556']);
    expect(explained.reduction).toMatchObject({
      minimal: true,
      result: { args: '[["0000"],"0001"]' },
    });
    expect(await explainCase(mistake('dead-start'), [crowd, '5556'], crowded)).toEqual(explained);
  });

  test('an input with many equal steps is reduced alike by 1, 2 and 4 workers', async () => {
    const source = inFunction('return deadends.length > 2 ? 1 : 0;');
    const args = [Array(200).fill('1111'), '0000'];
    const explained = await explainCase(source, args, pool);
    expect(explained.reduction.minimal).toBe(true);
    expect(JSON.parse(explained.reduction.result.args)[0]).toHaveLength(3);
    for (const on of [pair, crowded])
      expect(await explainCase(source, args, on)).toEqual(explained);
  });

  test('a runtime error stays the same error', async () => {
    const source = inFunction(
      'if (deadends.length < 2) missing();\nif (deadends.length > 2) null.x;\nreturn 0;',
    );
    const { result } = (await explainCase(source, [crowd.slice(0, 50), '0012'])).reduction;
    expect(result).toMatchObject({ verdict: 'runtime-error', line: 3 });
    expect(JSON.parse(result.args)[0]).toHaveLength(3);
  });

  test('it says so when the budget runs out', async () => {
    const source = inFunction(
      'for (let i = 0; i < 5e6; i++); return deadends.length < 500 ? null : -5;',
    );
    expect((await explainCase(source, [crowd, '0001'])).reduction.minimal).toBe(false);
  });
});

test.each([
  [8, [['0001'], '0002'], 'You returned 8. Here is a legal path of 4 turns.'],
  [1, [[], '0003'], 'within 1 turn the search reaches 9 states, and none is the goal'],
  [3, lock.spec.examples[2].args, 'only 1 state can be reached'],
])('the proof against %i', async (answer, args, text) => {
  const { proof, originalProof } = await explainCase(inFunction(`return ${answer};`), args);
  expect((originalProof ?? proof).text).toContain(text);
});

test.each([
  ['endless', inFunction('for (;;);')],
  ['endless', REFERENCE.replace('return -1;\n}', 'for (;;);\n}')],
  ['complexity', mistake('seen-in-array')],
  [
    'constant',
    REFERENCE.replace('seen.add(next);', 'seen.add(next); for (let i = 0; i < 2000; i++);'),
  ],
])('a time-out is put down to: %s (%#)', async (cause, source) => {
  const { growth } = await explainSubmission(lock, source, QUICK_LIMIT);
  expect(growth.cause).toBe(cause);
  expect(growth.points.at(-1)).toMatchObject({ gas: QUICK_LIMIT, finished: false });
});

describe('a time-out is told as it was observed', () => {
  const explainQuickly = (source) => explainSubmission(lock, source, QUICK_LIMIT);

  test('a search that marks nothing is not called endless, nor its cut-off cases wrong', async () => {
    const { growth } = await explainQuickly(REFERENCE.replace('seen.add(next);', ''));
    expect(growth.cause).toBe('complexity');
    expect(growth.text).toMatch(/does not mark the states|visiting a state again/);
    expect(showTally(growth)).toMatch(/\d+ were right and \d+ were cut off/);
  });

  test('top-level code is blamed for its own loop', async () => {
    const { growth } = await explainQuickly(`${REFERENCE}\nfor (;;);`);
    expect(growth.text).toContain('top-level code used all the gas');
    expect(showTally(growth)).toBeUndefined();
  });
});

test('a guided search does not count the states within a distance', async () => {
  const problem = await open('fifteen-puzzle');
  const { args } = problem.spec.examples.find(({ expected }) => expected > 1);
  const { text } = prove(problem, {
    ...(await answerArgs(problem, args)),
    verdict: 'wrong-answer',
    actual: '1',
  });
  expect(text).toContain('No path is that short. Here is');
});

test('a success is compared with the shown solutions', async () => {
  const [judge, cases] = [{ problem: lock, pool }, lockSuite.slice(0, 40)];
  const report = await submit(judge, js(sourceOf(lock, 'bidirectional')), cases);
  const [yours, reference, same] = contenders(
    await measureBaselines(judge, 'js', cases),
    foldCosts(report.costs, cases),
  );
  expect(yours.byGroup).toEqual(same.byGroup);
  expect(yours.overall.gas).toBe(report.gas);
  expect(
    sum(Object.values(reference.byGroup).map(({ gas }) => gas)) + reference.costs.loadGas,
  ).toBe(reference.overall.gas);
  expect([showChange(88, 100), showChange(150, 100)]).toEqual([
    '12% better than',
    '50% worse than',
  ]);
});

describe('stress', () => {
  test('catches a solution that hard-codes the suite, and repeats from its seed', async () => {
    // The inputs themselves would not fit in a solution.
    const hash = (text) =>
      text.match(/\d+/g).reduce((h, code) => (h * 10007 + +code + 1) % 1e11, 7);
    const table = JSON.stringify(
      Object.fromEntries(lockSuite.map((c) => [hash(c.args), +c.expected])),
    );
    const cheat = js(
      `const t = ${table}, hash = ${hash}, openLock = (...args) => t[hash(String(args))] ?? -1;`,
    );
    const judge = { problem: lock, pool };
    expect((await judgeSuite(judge, cheat, lockSuite)).verdict).toBe('accepted');
    const report = await stress(judge, cheat, lockSuite, { seed: 7 });
    expect(report).toMatchObject({ verdict: 'wrong-answer', seed: 7 });
    expect(await stress({ problem: lock, pool: pair }, cheat, lockSuite, { seed: 7 })).toEqual(
      report,
    );
  });

  test('stops at its count or its gas, and at once on an exhaustive suite', async () => {
    expect(
      await stress({ problem: lock, pool }, js(REFERENCE), lockSuite, { seed: 1, cases: 9 }),
    ).toMatchObject({ passed: 9, exhausted: false });
    expect(
      await stress({ problem: lock, pool }, js(REFERENCE), lockSuite, {
        seed: 1,
        cases: 9,
        gas: 1,
      }),
    ).toMatchObject({ passed: 1, exhausted: false });
    const problem = await open('773');
    const report = await stress({ problem, pool }, js(sourceOf(problem)), [], {
      seed: 1,
    });
    expect(report).toMatchObject({ passed: 0, exhausted: true });
  });
});
