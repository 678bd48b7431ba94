import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { EACH_CELL } from '../../kit/worst-cases.ts';
import { type Args, DOWN, LEFT, MAX_SIDE, RIGHT, UP } from './definition.ts';

/** To and fro along the rows. Each cell is first seen from the row above, at the cost of a change. */
function winding(n: number, r: number, c: number): number {
  if (r % 2 === 0) return c === n - 1 ? DOWN : RIGHT;
  return c === 0 ? DOWN : LEFT;
}

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  families: {
    'belts that all run away from the goal': (n) => [
      fillGrid(n, n, (r, c) => ((r + c) % 2 === 0 ? LEFT : UP)),
    ],
    'one winding ride': (n) => [fillGrid(n, n, (r, c) => winding(n, r, c))],
  },
  solutions: {
    deque: {
      ...EACH_CELL,
      hint: 'Every step costs 0 or 1, so a queue with two ends keeps the cells in order of cost without a heap.',
    },
  },
} satisfies Scaling<Args>;
