import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  findSecondFall,
  indexOfLeast,
  ranks,
  rotatedList,
  ROTATION_RULE,
} from '../../kit/rotations.ts';

export type Args = [nums: number[]];

export const MAX_VALUE = 5000;

function conclude(nums: number[]): Conclusion {
  const least = indexOfLeast(nums);
  return {
    text:
      least === 0
        ? `The list never falls, so its first value, ${nums[0]}, is the least.`
        : `The list falls only once, from ${nums[least - 1]} to ${nums[least]} at index ${least}, and that is where the sorted list began.`,
    marks: { nums: { look: 'bars', marked: [least], pointers: { least } } },
  };
}

export default {
  calling: functionCall('findMin', { nums: rotatedList(MAX_VALUE) }, int32()),
  rules: [ruleOut<Args>(ROTATION_RULE, findSecondFall)],
  *smaller(nums) {
    yield [ranks(nums)];
  },
  direct: {
    solve: (nums) => ({ expected: Math.min(...nums) }),
    conclude: (_expected, nums) => conclude(nums),
  },
} satisfies Definition<Args>;
