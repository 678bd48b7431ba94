import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import type { GridScene } from '../../../judge/problem/scene.ts';
import { grid, int, int32 } from '../../../judge/problem/shapes/shape.ts';
import {
  direction,
  gridScene,
  lastPlace,
  OPEN,
  rowAndColumn,
  showPlace,
  WALL,
} from '../../kit/grids.ts';

export type Args = [grid: number[][]];

/** The places of its two ends. */
export type Snake = { tail: number; head: number };

export const MAX_SIDE = 100;

const START: Snake = { tail: 0, head: 1 };

const isLevel = ({ tail, head }: Snake): boolean => head === tail + 1;

function movesOf(floor: number[][], snake: Snake): Snake[] {
  const { tail, head } = snake;
  const side = floor.length;
  const [r, c] = rowAndColumn(floor, tail);
  const isFree = (down: number, across: number) => floor[r + down]?.[c + across] === 0;
  const level = isLevel(snake);
  // A sideways slide and a turn both need the 2 × 2 square that has the tail at its top left.
  const hasRoom = isFree(0, 1) && isFree(1, 0) && isFree(1, 1);
  const moves = [];
  if (level ? isFree(0, 2) : hasRoom) moves.push({ tail: tail + 1, head: head + 1 });
  if (level ? hasRoom : isFree(2, 0)) moves.push({ tail: tail + side, head: head + side });
  if (hasRoom) moves.push({ tail, head: tail + (level ? side : 1) });
  return moves;
}

const floorScene = (floor: number[][], { tail, head }: Snake): GridScene =>
  gridScene(floor, (brick, place) => {
    if (place === tail || place === head)
      return { tone: 'accent', text: place === tail ? 'T' : 'H' };
    if (place >= lastPlace(floor) - 1) return { tone: brick ? 'wall' : 'good', text: 'G' };
    return brick ? WALL : OPEN;
  });

export default {
  calling: functionCall(
    'minimumMoves',
    { grid: grid(int(0, 1), { rows: [2, MAX_SIDE], columns: [2, MAX_SIDE], square: true }) },
    int32(),
  ),
  rules: [
    {
      text: 'The snake starts on free cells: `grid[0][0]` and `grid[0][1]` are 0.',
      holds: ([top]) => top[0] === 0 && top[1] === 0,
    },
  ],
  picture: (floor) => floorScene(floor, START),
  meanings: { accent: 'snake', wall: 'brick' },
  search: {
    space: (floor) => ({
      starts: [START],
      next: (snake) => movesOf(floor, snake),
      isGoal: (snake) => snake.head === lastPlace(floor) && isLevel(snake),
      key: (snake) => 2 * snake.tail + Number(isLevel(snake)),
    }),
    conclude: (_searched, floor) =>
      floor.at(-1)!.slice(-2).includes(1) ? 'No path exists: a brick lies on the goal.' : undefined,
    place: ({ tail }) => tail,
    scene: (snake, floor) => floorScene(floor, snake),
    unit: 'move',
    label: (snake, floor) =>
      `${showPlace(floor, snake.tail)} ${isLevel(snake) ? 'level' : 'upright'}`,
    move: (from, to, floor) =>
      from.tail === to.tail
        ? `turn ${isLevel(to) ? 'level' : 'upright'}`
        : `slide ${direction(floor, from.tail, to.tail)}`,
  },
} satisfies Definition<Args, Snake>;
