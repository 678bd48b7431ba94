import { openGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_SIDE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'about the side of the grid',
  most: MAX_SIDE - 1,
  // The snake is two cells long, so it has n places along a side of n + 1.
  families: { 'empty floors': (n) => [openGrid(n + 1)] },
  solutions: {
    bfs: {
      time: 'n²',
      space: 'n²',
      hint: 'The cell of the tail and one flag describe the snake, and each such state needs only one visit.',
    },
    table: { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
