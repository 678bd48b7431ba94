import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  families: {
    'two great islands': (n) => [fillGrid(n, n, (r) => Number(3 * r < n || 3 * r >= 2 * n))],
    'two islets in opposite corners': (n) => [
      fillGrid(n, n, (r, c) => Number((r + c) % (2 * n - 2) === 0)),
    ],
  },
  solutions: {
    bfs: {
      time: 'n²',
      space: 'n²',
      hint: 'Spread over the water from every square of one island at once, and no square needs to be reached twice.',
    },
  },
} satisfies Scaling<Args>;
