import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, bestStretch, MAX_LENGTH, MAX_VALUE } from './definition.ts';

const between = (random: Random, length: number, least: number, most: number): Args => [
  times(length, () => random.int(least, most)),
];

export default {
  examples: [
    {
      args: [[2, -5, 4, -1, 3, -6, 2]],
      expected: 6,
      note: 'The -1 is worth crossing, but the -5 and the -6 are not.',
    },
    { args: [[-8, -3, -6]], expected: -3, note: 'The subarray may not be empty.' },
    { args: [[3, 0, 5]], expected: 8, note: 'It may be the whole list.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MAX_VALUE]],
      [[-MAX_VALUE]],
      [[-1, 0]],
      [[-MAX_VALUE, -MAX_VALUE]],
      [[MAX_VALUE, 1 - MAX_VALUE, MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw: () =>
          between(random, random.int(1, 9), -random.pick([2, 5, 9]), random.pick([-1, 2, 5, 9, 9])),
        // Where the best subarray stands, and the sign of its sum.
        kindOf(_solved, nums) {
          const { first, last, total } = bestStretch(nums);
          return [nums.length, first, last, Math.sign(total)];
        },
      }),
    medium: (random) =>
      times(60, (i) => between(random, 10 + 3 * i, -MAX_VALUE, random.pick([-1, 5000, MAX_VALUE]))),
    // The sums drift upwards, so stopping at a negative one saves an inner loop little.
    growing: (random) =>
      [250, 500, 1000, 2000, MAX_LENGTH].map((length) => between(random, length, -60, 99)),
    large: (random) => [
      between(random, MAX_LENGTH, -MAX_VALUE, MAX_VALUE),
      [times(MAX_LENGTH, () => MAX_VALUE)],
      // Only the very last item is the answer.
      [[...times(MAX_LENGTH - 1, () => random.int(-99, -2)), -1]],
    ],
  },
} satisfies Cases<Args>;
