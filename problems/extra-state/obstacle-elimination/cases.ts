import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { search } from '../../../judge/problem/reference.ts';
import { assortment, bred, lateSteps, movesAlong, withCellChanged } from '../../kit/breeding.ts';
import { cellAt, cornerToCorner, direction, lastPlace } from '../../kit/grids.ts';
import {
  everyGrid,
  fillGrid,
  fourTurns,
  mapGrid,
  maze,
  oddSide,
  scattered,
  serpentine,
  staircases,
  thickened,
  transpose,
  withOpenCorners,
} from '../../kit/mazes.ts';
import definition, { type Args, MAX_CELLS, MAX_SIDE } from './definition.ts';

type Garden = number[][];

const overgrown = (random: Random, height: number, width: number, hedges: number): Garden =>
  withOpenCorners(scattered(random, height, width, hedges));

const solid = (height: number, width: number): Garden =>
  withOpenCorners(fillGrid(height, width, () => 1));

const anyWayRound = (random: Random, garden: Garden): Garden => random.pick(fourTurns(garden));

const fewestCuts = (garden: Garden): number =>
  search({ ...cornerToCorner(garden), extend: (cuts, _from, to) => cuts + cellAt(garden, to) })
    .goal!.dist;

/** `k` matters most when it is close to the least that gets through. */
const withSpareCuts = (garden: Garden, spare: number): Args => [
  garden,
  Math.max(1, fewestCuts(garden) + spare),
];

/** Walls in the gate with a band of hedge, so that cuts spent early on are missed at the end. */
const guarded = (garden: Garden, depth: number): Garden =>
  withOpenCorners(
    mapGrid(garden, (hedge, r, c) =>
      garden.length - 1 - r + (garden[0].length - 1 - c) <= depth ? 1 : hedge,
    ),
  );

/** A lane down the second column leads to the gate. Another, along the second row, is blind. */
const forked = (side: number): Garden =>
  guarded(
    fillGrid(side, side, (r, c) =>
      Number(!(r + c <= 1 || c === 1 || r === side - 1 || (r === 1 && c < side - 2))),
    ),
    1,
  );

/** Hedges block the lane where it heads left, and its sides are too thick to cut through. */
function blockedOnTheWayBack(random: Random, hedges: number): Garden {
  const garden = thickened(serpentine(5, random.int(4, 9)));
  const first = random.int(2, garden[0].length - 4);
  garden[4].fill(1, first, first + hedges);
  return garden;
}

/** A long lane ends in solid hedge. Every cut that shortens the lane is missed after it. */
function laneIntoThicket(random: Random, side: number): Garden {
  const lane = serpentine(random.pick([13, 17, 21]), random.int(12, 18));
  return withOpenCorners(fillGrid(side, side, (r, c) => lane[r]?.[c] ?? 1));
}

/** A detour is rare among scattered hedges, so half are lanes that end at a guarded gate. */
function smallGarden(random: Random): Args {
  if (random.chance(0.5)) {
    const [height, width] = times(2, () => random.int(1, 6));
    return [
      overgrown(random, height, width, random.int(3, 8) / 10),
      random.int(1, 1 + ((height + width) >> 1)),
    ];
  }
  const [height, width] = [random.int(5, 7), random.int(3, 6)];
  const lanes = random.chance(0.5) ? serpentine(height, width) : maze(random, height, width);
  const depth = random.int(1, 2);
  const garden = guarded(lanes, depth);
  return [random.pick([garden, transpose(garden), anyWayRound(random, garden)]), depth];
}

const tinyGardens = (): Args[] =>
  [everyGrid(1, 1, [0]), everyGrid(1, 2, [0]), everyGrid(2, 1, [0]), everyGrid(2, 2, [0, 1])]
    .flat()
    .filter((garden) => garden[0][0] + cellAt(garden, lastPlace(garden)) === 0)
    .map((garden) => [garden, 1]);

