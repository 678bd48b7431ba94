import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  fillGrid,
  mapGrid,
  maze,
  oddSide,
  scattered,
  serpentine,
  spiral,
  thickened,
  transpose,
  withOpenCorners,
  zigzags,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, backSteps, chipped, everyGridUpTo, terrain, trail } from '../../kit/terrain.ts';
import definition, { type Args, MAX_CELLS } from './definition.ts';

const withClearCorners = (field: number[][]): Args => [withOpenCorners(field)];

const solid = (height: number, width: number): number[][] => fillGrid(height, width, () => 1);

const strewn = (random: Random, field: number[][], share: number): number[][] =>
  mapGrid(field, (cell) => (random.chance(share) ? 1 : cell));

function smallField(random: Random): Args {
  const sides = anySides(random, random.pick([6, 8, 8]));
  return withClearCorners(
    random.pick([
      () => scattered(random, ...sides, random.int(40, 85) / 100),
      () => terrain(random, ...sides),
      () => chipped(random, trail(random, ...sides, { straying: 0.8 }), 4),
      () => strewn(random, trail(random, ...sides, { straying: 0.8 }), 0.1),
    ])(),
  );
}

/**
 * Clear rows between rows of boulders, which all wait in the deque at once. A bank two boulders thick
 * shuts off the last column, and is thinner only at `weakRow`, which must be even.
 */
const oneWeakSpot = (side: number, weakRow: number): number[][] =>
  fillGrid(side, side, (r, c) => {
    if (c === 0 || c === side - 1 || (r === weakRow && c === side - 3)) return 0;
    return c >= side - 3 ? 1 : r % 2;
  });

export default {
  examples: [
    {
      args: [
        [
          [0, 1, 1, 0],
          [0, 1, 1, 1],
          [1, 1, 0, 0],
        ],
      ],
      expected: 2,
      note: 'Go down one cell, then remove the boulders at `(1, 1)` and `(1, 2)`. No single removal joins the two corners.',
    },
    {
      args: [
        [
          [0, 1, 0, 0, 0],
          [0, 1, 0, 1, 0],
          [0, 1, 0, 1, 0],
          [0, 0, 0, 1, 0],
        ],
      ],
      expected: 0,
      note: 'The track goes down, up and down again. It is long, but only removals count.',
    },
    { args: [[[0, 1, 0, 1, 1, 0]]], expected: 3, note: 'In a single row there is no way round.' },
  ],
  presets: [
    {
      title: 'Rings of boulders',
      args: withClearCorners(fillGrid(11, 11, (r, c) => Number(Math.max(r, c) % 3 === 2))),
    },
  ],
  groups: {
    small: (random) => [
      ...everyGridUpTo(8, [0, 1]).slice(2).map(withClearCorners),
      ...steered<Args, number>(definition, {
        count: 1650,
        draws: 3200,
        draw: () => smallField(random),
        kindOf: ({ expected, path }, field) => [expected, backSteps(field, path)],
      }),
    ],
    'larger fields': (random) =>
      times(30, (i) =>
        withClearCorners(scattered(random, random.int(12, 32), random.int(12, 32), 0.4 + i / 50)),
      ),
    'mazes with rockfalls': (random) =>
      times(50, (i) =>
        withClearCorners(
          strewn(
            random,
            thickened(maze(random, oddSide(random, 13), oddSide(random, 13))),
            (i % 5) / 25,
          ),
        ),
      ),
    'winding tracks': (random) =>
      times(12, (i) => strewn(random, serpentine(5 + 4 * (i % 4), 3 + 2 * i), (i % 3) / 50))
        .flatMap((field) => [field, transpose(field)])
        .concat(times(4, (i) => spiral(7 + 4 * i, 9 + 3 * i)))
        .map(withClearCorners),
    zigzags: (random) => zigzags(random, [19, 35, 59]).map(withClearCorners),
    strips: (random) =>
      times(8, (i) => scattered(random, 1 + (i % 3), random.int(20, 60 * (i + 1)), 0.7))
        .flatMap((field) => [field, transpose(field)])
        .map(withClearCorners),
    // Packed keys such as r * 1000 + c collide on these.
    'long and thin': (random) =>
      [serpentine(5, 1030), scattered(random, 2, 10_100, 0.5)]
        .flatMap((field) => [field, transpose(field)])
        .map(withClearCorners),
    'all or nothing': (random) =>
      [0, 1].map((share) =>
        withClearCorners(scattered(random, random.int(30, 40), random.int(30, 40), share)),
      ),
    'one weak spot': (random) =>
      [0, 20, 60].map((from) =>
        withClearCorners(oneWeakSpot(150, 2 * random.int(from, from + 10))),
      ),
    largest: (random) =>
      [
        solid(1, MAX_CELLS),
        scattered(random, MAX_CELLS, 1, 0.8),
        scattered(random, 250, 400, 0.6),
        serpentine(101, 99),
        // An open field makes the deque long. This size leaves room for `unshift`.
        scattered(random, 150, 150, 0.02),
      ].map(withClearCorners),
  },
} satisfies Cases<Args>;
