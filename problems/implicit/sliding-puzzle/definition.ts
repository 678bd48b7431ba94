import { chunks } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { TilesScene } from '../../../judge/problem/scene.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { bfs } from '../../../judge/search/bfs.ts';
import { pathTo, type StateSpace } from '../../../judge/search/space.ts';
import { slidingBoard, type Tiles } from '../../kit/tiles.ts';

export type Args = [board: number[][]];

const WIDTH = 3;
const GOAL = '123450';

export const { slides, isSolved, isSolvable, manhattan, telling } = slidingBoard(WIDTH);

const spaceFrom = (tiles: Tiles): StateSpace<Tiles> => ({
  starts: [tiles],
  next: slides,
  isGoal: isSolved,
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
    .filter((other) => !isSolvable(other));
}

export default {
  calling: functionCall(
    'slidingPuzzle',
    { board: grid(int(0, 5), { rows: [2, 2], columns: [WIDTH, WIDTH], distinct: true }) },
    int32(),
  ),
  smaller: (board) => nearerHome(board.flat()).map((tiles): Args => [chunks(tiles, WIDTH)]),
  picture: (board) => ({ kind: 'tiles', rows: board }),
  search: {
    space: (board) => spaceFrom(board.flat()),
    reversible: () => ({
      goal: [...GOAL].map(Number),
      estimate: manhattan,
      whyRefused: (from, wanted) =>
        `Tile ${(wanted as TilesScene).rows.flat()[from.indexOf(0)]} does not share a side with the gap.`,
      whyUnsolvable:
        'Read row by row, an odd number of pairs of tiles are in the wrong order. Every slide keeps that number odd, and the solved board has none.',
    }),
    ...telling,
  },
} satisfies Definition<Args, Tiles>;