export default {
  examples: [
    {
      args: [
        [
          [0, 1, 0, 0],
          [0, 1, 1, 1],
          [0, 0, 1, 0],
        ],
        1,
      ],
      expected: 5,
      note: 'Go down twice and right three times, cutting the hedge at (2, 2).',
    },
    {
      args: [
        [
          [0, 1, 0, 0, 1, 0],
          [0, 1, 0, 1, 1, 0],
          [0, 0, 0, 1, 1, 0],
        ],
        1,
      ],
      expected: 11,
      note: 'Cutting (0, 1) reaches (0, 2) in 2 steps, but leaves no cut for (0, 4). Walk round to (0, 2) in 6 steps instead, and the gate is 5 more.',
    },
    {
      args: [
        [
          [0, 0, 1],
          [0, 1, 1],
          [1, 1, 0],
        ],
        1,
      ],
      expected: -1,
      note: 'Every way to the gate passes through at least two hedges.',
    },
  ],
  presets: [
    { title: 'Save the cut for last', args: [guarded(serpentine(5, 7), 1), 1] },
    { title: 'Two short cuts', args: [serpentine(9, 7), 2] },
  ],
  groups: {
    small: (random) => [
      ...tinyGardens(),
      ...bred(random, definition, {
        count: 2000,
        tries: 3400,
        mostStates: 90,
        draw: () => smallGarden(random),
        vary: (garden, k): Args => [
          withCellChanged(random, garden, (hedge) => 1 - hedge),
          k + random.pick([-1, 0, 0, 0, 0, 1]),
        ],
        kindOf(outcome, garden, k) {
          const { path } = outcome;
          const lean = Math.sign(garden.length - garden[0].length);
          if (path.length === 0) return [lean, k, garden.length];
          return [
            lean,
            path.length - garden.length - garden[0].length,
            Math.min(path.at(-1)!.cutsLeft, 1),
            Math.min(lateSteps(outcome, ({ place }) => place).length, 4),
            assortment(movesAlong(path, (from, to) => direction(garden, from.place, to.place))),
          ];
        },
      }),
    ],
    'one row or column': (random) =>
      [4, 5, 9, 17, MAX_SIDE].flatMap((length) =>
        [overgrown(random, 1, length, 0.7), overgrown(random, length, 1, 0.7)].flatMap((garden) =>
          [-1, 0].map((spare) => withSpareCuts(garden, spare)),
        ),
      ),
    'barely enough cuts': (random) =>
      times(90, (i) => {
        const [height, width] = times(2, () => random.int(3, 12));
        const garden = overgrown(random, height, width, random.int(40, 70) / 100);
        return withSpareCuts(garden, [0, -1, 0, 1, 0][i % 5]);
      }),
    'cuts to spare': (random) =>
      times(14, (i) => {
        const [height, width] = times(2, () => random.int(2, 7));
        const cells = height * width;
        return [overgrown(random, height, width, 0.5), i % 2 === 0 ? cells : random.int(1, cells)];
      }),
    'nothing but hedge': (random) =>
      times(6, () => solid(random.int(2, 8), random.int(3, 8))).flatMap((garden) =>
        [-1, 0].map((spare) => withSpareCuts(garden, spare)),
      ),
    'choosing short cuts': (random) =>
      times(50, (i) => [maze(random, oddSide(random, 17), oddSide(random, 17)), 1 + (i % 3)]),
    'saving cuts for the end': (random) =>
      times(60, (i) => {
        const garden = maze(random, oddSide(random, 17), oddSide(random, 17), 0.03);
        return withSpareCuts(guarded(garden, 1 + (i % 3)), Number(i % 4 === 0));
      }),
    'long detours': (random) =>
      times(16, (i) => {
        const side = 7 + i;
        const garden = i % 2 === 0 ? staircases(side) : serpentine(side, random.int(5, 20));
        return withSpareCuts(anyWayRound(random, guarded(garden, 1)), random.int(0, 1));
      }),
    'cuts that lead away from the gate': (random) =>
      times(6, (i) => blockedOnTheWayBack(random, 1 + (i % 2)))
        .flatMap((garden) => [garden, transpose(garden)])
        .map((garden) => withSpareCuts(garden, 0)),
    // Walks reach one cell with more different numbers of cuts left than a 32-bit mask can hold.
    'saving many cuts': (random) =>
      times(2, (i) => {
        const garden = laneIntoThicket(random, MAX_SIDE - i);
        return withSpareCuts(i % 2 === 0 ? garden : transpose(garden), i);
      }),
    // Joined without a separator, (1, 11) and (11, 1) make the same key.
    'lanes whose keys collide': (random) =>
      times(2, () => forked(random.int(15, 24))).flatMap((garden): Args[] => [
        [garden, 1],
        [transpose(garden), 1],
      ]),
    'more cuts than a byte holds': (random) =>
      [127, 128, 200, 255, 256, 257].map((k): Args => [overgrown(random, 16, 17, 0.5), k]),
    'largest gardens': (random) => [
      [fillGrid(MAX_SIDE, MAX_SIDE, () => 0), MAX_CELLS],
      [overgrown(random, MAX_SIDE, MAX_SIDE, 0.1), MAX_CELLS],
      withSpareCuts(solid(MAX_SIDE, MAX_SIDE), 0),
      withSpareCuts(solid(MAX_SIDE, MAX_SIDE), -1),
      withSpareCuts(overgrown(random, MAX_SIDE, MAX_SIDE, 0.6), 0),
      [guarded(staircases(MAX_SIDE), 1), 1],
      [withOpenCorners(serpentine(MAX_SIDE, MAX_SIDE)), 1],
      [withOpenCorners(transpose(serpentine(MAX_SIDE, MAX_SIDE))), 4],
      withSpareCuts(guarded(maze(random, MAX_SIDE, MAX_SIDE), 3), 0),
    ],
  },
} satisfies Cases<Args>;
