import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import { int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { findSecondFall, ranks, rotatedList, ROTATION_RULE } from '../../kit/rotations.ts';

export type Args = [nums: number[], target: number];

export const MAX_VALUE = 10_000;

/** An absent value is shown by its nearest neighbours. */
function whyAbsent(nums: number[], target: number): Conclusion {
  const below = nums.indexOf(Math.max(...nums.filter((num) => num < target)));
  const above = nums.indexOf(Math.min(...nums.filter((num) => num > target)));
  const show = (at: number): string => `${nums[at]} at index ${at}`;
  let why = `the values go straight from ${show(below)} to ${show(above)}`;
  if (below < 0) why = `the least value is ${show(above)}`;
  if (above < 0) why = `the greatest value is ${show(below)}`;
  return {
    text: `There is no ${target}: ${why}.`,
    marks: { nums: { marked: [below, above].filter((at) => at >= 0) } },
  };
}

function conclude(at: number, nums: number[], target: number): Conclusion {
  if (at < 0) return whyAbsent(nums, target);
  return {
    text: `nums[${at}] is ${target}, and no value comes twice.`,
    marks: { nums: { marked: [at], pointers: { target: at } } },
  };
}

export default {
  calling: functionCall(
    'search',
    { nums: rotatedList(MAX_VALUE), target: int(-MAX_VALUE, MAX_VALUE) },
    int32(),
  ),
  rules: [ruleOut<Args>(ROTATION_RULE, (nums) => findSecondFall(nums))],
  // The target must keep its place among the values.
  *smaller(nums, target) {
    const [rank, ...ranked] = ranks([target, ...nums]);
    yield [ranked, rank];
  },
  impossible: -1,
  direct: {
    solve: (nums, target) => ({ expected: nums.indexOf(target) }),
    conclude: (at, nums, target) => conclude(at as number, nums, target),
  },
} satisfies Definition<Args>;
