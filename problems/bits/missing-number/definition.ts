import { indices } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { findItem, ruleOut } from '../../../judge/problem/rules.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { bitsScene, roomFor } from '../../kit/bits.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 10_000;

function findMissing(nums: number[]): number {
  const present = new Set(nums);
  return indices(nums.length + 1).find((value) => !present.has(value))!;
}

const xorOf = (values: number[]): number => values.reduce((a, b) => a ^ b, 0);

function explain(missing: number, nums: number[]): Conclusion {
  const n = nums.length;
  const [all, listed] = [xorOf(indices(n + 1)), xorOf(nums)];
  return {
    text: `The list holds every number from 0 to ${n} except ${missing}. The XOR of that whole range is ${all}, the XOR of the list is ${listed}, and ${all} ^ ${listed} = ${missing}.`,
    beside: {
      [`XOR of 0 to ${n}`]: bitsScene(all, roomFor(n)),
      'XOR of nums': bitsScene(listed, roomFor(n)),
      'where they differ': bitsScene(missing, roomFor(n)),
    },
  };
}

export default {
  calling: functionCall(
    'missingNumber',
    { nums: list(int(0, MAX_LENGTH), [1, MAX_LENGTH], { distinct: true }) },
    int32(),
  ),
  rules: [
    ruleOut<Args>('No value is greater than the length of `nums`.', (nums) =>
      findItem('nums', nums, (num) => num > nums.length),
    ),
  ],
  // When items go, the rest must close ranks around the missing number.
  *smaller(nums) {
    const missing = findMissing(nums);
    for (const cut of cuts(nums.length, 1)) {
      const rest = nums.toSpliced(...cut);
      const rankOf = new Map(
        [...rest, missing].sort((a, b) => a - b).map((num, rank) => [num, rank]),
      );
      yield [rest.map((num) => rankOf.get(num)!)];
    }
  },
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: findMissing(nums) }),
    conclude: (missing, nums) => explain(missing as number, nums),
  },
} satisfies Definition<Args>;
