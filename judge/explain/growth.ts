import { JudgeFault } from '../base/fault.ts';
import { indices } from '../base/sequences.ts';
import { type Judge, judgeCases, run } from '../judging/judge.ts';
import type { CaseResult, FailedCase } from '../judging/verdict.ts';
import { gasLimitOf, type Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import { shownFor } from '../languages/shown.ts';
import type { SizedCase, SuiteCase } from '../problem/oracle.ts';
import { FEWEST_SAMPLES, readCurve, worstOf } from './curve.ts';
import type { Growth, GrowthPoint } from './explanation.ts';
import { shortfallOf } from './needed.ts';

const SAMPLES = 24;
const SAMPLE_LIMIT = 2e9;
const BUDGET = 8e9;

/** How many cases of each size are tried in looking for the costliest. */
const TRIES = 6;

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
 * there is no reference solution to hold it against.
 */
export async function growth(
  judge: Judge,
  solution: Solution,
  suite: SuiteCase[],
  timedOut: FailedCase,
): Promise<Growth | undefined> {
  const { spec, oracle } = judge.problem;
  const [reference] = shownFor(spec, solution.language);
  if (!reference) return undefined;
  const top = (await oracle.solve?.(timedOut.args)) ?? { ...timedOut, work: timedOut.args.length };
  const limit = gasLimitOf(spec, solution.language);
  if (timedOut.loadGas >= limit) {
    const text =
      'Your top-level code used all the gas, so no case was reached. Look at what runs outside the function, such as a test of your own.';
    const points = [{ work: top.work, gas: limit, finished: false }];
    return { cause: 'endless', text, right: 0, tried: 0, points };
  }

  const program = await compile(solution, spec.calling, judge);
  const shortfall = await shortfallOf(judge, program, timedOut);
  async function measure(smaller: SizedCase[]): Promise<Growth> {
    const curve = await curveOn(judge, { solution, reference }, [...smaller, top], timedOut);
    // Inputs that were made to grow name the class, where the suite's cases only suggest it.
    return shortfall
      ? { ...curve, cause: 'complexity', text: shortfall.text.replaceAll('`', '') }
      : curve;
  }
  const below = (cases: SizedCase[], each = 1) => sampleBelow(cases, sizeOf(top), each);
  if (judge.problem.teaching?.search) return measure(below(suite));

  // Inputs of one size may take very different work, so a trend needs cases of one kind, or else the worst of each size.
  const alike = below(groupOf(suite, top));
  const ofOneKind = alike.length >= FEWEST_SAMPLES ? await measure(alike) : undefined;
  return ofOneKind && ofOneKind.cause !== 'endless' ? ofOneKind : measure(below(suite, TRIES));
}

/** The last of `picked` is the case that timed out. */
async function curveOn(
  judge: Judge,
  { solution, reference }: { solution: Solution; reference: Solution },
  picked: SizedCase[],
  timedOut: FailedCase,
): Promise<Growth> {
  const { spec } = judge.problem;
  const limit = gasLimitOf(spec, solution.language);
  const last = { work: picked.at(-1)!.work, gas: limit, finished: false };
  const report = await run(judge, { ...reference, isTrusted: true }, picked);
  if (report.verdict === 'compile-error') throw new JudgeFault(report.message);
  const baseline = report.cases.at(-1)!;
  const cases = report.cases
    .map(({ gas }, index) => ({ ...picked[index], reference: gas }))
    .filter(({ reference }) => reference < baseline.gas)
    .sort((a, b) => a.reference - b.reference);

  const runs = [];
  let budget = BUDGET;
  // Costly top-level code must not use up a sample's allowance before the call.
  const options = { gasLimit: Math.min(limit, SAMPLE_LIMIT + timedOut.loadGas), lead: 1 };
  for await (const result of judgeCases(
    judge,
    await compile(solution, spec.calling, judge),
    cases,
    options,
  )) {
    if (result.verdict !== 'unjudged') runs.push(result);
    if ((budget -= result.gas) <= 0) break;
  }

  // A run that threw did only a part of its work.
  const returned = runs.filter(
    ({ verdict }) => verdict === 'accepted' || verdict === 'wrong-answer',
  );
  const answers = picked.length > SAMPLES + 1 ? worstOf(returned) : returned;
  const drawn = runs.filter((one) => answers.includes(one) || !returned.includes(one));
  return {
    ...readCurve(answers, { ...timedOut, work: last.work }, baseline, spec.workUnit),
    right: runs.filter(({ verdict }) => verdict === 'accepted').length,
    tried: runs.length,
    points: [...bySize(drawn.map((result) => pointOf(result.work, result))), last],
    plain: bySize(report.cases.map((result, index) => pointOf(picked[index].work, result))),
  };
}

function groupOf(suite: SuiteCase[], { args }: SizedCase): SuiteCase[] {
  const group = suite.find((item) => item.args === args)?.group;
  return suite.filter((item) => item.group === group);
}

/** Smaller cases, spread evenly over the logarithm of their size, and up to `each` from every step of it. */
function sampleBelow(suite: SizedCase[], top: number, each: number): SizedCase[] {
  const smaller = suite.filter((item) => sizeOf(item) < top).sort((a, b) => sizeOf(a) - sizeOf(b));
  if (smaller.length === 0) return [];
  const least = sizeOf(smaller[0]);
  const wanted = (step: number) => least * (top / least) ** (step / SAMPLES);
  const picks = indices(SAMPLES).flatMap((step) => {
    const from = smaller.filter((item) => sizeOf(item) >= wanted(step));
    const within = from.filter((item) => sizeOf(item) < wanted(step + 1)).length;
    return indices(each).flatMap((nth) => from[Math.floor((nth * within) / each)] ?? []);
  });
  return [...new Set(picks)];
}
