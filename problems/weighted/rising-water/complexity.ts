import { indices } from '../../kit/index.ts';
import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor } from '../../kit/worst-cases.ts';
import { type Args, MAX_SIDE, ranked } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  reach: 96,
  families: {
    'bays whose mooring is covered last': (n, random) => {
      const heights = [...random.shuffle(indices(n * n - 1)), n * n - 1];
      return [fillGrid(n, n, (r, c) => heights[r * n + c])];
    },
    'one winding channel': (n) => [ranked(corridor(n))],
  },
  solutions: {
    dijkstra: {
      time: 'n² log n',
      space: 'n²',
      hint: 'Never start again as the tide rises: go on from the lowest cell beside those already reached, which a heap finds quickly.',
    },
    'union-find': { time: 'n² log n', space: 'n²' },
  },
} satisfies Scaling<Args>;
