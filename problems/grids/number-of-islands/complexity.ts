import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE } from './definition.ts';

const charted = (n: number, isLand: (r: number, c: number) => boolean): Args => [
  fillGrid(n, n, (r, c) => (isLand(r, c) ? '1' : '0')),
];

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  families: {
    'one great island': (n) => charted(n, () => true),
    'many small islands': (n) => charted(n, (r, c) => (r + c) % 2 === 0),
  },
  solutions: {
    bfs: {
      time: ['n²', 'rows × columns'],
      space: ['n²', 'rows × columns'],
      hint: 'Mark each cell when you first reach it, in a way that can be looked up at once, and never clear the marks.',
    },
    dfs: { time: ['n²', 'rows × columns'], space: ['n²', 'rows × columns'] },
  },
} satisfies Scaling<Args>;
