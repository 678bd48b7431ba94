import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { solve } from '../../../judge/problem/reference.ts';
import { EIGHT_WAYS } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  mapGrid,
  maze,
  openGrid,
  rotateHalf,
  scattered,
  serpentine,
  transpose,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { backSteps, chipped, hTree, terrain, trail } from '../../kit/terrain.ts';
import definition, { type Args, MAX_SIDE } from './definition.ts';

/** Sets the first and the last cell. Both are firm by default. */
function withCorners(marsh: number[][], first = 0, last = 0): Args {
  const end = marsh.length - 1;
  return [mapGrid(marsh, (bog, r, c) => (r + c === 0 ? first : r + c === 2 * end ? last : bog))];
}

const winding = (random: Random, side: number, straying: number): number[][] =>
  trail(random, side, side, { ways: EIGHT_WAYS, straying });

/** Floods one cell of the shortest path after another, for as long as some path is left. */
function detour(random: Random, side: number): Args {
  const marsh = openGrid(side);
  let route = solve<Args, number>(definition, [marsh]).path!;
  for (let tries = 0; tries < side * side; tries++) {
    const place = random.pick(route.slice(1, -1));
    const [row, column] = [marsh[Math.floor(place / side)], place % side];
    row[column] = 1;
    const longer = solve<Args, number>(definition, [marsh]).path;
    if (longer) route = longer;
    else row[column] = 0;
  }
  return [marsh];
}

function smallMarsh(random: Random): Args {
  const side = random.pick([4, 4, 5, 5, 5, 6, 6, 7, 8, 9]);
  if (random.chance(0.4)) return withCorners(terrain(random, side, side));
  return withCorners(chipped(random, winding(random, side, 0.6), side));
}

/** A tree that makes the queue long. Only one of its tips leads on to the last cell. */
function oneTipLeadsOn(random: Random): Args {
  const tree = hTree(4);
  const [trunk, tip] = [tree[0].indexOf(0), 1 + 4 * random.int(0, 15)];
  const end = tree.length + 5;
  return [
    fillGrid(end + 1, end + 1, (r, c) => {
      if (r === 0) return Number(c > trunk);
      return tree[r - 2]?.[c] ?? Number(r === 1 ? c !== trunk : r < end && c !== tip);
    }),
  ];
}

export default {
  examples: [
    {
      args: [
        [
          [0, 0, 1],
          [1, 1, 0],
          [0, 1, 0],
        ],
      ],
      expected: 4,
      note: 'Go right, then diagonally down to (1, 2), then down. That is three steps, and four cells.',
    },
    {
      args: [
        [
          [0, 0, 0, 1],
          [0, 1, 1, 0],
          [0, 1, 0, 0],
          [0, 1, 1, 0],
        ],
      ],
      expected: 6,
      note: 'The way down the left side ends in bog. The best path is (0, 0), (0, 1), (0, 2), (1, 3), (2, 3), (3, 3).',
    },
    {
      args: [
        [
          [0, 0, 1],
          [1, 1, 1],
          [1, 0, 0],
        ],
      ],
      expected: -1,
      note: 'The middle row is all bog, so the marsh cannot be crossed.',
    },
  ],
  presets: [
    { title: 'All firm', args: [openGrid(8)] },
    { title: 'To and fro', args: [serpentine(9, 9)] },
  ],
  groups: {
    small: (random) => [
      ...[1, 2, 3].flatMap((side) => everyGrid(side, side, [0, 1])).map((marsh): Args => [marsh]),
      ...steered<Args, number>(definition, {
        count: 2000,
        draws: 3200,
        draw: () => smallMarsh(random),
        kindOf: ({ expected, path }, marsh) => [expected, marsh.length, backSteps(marsh, path)],
      }),
    ],
    'blocked corners': (random) => [
      ...times(18, (i) =>
        withCorners(
          scattered(random, 3 + (i % 7), 3 + (i % 7), 0.2),
          Number(i % 3 !== 0),
          Number(i % 3 !== 1),
        ),
      ),
      withCorners(openGrid(MAX_SIDE), 1, 0),
      withCorners(openGrid(MAX_SIDE), 0, 1),
      [fillGrid(MAX_SIDE, MAX_SIDE, () => 1)],
    ],
    'winding paths': (random) =>
      [...times(40, (i) => 10 + (i % 15)), 40, 70, MAX_SIDE, MAX_SIDE].map((side, i) => [
        winding(random, side, (i % 2) * 0.8),
      ]),
    'forced detours': (random) => times(40, (i) => detour(random, 4 + (i % 7))),
    'cut in two': (random) =>
      times(14, (i) => {
        const side = 4 + i;
        const ditch = random.int(1, side - 2);
        const marsh = mapGrid(scattered(random, side, side, 0.1), (bog, r) =>
          r === ditch ? 1 : bog,
        );
        return withCorners(i % 2 === 0 ? marsh : transpose(marsh));
      }),
    mazes: (random) =>
      [7, 9, 11, 13, 15, 17, 21, 25, 31, 45, 61, 99].map((side) => [
        maze(random, side, side, 0.03),
      ]),
    'longest paths': () =>
      [5, 13, 33, MAX_SIDE].flatMap((side) => [
        withCorners(serpentine(side, side)),
        withCorners(rotateHalf(transpose(serpentine(side, side)))),
      ]),
    'wide frontiers': (random) => times(4, () => oneTipLeadsOn(random)),
    largest: (random) => [
      [openGrid(MAX_SIDE)],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r, c) => (r + c) % 2)],
      [fillGrid(MAX_SIDE, MAX_SIDE, (r) => Number(r === MAX_SIDE - 2))],
      ...[0.15, 0.45].map((bog) => withCorners(scattered(random, MAX_SIDE, MAX_SIDE, bog))),
    ],
  },
} satisfies Cases<Args>;
