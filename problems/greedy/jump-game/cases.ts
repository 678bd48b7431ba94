import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_JUMP, MAX_LENGTH, takeOffs } from './definition.ts';

/** Each index can jump to every later one, up to a 0 just before the end. */
const funnel = (length: number): number[] => times(length, (i) => Math.max(0, length - 2 - i));

/** One route leads to the end, and no other jump gets past its next stop. */
function narrowRoute(random: Random, length: number, longest: number): number[] {
  let stop = 0;
  return times(length, (at) => {
    if (at < stop) return random.int(0, stop - at);
    stop = at + random.int(1, longest);
    return stop - at;
  });
}

/** Cuts short every jump that would pass `wall`. */
const walled = (nums: number[], wall: number): number[] =>
  nums.map((jump, at) => (at <= wall ? Math.min(jump, wall - at) : jump));

/** Whether it works always to jump as far as is allowed. */
function yieldsToLeaps(nums: number[]): boolean {
  let at = 0;
  while (nums[at] > 0) at += nums[at];
  return at >= nums.length - 1;
}

export default {
  examples: [
    {
      args: [[2, 3, 0, 0, 1]],
      expected: true,
      note: 'The first jump must be shorter than it could be.',
    },
    {
      args: [[1, 2, 1, 0, 5, 2]],
      expected: false,
      note: 'The 5 would be enough, but it cannot be reached.',
    },
    { args: [[0]], expected: true, note: 'No jump is needed.' },
  ],
  groups: {
    edges: () => [
      [[MAX_JUMP]],
      [[0, 0]],
      [[1, 0]],
      [[0, MAX_JUMP]],
      [[MAX_JUMP, 0, 0]],
      [[1, 0, 0]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 10_000,
        draw(): Args {
          const jumps = random.pick([
            [0, 1, 2],
            [0, 0, 1, 2, 3],
            [0, 0, 0, 1, 2, 3, 4, 5],
          ]);
          return [times(random.int(2, 10), () => random.pick(jumps))];
        },
        // Failures differ by where they stop, and successes by how many zeros they pass.
        kindOf: ({ expected }, nums) => [
          nums.length,
          yieldsToLeaps(nums),
          takeOffs(nums).length,
          expected ? nums.filter((jump) => jump === 0).length : 0,
        ],
      }),
    growing: () => [12, 14, 16, 18, 20, 40].map((length): Args => [funnel(length)]),
    medium: (random) =>
      times(100, (i): Args => {
        const nums = narrowRoute(random, 12 + 2 * i, random.pick([3, 8, 30]));
        const wall = random.int(0, nums.length - 2);
        const blocked = walled(nums, wall);
        const from = random.int(Math.max(0, wall - 5), wall);
        // Half of the walls can be cleared, from just one index.
        return [i % 2 ? blocked : blocked.with(from, wall - from + nums[wall] + 1)];
      }),
    large: (random) => [
      [times(MAX_LENGTH, () => 1)],
      [times(MAX_LENGTH, (i) => (i === 0 ? MAX_LENGTH - 1 : 0))],
      [narrowRoute(random, MAX_LENGTH, 50)],
      [walled(narrowRoute(random, MAX_LENGTH, 50), MAX_LENGTH - 2)],
    ],
    // Trying every jump is allowed, so these make it cost a hundred times more without failing it.
    'long jumps': () => [
      [times(4000, () => MAX_JUMP)],
      [funnel(4000)],
      [funnel(4000).with(2000, 1999)],
    ],
  },
} satisfies Cases<Args>;
