import { JudgeFault } from '../base/fault.ts';
import { indices } from '../base/sequences.ts';
import { plainCosts } from '../judging/costs.ts';
import { gasLimitOf } from '../judging/grade.ts';
import { type Bench, judgeCases, run } from '../judging/judge.ts';
import type { Case, FailedCase } from '../judging/verdict.ts';
import type { Problem } from '../problem/problem.ts';
import { solve } from '../problem/reference.ts';
import type { Program } from '../wasm/job.ts';
import { readCurve } from './curve.ts';
import type { Growth } from './explanation.ts';

const SAMPLES = 24;
const SAMPLE_LIMIT = 2e9;
const BUDGET = 8e9;

/** Runs cases of rising size, up to that of the one that timed out, and reads the curve. */
export async function growth(
  bench: Bench<Problem>,
  program: Program,
  suite: Case[],
  timedOut: FailedCase,
): Promise<Growth> {
  const { problem } = bench;
  const { work } = problem.lock;
  const plain = plainCosts(problem).gas;
  const limit = gasLimitOf(problem);

  const last = {
    work: solve(problem, JSON.parse(timedOut.args)).reached,
    gas: limit,
    finished: false,
  };
  if (timedOut.loadGas >= limit) {
    const text =
      'Your top-level code used all the gas, so no case was reached. Look at what runs outside the function, such as a test of your own.';
    return { cause: 'endless', text, right: 0, tried: 0, points: [last] };
  }

  const source = problem.solutions[0].source;
  const report = await run(bench, { source, language: 'js' }, [timedOut]);
  if (report.verdict === 'compile-error') throw new JudgeFault(report.message);
  const [yardstick] = report.cases;

  const cases = sampleBelow(plain, yardstick.gas).map((index) => ({ ...suite[index], index }));
  const runs = [];
  let budget = BUDGET;
  // Costly top-level code must not use up a sample's allowance before the call.
  const options = { gasLimit: Math.min(limit, SAMPLE_LIMIT + timedOut.loadGas), lead: 1 };
  for await (const { index, gas, verdict } of judgeCases(bench, program, cases, options)) {
    const finished = verdict !== 'time-limit' && verdict !== 'memory-limit';
    runs.push({
      work: work[index],
      plain: plain[index],
      gas,
      finished,
      verdict,
    });
    if ((budget -= gas) <= 0) break;
  }

  // A run that threw did only a part of its work.
  const returned = runs.filter(({ finished, verdict }) => finished && verdict !== 'runtime-error');
  return {
    ...readCurve(returned, timedOut, yardstick),
    right: runs.filter(({ verdict }) => verdict === 'accepted').length,
    tried: runs.length,
    points: [
      ...runs
        .map(({ work, gas, finished }) => ({ work, gas, finished }))
        .sort((a, b) => a.work - b.work),
      last,
    ],
  };
}

/** Indices of cheaper cases, spread evenly over the logarithm of their cost. */
function sampleBelow(costs: number[], top: number): number[] {
  const cheaper = indices(costs.length)
    .filter((index) => costs[index] < top)
    .sort((a, b) => costs[a] - costs[b]);
  const least = costs[cheaper[0]];
  const picks = indices(SAMPLES).flatMap((step) => {
    const wanted = least * (top / least) ** (step / SAMPLES);
    return cheaper.find((index) => costs[index] >= wanted) ?? [];
  });
  return [...new Set(picks)];
}
