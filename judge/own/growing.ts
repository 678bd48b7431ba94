/** Random inputs of growing size, for a user's own problem whose limits or layout say enough. */
import { Refusal } from '../base/fault.ts';
import type { Json } from '../base/json.ts';
import { createRandom } from '../base/random.ts';
import { largest } from '../base/sequences.ts';
import type { Growing } from '../problem/scaling.ts';
import type { Inputs } from './limits/inputs.ts';
import type { WithWorkbench } from './workbench.ts';

const [LEAST, MOST] = [8, 16_384];
const LEAST_SIZES = 4;
const MOST_CHARACTERS = 200_000;

/** A length whose limit is so many times under the greatest, as a word's is, stays short. */
const MINOR = { factor: 8, length: 8 };

/** Each doubling must lengthen the input about as much as the one before, or some limit has been reached. */
const STEADY = 0.75;

function inputsBySize({ resized, check }: Inputs): Map<number, Json[]> {
  const limits: number[] = [];
  resized((limit) => (limits.push(limit), LEAST), createRandom('limits'));
  const isMajor = (limit: number) => limit * MINOR.factor >= largest(limits);
  const most = limits.length > 0 ? Math.min(MOST, ...limits.filter(isMajor)) : 0;

  const made = new Map<number, Json[]>();
  let [length, growth] = [0, 0];
  for (let n = LEAST; n <= most && length * growth < MOST_CHARACTERS; n *= 2) {
    const args = resized((limit) => (isMajor(limit) ? n : MINOR.length), createRandom(`${n}`));
    const next = JSON.stringify(args).length;
    if (check(args) || next < STEADY * growth * length) break;
    [length, growth] = [next, length && next / length];
    made.set(n, args);
  }
  return made;
}

/** Nothing where the limits leave a length open, or allow too few sizes. */
export function growingInputs({
  workbench,
}: WithWorkbench): Pick<Growing, 'n' | 'least' | 'most' | 'families'> | undefined {
  if (!workbench?.inputs) return undefined;
  try {
    const made = inputsBySize(workbench.inputs);
    if (made.size < LEAST_SIZES) return undefined;
    return {
      n: 'each of the input’s main sizes',
      least: LEAST,
      most: largest([...made.keys()]),
      families: { 'random inputs': (n) => made.get(n)! },
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
