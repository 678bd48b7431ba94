import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { smallRow, terms } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_VALUE = 10_000;

interface Stretch {
  first: number;
  last: number;
  total: number;
}

/** A subarray is one prefix less a shorter one, so the best to end anywhere drops the lowest. */
function bestByEnd(nums: number[]): Stretch[] {
  const prefixes = [0];
  let lowest = 0;
  return nums.map((num, last) => {
    if (prefixes[last] <= prefixes[lowest]) lowest = last;
    prefixes.push(prefixes[last] + num);
    return { first: lowest, last, total: prefixes[last + 1] - prefixes[lowest] };
  });
}

export const bestStretch = (nums: number[]): Stretch =>
  bestByEnd(nums).reduce((a, b) => (b.total > a.total ? b : a));

export default {
  calling: functionCall(
    'maxSubArray',
    { nums: list(int(-MAX_VALUE, MAX_VALUE), [1, MAX_LENGTH]) },
    int32(),
  ),
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: bestStretch(nums).total }),
    conclude(_expected, nums) {
      const { first, last, total } = bestStretch(nums);
      const totals = bestByEnd(nums).map((stretch) => stretch.total);
      return {
        text:
          first === last
            ? `No subarray beats the ${total} at index ${last}, taken alone.`
            : `The best subarray runs from index ${first} to ${last}: ${terms(nums.slice(first, last + 1), '+')} = ${total}.`,
        marks: { nums: { spans: [[first, last]] } },
        beside: { 'greatest sum ending here': smallRow(totals, { marked: [last] }) },
      };
    },
  },
} satisfies Definition<Args>;
