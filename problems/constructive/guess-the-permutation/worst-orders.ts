/** Orders on which a sort that does well on a shuffle asks the most questions. */
import { chunks, indices, times } from '../../kit/index.ts';

/** How many of `size` items a merge sort puts in its left part, or 0 if it sorts them by insertion. */
type Split = (size: number) => number;

export const topDown =
  (block: number, round: (half: number) => number): Split =>
  (size) =>
    size <= block ? 0 : round(size / 2);

export const bottomUp =
  (block: number): Split =>
  (size) =>
    size <= block ? 0 : block * 2 ** Math.floor(Math.log2((size - 1) / block));

/** Deals sorted values so that every merge goes on to its last item, and every block falls. */
export function againstMerging(values: number[], split: Split): number[] {
  const leftSize = split(values.length);
  if (leftSize === 0) return values.toReversed();
  // From the largest down, the parts take turns until the smaller is full.
  const turns = Math.min(leftSize, values.length - leftSize);
  const rest = values.slice(0, values.length - 2 * turns);
  const pairs = chunks(values.slice(rest.length), 2);
  const parts = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  parts[leftSize > turns ? 0 : 1].unshift(...rest);
  return parts.flatMap((part) => againstMerging(part, split));
}

/** Runs that each rise through all the values. A pivot from evenly spaced places is among the smallest. */
export const sawtooth = (n: number, teeth: number): number[] =>
  times(teeth, (tooth) => indices(n / teeth).map((at) => at * teeth + tooth + 1)).flat();

/** Each value belongs in the middle of those before it, which makes a search tree lopsided. */
export const closingIn = (n: number): number[] =>
  times(n, (at) => (at % 2 === 0 ? at / 2 + 1 : n - (at - 1) / 2));
