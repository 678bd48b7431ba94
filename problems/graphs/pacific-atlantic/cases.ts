import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { fillGrid, fourTurns, mapGrid, maze, openGrid, serpentine } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_HEIGHT, MAX_SIDE } from './definition.ts';

const rugged = (random: Random, height: number, width: number, top: number): number[][] =>
  fillGrid(height, width, () => random.int(0, top));

/** Level ground within a rim. A search from any inner cell covers it all, and finds no way out. */
const basin = (side: number): number[][] =>
  fillGrid(side, side, (r, c) => Number(Math.min(r, c) === 0 || Math.max(r, c) === side - 1));

/** A valley that winds to and fro inside high ground, and rises all the way from its one mouth. */
function valley(side: number): number[][] {
  const inner = side - 2;
  const walls = serpentine(inner, inner);
  const heights = fillGrid(side, side, (r, c) => {
    if (walls[r - 1]?.[c - 1] !== 0) return MAX_HEIGHT;
    return r * side + (r % 4 === 1 ? c : side - c);
  });
  heights[0][1] = 0;
  return heights;
}

/** Level channels between banks, with a few bumps. Water must go round corners, and away from its ocean. */
function channels(random: Random, height: number, width: number): number[][] {
  const walls = maze(random, height + 2, width + 2, 0.1);
  return mapGrid(openGrid(height, width), (_, r, c) => {
    const isRim = r === 0 || c === 0 || r === height - 1 || c === width - 1;
    return walls[r + 1][c + 1] === 1 || (isRim && random.chance(0.7))
      ? 2
      : Number(random.chance(0.1));
  });
}

export default {
  examples: [
    {
      args: [
        [
          [2, 3, 1],
          [1, 6, 4],
          [5, 2, 3],
        ],
      ],
      expected: [
        [0, 1],
        [0, 2],
        [1, 1],
        [1, 2],
        [2, 0],
      ],
      note: 'The top right and bottom left cells touch both oceans, however low they are.',
    },
    {
      args: [
        [
          [1, 4, 4],
          [4, 2, 9],
        ],
      ],
      expected: [
        [0, 1],
        [0, 2],
        [1, 0],
        [1, 2],
      ],
      note: 'Rain on the 1 and on the 2 has only higher ground around it, so each reaches just the ocean that it touches.',
    },
    {
      args: [
        [
          [3, 3],
          [3, 3],
        ],
      ],
      expected: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
      note: 'Water crosses level ground.',
    },
  ],
  groups: {
    edges: (random) =>
      [
        [[0]],
        [[MAX_HEIGHT]],
        [
          [MAX_HEIGHT - 1, MAX_HEIGHT],
          [MAX_HEIGHT, 0],
        ],
        rugged(random, 1, MAX_SIDE, MAX_HEIGHT),
        rugged(random, MAX_SIDE, 1, MAX_HEIGHT),
        rugged(random, 3, MAX_SIDE, 9),
        rugged(random, MAX_SIDE, 3, 9),
      ].map((heights): Args => [heights]),
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 3000,
        draw: (): Args => [
          rugged(random, random.int(2, 4), random.int(2, 4), random.pick([1, 2, 4, 12])),
        ],
        kindOf: ({ expected }, heights) => [
          heights.length,
          heights[0].length,
          (expected as number[][]).length,
        ],
      }),
    medium: (random) =>
      times(30, (): Args[] => [
        [rugged(random, random.int(5, 12), random.int(5, 12), random.pick([2, 5, MAX_HEIGHT]))],
        [channels(random, 2 * random.int(2, 5) + 1, 2 * random.int(2, 5) + 1)],
      ]).flat(),
    valleys: () =>
      [7, 13].flatMap((side) => fourTurns(valley(side))).map((heights): Args => [heights]),
    basins: () => [6, 10, 14, 20, MAX_SIDE].map((side): Args => [basin(side)]),
    large: (random) => [
      [openGrid(MAX_SIDE)],
      [rugged(random, MAX_SIDE, MAX_SIDE, 2)],
      [valley(121)],
    ],
  },
} satisfies Cases<Args>;
