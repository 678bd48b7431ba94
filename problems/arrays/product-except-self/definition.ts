import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { findItem, ruleOut } from '../../../judge/problem/rules.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { shortRow } from '../../kit/excerpts.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_VALUE = 30;

const overflows = (value: number): boolean => value < -(2 ** 31) || value >= 2 ** 31;

/** By division, which shares nothing with the shown solutions. */
function productsOfOthers(nums: number[]): number[] {
  const factors = nums.filter((num) => num !== 0);
  const zeros = nums.length - factors.length;
  const product = factors.reduce((a, b) => a * b, 1);
  if (zeros === 0) return nums.map((num) => product / num);
  return nums.map((num) => (zeros === 1 && num === 0 ? product : 0));
}

/** The products of the first 0, 1, … n items. Adding 0 turns -0 into 0. */
function runningProducts(nums: number[]): number[] {
  const products = [1];
  for (const num of nums) products.push(products.at(-1)! * num + 0);
  return products;
}

function findOverflow(nums: number[]): string | undefined {
  for (const [end, items] of Object.entries({ first: nums, last: nums.toReversed() })) {
    const products = runningProducts(items);
    const count = products.findIndex(overflows);
    if (count >= 0) return `The product of the ${end} ${count} items is ${products[count]}`;
  }
  return findItem('answer', productsOfOthers(nums), overflows);
}

function conclude(answer: number[], nums: number[]): Conclusion {
  const before = runningProducts(nums).slice(0, -1);
  const after = runningProducts(nums.toReversed()).slice(0, -1).reverse();
  // A zero's own index is where answers most often go wrong.
  const at = nums.includes(0) ? nums.indexOf(0) : nums.length >> 1;
  const marks = { marked: [at] };
  return {
    text: `Each answer is the product of the items before its index, times that of the items after it. At index ${at}, that is ${before[at]} × ${after[at]} = ${answer[at]}.`,
    marks: { nums: marks },
    beside: {
      'product before': shortRow(before, marks),
      'product after': shortRow(after, marks),
      answer: shortRow(answer, marks),
    },
  };
}

export default {
  calling: functionCall(
    'productExceptSelf',
    { nums: list(int(-MAX_VALUE, MAX_VALUE), [2, MAX_LENGTH]) },
    list(int32()),
  ),
  rules: [
    ruleOut(
      'The product of each prefix and each suffix of `nums`, and each answer, fits in a signed 32-bit integer.',
      findOverflow,
    ),
  ],
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: productsOfOthers(nums) }),
    conclude: (answer, nums) => conclude(answer as number[], nums),
  },
} satisfies Definition<Args>;
