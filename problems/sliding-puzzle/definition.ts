import type { Definition } from '../../judge/problem.ts';
import { chunks } from '../../judge/sequences.ts';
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

export default {
  functionName: 'slidingPuzzle',
  params: { board: grid(int(0, 5), { rows: [2, 2], columns: [WIDTH, WIDTH], distinct: true }) },
  returns: 'number',
  picture: (board) => ({ kind: 'tiles', rows: board }),
  search: {
    space: (board) => ({
      starts: [board.flat()],
      next: slides,
      isGoal: (tiles) => tiles.join('') === GOAL,
      key: (tiles) => tiles.join(''),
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
