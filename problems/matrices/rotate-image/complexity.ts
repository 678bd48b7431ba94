import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the matrix',
  most: MAX_SIDE,
  reach: 160,
  families: {
    'ever larger pictures': (n) => [fillGrid(n, n, (r, c) => (r * n + c) % MAX_VALUE)],
  },
  solutions: {
    'two-mirrors': {
      time: 'n²',
      space: '1',
      hint: 'A quarter turn is two mirror images, and each of those moves a cell only once.',
    },
    'four-at-a-time': { time: 'n²', space: '1' },
    'brute-force': { time: 'n²', space: 'n²' },
  },
} satisfies Scaling<Args>;
