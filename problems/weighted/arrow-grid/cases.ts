import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import { cellAt, lastPlace, neighbours } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  mapGrid,
  maze,
  serpentine,
  transpose,
  zigzags,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, backSteps, everyGridUpTo, terrain, trail } from '../../kit/terrain.ts';
import definition, {
  type Args,
  beltBetween,
  DOWN,
  LEFT,
  MAX_SIDE,
  RIGHT,
  UP,
} from './definition.ts';

const BELTS = [RIGHT, LEFT, DOWN, UP];
const BACKWARDS = [LEFT, UP];
const MIXES = [BELTS, [...BELTS, ...BACKWARDS, ...BACKWARDS], [RIGHT, LEFT, UP], [LEFT, DOWN, UP]];

const mixed = (random: Random, height: number, width: number, belts: number[]): Args => [
  fillGrid(height, width, () => random.pick(belts)),
];

/** Belts that lead along the corridors of `walls` to the goal. A share of them are then spoilt. */
function alongCorridors(random: Random, walls: number[][], spoilt: number): Args {
  const { visits } = bfs<number>({
    starts: [lastPlace(walls)],
    next: (place) => neighbours(walls, place).filter((to) => cellAt(walls, to) === 0),
    isGoal: () => false,
    key: (place) => place,
  });
  return [
    mapGrid(walls, (_wall, r, c) => {
      const place = r * walls[0].length + c;
      const onward = visits.get(place)?.parent;
      if (!onward) return random.pick(BACKWARDS);
      return random.chance(spoilt) ? random.pick(BELTS) : beltBetween(walls, place, onward.state);
    }),
  ];
}

/** One ride through every cell, or all but the last row when the height is even. */
const toAndFro = (height: number, width: number): Args => [
  fillGrid(height, width, (r, c) => {
    const [belt, end] = r % 2 === 0 ? [RIGHT, width - 1] : [LEFT, 0];
    return c === end ? DOWN : belt;
  }),
];

/** The cheapest repair turns a belt to run left, away from the goal. */
function oneBeltAstray(random: Random, width: number): Args {
  const [floor] = toAndFro(3, width);
  floor[1][random.int(2, width - 2)] = UP;
  // Rows that run upwards make any short cut cost more than the repair.
  const barrier = (gap: number): number[] => times(width, (c) => (c === gap ? DOWN : UP));
  return [[floor[0], barrier(width - 1), floor[1], barrier(0), floor[2]]];
}

const mirrored = ([floor]: Args): Args => [
  mapGrid(transpose(floor), (belt) => (belt > LEFT ? belt - 2 : belt + 2)),
];

function smallFloor(random: Random): Args {
  const sides = anySides(random, 6);
  if (random.chance(0.5)) return mixed(random, ...sides, random.pick(MIXES));
  return alongCorridors(
    random,
    random.pick([trail, trail, terrain])(random, ...sides),
    random.int(1, 5) / 10,
  );
}

export default {
  examples: [
    {
      args: [
        [
          [1, 3, 2],
          [4, 2, 4],
          [1, 1, 4],
        ],
      ],
      expected: 1,
      note: 'The parcel circles the top left corner for ever. Turn the middle belt to run down, and the bottom row does the rest.',
    },
    {
      args: [
        [
          [3, 1, 3],
          [1, 4, 3],
          [2, 2, 4],
        ],
      ],
      expected: 0,
      note: 'The parcel rides down, right, up, right, down and down. The belt in the last cell does not matter.',
    },
    {
      args: [[[2, 4, 1, 3]]],
      expected: 2,
      note: 'The first two belts run off the floor, and both must be turned.',
    },
  ],
  presets: [{ title: 'A long free ride', args: toAndFro(8, 8) }],
  groups: {
    small: (random) => [
      ...everyGridUpTo(3, BELTS)
        .concat(everyGrid(2, 2, BELTS))
        .map((floor): Args => [floor]),
      ...steered<Args, number>(definition, {
        count: 2200,
        draws: 4000,
        draw: () => smallFloor(random),
        kindOf: ({ expected, path }, floor) => [expected, backSteps(floor, path)],
      }),
    ],
    'middling floors': (random) =>
      times(100, (i) => mixed(random, random.int(7, 11), random.int(7, 11), MIXES[i % 4])),
    'larger floors': (random) =>
      times(32, (i) => mixed(random, random.int(12, 35), random.int(12, 35), MIXES[i % 4])),
    mazes: (random) =>
      times(48, (i) =>
        alongCorridors(
          random,
          maze(random, 2 * random.int(2, 10) + 1, 2 * random.int(2, 10) + 1),
          (i % 4) / 16,
        ),
      ),
    'winding rides': (random) =>
      times(14, (i) =>
        alongCorridors(random, serpentine(5 + 4 * (i % 4), 4 + 2 * i), (i % 3) / 20),
      ).flatMap((args) => [args, mirrored(args)]),
    zigzags: (random) =>
      zigzags(random, [19, 35, 51, 67]).map((walls) => alongCorridors(random, walls, 0)),
    'one belt astray': (random) =>
      times(5, (i) => oneBeltAstray(random, 4 + i)).flatMap((args) => [args, mirrored(args)]),
    'full-length strips': (random) =>
      [[RIGHT], [LEFT], BELTS, MIXES[1]]
        .flatMap((belts) => [1, 2, 5].map((height) => mixed(random, height, MAX_SIDE, belts)))
        .flatMap((args) => [args, mirrored(args)]),
    largest: (random) => [
      ...[BACKWARDS, [RIGHT], ...MIXES].map((belts) => mixed(random, MAX_SIDE, MAX_SIDE, belts)),
      toAndFro(MAX_SIDE, MAX_SIDE),
      toAndFro(MAX_SIDE - 1, MAX_SIDE),
      mirrored(toAndFro(MAX_SIDE - 1, MAX_SIDE)),
      alongCorridors(random, maze(random, MAX_SIDE - 1, MAX_SIDE - 1), 0.01),
    ],
  },
} satisfies Cases<Args>;
