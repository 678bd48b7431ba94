import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { check } from '../../../judge/problem/shapes/dispatch.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';

export type Args = [nums: number[], target: number];

export const MAX_LENGTH = 10_000;
export const MAX_VALUE = 1e9;

const value = int(-MAX_VALUE, MAX_VALUE);

function findPair(nums: number[], target: number): number[] {
  const i = nums.findIndex((num, at) => nums.includes(target - num, at + 1));
  return [i, nums.indexOf(target - nums[i], i + 1)];
}

function countPairs(nums: number[], target: number): number {
  const copies = new Map<number, number>();
  let pairs = 0;
  for (const num of nums) {
    pairs += copies.get(target - num) ?? 0;
    copies.set(num, (copies.get(num) ?? 0) + 1);
  }
  return pairs;
}

const showSum = (nums: number[], [i, j]: number[]): string =>
  `nums[${i}] + nums[${j}] is ${nums[i]} + ${nums[j]} = ${nums[i] + nums[j]}`;

export default {
  calling: functionCall(
    'twoSum',
    { nums: list(value, [2, MAX_LENGTH]), target: value },
    list(int32()),
  ),
  rules: [{ text: 'Some pair adds up to `target`.', holds: (...args) => countPairs(...args) > 0 }],
  promises: [
    { text: 'Only one pair adds up to `target`.', holds: (...args) => countPairs(...args) === 1 },
  ],
  // A value of the pair cannot shrink unless the target follows it.
  *smaller(nums, target) {
    for (const at of findPair(nums, target)) {
      for (const simpler of towardsZero(value.range, nums[at])) {
        const step = simpler - nums[at];
        yield [nums.map((num) => num + step), target + 2 * step];
        yield [nums.with(at, simpler), target + step];
      }
    }
  },
  severalAnswers: true,
  check(actual, _expected, nums, target) {
    const misshapen = check(list(int(0, nums.length - 1), [2, 2]), actual, 'answer');
    if (misshapen) return misshapen;
    const [i, j] = actual as number[];
    if (i === j) return `Index ${i} is used twice, but the two must differ.`;
    if (nums[i] + nums[j] !== target) return `${showSum(nums, [i, j])}, not ${target}.`;
  },
  direct: {
    solve: (nums, target) => ({ expected: findPair(nums, target) }),
    conclude: (pair, nums) => ({
      text: `The pair ${JSON.stringify(pair)} works: ${showSum(nums, pair as number[])}.`,
      marks: { nums: { marked: pair as number[] } },
    }),
  },
} satisfies Definition<Args>;
