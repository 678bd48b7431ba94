import { numeral } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { boolean, int, list } from '../../../judge/problem/shapes/shape.ts';
import { shortRow } from '../../kit/excerpts.ts';
import { placesOf } from '../../kit/tallies.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_VALUE = 1e9;

const value = int(-MAX_VALUE, MAX_VALUE);

const sorted = (nums: number[]): number[] => nums.toSorted((a, b) => a - b);

export const findRepeat = (nums: number[]): number | undefined =>
  sorted(nums).find((num, at, all) => num === all[at + 1]);

function conclude(nums: number[]): Conclusion {
  if (nums.length === 1) return { text: 'A single item has nothing to repeat.' };
  const repeat = findRepeat(nums);
  if (repeat === undefined) {
    return {
      text: `All ${numeral(nums.length)} values differ: once they are sorted, no two neighbours are equal.`,
      beside: { sorted: shortRow(sorted(nums)) },
    };
  }
  const [i, j] = placesOf(nums, repeat);
  return {
    text: `nums[${i}] and nums[${j}] are both ${repeat}.`,
    marks: { nums: { marked: [i, j] } },
  };
}

export default {
  calling: functionCall('containsDuplicate', { nums: list(value, [1, MAX_LENGTH]) }, boolean()),
  // The copies of a value must shrink together to stay copies.
  *smaller(nums) {
    const repeat = findRepeat(nums);
    if (repeat === undefined) return;
    for (const simpler of towardsZero(value.range, repeat))
      yield [nums.map((num) => (num === repeat ? simpler : num))];
  },
  direct: {
    solve: (nums) => ({ expected: findRepeat(nums) !== undefined }),
    conclude: (_expected, nums) => conclude(nums),
  },
} satisfies Definition<Args>;
