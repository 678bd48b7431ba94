import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { inAnyOrderThroughout } from '../../kit/any-order.ts';
import { listed } from '../../kit/excerpts.ts';
import { tally } from '../../kit/tallies.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 3000;
export const MAX_VALUE = 100_000;

/** Each `a ≤ b ≤ c` with a sum of 0, of which the list has enough copies. */
function triplesOf(nums: number[]): number[][] {
  const copies = tally(nums);
  const values = [...copies.keys()].sort((a, b) => a - b);
  const isAvailable = (triple: number[]) =>
    [...tally(triple)].every(([value, needed]) => needed <= copies.get(value)!);
  const triples: number[][] = [];
  for (const [at, a] of values.entries()) {
    for (const b of values.slice(at)) {
      // The leading 0 keeps this from being -0.
      const c = 0 - a - b;
      if (c < b) break;
      if (copies.has(c) && isAvailable([a, b, c])) triples.push([a, b, c]);
    }
  }
  return triples;
}

function indicesOf(triple: number[], nums: number[]): number[] {
  const found: number[] = [];
  for (const value of triple)
    found.push(nums.findIndex((num, at) => num === value && !found.includes(at)));
  return found;
}

function conclude(triples: number[][], nums: number[]): Conclusion {
  if (triples.length === 0)
    return { text: 'Whichever two items you take, no third one brings their sum to 0.' };
  const marked = indicesOf(triples[0], nums);
  // One more than is listed, so that the list shows that it is cut short.
  const shown = listed(triples.slice(0, 9).map((triple) => JSON.stringify(triple)));
  return {
    text: `A sum of 0 comes from ${counted(triples.length, 'triple/different triples')}: ${shown}. The items of ${JSON.stringify(triples[0])} are at indices ${listed(marked)}.`,
    marks: { nums: { marked } },
  };
}

export default {
  calling: functionCall(
    'threeSum',
    { nums: list(int(-MAX_VALUE, MAX_VALUE), [3, MAX_LENGTH]) },
    list(list(int32())),
  ),
  // A sum stays 0 only if its values shrink together, and rounding often lets it.
  *smaller(nums) {
    for (const divisor of [1000, 100, 10, 3, 2]) {
      const scaled = nums.map((num) => Math.round(num / divisor) + 0);
      if (scaled.some((num, at) => num !== nums[at])) yield [scaled];
    }
  },
  severalAnswers: true,
  check: inAnyOrderThroughout,
  direct: {
    solve: (nums) => ({ expected: triplesOf(nums) }),
    conclude: (triples, nums) => conclude(triples as number[][], nums),
  },
} satisfies Definition<Args>;
