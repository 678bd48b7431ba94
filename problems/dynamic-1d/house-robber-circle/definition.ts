import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { bestHauls, type Haul, showHaul, totalsOf } from '../../kit/houses.ts';
import { smallRow } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100;
export const MAX_CASH = 1000;

/** One of the two ends is left alone, unless they are the same house. */
export function bestInCircle(nums: number[]): Haul {
  const barrings = nums.length === 1 ? [[]] : [[0], [nums.length - 1]];
  return barrings
    .map((barred) => bestHauls(nums, barred)[nums.length])
    .reduce((a, b) => (b.total > a.total ? b : a));
}

export default {
  calling: functionCall('rob', { nums: list(int(0, MAX_CASH), [1, MAX_LENGTH]) }, int32()),
  direct: {
    showsMethod: true,
    solve: (nums) => ({ expected: bestInCircle(nums).total }),
    conclude(_expected, nums) {
      const best = bestInCircle(nums);
      const last = nums.length - 1;
      const inRow = bestHauls(nums)[nums.length].total;
      const ends =
        inRow > best.total ? ` Getting ${inRow} would take both ends, which are neighbours.` : '';
      const without = (barred: number) =>
        last > 0 ? smallRow(totalsOf(bestHauls(nums, [barred])), { marked: [last] }) : undefined;
      return {
        text: showHaul(nums, best) + ends,
        marks: { nums: { marked: best.houses } },
        beside: {
          'best so far, without the first': without(0),
          'best so far, without the last': without(last),
        },
      };
    },
  },
} satisfies Definition<Args>;
