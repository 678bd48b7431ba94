import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import type { Matrix } from '../../kit/matrices.ts';
import { fillGrid, mapGrid } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_SIDE, MAX_VALUE, MIN_VALUE } from './definition.ts';

const SMALL = [-2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Values that a program might borrow to mean "clear this later". */
const MARKERS = [
  ...times(9, (i) => 10 ** (i + 1)).flatMap((power) => [power - 1, power, power + 1]),
  ...[1, 2, 1e9 + 7, MAX_VALUE - 1, MAX_VALUE],
]
  .flatMap((value) => [value, -value])
  .concat(MIN_VALUE);

function withZeros(
  random: Random,
  [height, width]: number[],
  zeros: number,
  values = SMALL,
): Matrix {
  const matrix = fillGrid(height, width, () => random.pick(values));
  for (let i = 0; i < zeros; i++) matrix[random.int(0, height - 1)][random.int(0, width - 1)] = 0;
  return matrix;
}

export default {
  examples: [
    {
      args: [
        [
          [4, 2, 7, 1],
          [5, 9, 0, 3],
          [8, 6, -1, 2],
        ],
      ],
      expected: [
        [4, 2, 0, 1],
        [0, 0, 0, 0],
        [8, 6, 0, 2],
      ],
      note: 'The new zeros clear nothing further.',
    },
    {
      args: [
        [
          [3, 0, 5],
          [7, 2, -1],
          [0, 4, 6],
        ],
      ],
      expected: [
        [0, 0, 0],
        [0, 0, -1],
        [0, 0, 0],
      ],
      note: 'Only one cell shares neither a row nor a column with a zero.',
    },
  ],
  groups: {
    edges: () => [
      [[[0]]],
      [[[MIN_VALUE]]],
      [
        [
          [MAX_VALUE, MIN_VALUE],
          [MIN_VALUE, 0],
        ],
      ],
      [
        [
          [0, MIN_VALUE],
          [MIN_VALUE, MAX_VALUE],
        ],
      ],
      [
        [
          [0, ...MARKERS],
          [1, ...MARKERS],
        ],
      ],
      [fillGrid(1, MAX_SIDE, (_, c) => MAX_SIDE - 1 - c)],
      [fillGrid(MAX_SIDE, 1, (r) => MAX_SIDE - 1 - r)],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draws: 5000,
        draw: (): Args => [
          withZeros(
            random,
            times(2, () => random.int(1, 5)),
            random.int(0, 3),
          ),
        ],
        // The first row and column are where the marks of a frugal program get mixed up.
        kindOf: (_, matrix) => [
          matrix.length,
          matrix[0].length,
          matrix[0][0] === 0,
          matrix[0].includes(0),
          matrix.some(([first]) => first === 0),
        ],
      }),
    medium: (random) =>
      times(40, (): Args => [
        withZeros(
          random,
          times(2, () => random.int(4, 24)),
          random.int(1, 6),
          MARKERS,
        ),
      ]),
    large: (random) => {
      const full = [MAX_SIDE, MAX_SIDE];
      const corner = (r: number, c: number): boolean => r === MAX_SIDE - 1 && c === MAX_SIDE - 1;
      return [
        [withZeros(random, [40, 70], 12, MARKERS)],
        [withZeros(random, [MAX_SIDE, 35], 10)],
        [withZeros(random, full, 60)],
        [mapGrid(withZeros(random, full, 0), (value, r, c) => (corner(r, c) ? 0 : value))],
        // Many zeros share each line, which makes clearing it once for each of them costly.
        [
          mapGrid(withZeros(random, full, 0), (value, r, c) =>
            r % 2 === 1 && c % 2 === 1 ? 0 : value,
          ),
        ],
      ];
    },
  },
} satisfies Cases<Args>;
