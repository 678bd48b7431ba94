import type { Random } from '../../kit/index.ts';
import { fillGrid, mapGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor } from '../../kit/worst-cases.ts';
import { type Args, MAX_HEIGHT, MAX_SIDE } from './definition.ts';

/**
 * The last roof is a tower, so a search by effort meets all the others first. Its gap is the widest
 * possible, halved some times, so a binary search goes on to try only ladders that are too short.
 */
function towerAtTheEnd(n: number, random: Random): Args {
  const gap = (MAX_HEIGHT - 1) >> Math.floor(Math.log2(MAX_HEIGHT / (2 * n * n)));
  const heights = fillGrid(n, n, (r, c) => (r + c === 2 * n - 3 ? 1 : random.int(1, n * n)));
  heights[n - 1][n - 1] = 1 + gap;
  return [heights];
}

export default {
  kind: 'growing',
  n: 'the side of the grid, where the heights grow with the number of roofs',
  most: MAX_SIDE,
  families: {
    'uneven roofs with a tower at the end': towerAtTheEnd,
    'one winding level route': (n) => [mapGrid(corridor(n), (wall) => 1 + wall * n * n)],
  },
  solutions: {
    dijkstra: {
      time: ['n² log n', 'roofs × log roofs'],
      space: ['n²', 'roofs'],
      hint: 'Always go on from the roof that takes the least effort to reach, which a heap finds quickly, and its effort is then final.',
    },
    'binary-search': { time: ['n² log n', 'roofs × log height'], space: ['n²', 'roofs'] },
  },
} satisfies Scaling<Args>;
