import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_CALLS, MAX_VALUE } from './definition.ts';

/** Adds each number, and then asks for the median as often as `asks` says. */
const stream = (nums: number[], asks: (at: number) => number = () => 1): Args =>
  callsOn(
    'MedianFinder',
    nums.flatMap((num, at): Call<number>[] => [
      ['addNum', num],
      ...times(asks(at), (): Call<number> => ['findMedian']),
    ]),
  );

/** Asking twice shows a question that changes the state, and not asking shows work that was put off. */
const unevenly = (random: Random, nums: number[]): Args =>
  stream(nums, (at) => (at === nums.length - 1 ? 1 : random.pick([0, 0, 1, 1, 1, 2])));

const anyNums = (random: Random, count: number, reach: number): number[] =>
  times(count, () => random.int(-reach, reach));

export default {
  examples: [
    {
      args: [
        ['MedianFinder', 'addNum', 'addNum', 'findMedian', 'addNum', 'findMedian'],
        [[], [12], [5], [], [40], []],
      ],
      expected: [null, null, null, 8.5, null, 12],
      note: 'Two numbers give their mean, and three give the middle one in sorted order.',
    },
    {
      args: [
        ['MedianFinder', 'addNum', 'addNum', 'addNum', 'findMedian', 'addNum', 'findMedian'],
        [[], [-4], [9], [-4], [], [-1], []],
      ],
      expected: [null, null, null, null, -4, null, -2.5],
      note: 'Both copies of -4 count.',
    },
  ],
  groups: {
    edges: () => [
      stream([0], () => 0),
      stream([0, 0, 0]),
      stream([-1, -2]),
      stream([MAX_VALUE, MAX_VALUE - 1, MAX_VALUE]),
      stream([-MAX_VALUE, -MAX_VALUE, MAX_VALUE, MAX_VALUE]),
    ],
    small: (random) =>
      steered(definition, {
        count: 2200,
        draws: 3000,
        draw: () => unevenly(random, anyNums(random, random.int(1, 10), random.pick([2, 12, 120]))),
        kindOf: (_solved, operations, _args) => operations.length,
      }),
    // A heap that is nearly right shows it only once it is a few levels deep.
    medium: (random) =>
      times(30, (i) =>
        unevenly(random, anyNums(random, 14 + 4 * i, random.pick([10, 300, MAX_VALUE]))),
      ),
    // One heap takes every number, and must keep handing its top to the other.
    'in order'(random) {
      const sorted = anyNums(random, 200, 1000).sort((a, b) => a - b);
      const inwards = sorted.map((_, i) => sorted.at(i % 2 === 0 ? i / 2 : -(i + 1) / 2)!);
      return [sorted, sorted.toReversed(), inwards, inwards.toReversed()].map((nums) =>
        stream(nums),
      );
    },
    'many calls': (random) =>
      [200, 400, 800, 1600, MAX_CALLS].map((calls) =>
        stream(anyNums(random, calls / 2, MAX_VALUE)),
      ),
  },
} satisfies Cases<Args>;
