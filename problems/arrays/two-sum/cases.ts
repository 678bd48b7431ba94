import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

/** Values within `±reach`, of which only those at `i` and `j` add up to the target. */
function planted(random: Random, length: number, reach: number, [i, j]: number[]): Args {
  const [a, b] = times(2, () => random.int(-reach / 2, reach / 2));
  const taken = new Set([a, b]);
  const nums = times(length, () => {
    let num;
    do num = random.int(-reach, reach);
    while (taken.has(a + b - num));
    taken.add(num);
    return num;
  });
  return [nums.with(i, a).with(j, b), a + b];
}

const twoPlaces = (random: Random, length: number): number[] => {
  const i = random.int(0, length - 2);
  return [i, random.int(i + 1, length - 1)];
};

export default {
  examples: [
    { args: [[8, 3, 12, 6], 9], expected: [1, 3], note: '`[3,1]` is right too.' },
    {
      args: [[5, -2, 12, 1], 10],
      expected: [1, 2],
      note: 'There is only one 5, and it cannot be used twice.',
    },
    {
      args: [[4, 7, 4], 8],
      expected: [0, 2],
      note: 'Equal values at different indices do make a pair.',
    },
  ],
  groups: {
    edges: () => [
      [[0, 0], 0],
      [[MAX_VALUE, -MAX_VALUE], 0],
      [[MAX_VALUE, 1, MAX_VALUE - 1], MAX_VALUE],
      [[-MAX_VALUE, -MAX_VALUE + 1, 0], -MAX_VALUE],
      [[MAX_VALUE / 2, MAX_VALUE, MAX_VALUE / 2], MAX_VALUE],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const reach = random.pick([3, 6, 15]);
          const nums = times(random.int(2, 8), () => random.int(-reach, reach));
          const [a, b] = random.shuffle(nums);
          return [nums, a + b];
        },
        // Where the pair stands, and how many values are half of the target.
        kindOf: ({ expected }, nums, target) => [
          expected,
          nums.filter((num) => 2 * num === target).length,
        ],
      }),
    medium: (random) =>
      times(60, (i) => {
        const length = 10 + 5 * i;
        return planted(
          random,
          length,
          random.pick([length * 2, MAX_VALUE]),
          twoPlaces(random, length),
        );
      }),
    // Trying every pair is allowed, so these make it cost a hundred times more without failing it.
    large: (random) => [
      planted(random, 1000, 2000, twoPlaces(random, 1000)),
      planted(random, 3000, MAX_VALUE, [2998, 2999]),
      planted(random, MAX_LENGTH, MAX_VALUE, [0, MAX_LENGTH - 1]),
      planted(random, MAX_LENGTH, MAX_VALUE, [500, MAX_LENGTH - 2]),
    ],
  },
} satisfies Cases<Args>;
