import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { distinctMatrix, randomMatrix } from '../../kit/matrices.ts';
import { fillGrid } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_SIDE, MAX_VALUE } from './definition.ts';

export default {
  examples: [
    {
      args: [
        [
          [4, 7],
          [-2, 0],
        ],
      ],
      expected: [
        [-2, 4],
        [0, 7],
      ],
      note: 'Each value moves one corner on.',
    },
    {
      args: [
        [
          [5, 1, 8],
          [0, 3, 6],
          [9, 2, 4],
        ],
      ],
      expected: [
        [9, 0, 5],
        [2, 3, 1],
        [4, 6, 8],
      ],
      note: 'The centre stays where it is.',
    },
  ],
  groups: {
    edges: () => [
      [[[0]]],
      [[[MAX_VALUE]]],
      [[[-MAX_VALUE]]],
      [
        [
          [MAX_VALUE, -MAX_VALUE],
          [0, MAX_VALUE],
        ],
      ],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r, c) => (r < c ? MAX_VALUE : -MAX_VALUE))],
    ],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 3000,
        draw(): Args {
          const side = random.int(1, 5);
          return [
            random.chance(0.5)
              ? distinctMatrix(random, side, side)
              : randomMatrix(random, side, side, random.pick([1, 9])),
          ];
        },
        kindOf: (_, matrix) => matrix.length,
      }),
    'every side': (random) =>
      times(MAX_SIDE, (i) => i + 1).flatMap((side): Args[] => [
        [distinctMatrix(random, side, side)],
        [randomMatrix(random, side, side, MAX_VALUE)],
      ]),
  },
} satisfies Cases<Args>;
