import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { inARow, type Interval, meeting } from '../../kit/intervals.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_END, MAX_LENGTH } from './definition.ts';

/** Each end of the new interval is on or beside an old one, where the comparisons are decided. */
function nearEnds(random: Random, count: number, longest: number): Args {
  const intervals = inARow(random, count, [0, longest], [1, longest], random.int(0, 5));
  const ends = [0, ...intervals.flat()];
  const added = times(2, () => Math.max(0, random.pick(ends) + random.int(-2, 2)));
  return [intervals, added.sort((a, b) => a - b)];
}

/** Whether `point` is on a start, on an end, or covered at all. */
const standing = (intervals: Interval[], point: number): boolean[] => [
  intervals.some(([start]) => start === point),
  intervals.some(([, end]) => end === point),
  meeting(intervals, [point, point]).length > 0,
];

export default {
  examples: [
    {
      args: [
        [
          [0, 1],
          [3, 5],
          [7, 9],
          [12, 14],
        ],
        [4, 7],
      ],
      expected: [
        [0, 1],
        [3, 9],
        [12, 14],
      ],
      note: 'It overlaps `[3,5]` and touches `[7,9]`. Touching is enough.',
    },
    {
      args: [
        [
          [1, 3],
          [8, 10],
        ],
        [4, 7],
      ],
      expected: [
        [1, 3],
        [4, 7],
        [8, 10],
      ],
      note: 'There is still a gap between 3 and 4, and between 7 and 8.',
    },
    {
      args: [[], [6, 6]],
      expected: [[6, 6]],
      note: 'The list may be empty, and an interval may be a single point.',
    },
  ],
  groups: {
    edges: () => [
      [[], [0, 0]],
      [[], [0, MAX_END]],
      [[[0, MAX_END]], [MAX_END, MAX_END]],
      [[[0, 0]], [MAX_END, MAX_END]],
      [[[MAX_END, MAX_END]], [0, 0]],
      [
        [
          [0, 0],
          [MAX_END, MAX_END],
        ],
        [0, MAX_END],
      ],
      [
        [
          [0, 0],
          [MAX_END, MAX_END],
        ],
        [1, MAX_END - 1],
      ],
    ],
    small: (random) =>
      steered<Args, unknown>(definition, {
        count: 2500,
        draws: 6000,
        draw: () => nearEnds(random, random.int(1, 6), random.pick([2, 4, 6])),
        kindOf: (_, intervals, added) => [
          meeting(intervals, added).length,
          ...added.map((end) => standing(intervals, end)),
        ],
      }),
    medium: (random) => times(60, (i) => nearEnds(random, 10 + 3 * i, random.pick([2, 20, 250]))),
    large: (random) => {
      const row = (count: number): Interval[] => inARow(random, count, [0, 5], [1, 4], 2);
      return [
        [row(1000), [1000, 3000]],
        [row(3000), [9000, 9020]],
        [row(MAX_LENGTH), [0, 1]],
        [row(MAX_LENGTH), [MAX_END, MAX_END]],
        [row(MAX_LENGTH), [0, MAX_END]],
        [row(MAX_LENGTH), [random.int(10_000, 20_000), random.int(30_000, 40_000)]],
      ];
    },
  },
} satisfies Cases<Args>;
