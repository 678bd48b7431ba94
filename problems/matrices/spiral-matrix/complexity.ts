import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the matrix',
  most: MAX_SIDE,
  reach: 160,
  families: {
    'ever larger squares': (n) => [fillGrid(n, n, (r, c) => (r * n + c) % MAX_VALUE)],
  },
  solutions: {
    'four-borders': {
      time: ['n²', 'rows × columns'],
      space: ['n²', 'rows × columns'],
      hint: 'The unread cells always form a rectangle, so move its four borders and leave the matrix as it is.',
    },
    'brute-force': { time: ['n²', 'rows × columns'], space: ['n²', 'rows × columns'] },
  },
} satisfies Scaling<Args>;
