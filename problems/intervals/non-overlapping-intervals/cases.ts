import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { inARow, nested, patternOf, strewn } from '../../kit/intervals.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_END, MAX_LENGTH } from './definition.ts';

/** `[5,7]` has the fewest overlaps, but to keep it is to keep three where four can stay. */
const FEWEST_OVERLAPS_TRAP = [
  ...times(4, (i) => [3 * i, 3 * i + 3]),
  ...times(3, () => [2, 4]),
  ...times(3, () => [8, 10]),
  [5, 7],
];

export default {
  examples: [
    {
      args: [
        [
          [0, 9],
          [5, 7],
          [1, 3],
          [3, 5],
        ],
      ],
      expected: 1,
      note: 'Drop `[0,9]`. The others only touch.',
    },
    {
      args: [
        [
          [-4, 1],
          [0, 2],
          [1, 6],
        ],
      ],
      expected: 1,
      note: 'Here it is the shortest that must go.',
    },
    {
      args: [
        [
          [2, 6],
          [2, 6],
          [3, 4],
          [5, 8],
        ],
      ],
      expected: 2,
      note: 'Each copy of an interval counts.',
    },
  ],
  groups: {
    edges: () => [
      [[[-MAX_END, MAX_END]]],
      [
        [
          [MAX_END - 1, MAX_END],
          [-MAX_END, 1 - MAX_END],
        ],
      ],
      [
        [
          [-MAX_END, MAX_END],
          [-MAX_END, 0],
          [0, MAX_END],
        ],
      ],
      [
        [
          [-1, 0],
          [-1, 0],
        ],
      ],
      [FEWEST_OVERLAPS_TRAP],
    ],
    small: (random) =>
      steered<Args, unknown>(definition, {
        count: 2500,
        draws: 6000,
        draw(): Args {
          const reach = random.pick([3, 6, 12]);
          return [strewn(random, random.int(1, 8), [-reach, reach], [1, random.pick([2, 5, 9])])];
        },
        kindOf: ({ expected }, intervals) => [expected, patternOf(intervals)],
      }),
    medium: (random) =>
      times(60, (i): Args => {
        const reach = random.pick([20, 200, MAX_END]);
        return [strewn(random, 10 + 2 * i, [-reach, reach], [1, reach / random.pick([1, 4, 10])])];
      }),
    large: (random) =>
      [500, 1500, 3000, 6000, 15_000].map((count): Args => [
        strewn(random, count, [-count, count], [1, 20]),
      ]),
    // A search for an interval that fits, or for one that overlaps, finds none in one of these.
    'all or none overlap': (random) => [
      [nested(20_000, [-MAX_END, MAX_END])],
      [random.shuffle(inARow(random, MAX_LENGTH, [1, 1], [0, 0], -MAX_END))],
      [times(MAX_LENGTH, () => [0, 1])],
    ],
  },
} satisfies Cases<Args>;
