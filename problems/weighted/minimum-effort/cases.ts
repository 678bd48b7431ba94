import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { fillGrid, mapGrid, maze, serpentine, transpose, zigzags } from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, backSteps, everyGridUpTo, terrain, trail } from '../../kit/terrain.ts';
import definition, { type Args, MAX_HEIGHT, MAX_SIDE } from './definition.ts';

const TALLEST = [4, 10, 100, 10_000, MAX_HEIGHT];

const rough = (random: Random, rows: number, columns: number, tallest: number): Args => [
  fillGrid(rows, columns, () => random.int(1, tallest)),
];

/** Low roofs along the corridors of `walls`, with towers between them. */
const alleys = (random: Random, walls: number[][], tallest: number): Args => [
  mapGrid(walls, (wall) => random.int(1, tallest) + wall * random.int(2 * tallest, 3 * tallest)),
];

/** A steady climb through every cell, to and fro. Any short cut is a bigger gap. */
const ramp = (rows: number, columns: number, rise: number): Args => [
  fillGrid(rows, columns, (r, c) => 1 + rise * (r * columns + (r % 2 === 0 ? c : columns - 1 - c))),
];

/** Two level districts, so that one gap of exactly `drop` must be crossed. */
function cliff(random: Random, rows: number, columns: number, drop: number): Args {
  const edge = random.int(1, rows + columns - 2);
  const startsHigh = random.chance(0.5);
  return [fillGrid(rows, columns, (r, c) => (r + c < edge === startsHigh ? 1 + drop : 1))];
}

const bothWays = (args: Args): Args[] => [args, [transpose(args[0])]];

/** Gentle along the corridors of `walls`, and only a little steeper off them, so that routes compete. */
const valleys = (random: Random, walls: number[][], tallest: number): Args => [
  mapGrid(
    walls,
    (wall) =>
      tallest +
      random.int(1, tallest) +
      wall * random.pick([-1, 1]) * random.int(tallest >> 1, tallest),
  ),
];

function smallTown(random: Random): Args {
  const sides = anySides(random, random.pick([4, 4, 5, 5, 6]));
  if (random.chance(0.5)) return rough(random, ...sides, random.pick(TALLEST));
  const walls = random.pick([trail, trail, terrain])(random, ...sides);
  return random.pick([alleys, valleys])(random, walls, random.pick([2, 5, 20, 1000]));
}

export default {
  examples: [
    {
      args: [
        [
          [4, 5, 10],
          [7, 1, 10],
          [9, 12, 10],
        ],
      ],
      expected: 3,
      note: 'Down the left and along the bottom, the gaps are 3, 2, 3 and 2. The route along the top climbs less in all, but has a gap of 5.',
    },
    {
      args: [
        [
          [2, 9, 2, 2, 2],
          [2, 9, 2, 9, 2],
          [2, 2, 2, 9, 2],
        ],
      ],
      expected: 0,
      note: 'A level route winds between the towers. It has to go back towards the top row.',
    },
    { args: [[[8, 2, 5]]], expected: 6, note: 'A drop counts just as a climb does.' },
  ],
  presets: [{ title: 'A winding ramp', args: ramp(7, 7, 1) }],
  groups: {
    small: (random) => [
      ...everyGridUpTo(4, [1, 2, MAX_HEIGHT]).map((heights): Args => [heights]),
      ...steered<Args, number>(definition, {
        count: 1700,
        draws: 3400,
        draw: () => smallTown(random),
        kindOf: ({ expected, path }, heights) => [
          Math.clz32(expected as number),
          backSteps(heights, path),
        ],
      }),
    ],
    'middling towns': (random) =>
      times(100, (i) => rough(random, random.int(6, 10), random.int(6, 10), TALLEST[i % 5])),
    'larger towns': (random) =>
      times(20, (i) => rough(random, random.int(12, 25), random.int(12, 25), TALLEST[i % 5])),
    mazes: (random) =>
      times(36, (i) =>
        alleys(
          random,
          maze(random, 2 * random.int(2, 9) + 1, 2 * random.int(2, 9) + 1, (i % 3) / 20),
          10 ** (i % 6),
        ),
      ),
    zigzags: (random) => zigzags(random, [19, 43, 59]).map((walls) => alleys(random, walls, 1000)),
    ramps: (random) =>
      times(8, (i) => ramp(3 + 2 * i, random.int(3, 16), random.int(1, 3 ** i))).flatMap(bothWays),
    cliffs: (random) =>
      [
        1,
        2,
        3,
        1024,
        65_536,
        100_001,
        500_000,
        999_998,
        ...times(8, () => random.int(1, MAX_HEIGHT - 1)),
      ].map((drop) => cliff(random, random.int(2, 7), random.int(2, 7), drop)),
    'full-length strips': (random) =>
      [
        ...[1, 2, 3].map((rows) => rough(random, rows, MAX_SIDE, MAX_HEIGHT)),
        ramp(1, MAX_SIDE, 10_101),
      ].flatMap(bothWays),
    largest: (random) => [
      rough(random, MAX_SIDE, MAX_SIDE, MAX_HEIGHT),
      rough(random, 40, 40, 1),
      cliff(random, MAX_SIDE, 70, MAX_HEIGHT - 1),
      ramp(MAX_SIDE - 1, MAX_SIDE, 100),
      alleys(random, transpose(serpentine(97, MAX_SIDE)), 1000),
    ],
  },
} satisfies Cases<Args>;
