import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  anyRotation,
  awkwardPlaces,
  indexOfLeast,
  MAX_LENGTH,
  rising,
  rotated,
} from '../../kit/rotations.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_VALUE } from './definition.ts';

export default {
  examples: [
    {
      args: [[14, 20, 31, 3, 8, 9]],
      expected: 3,
      note: 'This is `[3,8,9,14,20,31]`, rotated by three places.',
    },
    { args: [[-6, -1, 4, 10]], expected: -6, note: 'A rotation by 0 leaves the list sorted.' },
    { args: [[7, 2]], expected: 2, note: 'The least value may come last.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[MAX_VALUE]],
      [[-MAX_VALUE]],
      [[MAX_VALUE, -MAX_VALUE]],
      [[-MAX_VALUE, MAX_VALUE]],
      [[MAX_VALUE, MAX_VALUE - 1]],
      [[0, MAX_VALUE, -MAX_VALUE]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 5000,
        draw: (): Args => [anyRotation(random, random.int(1, 17))],
        kindOf: (_solved, nums) => [nums.length, indexOfLeast(nums)],
      }),
    medium: (random) => times(80, (i): Args => [anyRotation(random, 18 + 3 * i)]),
    large: (random) =>
      [1025, MAX_LENGTH].flatMap((length) => {
        const sorted = rising(random, length, -MAX_VALUE, MAX_VALUE);
        return [...awkwardPlaces(length), random.int(2, length - 2)].map((least): Args => [
          rotated(sorted, least),
        ]);
      }),
  },
} satisfies Cases<Args>;
