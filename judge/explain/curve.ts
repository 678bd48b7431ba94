/** Says what the costs of smaller cases show. A cut-off run never proves that a loop is endless. */
import { linearRegression } from 'simple-statistics';
import { MB } from '../base/limits.ts';
import { numeral, showBytes, showGas } from '../base/text.ts';
import { showRatio } from '../judging/costs.ts';
import type { CaseResult } from '../judging/verdict.ts';
import type { Spec } from '../problem/spec.ts';
import type { Growth } from './explanation.ts';

export const FEWEST_SAMPLES = 3;

/** The user's gas as a power of the reference solution's, above which it is a different complexity. */
const STEEP = 1.25;

/** A time-out this far above the trend of the smaller cases did not come from their growth. */
const JUMP = 10;

/** A heap this many times the reference solution's, and over a megabyte, holds work that piled up. */
const SWOLLEN = 4;

const UNITS = { states: 'states', characters: 'characters of input' };

/** The user's gas and the reference solution's, for a case on which both returned. */
type Sample = { work: number; reference: number; gas: number };
type Measured = Pick<CaseResult, 'verdict' | 'gas' | 'loadGas' | 'memory'>;
type Reading = Pick<Growth, 'cause' | 'text'>;

/** In order of size, each sample that cost more than all the smaller ones. */
export function worstOf<T extends Sample>(samples: T[]): T[] {
  const worst: T[] = [];
  for (const one of samples.toSorted((a, b) => a.work - b.work || b.gas - a.gas))
    if (one.gas > (worst.at(-1)?.gas ?? 0)) worst.push(one);
  return worst;
}

/** Fixed costs flatten the start of any curve, so only its upper half shows the trend. */
const upperHalf = (samples: Sample[]): Sample[] =>
  samples.slice(Math.min(samples.length - FEWEST_SAMPLES, samples.length >> 1));

/** The power of the size that the costliest runs follow, if they are enough to show one. */
function powerOf(samples: Sample[]) {
  const worst = worstOf(samples.filter(({ work }) => work > 0));
  if (worst.length < FEWEST_SAMPLES) return undefined;
  const upper = upperHalf(worst);
  const { m } = linearRegression(upper.map(({ work, gas }) => [Math.log(work), Math.log(gas)]));
  return { exponent: m, from: upper[0], to: upper.at(-1)! };
}

/** It names no `n`, which is a statement's own name for something else. */
function nameOf(exponent: number): string {
  if (exponent > 4) return 'faster than the size⁴, as exponential work does';
  if (Math.abs(exponent - 3) < 0.35) return 'about as the size³, which is cubic';
  if (Math.abs(exponent - 2) < 0.25) return 'about as the size², which is quadratic';
  if (Math.abs(exponent - 1) < 0.15) return 'about as the size, which is linear';
  return `about as the size to the power ${exponent.toFixed(1)}`;
}

/** The line that your gas follows against the reference solution's, in logarithms. */
const fitOf = (samples: Sample[]) =>
  linearRegression(samples.map(({ reference, gas }) => [Math.log(reference), Math.log(gas)]));

const ratioOf = ({ gas, reference }: Sample): number => gas / reference;

const isSteep = (samples: Sample[]): boolean =>
  fitOf(samples).m > STEEP && ratioOf(samples.at(-1)!) > ratioOf(samples[0]);

/** `samples` rise in size. `yours` and `reference` are the two runs of the case that timed out. */
export function readCurve(
  samples: Sample[],
  yours: Measured & { work: number },
  reference: Measured,
  unit: Spec['workUnit'],
): Reading {
  if (reference.verdict !== 'accepted') {
    return { cause: 'constant', text: 'The reference solution does not pass this case either.' };
  }
  if (yours.loadGas > yours.gas) {
    const text = `Your top-level code used ${showGas(yours.loadGas)} gas, which left only ${showGas(yours.gas)} for the call. Look at what runs outside the function, such as a test of your own.`;
    return { cause: 'constant', text };
  }
  if (samples.length < FEWEST_SAMPLES) {
    const seen = `Too few smaller cases finished to show how your cost grows. The reference solution needs ${showGas(reference.gas)} gas for the case that timed out.`;
    return offTheCurve(seen, yours, reference);
  }

  const upper = upperHalf(samples);
  const { m: slope, b: level } = fitOf(upper);
  const ratios = upper.map(ratioOf);
  const last = ratios.at(-1)!;
  const power = powerOf(samples);
  const predicted = Math.max(
    Math.exp(level + slope * Math.log(reference.gas)) || last * reference.gas,
    power ? power.to.gas * (yours.work / power.to.work) ** power.exponent : 0,
  );
  const times = (ratio: number) => showRatio(ratio, 1);

  if (predicted * JUMP < yours.gas) {
    const seen = `Your cost jumps on this case. The smaller cases that finished suggest about ${showGas(predicted)} gas for this one, yet it was stopped at ${showGas(yours.gas)}.`;
    return offTheCurve(seen, yours, reference);
  }
  // Cheap repeated work, such as copying, shows only in the largest cases. That counts if no ratio seen explains the time-out.
  const largest = samples.slice(-FEWEST_SAMPLES);
  const risesLate =
    !isSteep(upper) && isSteep(largest) && Math.max(...ratios) * reference.gas < yours.gas;
  const shown = risesLate ? powerOf(largest) : power;
  const trend = shown
    ? ` From a size of ${numeral(shown.from.work)} to ${numeral(shown.to.work)} ${UNITS[unit]}, your cost grows ${nameOf(shown.exponent)}.`
    : '';
  if (risesLate || isSteep(upper)) {
    const first = ratioOf((risesLate ? largest : upper)[0]);
    const text = `Your cost grows faster than the reference solution’s: from ${times(first)} its gas on one case to ${times(last)} on a larger one.${trend} Look for repeated work, such as scanning or copying a list, or visiting a state again.`;
    return { cause: 'complexity', text };
  }
  const range = new Set([Math.min(...ratios), Math.max(...ratios)].map(times));
  const text = `On ${upper.length} of the larger cases that gave an answer, you used ${[...range].join(' to ')} the reference solution’s gas, with no steep rise.${trend} Look for something expensive at each step, such as copying, logging or building strings.`;
  return { cause: 'constant', text };
}

/** Where the curve does not account for the time-out, the heap is the only other witness. */
function offTheCurve(seen: string, yours: Measured, reference: Measured): Reading {
  if (yours.memory > Math.max(MB, SWOLLEN * reference.memory)) {
    const text = `${seen} Your heap had grown to ${showBytes(yours.memory)}, where the reference solution needs ${showBytes(reference.memory)}. Look for work that piles up, as when a search does not mark the states it has seen.`;
    return { cause: 'complexity', text };
  }
  const text = `${seen} Look for what this input sets off, such as a search that revisits its states, a loop that misses its exit, or keys that collide in a hash table.`;
  return { cause: 'endless', text };
}
