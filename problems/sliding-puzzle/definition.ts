import type { Definition } from '../../judge/problem.ts';
import { bfs } from '../../judge/search/bfs.ts';
import { pathTo, type StateSpace } from '../../judge/search/space.ts';
import { chunks, sum } from '../../judge/sequences.ts';
import { grid } from '../../judge/shapes/grid.ts';
import { int } from '../../judge/shapes/int.ts';

export type Args = [board: number[][]];

/** The tiles in reading order. */
type Tiles = number[];

const WIDTH = 3;
const GOAL = '123450';
const DIRECTIONS = { [-WIDTH]: 'up', [WIDTH]: 'down', [-1]: 'left', [1]: 'right' };

const apart = (a: number, b: number): number =>
  Math.abs((a % WIDTH) - (b % WIDTH)) + Math.abs(Math.floor(a / WIDTH) - Math.floor(b / WIDTH));

function slides(tiles: Tiles): Tiles[] {
  const gap = tiles.indexOf(0);
  return tiles.flatMap((tile, at) =>
    apart(at, gap) === 1 ? [tiles.with(gap, tile).with(at, 0)] : [],
  );
}

const spaceFrom = (tiles: Tiles): StateSpace<Tiles> => ({
  starts: [tiles],
  next: slides,
  isGoal: (state) => state.join('') === GOAL,
  key: (state) => state.join(''),
});

/** A board further along its solution or, if it has none, one with a tile swapped into its place. */
function nearerHome(tiles: Tiles): Tiles[] {
  const { goal } = bfs(spaceFrom(tiles));
  if (goal) return pathTo(goal).slice(1).reverse();
  const sendHome = (from: Tiles) =>
    from.flatMap((tile, at) => {
      const home = GOAL.indexOf(String(tile));
      return home === at ? [] : [from.with(at, from[home]).with(home, tile)];
    });
  // One swap of two tiles makes the board solvable, and a second undoes that.
  return sendHome(tiles)
    .flatMap((once) => [once, ...sendHome(once)])
    .filter((other) => !bfs(spaceFrom(other)).goal);
}

export default {
  functionName: 'slidingPuzzle',
  params: { board: grid(int(0, 5), { rows: [2, 2], columns: [WIDTH, WIDTH], distinct: true }) },
  returns: 'number',
  smaller: (board) => nearerHome(board.flat()).map((tiles): Args => [chunks(tiles, WIDTH)]),
  picture: (board) => ({ kind: 'tiles', rows: board }),
  search: {
    space: (board) => spaceFrom(board.flat()),
    reversible: () => ({
      goals: [[...GOAL].map(Number)],
      estimate: (tiles) => sum(tiles.map((tile, at) => (tile === 0 ? 0 : apart(at, tile - 1)))),
    }),
    unit: 'slide',
    label: (tiles) => `${tiles.slice(0, WIDTH).join('')}/${tiles.slice(WIDTH).join('')}`,
    move(from, to) {
      const gap = from.indexOf(0);
      return `slide ${to[gap]} ${DIRECTIONS[gap - to.indexOf(0)]}`;
    },
    scene: (tiles) => ({ kind: 'tiles', rows: chunks(tiles, WIDTH) }),
  },
} satisfies Definition<Args, Tiles>;
