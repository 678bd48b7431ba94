import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { cuts } from '../../../judge/problem/shapes/cuts.ts';
import { character, grid, int, int32, tuple } from '../../../judge/problem/shapes/shape.ts';
import {
  cellAt,
  FOUR_WAYS,
  gridScene,
  neighbours,
  OPEN,
  walkingOnGrid,
  WALL,
} from '../../kit/grids.ts';
import { transpose } from '../../kit/mazes.ts';

export type Args = [maze: string[][], entrance: number[]];

export const MAX_SIDE = 100;

const placeOf = (maze: string[][], [row, col]: number[]): number => row * maze[0].length + col;

const isExit = (maze: string[][], entrance: number[], place: number): boolean =>
  cellAt(maze, place) === '.' &&
  place !== placeOf(maze, entrance) &&
  neighbours(maze, place).length < FOUR_WAYS.length;

/** Dropping rows above the entrance moves it up. */
function* withoutRowsAbove(maze: string[][], [row, col]: number[]): Generator<Args> {
  for (const [start, count] of cuts(row, 0))
    yield [maze.toSpliced(start, count), [row - count, col]];
}

export const transposed = (maze: string[][], [row, col]: number[]): Args => [
  transpose(maze),
  [col, row],
];

export default {
  calling: functionCall(
    'nearestExit',
    {
      maze: grid(character('.+'), { rows: [1, MAX_SIDE], columns: [1, MAX_SIDE] }),
      entrance: tuple({ row: int(0, MAX_SIDE - 1), col: int(0, MAX_SIDE - 1) }),
    },
    int32(),
  ),
  rules: [
    {
      text: '`entrance` is an open cell of `maze`.',
      holds: (maze, [row, col]) => maze[row]?.[col] === '.',
    },
  ],
  *smaller(maze, entrance) {
    yield* withoutRowsAbove(maze, entrance);
    for (const args of withoutRowsAbove(...transposed(maze, entrance))) yield transposed(...args);
  },
  picture: (maze, entrance) =>
    gridScene(maze, (cell, place) => {
      if (place === placeOf(maze, entrance)) return { tone: 'accent', text: 'S' };
      if (isExit(maze, entrance, place)) return { tone: 'good', text: 'G' };
      return cell === '.' ? OPEN : WALL;
    }),
  meanings: { accent: 'entrance', good: 'exit', wall: 'hedge' },
  search: {
    space: (maze, entrance) => ({
      starts: [placeOf(maze, entrance)],
      next: (from) => neighbours(maze, from).filter((to) => cellAt(maze, to) === '.'),
      isGoal: (place) => isExit(maze, entrance, place),
      key: (place) => place,
    }),
    unit: 'step',
    ...walkingOnGrid,
  },
} satisfies Definition<Args, number>;
