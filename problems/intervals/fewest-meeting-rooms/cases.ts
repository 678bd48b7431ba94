import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { inARow, nested, patternOf, strewn } from '../../kit/intervals.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_TIME } from './definition.ts';

export default {
  examples: [
    {
      args: [
        [
          [9, 12],
          [13, 15],
          [10, 14],
          [11, 13],
        ],
      ],
      expected: 3,
      note: 'Three are under way from 11 to 12. The meeting at 13 takes a room that is free by then.',
    },
    {
      args: [
        [
          [4, 6],
          [1, 4],
          [6, 7],
        ],
      ],
      expected: 1,
      note: 'A room is free again at the very time when its meeting ends.',
    },
    {
      args: [
        [
          [0, 10],
          [1, 3],
          [4, 6],
          [7, 9],
        ],
      ],
      expected: 2,
      note: 'The long meeting overlaps three others, but those can share a room.',
    },
  ],
  groups: {
    edges: () => [
      [[[0, 1]]],
      [[[0, MAX_TIME]]],
      [
        [
          [0, MAX_TIME],
          [MAX_TIME - 1, MAX_TIME],
        ],
      ],
      [
        [
          [MAX_TIME - 1, MAX_TIME],
          [0, MAX_TIME - 1],
        ],
      ],
      [
        [
          [0, 1],
          [0, 1],
          [0, 1],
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
            random.int(1, 8),
            [0, random.pick([5, 12, 24])],
            [1, random.pick([2, 5, 12])],
          ),
        ],
        kindOf: ({ expected }, intervals) => [expected, patternOf(intervals)],
      }),
    medium: (random) =>
      times(60, (i): Args => {
        const last = random.pick([40, 400, 20_000]);
        return [strewn(random, 10 + 2 * i, [0, last], [1, last / random.pick([1, 4, 20])])];
      }),
    large: (random) =>
      [600, 1200, 2500, 5000, MAX_LENGTH].map((count): Args => [
        strewn(random, count, [0, MAX_TIME], [1, MAX_TIME / 2]),
      ]),
    // A search for a free room, or for an overlap, finds none in one of these.
    'all or none overlap': (random) => [
      [random.shuffle(nested(MAX_LENGTH, [0, MAX_TIME]))],
      [random.shuffle(inARow(random, MAX_LENGTH, [1, 100], [0, 0]))],
    ],
  },
} satisfies Cases<Args>;
