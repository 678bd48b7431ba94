import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { EACH_CELL } from '../../kit/worst-cases.ts';
import { type Args, MAX_CELLS } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: Math.sqrt(MAX_CELLS),
  reach: 128,
  families: {
    'sites whose taps fill one half': (n) => [fillGrid(n, n, (r) => Number(2 * r < n))],
    'sites with one tap': (n) => [fillGrid(n, n, (r, c) => Number(r + c < 2 * n - 2))],
  },
  solutions: {
    bfs: {
      ...EACH_CELL,
      hint: 'Spread from all the taps at once, so that the first wave to reach a pitch settles it for good.',
    },
    sweeps: EACH_CELL,
    'each-pitch': { time: ['n⁴', '(rows × columns)²'], space: EACH_CELL.space },
  },
} satisfies Scaling<Args>;
