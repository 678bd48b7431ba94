import { openGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor } from '../../kit/worst-cases.ts';
import { type Args, MAX_SIDE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  families: { 'open ground': (n) => [openGrid(n)], 'one winding path': (n) => [corridor(n)] },
  solutions: {
    bfs: {
      time: 'n²',
      space: 'n²',
      hint: 'If cells are explored in order of their distance, the first way to each is a shortest one, and none needs a second visit.',
    },
  },
} satisfies Scaling<Args>;
