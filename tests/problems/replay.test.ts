import { expect, test } from 'vitest';
import { openReplay } from '../../judge/explain/replay/replay.ts';
import { run } from '../../judge/judging/judge.ts';
import { sourceOf } from '../../judge/problem/mistakes.ts';
import { catalogue, loadProblem } from '../../problems/index.ts';
import { openPool } from '../support/judging.ts';

const pool = openPool();

test.each(catalogue.map(({ id }) => id))('instrumenting changes no program of %s', async (id) => {
  const problem = await loadProblem(id);
  const bench = { problem, pool };
  const cases = problem.examples.map(({ args, expected }) => ({
    args: JSON.stringify(args),
    expected: JSON.stringify(expected),
  }));
  const sources = [
    ...problem.solutions.map(({ source }) => source),
    ...problem.mistakes.map((one) => sourceOf(problem, one)),
  ];

  for (const source of sources) {
    const solution = { source, language: 'js' };
    // Within this limit, a run is also well within the replay's cap on steps.
    const report = await run({ pool, problem: { ...problem, gasLimit: 2e8 } }, solution, cases);
    const finished = report.cases.filter(({ verdict }) => verdict !== 'time-limit');
    expect(finished.length, source).toBeGreaterThan(0);
    const replays = await Promise.all(
      finished.map(({ args }) => openReplay(bench, solution, args)),
    );
    expect(
      replays.map(({ ending }) => ending.value ?? ending.kind),
      source,
    ).toEqual(finished.map(({ actual }) => actual ?? 'threw'));
  }
});
