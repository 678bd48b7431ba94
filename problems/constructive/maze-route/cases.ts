import {
  caseOf,
  type Cases,
  chunks,
  indices,
  type Random,
  type StdioArgs,
  steered,
  times,
} from '../../kit/index.ts';
import {
  everyGrid,
  fillGrid,
  maze,
  oddSide,
  openGrid,
  scattered,
  serpentine,
  spiral,
  staircases,
} from '../../kit/mazes.ts';
import definition, { type Input, layout, SIDE } from './definition.ts';

const floor = (rows: string[]): StdioArgs =>
  caseOf(layout, { m: rows[0].length, rows: rows.map((row) => ({ row })) } satisfies Input & {
    m: number;
  });

/** By default, from the first open cell to the last. */
function crossing(walls: number[][], start?: number, goal?: number): StdioArgs {
  const cells: string[] = walls.flat().map((wall) => (wall ? '#' : '.'));
  cells[start ?? cells.indexOf('.')] = 'A';
  cells[goal ?? cells.lastIndexOf('.')] = 'B';
  return floor(chunks(cells, walls[0].length).map((row) => row.join('')));
}

function anyEnds(random: Random, walls: number[][]): StdioArgs {
  const [start, goal] = random.shuffle(indices(walls.length * walls[0].length));
  return crossing(walls, start, goal);
}

const everyFloor = (height: number, width: number): StdioArgs[] =>
  everyGrid(height, width, [...'.#AB'])
    .map((rows) => rows.map((row) => row.join('')))
    .filter((rows) => /^(AB|BA)$/.test(rows.join('').replace(/[.#]/g, '')))
    .map(floor);

/** A few walls, with the start in the middle. Two more shut off the last cell. */
function shutOff(random: Random, side: number): StdioArgs {
  const walls = scattered(random, side, side, 0.1);
  walls[side - 1][side - 2] = walls[side - 2][side - 1] = 1;
  return crossing(walls, (side * (side + 1)) / 2, side * side - 1);
}

/** An H with a smaller H on each tip. All 4 ** `levels` ends are equally far from the start, in the middle. */
function branching(levels: number): StdioArgs {
  const side = 2 ** (levels + 2) - 1;
  const walls = fillGrid(side, side, (): number => 1);
  function carve(r: number, c: number, arm: number): void {
    if (arm < 2) return;
    for (let by = -arm; by <= arm; by++)
      walls[r][c + by] = walls[r + by][c - arm] = walls[r + by][c + arm] = 0;
    for (const dr of [-arm, arm]) for (const dc of [-arm, arm]) carve(r + dr, c + dc, arm / 2);
  }
  carve(side >> 1, side >> 1, 2 ** levels);
  return crossing(walls, (side * side - 1) / 2);
}

export default {
  examples: [
    {
      args: floor(['.....#', '.#A#..', '.###.#', '...#B.']),
      expected: 'YES\n6\nURRDDD\n',
      note: 'The robot must first move away from B, to get round the wall.',
    },
    {
      args: floor(['A.#.', '.#..', '#..B']),
      expected: 'NO\n',
      note: 'The robot cannot slip between two walls that meet at a corner, or go round the outside.',
    },
  ],
  groups: {
    'every tiny floor': () => [
      ...[2, 3, 4].flatMap((length) => [...everyFloor(1, length), ...everyFloor(length, 1)]),
      ...everyFloor(2, 2),
    ],
    small: (random) =>
      steered(definition, {
        count: 1700,
        draws: 3400,
        draw: () =>
          anyEnds(
            random,
            scattered(random, random.int(2, 7), random.int(2, 7), random.pick([0.1, 0.25, 0.4])),
          ),
      }),
    'mazes with loops': (random) =>
      times(80, () =>
        anyEnds(random, maze(random, oddSide(random, 17), oddSide(random, 17), 0.15)),
      ),
    // A search that leans towards the goal takes a rival route that is a little longer.
    'rival routes': (random) =>
      [25, 29, 33, 37, 41].flatMap((side) =>
        [0.1, 0.3].map((loops) => crossing(maze(random, side, side, loops))),
      ),
    spirals: () => [5, 9, 13].map((side) => crossing(spiral(side, side), (side * side - 1) / 2, 0)),
    'no walls': (random) => [
      ...[4, 8, 16, 32].map((side) => crossing(openGrid(side))),
      ...times(10, () => anyEnds(random, openGrid(random.int(5, 20), random.int(5, 20)))),
    ],
    'winding corridors': () => [13, 19, 27, 39].map((side) => crossing(serpentine(side, side))),
  },
  large: {
    // It runs diagonally, through two thirds of the cells.
    'the longest winding corridor': () => crossing(staircases(SIDE)),
    'no walls at all': () => crossing(openGrid(SIDE), SIDE * SIDE - 1, 0),
    'the goal is shut off': (random) => shutOff(random, SIDE),
    'the longest row': () => crossing(openGrid(1, SIDE), SIDE - 1, 0),
    'the longest column': () => crossing(openGrid(SIDE, 1)),
    'far more in the queue than rows and columns': () => branching(7),
  },
} satisfies Cases<StdioArgs>;
