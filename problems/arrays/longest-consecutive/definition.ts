import { largest } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { towardsZero } from '../../../judge/problem/shapes/number.ts';
import { int, int32, list } from '../../../judge/problem/shapes/shape.ts';
import { shortRow } from '../../kit/excerpts.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 100_000;
export const MAX_VALUE = 1e9;

const value = int(-MAX_VALUE, MAX_VALUE);

/** The different values in order, cut at each gap. */
export function runsOf(nums: number[]): number[][] {
  const runs: number[][] = [];
  for (const num of [...new Set(nums)].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === num - 1) runs.at(-1)!.push(num);
    else runs.push([num]);
  }
  return runs;
}

function conclude(length: number, nums: number[]): Conclusion {
  if (length === 0) return { text: 'An empty list has no run.' };
  const runs = runsOf(nums);
  const [first] = runs.find((run) => run.length === length)!;
  const last = first + length - 1;
  const sorted = runs.flat();
  const at = sorted.indexOf(first);
  return {
    text:
      length === 1
        ? `No two values differ by 1, so no run is longer than ${first} alone.`
        : `The list has all ${counted(length, 'number')} from ${first} to ${last}, but neither ${first - 1} nor ${last + 1}. No run is longer.`,
    marks: { nums: { marked: nums.flatMap((num, i) => (first <= num && num <= last ? [i] : [])) } },
    beside: { 'its values, sorted': shortRow(sorted, { spans: [[at, at + length - 1, 'run']] }) },
  };
}

export default {
  calling: functionCall('longestConsecutive', { nums: list(value, [0, MAX_LENGTH]) }, int32()),
  // A run breaks unless its values move together, or it is cut at an end.
  *smaller(nums) {
    if (nums.length === 0) return;
    const sorted = nums.toSorted((a, b) => a - b);
    const middle = sorted[nums.length >> 1];
    yield [nums.filter((num) => num < middle)];
    yield [nums.filter((num) => num > middle)];
    for (const simpler of towardsZero(value.range, sorted[0]))
      yield [nums.map((num) => num - sorted[0] + simpler)];
  },
  direct: {
    solve: (nums) => ({ expected: largest(runsOf(nums).map((run) => run.length)) }),
    conclude: (length, nums) => conclude(length as number, nums),
  },
} satisfies Definition<Args>;
