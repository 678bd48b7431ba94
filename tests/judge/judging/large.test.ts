import { expect, test } from 'vitest';
import { measureBaselines } from '../../../judge/judging/baselines.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { failAgain, largeCaseOf } from '../../../judge/judging/large-failure.ts';
import { withFailure, withoutLargeCase } from '../../../src/storage/large-case.ts';
import { COUNT, LENGTH, longTexts, RIGHT } from '../../fixtures/long-texts.ts';
import { openPool } from '../../support/judging.ts';
import { js } from '../../support/problems.ts';

const pool = openPool();

async function counting() {
  const count = { made: 0 };
  const problem = longTexts(() => count.made++);
  return { count, judge: { problem, pool }, suite: await problem.oracle.suite() };
}

test('30 cases of 7 MB are made in their turn, and at most three are held', async () => {
  const { count, judge, suite } = await counting();
  const held = [];
  // It is wide enough to run them all at once. The sandbox gets only their lengths, to save time.
  const run = (job, signal) =>
    pool.run({ ...job, args: `[{"length":${job.args.length - 4}}]` }, signal);
  const report = await submit(
    { ...judge, pool: { ...pool, run, size: 64 } },
    RIGHT,
    suite,
    (done) => held.push(count.made - Math.max(0, done - 1 - suite.length)),
  );
  expect(report).toMatchObject({ verdict: 'accepted', passed: 6 + COUNT, total: 6 + COUNT });
  expect(held.slice(0, suite.length)).toEqual(suite.map(() => 0));
  expect([count.made, Math.max(...held)]).toEqual([COUNT, 3]);
});

test('none is made for a program that fails a small case', async () => {
  const { count, judge, suite } = await counting();
  const report = await submit(judge, js('const size = (s) => s.length % 4;'), suite);
  expect([report.verdict, report.total, count.made]).toEqual(['wrong-answer', 6 + COUNT, 0]);
  expect(largeCaseOf(judge.problem.oracle, report)).toBeUndefined();
});

test('a failure on one is stored by its name, and comes back whole', async () => {
  const { count, judge, suite } = await counting();
  const solution = js(`const size = (s) => Math.min(s.length, ${LENGTH});`);
  const failed = await submit(judge, solution, suite);
  expect([failed.group, count.made]).toEqual(['large 1', 4]);

  const largeCase = largeCaseOf(judge.problem.oracle, failed);
  const explanation = { reduction: { result: failed.failure } };
  const stored = withoutLargeCase({ report: { ...failed, largeCase }, explanation });
  expect(JSON.stringify(stored).length).toBeLessThan(1000);
  const { failure } = withFailure(stored, await failAgain(judge, solution, largeCase)).report;
  // Compared as one value, since a difference in 7 MB would take long to print.
  expect(Object.keys(failed.failure).filter((key) => failure[key] !== failed.failure[key])).toEqual(
    [],
  );
  await expect(failAgain(judge, solution, 'large 1 #00000000')).rejects.toThrow('changed since');
});

test('so is a failure on a long case of the suite, as a package has them', async () => {
  const { judge, suite } = await counting();
  const args = JSON.stringify(['x'.repeat(1_000_000)]);
  const all = [...suite, { group: 'secret', args, expected: '1000000' }];
  const oracle = { check: judge.problem.oracle.check, suite: async () => all };
  const packaged = { ...judge, problem: { ...judge.problem, oracle } };
  const solution = js('const size = (s) => s.length % 1000;');
  const name = largeCaseOf(oracle, await submit(packaged, solution, all));
  expect(name).toMatch(/^secret #/);
  expect((await failAgain(packaged, solution, name)).args === args).toBe(true);
});

test('baselines have an entry for each', async () => {
  const { judge, suite } = await counting();
  judge.problem.oracle.large.length = 2;
  const { entries, shown } = await measureBaselines(judge, 'js', suite);
  expect(entries.slice(-2).map(({ group }) => group)).toEqual(['large 0', 'large 1']);
  expect(shown[0].costs.gas).toHaveLength(entries.length);
});
