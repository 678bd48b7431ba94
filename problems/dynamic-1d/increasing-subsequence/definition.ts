import { largest } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { listed, smallRow } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 2500;
export const MAX_VALUE = 10_000;

/** For each index, the length of the longest rising subsequence that ends there. */
function lengthsByEnd(nums: number[]): number[] {
  const lengths: number[] = [];
  for (const num of nums) {
    lengths.push(
      lengths.reduce((most, length, at) => (nums[at] < num && length > most ? length : most), 0) +
        1,
    );
  }
  return lengths;
}

/** The indices of one longest subsequence, found from its end. */
function traceBack(nums: number[], lengths: number[]): number[] {
  const chain = [lengths.indexOf(largest(lengths))];
  for (let at = chain[0] - 1; at >= 0; at--) {
    if (lengths[at] === lengths[chain[0]] - 1 && nums[at] < nums[chain[0]]) chain.unshift(at);
  }
  return chain;
}

export default {
  calling: functionCall(
    'lengthOfLIS',
    { nums: list(int(-MAX_VALUE, MAX_VALUE), [1, MAX_LENGTH]) },
    int32(),
  ),
  // Only the order of the values matters, and one alone often cannot shrink without changing it.
  *smaller(nums) {
    const rising = [...new Set(nums)].sort((a, b) => a - b);
    if (rising.some((num, rank) => num !== rank)) yield [nums.map((num) => rising.indexOf(num))];
  },
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: largest(lengthsByEnd(nums)) }),
    conclude(_expected, nums) {
      const lengths = lengthsByEnd(nums);
      const marked = traceBack(nums, lengths);
      return {
        text:
          marked.length === 1
            ? 'No item is greater than an earlier one, so the best is one item alone.'
            : `The ${marked.length} items ${listed(marked.map((at) => nums[at]))} rise, and no longer subsequence does.`,
        marks: { nums: { marked } },
        beside: { 'longest ending here': smallRow(lengths, { marked }) },
      };
    },
  },
} satisfies Definition<Args>;
