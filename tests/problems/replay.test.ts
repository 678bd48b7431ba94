import { expect, test } from 'vitest';
import { openReplay } from '../../judge/explain/replay/replay.ts';
import { run, withGasLimit } from '../../judge/judging/judge.ts';
import { mistakenSolution, shownFor } from '../../judge/languages/shown.ts';
import { openPool } from '../support/judging.ts';
import { open } from '../support/problems.ts';
import { EXPLAINED, PROVED } from './sample.ts';

const pool = openPool();

test.each([...PROVED, ...EXPLAINED])('instrumenting changes no program of %s', async (id) => {
  const problem = await open(id);
  const { spec, teaching } = problem;
  const judge = { problem, pool };
  const cases = spec.examples.map(({ args, expected }) => ({
    args: JSON.stringify(args),
    expected: JSON.stringify(expected),
  }));
  const solutions = [
    ...shownFor(spec),
    ...teaching.mistakes.map((one) => mistakenSolution(spec, one)),
    // A replay runs a codec in one copy, and says so, where this mistake needs two.
  ].filter(({ source }) => !(spec.calling.inverse && source.startsWith('let kept')));

  for (const solution of solutions) {
    const { source } = solution;
    // Within this limit, a run is also well within the replay's cap on steps.
    const report = await run(withGasLimit(judge, 2e8), solution, cases);
    const finished = report.cases.filter(({ verdict }) => verdict !== 'time-limit');
    expect(finished.length, source).toBeGreaterThan(0);
    const replays = await Promise.all(
      finished.map(({ args }) => openReplay(judge, solution, args)),
    );
    expect(
      replays.map(({ ending }) => ending.value ?? ending.kind),
      source,
    ).toEqual(finished.map(({ actual }) => actual ?? 'threw'));
  }
});
