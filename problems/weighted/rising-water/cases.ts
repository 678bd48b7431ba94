import type { Random } from '../../../judge/base/random.ts';
import { chunks, indices, permutations, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import {
  fillGrid,
  mapGrid,
  maze,
  rotateHalf,
  serpentine,
  transpose,
  zigzags,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { backSteps, terrain, trail } from '../../kit/terrain.ts';
import definition, { type Args, MAX_SIDE, ranked } from './definition.ts';

/** Shuffles the heights, but keeps each cell below all cells of a higher layer. */
const layered = (random: Random, layers: number[][]): Args => [
  ranked(mapGrid(layers, (layer) => layer * 1e6 + random.int(0, 999_999))),
];

/** A high corner would decide the answer by itself, so most cases have low ones. */
const withCorners = (random: Random, side: number, start: number, goal: number): Args =>
  layered(
    random,
    fillGrid(side, side, (r, c) => (r + c === 0 ? start : r + c === 2 * side - 2 ? goal : 0)),
  );

/** The lowest cells form a shortest route, which gives the least answer that there can be. */
function staircase(random: Random, side: number): Args {
  const layers = fillGrid(side, side, (r, c) => Math.sign(r + c));
  let [r, c] = [0, 0];
  for (const step of random.shuffle(indices(2 * side - 2))) {
    if (step % 2 === 0) r++;
    else c++;
    layers[r][c] = 0;
  }
  return layered(random, layers);
}

/** The highest cells form a diagonal bank, which only a diagonal step could slip through. */
function bank(random: Random, side: number): Args {
  const at = random.int(1, 2 * side - 3);
  return layered(
    random,
    fillGrid(side, side, (r, c) => Number(r + c === at)),
  );
}

/** Heights rise along a path to and fro through every cell. */
const slope = (side: number): number[][] =>
  chunks(indices(side * side), side).map((row, r) => (r % 2 === 0 ? row : row.reverse()));

function smallBay(random: Random): Args {
  const side = random.pick([3, 3, 3, 4, 4, 4, 4, 5, 5]);
  if (random.chance(0.4))
    return withCorners(random, side, random.pick([-1, -1, 0]), random.pick([-1, -1, 0]));
  const walls = random.pick([trail, trail, terrain])(random, side, side);
  // The creek's heights overlap the bank's, so that it is not always the best way.
  const bankHeight = random.pick([0.4, 0.7, 1]);
  return layered(
    random,
    mapGrid(walls, (wall) => wall * bankHeight),
  );
}

export default {
  examples: [
    {
      args: [
        [
          [0, 7, 1],
          [2, 5, 8],
          [6, 3, 4],
        ],
      ],
      expected: 5,
      note: 'At minute 5 the boat can cross 0, 2, 5, 3 and 4. A minute earlier, it is shut in by 7, 5 and 6.',
    },
    {
      args: [
        [
          [3, 0],
          [2, 1],
        ],
      ],
      expected: 3,
      note: 'The boat itself is aground until minute 3.',
    },
    {
      args: [
        [
          [0, 17, 8, 9, 10],
          [1, 18, 7, 21, 11],
          [2, 19, 6, 22, 12],
          [3, 4, 5, 23, 13],
          [15, 16, 20, 24, 14],
        ],
      ],
      expected: 14,
      note: 'The cells 0 to 14 form a creek that runs down, up and down again.',
    },
  ],
  presets: [
    { title: 'A winding creek', args: [ranked(serpentine(9, 9))] },
    {
      title: 'A bank to wait for',
      args: [ranked(fillGrid(8, 8, (r, c) => (r + c === 7 ? 8 : (3 * r + 5 * c) % 7)))],
    },
  ],
  groups: {
    small: (random) => [
      [[[0]]],
      ...permutations(indices(4)).map((heights): Args => [chunks(heights, 2)]),
      ...steered<Args, number>(definition, {
        count: 2000,
        draws: 2800,
        draw: () => smallBay(random),
        kindOf: ({ expected, path }, flats) => [expected, flats.length, backSteps(flats, path)],
      }),
    ],
    'low corners': (random) => times(90, (i) => withCorners(random, 7 + (i % 3), -1, -1)),
    'larger bays': (random) => times(20, (i) => withCorners(random, 10 + i, -1, -1)),
    'one high corner': (random) =>
      [3, 4, 7, 12, MAX_SIDE].flatMap((side) => [
        withCorners(random, side, 1, -1),
        withCorners(random, side, -1, 1),
      ]),
    mazes: (random) =>
      times(40, (i) =>
        layered(random, maze(random, 5 + 2 * (i % 8), 5 + 2 * (i % 8), (i % 3) / 20)),
      ),
    'winding creeks': (random) =>
      [5, 9, 13, 21, 49]
        .map((side) => serpentine(side, side))
        .flatMap((walls) => [layered(random, walls), layered(random, transpose(walls))]),
    zigzags: (random) => zigzags(random, [19, 43, 49]).map((walls) => layered(random, walls)),
    'straight creeks': (random) =>
      [...times(12, (i) => 3 + i), MAX_SIDE].map((side) => staircase(random, side)),
    banks: (random) => [...times(12, (i) => 3 + i), MAX_SIDE].map((side) => bank(random, side)),
    slopes: (random) =>
      [4, random.int(5, 12), MAX_SIDE].flatMap((side): Args[] => [
        [slope(side)],
        [rotateHalf(slope(side))],
      ]),
    largest: (random) => [
      ...times(4, () => withCorners(random, MAX_SIDE, -1, -1)),
      layered(random, maze(random, 49, 49)),
    ],
  },
} satisfies Cases<Args>;
