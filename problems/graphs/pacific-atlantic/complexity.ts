import { fillGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import type { Args } from './definition.ts';

/** `n` cells, square or twice as wide as high, and then a far shore of one more row and column. */
function island(n: number, farShore: number): Args {
  const rows = 2 ** Math.floor(Math.log2(n) / 2);
  const columns = Math.floor(n / rows);
  return [fillGrid(rows + 1, columns + 1, (r, c) => (r === rows || c === columns ? farShore : 1))];
}

export default {
  kind: 'growing',
  // By the side, a search from each cell would grow too steeply for enough runs to finish.
  n: 'about the number of cells',
  most: 128 ** 2,
  families: {
    'level ground': (n) => island(n, 1),
    'plains that are walled off from one ocean': (n) => island(n, 2),
  },
  solutions: {
    uphill: {
      time: ['n', 'rows × columns'],
      space: ['n', 'rows × columns'],
      hint: 'There are many starts but only two oceans, so search uphill from each shore, with marks that can be looked up at once.',
    },
    'brute-force': { time: ['n²', '(rows × columns)²'], space: ['n', 'rows × columns'] },
  },
} satisfies Scaling<Args>;
