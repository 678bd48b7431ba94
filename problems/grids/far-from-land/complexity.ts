import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  families: {
    'charts that are half land': (n) => [fillGrid(n, n, (r) => Number(2 * r >= n))],
    'charts with one square of land': (n) => [
      fillGrid(n, n, (r, c) => Number(r + c === 2 * n - 2)),
    ],
  },
  solutions: {
    bfs: {
      time: 'n²',
      space: 'n²',
      hint: 'Let one wave leave all the land at the same moment, and look only at its edge.',
    },
    sweeps: { time: 'n²', space: 'n²' },
  },
} satisfies Scaling<Args>;
