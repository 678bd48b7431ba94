import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, countingFrom, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import { placesOf } from '../../kit/tallies.ts';
import definition, { type Args, findRepeat, MAX_LENGTH, MAX_VALUE } from './definition.ts';

function distinct(random: Random, length: number, reach: number): number[] {
  const values = new Set<number>();
  while (values.size < length) values.add(random.int(-reach, reach));
  return [...values];
}

const copying = (nums: number[], from: number, to: number): Args => [nums.with(to, nums[from])];

export default {
  examples: [
    { args: [[6, -2, 9, 6, 4]], expected: true, note: 'The 6 comes back at index 3.' },
    { args: [[3, -3, 0, 30]], expected: false, note: '3 and -3 are different values.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[0, 0]],
      [[MAX_VALUE, -MAX_VALUE]],
      [[MAX_VALUE, MAX_VALUE - 1]],
      [[MAX_VALUE, 1, MAX_VALUE]],
      [[-MAX_VALUE, 1, -MAX_VALUE]],
      // These are alike in their low bits.
      [times(22, (i) => 2 ** (i + 8))],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const reach = random.pick([2, 5, 12, 40]);
          return [anyInts(random, random.int(1, 8), -reach, reach)];
        },
        // Where the copies stand. Lists with none are parted too, or they would be one kind of many.
        kindOf(_solved, nums) {
          const repeat = findRepeat(nums);
          return repeat === undefined ? nums[0] : placesOf(nums, repeat).slice(0, 3);
        },
      }),
    medium: (random) =>
      times(60, (i): Args => {
        const length = 10 + 5 * i;
        const nums = distinct(random, length, random.pick([length, MAX_VALUE]));
        return i % 2 ? [nums] : copying(nums, random.int(0, length - 1), random.int(0, length - 1));
      }),
    // With no repeat, no search of the pairs can stop early.
    growing: (random) =>
      growingSizes(100, 20_000, MAX_LENGTH).map((length): Args => [
        distinct(random, length, length),
      ]),
    large: (random) => [
      copying(distinct(random, MAX_LENGTH, MAX_VALUE), 0, MAX_LENGTH - 1),
      copying(random.shuffle(countingFrom(0, MAX_LENGTH)), MAX_LENGTH - 2, MAX_LENGTH - 1),
      copying(distinct(random, 30_000, MAX_LENGTH), 11_000, 19_000),
      [times(2 ** 16, () => 7)],
    ],
  },
} satisfies Cases<Args>;
