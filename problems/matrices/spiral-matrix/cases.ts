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
          [3, 8, 1, 6],
          [7, 0, 5, 2],
          [4, 9, -1, -3],
        ],
      ],
      expected: [3, 8, 1, 6, 2, -3, -1, 9, 4, 7, 0, 5],
      note: 'Inside the outer ring, a single row is left. It is read once.',
    },
    { args: [[[2], [6], [4]]], expected: [2, 6, 4], note: 'A single column is read downwards.' },
  ],
  groups: {
    // Whatever value a program takes to mean "read already" may be in the matrix.
    edges: () =>
      [0, -1, MAX_VALUE, -MAX_VALUE].flatMap((value): Args[] => [
        [[[value]]],
        [fillGrid(MAX_SIDE, MAX_SIDE, () => value)],
      ]),
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 3000,
        draw(): Args {
          const [height, width] = times(2, () => random.int(1, 5));
          return [
            random.chance(0.5)
              ? distinctMatrix(random, height, width)
              : randomMatrix(random, height, width, random.pick([1, 9])),
          ];
        },
        kindOf: (_, matrix) => [matrix.length, matrix[0].length],
      }),
    'every size': (random) =>
      fillGrid(MAX_SIDE, MAX_SIDE, (r, c): Args[] => [
        [distinctMatrix(random, r + 1, c + 1)],
        [randomMatrix(random, r + 1, c + 1, MAX_VALUE)],
      ]).flat(2),
  },
} satisfies Cases<Args>;
