import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { boolean, int, list } from '../../../judge/problem/shapes/shape.ts';
import { listed } from '../../kit/subproblems.ts';

export type Args = [nums: number[]];

export const MAX_LENGTH = 10_000;
export const MAX_JUMP = 100_000;

/** For each index that can be reached, the first that jumps to it. They form a prefix of the list. */
export function takeOffs(nums: number[]): number[] {
  const from = [0];
  for (let at = 0; at < from.length; at++) {
    while (from.length < nums.length && from.length - at <= nums[at]) from.push(at);
  }
  return from;
}

export default {
  calling: functionCall('canJump', { nums: list(int(0, MAX_JUMP), [1, MAX_LENGTH]) }, boolean()),
  // When an index goes, the jumps that pass over it must get shorter, or they would land further on.
  *smaller(nums) {
    for (let size = nums.length >> 1; size > 0; size >>= 1) {
      for (let first = 0; first + size <= nums.length; first += size) {
        const shorten = (jump: number, at: number) =>
          at < first ? jump - Math.min(size, Math.max(0, at + jump - first + 1)) : jump;
        yield [nums.map(shorten).toSpliced(first, size)];
      }
    }
  },
  direct: {
    solve: (nums) => ({ expected: takeOffs(nums).length === nums.length }),
    conclude(expected, nums) {
      if (nums.length === 1) return { text: 'You start on the last index.' };
      const from = takeOffs(nums);
      const reach = from.length - 1;
      if (!expected) {
        return {
          text: `No jump from index ${reach} or before gets past the 0 there, and the last index is ${nums.length - 1}.`,
          marks: { nums: { spans: [[0, reach, 'within reach']], pointers: { stuck: reach } } },
        };
      }
      const route = [reach];
      while (route.at(-1)! > 0) route.push(from[route.at(-1)!]);
      route.reverse();
      return {
        text: `Jumping along the indices ${listed(route, ' → ')} reaches the end.`,
        marks: { nums: { marked: route } },
      };
    },
  },
} satisfies Definition<Args>;
