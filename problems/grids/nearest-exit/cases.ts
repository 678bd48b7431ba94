import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { explore } from '../../../judge/problem/reference.ts';
import { direction, placesWhere, rowAndColumn } from '../../kit/grids.ts';
import {
  fillGrid,
  mapGrid,
  maze,
  openGrid,
  rotateHalf,
  scattered,
  serpentine,
  spiral,
  staircases,
} from '../../kit/mazes.ts';
import { steered } from '../../kit/small-cases.ts';
import { anySides, everyGridUpTo, hTree, terrain } from '../../kit/terrain.ts';
import definition, { type Args, MAX_SIDE, transposed } from './definition.ts';

const INNER_SIDE = MAX_SIDE - 2;

const drawn = (...rows: string[]): string[][] => rows.map((row) => [...row]);

const enteredAt = (walls: number[][], [row, col]: number[]): Args => [
  mapGrid(walls, (wall, r, c) => (wall === 0 || (r === row && c === col) ? '.' : '+')),
  [row, col],
];

/** Puts an unbroken hedge round the outside. */
const hedged = (inner: number[][]): number[][] =>
  fillGrid(inner.length + 2, inner[0].length + 2, (r, c) => inner[r - 1]?.[c - 1] ?? 1);

const anyCell = (random: Random, walls: number[][]): number[] => [
  random.int(0, walls.length - 1),
  random.int(0, walls[0].length - 1),
];

/** A cell of the border that is not a corner. */
function anyGap(random: Random, walls: number[][]): number[] {
  const [bottom, right] = [walls.length - 1, walls[0].length - 1];
  return random.chance(0.5)
    ? [random.pick([0, bottom]), random.int(1, right - 1)]
    : [random.int(1, bottom - 1), random.pick([0, right])];
}

/** Hedges `inner` and cuts gaps. The entrance is one more gap, or else lies inside. */
function garden(random: Random, inner: number[][], gaps: number): Args {
  const walls = hedged(inner);
  for (const [r, c] of times(gaps, () => anyGap(random, walls))) walls[r][c] = 0;
  const inside = anyCell(random, inner).map((index) => index + 1);
  return enteredAt(walls, random.chance(0.4) ? anyGap(random, walls) : inside);
}

/** The one exit is beside the top left of `inner`, and the entrance is as far from it as can be. */
function farthestIn(inner: number[][]): Args {
  const walls = hedged(inner);
  const { visits } = explore<Args, number>(definition, enteredAt(walls, [1, 1]));
  walls[1][0] = 0;
  return enteredAt(walls, rowAndColumn(walls, [...visits.values()].at(-1)!.state));
}

/** Turns the maze, so that no side is favoured. */
function turned([cells, [row, col]]: Args, way: number): Args {
  const args: Args =
    way % 4 < 2
      ? [cells, [row, col]]
      : [rotateHalf(cells), [cells.length - 1 - row, cells[0].length - 1 - col]];
  return way % 2 === 0 ? args : transposed(...args);
}

const everyEntrance = (walls: number[][]): Args[] =>
  placesWhere(walls, (wall) => wall === 0).map((place) =>
    enteredAt(walls, rowAndColumn(walls, place)),
  );

function smallMaze(random: Random): Args {
  const walls = terrain(random, ...anySides(random, 6));
  if (random.chance(0.3)) return enteredAt(walls, anyCell(random, walls));
  return garden(random, walls, random.int(1, 6));
}

/** A tree that makes the queue long. It is entered by its trunk, and left by one of its tips. */
function oneTipLeadsOut(random: Random): Args {
  const tree = hTree(4);
  const walls = hedged(tree);
  walls.at(-1)![2 + 4 * random.int(0, 15)] = 0;
  return enteredAt(walls, [0, tree[0].indexOf(0) + 1]);
}

export default {
  examples: [
    {
      args: [drawn('+++.+', '+...+', '+.+++', '+.+++'), [1, 2]],
      expected: 2,
      note: 'The exit at the top is two steps away: right, then up. The one at the bottom is three.',
    },
    {
      args: [drawn('+.+++', '+....', '+++++'), [0, 1]],
      expected: 4,
      note: 'You start on the border, but the entrance is not an exit. Go down once and right three times.',
    },
    {
      args: [drawn('+++.', '..++', '++++'), [1, 0]],
      expected: -1,
      note: 'The only exit is in the top right corner, and no path leads there.',
    },
  ],
  presets: [
    { title: 'An open lawn', args: enteredAt(openGrid(9, 11), [4, 5]) },
    { title: 'A spiral', args: farthestIn(spiral(7, 9)) },
  ],
  groups: {
    small: (random) => [
      ...everyGridUpTo(5, [0, 1]).flatMap(everyEntrance),
      ...steered<Args, number>(definition, {
        count: 2400,
        draws: 5000,
        draw: () => smallMaze(random),
        kindOf: ({ expected, path }, cells, [row, col]) => [
          expected,
          [row, col, cells.length - 1 - row, cells[0].length - 1 - col].indexOf(0),
          path ? direction(cells, path.at(-2)!, path.at(-1)!) : cells.length,
        ],
      }),
    ],
    'one row or column': () =>
      [openGrid(1, MAX_SIDE), fillGrid(1, MAX_SIDE, (_, c) => Number(c > 1))].flatMap((walls) =>
        times(4, (way) => turned(enteredAt(walls, [0, MAX_SIDE - 1]), way)),
      ),
    'few gaps': (random) =>
      times(100, (i) =>
        garden(
          random,
          scattered(random, random.int(1, 14), random.int(1, 14), (i % 4) / 12),
          1 + (i % 5),
        ),
      ),
    'no exit': (random) =>
      times(12, (i) => garden(random, scattered(random, 1 + i, random.int(1, 8), 0.1), 0)),
    mazes: (random) =>
      times(40, (i) =>
        garden(
          random,
          maze(random, 2 * random.int(2, 13) + 1, 2 * random.int(2, 13) + 1, 0.08),
          2 + (i % 3),
        ),
      ),
    'one far exit': (random) =>
      times(28, (i) => turned(farthestIn(maze(random, 3 + i, random.int(3, 30), (i % 3) / 20)), i)),
    'long and thin': (random) =>
      times(8, (i) => turned(farthestIn(maze(random, i < 4 ? 1 : 13, INNER_SIDE)), i)),
    'large gardens': (random) =>
      times(10, (i) => {
        const [height, width] = times(2, () => 2 * random.int(20, 48) + 1);
        return i % 2 === 0
          ? turned(farthestIn(maze(random, height, width, i / 100)), i / 2)
          : garden(random, scattered(random, height, width, 0.15), 3);
      }),
    'wide frontiers': (random) => times(4, (way) => turned(oneTipLeadsOut(random), way)),
    largest: (random) => [
      ...[serpentine, spiral, staircases, openGrid].flatMap((make, i) =>
        [i, i + 1].map((way) => turned(farthestIn(make(INNER_SIDE, INNER_SIDE)), way)),
      ),
      farthestIn(maze(random, INNER_SIDE, INNER_SIDE)),
      enteredAt(openGrid(MAX_SIDE, MAX_SIDE), [50, 49]),
      enteredAt(openGrid(MAX_SIDE, MAX_SIDE), [MAX_SIDE - 1, MAX_SIDE - 1]),
      enteredAt(hedged(openGrid(INNER_SIDE, INNER_SIDE)), [MAX_SIDE - 1, 40]),
      garden(random, scattered(random, INNER_SIDE, INNER_SIDE, 0.2), 4),
    ],
  },
} satisfies Cases<Args>;
