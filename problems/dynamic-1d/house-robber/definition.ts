import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { bestHauls, showHaul, totalsOf } from '../../kit/houses.ts';
import { smallRow } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100;
export const MAX_CASH = 400;

export default {
  calling: functionCall('rob', { nums: list(int(0, MAX_CASH), [1, MAX_LENGTH]) }, int32()),
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: bestHauls(nums)[nums.length].total }),
    conclude(_expected, nums) {
      const hauls = bestHauls(nums);
      const best = hauls[nums.length];
      const marks = { marked: best.houses };
      return {
        text: showHaul(nums, best),
        marks: { nums: marks },
        beside: { 'best up to each house': smallRow(totalsOf(hauls), marks) },
      };
    },
  },
} satisfies Definition<Args>;
