import { JudgeFault } from '../base/fault.ts';
import { indices } from '../base/sequences.ts';
import { type Bench, judgeCases, run } from '../judging/judge.ts';
import type { CaseResult, FailedCase } from '../judging/verdict.ts';
import { gasLimitOf, type Solution } from '../languages/language.ts';
import { compile } from '../languages/runtimes.ts';
import { shownFor } from '../languages/shown.ts';
import type { SizedCase, SuiteCase } from '../problem/oracle.ts';
import { FEWEST_SAMPLES, readCurve } from './curve.ts';
import type { Growth, GrowthPoint } from './explanation.ts';

const SAMPLES = 24;
const SAMPLE_LIMIT = 2e9;
const BUDGET = 8e9;

/** A long input takes work to read, however few states it leads to. */
const sizeOf = ({ work, args }: SizedCase): number => work + args.length / 10;

const pointOf = (work: number, { gas, verdict }: CaseResult): GrowthPoint => ({
  work,
  gas,
  finished: verdict !== 'time-limit' && verdict !== 'memory-limit',
});

const bySize = (points: GrowthPoint[]): GrowthPoint[] => points.sort((a, b) => a.work - b.work);

/**
 * Runs cases of rising size, up to that of the one that timed out, and reads the curve. Nothing if
 * there is no plain solution to hold it against.
 */
export async function growth(
  bench: Bench,
  solution: Solution,
  suite: SuiteCase[],
  timedOut: FailedCase,
): Promise<Growth | undefined> {
  const { spec, oracle } = bench.problem;
  const [plain] = shownFor(spec, solution.language);
  if (!plain) return undefined;
  const top = (await oracle.solve?.(timedOut.args)) ?? { ...timedOut, work: timedOut.args.length };
  const limit = gasLimitOf(spec, solution.language);
  const last = { work: top.work, gas: limit, finished: false };
  if (timedOut.loadGas >= limit) {
    const text =
      'Your top-level code used all the gas, so no case was reached. Look at what runs outside the function, such as a test of your own.';
    return { cause: 'endless', text, right: 0, tried: 0, points: [last] };
  }

  // Inputs of one length may take very different work, so there a trend needs cases of one kind.
  const alike = spec.workUnit === 'characters' ? sampleBelow(groupOf(suite, top), sizeOf(top)) : [];
  const picked = [
    ...(alike.length >= FEWEST_SAMPLES ? alike : sampleBelow(suite, sizeOf(top))),
    top,
  ];
  const report = await run(bench, plain, picked);
  if (report.verdict === 'compile-error') throw new JudgeFault(report.message);
  const yardstick = report.cases.at(-1)!;
  const cases = report.cases
    .map(({ gas }, index) => ({ ...picked[index], plain: gas }))
    .filter(({ plain }) => plain < yardstick.gas)
    .sort((a, b) => a.plain - b.plain);

  const runs = [];
  let budget = BUDGET;
  // Costly top-level code must not use up a sample's allowance before the call.
  const options = { gasLimit: Math.min(limit, SAMPLE_LIMIT + timedOut.loadGas), lead: 1 };
  for await (const result of judgeCases(
    bench,
    await compile(solution, spec.calling),
    cases,
    options,
  )) {
    runs.push(result);
    if ((budget -= result.gas) <= 0) break;
  }

  // A run that threw did only a part of its work.
  const returned = runs.filter(
    ({ verdict }) => verdict === 'accepted' || verdict === 'wrong-answer',
  );
  return {
    ...readCurve(returned, timedOut, yardstick),
    right: runs.filter(({ verdict }) => verdict === 'accepted').length,
    tried: runs.length,
    points: [...bySize(runs.map((result) => pointOf(result.work, result))), last],
    plain: bySize(report.cases.map((result, index) => pointOf(picked[index].work, result))),
  };
}

function groupOf(suite: SuiteCase[], { args }: SizedCase): SuiteCase[] {
  const group = suite.find((item) => item.args === args)?.group;
  return suite.filter((item) => item.group === group);
}

/** Smaller cases, spread evenly over the logarithm of their size. */
function sampleBelow(suite: SizedCase[], top: number): SizedCase[] {
  const smaller = suite.filter((item) => sizeOf(item) < top).sort((a, b) => sizeOf(a) - sizeOf(b));
  if (smaller.length === 0) return [];
  const least = sizeOf(smaller[0]);
  const picks = indices(SAMPLES).flatMap((step) => {
    const wanted = least * (top / least) ** (step / SAMPLES);
    return smaller.find((item) => sizeOf(item) >= wanted) ?? [];
  });
  return [...new Set(picks)];
}
