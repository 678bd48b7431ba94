import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { inARow, type Interval, patternOf, strewn } from '../../kit/intervals.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_TIME } from './definition.ts';

/** No two clash, though many touch. */
const freeDay = (random: Random, count: number, longest: number): Interval[] =>
  inARow(random, count, [1, longest], [0, 2], random.int(0, 9));

/** Meeting `at` runs one unit into the next, and that is the only clash. */
const overrun = (day: Interval[], at: number): Interval[] =>
  day.with(at, [day[at][0], day[at + 1][0] + 1]);

function closeCall(random: Random, count: number, longest: number): Args {
  const day = freeDay(random, count, longest);
  return [random.shuffle(random.chance(0.5) ? day : overrun(day, random.int(0, count - 2)))];
}

export default {
  examples: [
    {
      args: [
        [
          [13, 15],
          [8, 10],
          [10, 12],
        ],
      ],
      expected: true,
      note: 'One meeting ends at 10 and another starts at 10, which is no clash.',
    },
    {
      args: [
        [
          [9, 12],
          [14, 16],
          [11, 13],
        ],
      ],
      expected: false,
      note: 'The two that clash are not neighbours in the list.',
    },
    { args: [[]], expected: true, note: 'A free day.' },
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
        ],
      ],
    ],
    small: (random) =>
      steered<Args, unknown>(definition, {
        count: 2500,
        draws: 6000,
        draw: (): Args =>
          random.chance(0.5)
            ? closeCall(random, random.int(2, 7), 4)
            : [strewn(random, random.int(1, 5), [0, random.pick([6, 14, 25])], [1, 6])],
        kindOf: ({ expected }, intervals) => [expected, patternOf(intervals)],
      }),
    medium: (random) => times(60, (i) => closeCall(random, 10 + 3 * i, random.pick([2, 50, 5000]))),
    // With no clash to find, a search of the pairs cannot stop early.
    large: (random) =>
      [600, 1200, 2500, 5000, MAX_LENGTH].map((count): Args => [
        random.shuffle(freeDay(random, count, 90)),
      ]),
    'one late clash': (random) => {
      const day = overrun(freeDay(random, MAX_LENGTH, 90), MAX_LENGTH - 2);
      return [[day], [random.shuffle(day)]];
    },
  },
} satisfies Cases<Args>;
