import { fillGrid, openGrid } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor, EACH_CELL } from '../../kit/worst-cases.ts';
import { type Args, MAX_SIDE } from './definition.ts';

/** A hedge goes all round `inside`, with one gap beside its last cell. */
function hedged(inside: number[][]): string[][] {
  const side = inside.length + 2;
  const isGap = (r: number, c: number) => r === side - 1 && c === side - 2;
  return fillGrid(side, side, (r, c) => (inside[r - 1]?.[c - 1] === 0 || isGap(r, c) ? '.' : '+'));
}

export default {
  kind: 'growing',
  n: 'about the side of the maze',
  most: MAX_SIDE - 3,
  families: {
    'open gardens with one exit': (n) => [hedged(openGrid(n)), [1, 1]],
    'one winding path': (n) => [hedged(corridor(n)), [1, 1]],
    'gardens with exits all round': (n) => [
      fillGrid(n + 3, n + 3, () => '.'),
      [1 + (n >> 1), 1 + (n >> 1)],
    ],
  },
  solutions: {
    bfs: {
      ...EACH_CELL,
      hint: 'One search that meets cells in order of distance, and each only once, comes to the nearest exit first.',
    },
  },
} satisfies Scaling<Args>;
