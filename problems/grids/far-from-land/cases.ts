import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { everyGrid, fillGrid, scattered, spiral } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { specks, terrain } from '../../kit/terrain.ts';
import definition, { type Args, MAX_SIDE } from './definition.ts';

const LAST = MAX_SIDE - 1;

const anySquare = (random: Random, side: number): number[] =>
  times(2, () => random.int(0, side - 1));

const corners = (side: number): number[][] => [
  [0, 0],
  [0, side - 1],
  [side - 1, 0],
  [side - 1, side - 1],
];

function rocks(side: number, squares: number[][]): Args {
  const chart = fillGrid(side, side, () => 0);
  for (const [r, c] of squares) chart[r][c] = 1;
  return [chart];
}

/** Land everywhere but for a diamond of sea, so that one square decides the answer. */
const lake = (side: number, [row, column]: number[], radius: number): Args => [
  fillGrid(side, side, (r, c) => Number(Math.abs(r - row) + Math.abs(c - column) >= radius)),
];

function smallChart(random: Random): Args {
  const side = random.pick([4, 4, 4, 5, 5, 5, 5, 6, 6, 7]);
  return [random.chance(0.25) ? terrain(random, side, side) : specks(random, side, side, side + 1)];
}

export default {
  examples: [
    {
      args: [
        [
          [1, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 1],
          [0, 0, 0, 0],
        ],
      ],
      expected: 3,
      note: 'The bottom left square is 3 steps from the land above it, and 4 from the other. No square is further from both.',
    },
    {
      args: [
        [
          [0, 1, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
      ],
      expected: 3,
      note: 'Each bottom corner is two steps down and one across. There are no diagonal steps.',
    },
    {
      args: [
        [
          [1, 1],
          [1, 1],
        ],
      ],
      expected: -1,
      note: 'There is no sea, so the buoy has nowhere to go.',
    },
  ],
  presets: [
    {
      title: 'Three waves meet',
      args: rocks(12, [
        [1, 2],
        [4, 10],
        [10, 4],
      ]),
    },
  ],
  groups: {
    small: (random) => [
      ...[1, 2, 3].flatMap((side) => everyGrid(side, side, [0, 1])).map((chart): Args => [chart]),
      ...steered<Args, number>(definition, {
        count: 1550,
        draws: 3000,
        draw: () => smallChart(random),
        kindOf: ({ expected }, chart) => [expected, chart.length],
      }),
    ],
    'one kind only': (random) =>
      [3, random.int(4, 20), MAX_SIDE].flatMap((side) =>
        [0, 1].map((kind): Args => [fillGrid(side, side, () => kind)]),
      ),
    'a few rocks': (random) =>
      times(70, (i) => {
        const side = 9 + (i % 12);
        return rocks(
          side,
          times(random.int(1, 5), () => anySquare(random, side)),
        );
      }),
    'one corner': (random) => [
      ...corners(7).map((corner) => rocks(7, [corner])),
      ...[14, 19, 25, 33, 42, 52, 66, 80].map((side) => rocks(side, [random.pick(corners(side))])),
      ...corners(MAX_SIDE).map((corner) => rocks(MAX_SIDE, [corner])),
    ],
    lakes: (random) =>
      times(36, (i) => {
        const side = 4 + (i % 18);
        return lake(side, anySquare(random, side), random.int(1, side >> 1));
      }),
    // Joined without a separator, (1, 1c) and (11, c) make the same key.
    'lakes whose keys collide': (random) =>
      times(10, (i) => {
        const [tens, units] = [1 + (i % 2), random.int(0, 9)];
        return lake(24, i < 5 ? [tens, 10 + units] : [10 * tens + 1, units], 1 + (i % 3));
      }),
    // A queue that is too short loses the shore, wherever in reading order that comes.
    'ponds in a continent': (random) =>
      [3, 30, 60, LAST - 3].map((row) =>
        lake(MAX_SIDE, [row, random.int(3, LAST - 3)], random.int(2, 4)),
      ),
    'largest charts': (random) => [
      rocks(MAX_SIDE, corners(MAX_SIDE)),
      rocks(
        MAX_SIDE,
        times(12, () => anySquare(random, MAX_SIDE)),
      ),
      lake(MAX_SIDE, [LAST, LAST], 1),
      [fillGrid(MAX_SIDE, MAX_SIDE, (r) => Number(r === LAST))],
      [fillGrid(MAX_SIDE, MAX_SIDE, (_, c) => Number(c === 0))],
      [scattered(random, MAX_SIDE, MAX_SIDE, 0.02)],
      // Comparing every pair of squares is allowed, so no chart has very much of both kinds.
      lake(MAX_SIDE, [50, 50], 10),
      lake(MAX_SIDE, [LAST, LAST], 20),
      lake(50, [49, 49], 50),
      lake(50, [25, 25], 24),
      [spiral(50, 50)],
      [scattered(random, 50, 50, 0.5)],
    ],
  },
} satisfies Cases<Args>;
