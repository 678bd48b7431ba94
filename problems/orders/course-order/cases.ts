import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  acyclicPairs,
  inLine,
  MAX_COURSES,
  type Plan,
  planGroups,
  scrambled,
  smallPlans,
} from '../../kit/prerequisites.ts';
import definition, { MAX_PAIRS } from './definition.ts';

/** Pairs in which each course needs all the lower ones. */
const everyPair = (size: number): number[][] =>
  indices(size).flatMap((a) => times(a, (b) => [a, b]));

export default {
  examples: [
    {
      args: [
        4,
        [
          [0, 3],
          [1, 3],
          [0, 1],
          [2, 0],
        ],
      ],
      expected: [3, 1, 0, 2],
      note: 'Only 3 needs nothing. Course 0 must wait for 1 as well as 3, so there is just one order.',
    },
    {
      args: [3, [[0, 2]]],
      expected: [1, 2, 0],
      note: 'Course 1 is in no pair, but must still be taken. `[2, 1, 0]` and `[2, 0, 1]` are right too.',
    },
    {
      args: [
        4,
        [
          [1, 0],
          [2, 1],
          [3, 2],
          [1, 3],
        ],
      ],
      expected: [],
      note: 'Course 0 can be taken, but 1, 2 and 3 wait for each other. Part of an order does not count.',
    },
  ],
  presets: [
    {
      title: 'Short and long ways to one course',
      args: [
        8,
        [
          [6, 2, 7, 0, 4],
          [6, 5, 4],
          [3, 5, 1],
          [6, 4],
        ].flatMap(inLine),
      ],
    },
  ],
  groups: {
    small: (random) => smallPlans(definition, random),
    ...planGroups,
    'only one order': (random) =>
      times(24, (i) => {
        const size = 4 + i;
        const shortCuts = acyclicPairs(random, size, size).filter(([a, b]) => a > b + 1);
        return scrambled(random, [size, [...inLine(indices(size)), ...shortCuts]]);
      }),
    'most pairs': (random) => {
      // 317 is the fewest courses that can hold so many pairs without a cycle.
      const [size, dense] = scrambled(random, [317, everyPair(317).slice(0, MAX_PAIRS)]);
      const band = indices(MAX_COURSES).flatMap((a) =>
        times(Math.min(a, 26), (i) => [a, a - 1 - i]),
      );
      return [
        scrambled(random, [MAX_COURSES, band.slice(-MAX_PAIRS)]),
        [size, dense.with(-1, dense[0].toReversed())],
      ];
    },
  },
} satisfies Cases<Plan>;
