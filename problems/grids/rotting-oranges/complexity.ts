import { fillGrid, mapGrid, openGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor, EACH_CELL } from '../../kit/worst-cases.ts';
import { type Args, EMPTY, FRESH, MAX_SIDE, ROTTEN } from './definition.ts';

/** The first orange is rotten, and each wall is an empty slot. */
const packed = (walls: number[][]): Args => [
  mapGrid(walls, (wall, r, c) => (r + c === 0 ? ROTTEN : wall ? EMPTY : FRESH)),
];

export default {
  kind: 'growing',
  n: 'the side of the grid',
  most: MAX_SIDE,
  reach: 128,
  families: {
    'full crates with one rotten orange': (n) => packed(openGrid(n)),
    'one winding line of oranges': (n) => packed(corridor(n)),
    'crates that are half rotten': (n) => [fillGrid(n, n, (r) => (2 * r < n ? FRESH : ROTTEN))],
  },
  solutions: {
    bfs: {
      ...EACH_CELL,
      hint: 'Only the oranges that rotted in the last minute can spoil any more, so keep those and look at no others.',
    },
  },
} satisfies Scaling<Args>;
