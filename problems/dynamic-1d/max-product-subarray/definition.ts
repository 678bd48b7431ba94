import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { smallRow, terms } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 20_000;
export const MAX_VALUE = 10;

/**
 * For each index, the different products of the subarrays that end there. They stay few, since the
 * size of a product can double only 31 times.
 */
function* productsByEnd(nums: number[]): Generator<number[]> {
  let products: number[] = [];
  for (const num of nums) {
    products = [...new Set([1, ...products].map((product) => product * num + 0))];
    yield products;
  }
}

const greatestByEnd = (nums: number[]): number[] =>
  Array.from(productsByEnd(nums), (products) => Math.max(...products));

function findOverflow(nums: number[]): string | undefined {
  let [low, high] = [1, 1];
  for (const [at, num] of nums.entries()) {
    [low, high] = [Math.min(num, low * num, high * num), Math.max(num, low * num, high * num)];
    if (low < -(2 ** 31) || high >= 2 ** 31)
      return `A subarray that ends at index ${at} has the product ${high >= 2 ** 31 ? high : low}`;
  }
}

/** Where the shortest subarray that ends at `last` with that product starts. */
function startOf(nums: number[], last: number, wanted: number): number {
  let first = last;
  for (let product = nums[last]; product !== wanted; product *= nums[first]) first--;
  return first;
}

export default {
  calling: functionCall(
    'maxProduct',
    { nums: list(int(-MAX_VALUE, MAX_VALUE), [1, MAX_LENGTH]) },
    int32(),
  ),
  rules: [ruleOut<Args>('The product of every subarray is from −2³¹ to 2³¹ − 1.', findOverflow)],
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: greatestByEnd(nums).reduce((a, b) => Math.max(a, b)) }),
    conclude(expected, nums) {
      const best = expected as number;
      const greatest = greatestByEnd(nums);
      const least = Array.from(productsByEnd(nums), (products) => Math.min(...products));
      const last = greatest.indexOf(best);
      const first = startOf(nums, last, best);
      return {
        text:
          first === last
            ? `No subarray beats the ${best} at index ${last}, taken alone.`
            : `The best subarray runs from index ${first} to ${last}: ${terms(nums.slice(first, last + 1), '×')} = ${best}.`,
        marks: { nums: { spans: [[first, last]] } },
        beside: {
          'greatest product ending here': smallRow(greatest, { marked: [last] }),
          'least product ending here': smallRow(least),
        },
      };
    },
  },
} satisfies Definition<Args>;
