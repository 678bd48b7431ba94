import { fillGrid, withOpenCorners } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor, EACH_CELL } from '../../kit/worst-cases.ts';
import { type Args, MAX_CELLS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: Math.floor(Math.sqrt(MAX_CELLS)),
  families: {
    'fields full of boulders': (n) => [withOpenCorners(fillGrid(n, n, () => 1))],
    'one winding clear track': (n) => [corridor(n)],
  },
  solutions: {
    deque: {
      ...EACH_CELL,
      hint: 'Every step costs 0 or 1, so a queue with two ends keeps the cells in order of cost without a heap.',
    },
    rounds: EACH_CELL,
  },
} satisfies Scaling<Args>;
