import { linearRegression } from 'simple-statistics';
import { plainCosts } from '../compare.ts';
import { gasLimitOf } from '../grade.ts';
import { type Bench, judgeCases, run } from '../judge.ts';
import type { Problem } from '../problem.ts';
import { solve } from '../reference.ts';
import type { Program } from '../sandbox/job.ts';
import { indices } from '../sequences.ts';
import { numeral, showGas } from '../text.ts';
import type { Case } from '../verdict.ts';
import type { Growth } from './explanation.ts';

const SAMPLES = 24;
const SAMPLE_LIMIT = 2e9;
const BUDGET = 8e9;

/** The user's gas as a power of the plain solution's, above which it is a different complexity. */
const STEEP = 1.25;

/** A time-out this far above the trend of the smaller cases did not come from their growth. */
const JUMP = 10;

type Sample = { plain: number; gas: number };

/** Runs cases of rising size, up to that of the one that timed out, and reads the curve. */
export async function growth(
  bench: Bench<Problem>,
  program: Program,
  suite: Case[],
  timedOut: Case,
): Promise<Growth> {
  const { problem } = bench;
  const { work } = problem.lock;
  const plain = plainCosts(problem).gas;
  const limit = gasLimitOf(problem);

  const plainSource = problem.solutions[0].source;
  const yardstick = await run(bench, { source: plainSource, language: 'js' }, [timedOut]);
  const failed = { plain: 'cases' in yardstick ? yardstick.cases[0].gas : limit, gas: limit };

  const cases = sampleBelow(plain, failed.plain).map((index) => ({ ...suite[index], index }));
  const runs = [];
  let budget = BUDGET;
  const options = { gasLimit: SAMPLE_LIMIT, lead: 1 };
  for await (const { index, gas, loadGas, verdict } of judgeCases(bench, program, cases, options)) {
    const finished = verdict !== 'time-limit' && verdict !== 'memory-limit';
    runs.push({
      work: work[index],
      plain: plain[index],
      gas: finished ? gas : gas + loadGas,
      finished,
      verdict,
    });
    if ((budget -= gas + loadGas) <= 0) break;
  }

  const finished = runs.filter((one) => one.finished);
  return {
    ...readCurve(finished, failed),
    right: runs.filter(({ verdict }) => verdict === 'accepted').length,
    tried: runs.length,
    points: [
      ...runs
        .map(({ work, gas, finished }) => ({ work, gas, finished }))
        .sort((a, b) => a.work - b.work),
      { work: solve(problem, JSON.parse(timedOut.args)).reached, gas: limit, finished: false },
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

function readCurve(samples: Sample[], failed: Sample): Pick<Growth, 'cause' | 'text'> {
  const needs = `The plain solution needs ${showGas(failed.plain)} gas for the case that timed out.`;
  if (samples.length < 3) {
    const text = `Even very small cases do not finish. ${needs} Look for a loop that never ends, or a search that revisits its states.`;
    return { cause: 'endless', text };
  }

  // Fixed costs flatten the start of any curve, so only its upper half shows the trend.
  const upper = samples.slice(Math.min(samples.length - 3, samples.length >> 1));
  const { m: slope, b: level } = linearRegression(
    upper.map(({ plain, gas }) => [Math.log(plain), Math.log(gas)]),
  );
  const predicted = Math.exp(level + slope * Math.log(failed.plain));
  const ratio = ({ plain, gas }: Sample) => `${numeral(Math.max(1, Math.round(gas / plain)))}×`;
  const last = samples.at(-1)!;

  if (!(predicted * JUMP >= failed.gas)) {
    const text = `The cost jumps. Smaller cases suggest about ${showGas(predicted || last.gas)} gas for this one, yet it used all ${showGas(failed.gas)}. Look for a loop that never ends on an input like it.`;
    return { cause: 'endless', text };
  }
  if (slope > STEEP) {
    const text = `Your cost grows faster than the plain solution’s: from ${ratio(samples[0])} its gas on a small case to ${ratio(last)} on a larger one. Look for repeated work, such as scanning a list or visiting a state again.`;
    return { cause: 'complexity', text };
  }
  const text = `Your cost grows at the right rate, but is about ${ratio(last)} the plain solution’s throughout. Look for something expensive at each step, such as copying, logging or building strings.`;
  return { cause: 'constant', text };
}
