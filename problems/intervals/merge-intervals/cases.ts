import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { inARow, type Interval, patternOf, strewn } from '../../kit/intervals.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_END, MAX_LENGTH } from './definition.ts';

export default {
  examples: [
    {
      args: [
        [
          [9, 12],
          [2, 5],
          [4, 7],
          [10, 11],
        ],
      ],
      expected: [
        [2, 7],
        [9, 12],
      ],
      note: '`[10,11]` lies within `[9,12]`, and adds nothing.',
    },
    {
      args: [
        [
          [1, 3],
          [6, 8],
          [3, 6],
        ],
      ],
      expected: [[1, 8]],
      note: 'Touching is enough. The last interval links the first two.',
    },
    {
      args: [
        [
          [0, 2],
          [3, 3],
          [4, 5],
        ],
      ],
      expected: [
        [0, 2],
        [3, 3],
        [4, 5],
      ],
      note: 'There is a gap between 2 and 3, and a single point is an interval too.',
    },
  ],
  groups: {
    edges: () => [
      [[[0, 0]]],
      [[[0, MAX_END]]],
      [
        [
          [MAX_END, MAX_END],
          [0, 0],
        ],
      ],
      [
        [
          [MAX_END, MAX_END],
          [0, MAX_END],
          [0, 0],
        ],
      ],
      [
        [
          [MAX_END, MAX_END],
          [0, MAX_END - 1],
        ],
      ],
      [
        [
          [7, 7],
          [7, 7],
        ],
      ],
    ],
    small: (random) =>
      steered<Args, unknown>(definition, {
        count: 2500,
        draws: 6000,
        draw: (): Args => [
          strewn(
            random,
            random.int(1, 7),
            [0, random.pick([5, 12, 24])],
            [0, random.pick([2, 4, 10])],
          ),
        ],
        kindOf: ({ expected }, intervals) => [
          (expected as Interval[]).length,
          patternOf(intervals),
        ],
      }),
    medium: (random) =>
      times(60, (i): Args => {
        const [count, last] = [10 + 3 * i, random.pick([200, MAX_END])];
        return [
          strewn(random, count, [0, last], [0, Math.ceil((random.int(1, 8) * last) / count)]),
        ];
      }),
    // Nothing merges, so the list that a slow program searches never gets shorter.
    large: (random) =>
      [600, 1200, 2500, 5000, MAX_LENGTH].map((count): Args => [
        random.shuffle(inARow(random, count, [0, 0], [1, 1])),
      ]),
    'long chains': (random) => [
      [random.shuffle(inARow(random, MAX_LENGTH, [1, 1], [0, 0]))],
      [[...strewn(random, MAX_LENGTH - 1, [0, MAX_END], [0, 1]), [1, MAX_END - 1]]],
      [strewn(random, MAX_LENGTH, [0, MAX_END], [0, 6])],
    ],
  },
} satisfies Cases<Args>;
