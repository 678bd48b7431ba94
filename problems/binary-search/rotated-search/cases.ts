import type { Random } from '../../../judge/base/random.ts';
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

/** The target is one of the values, or next to one. */
function anyCase(random: Random, length: number): Args {
  const nums = anyRotation(random, length);
  return [nums, random.pick(nums) + random.pick([0, 0, 1, -1])];
}

/** Every rotation of that length, with every value and every gap as the target. */
function everyCase(length: number): Args[] {
  const sorted = times(length, (i) => 2 * i + 1);
  return times(length, (least) =>
    times(2 * length + 1, (target): Args => [rotated(sorted, least), target]),
  ).flat();
}

export default {
  examples: [
    {
      args: [[15, 22, 40, 2, 6, 11, 13], 6],
      expected: 4,
      note: 'The index is in the list as it is given, not in the sorted one.',
    },
    {
      args: [[15, 22, 40, 2, 6, 11, 13], 14],
      expected: -1,
      note: 'It would belong between the last value and the first.',
    },
    { args: [[-3, 0, 8], -3], expected: 0, note: 'A rotation by 0 leaves the list sorted.' },
  ],
  groups: {
    edges: () => [
      [[0], 0],
      [[MAX_VALUE], -MAX_VALUE],
      [[-MAX_VALUE], MAX_VALUE],
      [[MAX_VALUE, -MAX_VALUE], MAX_VALUE],
      [[MAX_VALUE, -MAX_VALUE], -MAX_VALUE],
      [[MAX_VALUE, -MAX_VALUE], 0],
    ],
    small: (random) => [
      ...times(9, (i) => everyCase(i + 1)).flat(),
      ...steered(definition, {
        count: 2000,
        draws: 5000,
        draw: () => anyCase(random, random.int(1, 16)),
        kindOf: ({ expected }, nums) => [nums.length, indexOfLeast(nums), expected],
      }),
    ],
    medium: (random) => times(100, (i) => anyCase(random, 17 + 3 * i)),
    large: (random) =>
      [1025, MAX_LENGTH].flatMap((length) => {
        const sorted = rising(random, length, -MAX_VALUE, MAX_VALUE - 1);
        return [...awkwardPlaces(length), random.int(2, length - 2)].flatMap((least) =>
          [sorted[0], sorted[length - 1], random.pick(sorted), MAX_VALUE].map((target): Args => [
            rotated(sorted, least),
            target,
          ]),
        );
      }),
  },
} satisfies Cases<Args>;
