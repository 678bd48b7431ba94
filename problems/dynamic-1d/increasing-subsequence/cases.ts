import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

/** Values that drift by `slope` an item, each within `noise` of that line. */
const drifting = (random: Random, length: number, slope: number, noise: number): Args => [
  times(length, (i) => slope * i + random.int(-noise, noise) + 0),
];

export default {
  examples: [
    {
      args: [[4, 9, 5, 1, 6, 8, 2]],
      expected: 4,
      note: 'Taking the 9 after the 4 would block all the rest.',
    },
    { args: [[2, 2, 3, 3]], expected: 2, note: 'Equal values do not rise.' },
    { args: [[6, 0, -4]], expected: 1, note: 'One item alone counts as rising.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[-MAX_VALUE]],
      [[MAX_VALUE, MAX_VALUE]],
      [[-MAX_VALUE, 0, MAX_VALUE]],
      [[MAX_VALUE, -MAX_VALUE]],
      [[2, 10, 100]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () =>
          drifting(random, random.int(2, 9), random.pick([-1, 0, 0, 1]), random.pick([2, 4, 12])),
        kindOf: ({ expected }, nums) => [expected, nums.length, new Set(nums).size],
      }),
    // Falling pairs that rise: either item of each will do, so a search can rule nothing out.
    growing: () => [10, 14, 18, 20, 22, 60].map((length): Args => [times(length, (i) => i ^ 1)]),
    medium: (random) =>
      times(50, (i) => drifting(random, 12 + i, random.int(-1, 3), random.pick([5, 30, 5000]))),
    // The two halves of the answer lie at the ends, and nothing between them is of use to both.
    'far apart': () =>
      [100, MAX_LENGTH].map((length): Args => [
        [1, 2, 3, ...times(length - 6, (i) => -i), 4, 5, 6],
      ]),
    // The usual solution is quadratic, so few cases have the full length.
    large: (random) => [
      drifting(random, 500, 0, MAX_VALUE),
      drifting(random, 400, 1, 2),
      drifting(random, 300, -3, 20),
      [times(MAX_LENGTH, (i) => 8 * i - MAX_VALUE)],
    ],
  },
} satisfies Cases<Args>;
