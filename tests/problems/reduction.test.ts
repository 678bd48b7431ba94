import { expect, test } from 'vitest';
import { failsAlike, reduce, smallerArgs } from '../../judge/explain/reduce.ts';
import { run, submit } from '../../judge/judging/judge.ts';
import { compile } from '../../judge/languages/javascript/compile/compile.ts';
import { sourceOf } from '../../judge/problem/mistakes.ts';
import { isFair } from '../../judge/problem/signature.ts';
import { generateSuite } from '../../judge/problem/suite.ts';
import { answerArgs } from '../../judge/problem/typed/answer-cases.ts';
import { catalogue, loadProblem } from '../../problems/index.ts';
import { openPool } from '../support/judging.ts';

const pool = openPool();

test.each(catalogue.map(({ id }) => id))(
  'each wrong answer of %s reduces to a valid, minimal one',
  async (id) => {
    const problem = await loadProblem(id);
    const [bench, suite] = [{ problem, pool }, generateSuite(problem)];
    for (const mistake of problem.mistakes.filter(({ verdict }) => verdict === 'wrong-answer')) {
      const solution = { source: sourceOf(problem, mistake), language: 'js' };
      const judge = async (inputs) =>
        (
          await run(
            bench,
            solution,
            inputs.map((args) => answerArgs(problem, args)),
          )
        ).cases;
      const { failure } = await submit(bench, solution, suite);
      const { result, minimal } = await reduce(bench, await compile(solution, problem), failure);

      const args = JSON.parse(result.args);
      expect(isFair(problem, args), mistake.id).toBe(true);
      expect(await judge([args]), mistake.id).toMatchObject([
        { verdict: 'wrong-answer', actual: result.actual },
      ]);
      if (!minimal) continue;
      const steps = [...smallerArgs(problem, args)].filter(
        (step) => isFair(problem, step) && JSON.stringify(step) !== result.args,
      );
      expect(
        (await judge(steps)).filter((step) => failsAlike(failure, step)),
        mistake.id,
      ).toEqual([]);
    }
  },
);
