import { beforeAll, describe, expect, test } from 'vitest';
import { verify } from '../../judge/authoring/verify.ts';
import { clip } from '../../judge/base/text.ts';
import { failsAlike, reduce } from '../../judge/explain/reduce.ts';
import { run } from '../../judge/judging/judge.ts';
import { compile } from '../../judge/languages/programs.ts';
import { mistakenSolution } from '../../judge/languages/shown.ts';
import { solveWithEvidence } from '../../judge/problem/evidence.ts';
import { loadFolder } from '../../problems/catalogue.ts';
import { measure } from '../../src/drawings/measure.ts';
import { openPool } from '../support/judging.ts';
import { ids, open } from '../support/problems.ts';

const pool = openPool();

/** Whether each reduction ended as minimal. One that needs many costly steps outlasts its budget. */
const endings = [];

async function fairSteps(oracle, args) {
  const steps = new Set();
  for await (const step of oracle.shrink(JSON.parse(args))) {
    if ((await oracle.validate(step)).kind === 'fair') steps.add(JSON.stringify(step));
  }
  steps.delete(args);
  return [...steps];
}

describe.each(ids)('%s', (id) => {
  let judge, lock, suite;

  // Generating a suite is most of the work, so the tests share it.
  beforeAll(async () => {
    const problem = await open(id);
    [{ lock }, suite] = await Promise.all([loadFolder(id), problem.oracle.suite()]);
    const oracle = { ...problem.oracle, suite: async () => suite };
    judge = { problem: { ...problem, oracle }, pool };
    return () => (suite = undefined);
  });

  test('its lock stands, and its programs do on the witnesses as they should', async () => {
    const { checks } = await verify(judge, lock, true);
    expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  });

  test('its proof reads whole, from the smallest case to the largest', () => {
    const { teaching } = judge.problem;
    const stride = teaching.direct ? Math.ceil(suite.length / 40) : suite.length;
    for (const { args } of suite.filter(
      (_, at) => at < 10 || (suite.length - 1 - at) % stride === 0,
    )) {
      const { conclusion = '', scene } = solveWithEvidence(teaching, JSON.parse(args));
      // A word that the input itself holds is no leak.
      const leaks = conclusion
        .match(/undefined|NaN|\[object/g)
        ?.filter((word) => !args.includes(word));
      expect(leaks ?? [], clip(args, 200)).toEqual([]);
      expect(conclusion, clip(args, 200)).not.toMatch(/.{700}/);
      if (scene && teaching.direct)
        expect(measure(scene).height, clip(args, 200)).toBeGreaterThan(0);
    }
  });

  test('each wrong answer reduces to a valid, minimal one', async () => {
    const { spec, oracle, teaching } = judge.problem;
    const own = [];
    for (const mistake of teaching.mistakes.filter(({ verdict }) => verdict === 'wrong-answer')) {
      const solution = mistakenSolution(spec, mistake);
      const resultsOf = async (inputs) =>
        (await run(judge, solution, await Promise.all(inputs.map(oracle.solve)))).cases;
      const witness = suite[lock.witnesses[mistake.id]];
      const [failure] = (await run(judge, solution, [witness])).cases;
      const program = await compile(solution, spec.calling, { pool });
      const { result, minimal } = await reduce(judge, program, failure);

      expect(await oracle.validate(JSON.parse(result.args)), mistake.id).toEqual({ kind: 'fair' });
      expect(await resultsOf([result.args]), mistake.id).toMatchObject([
        { verdict: 'wrong-answer', actual: result.actual },
      ]);
      own.push(minimal);
      if (!minimal) continue;
      const smaller = await fairSteps(oracle, result.args);
      const steps = smaller.length > 0 ? await resultsOf(smaller) : [];
      expect(
        steps.filter((step) => failsAlike(failure, step)),
        mistake.id,
      ).toEqual([]);
    }
    if (own.length > 0) expect(own).toContain(true);
    endings.push(...own);
  });
});

test('nine reductions in ten end as minimal', () => {
  expect(endings.filter(Boolean).length).toBeGreaterThanOrEqual(0.9 * endings.length);
});
