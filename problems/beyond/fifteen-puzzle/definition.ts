import { indices, sum, times } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import { bestFirst } from '../../../judge/search/best-first.ts';
import type { StateSpace } from '../../../judge/search/space.ts';
import { squareBoard, type Tiles } from '../../kit/tiles.ts';

export type Args = [board: number[][]];

const SIDE = 4;
export const MAX_SLIDES = 30;

export const puzzle = squareBoard(SIDE);
const { argsOf, isSolvable, manhattan, simplerBoards, telling } = puzzle;

/** The places of each row and each column. */
export const LINES = indices(SIDE).flatMap((line) => [
  times(SIDE, (column) => line * SIDE + column),
  times(SIDE, (row) => row * SIDE + line),
]);

/** Tiles in their home line cannot pass one another, so all but a rising run must step aside. */
function mustStepAside(tiles: Tiles, line: number[]): number {
  // By length, the lowest tile that ends a rising run.
  const runEnds: number[] = [];
  let count = 0;
  for (const place of line) {
    const tile = tiles[place];
    if (!line.includes(tile - 1)) continue;
    const higher = runEnds.findIndex((end) => end > tile);
    if (higher >= 0) count++;
    runEnds[higher >= 0 ? higher : runEnds.length] = tile;
  }
  return count;
}

/** Stepping out of a line and back in takes two slides that Manhattan distance does not count. */
const withLinearConflict = (tiles: Tiles): number =>
  manhattan(tiles) + 2 * sum(LINES.map((line) => mustStepAside(tiles, line)));

const space = (board: number[][]): StateSpace<Tiles> => ({
  ...puzzle.spaceFrom(board.flat()),
  estimate: withLinearConflict,
  bound: MAX_SLIDES,
});

export default {
  calling: functionCall(
    'fifteenPuzzle',
    {
      board: grid(int(0, SIDE * SIDE - 1), {
        rows: [SIDE, SIDE],
        columns: [SIDE, SIDE],
        distinct: true,
      }),
    },
    int32(),
  ),
  // Not a promise, because the reference could not answer a user's deeper board.
  rules: [
    {
      text: `\`board\` either needs at most ${MAX_SLIDES} slides, or cannot be solved at all.`,
      holds: (board) => !isSolvable(board.flat()) || bestFirst(space(board)).goal !== undefined,
    },
  ],
  smaller: (board) => simplerBoards(space(board)).map(argsOf),
  picture: (board) => ({ kind: 'tiles', rows: board }),
  search: {
    ...telling,
    space,
    conclude: ({ goal }) =>
      goal
        ? undefined
        : 'Read the tiles row by row, count the pairs in the wrong order, and add the number of rows below the gap. For this board the total is odd. Every slide keeps it odd, and the solved board’s is 0.',
  },
} satisfies Definition<Args, Tiles>;
