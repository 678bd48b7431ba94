import { mapGrid, withOpenCorners } from '../../kit/mazes.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { corridor } from '../../kit/worst-cases.ts';
import { type Args, MAX_SIDE } from './definition.ts';

/** The hedge round the gate is one cell too thick, so the search meets every state. Each cut on the way saves steps. */
function hedgedIn(n: number): Args {
  const cuts = (n >> 1) + 1;
  const garden = mapGrid(corridor(n), (hedge, r, c) => (2 * n - 2 - r - c <= cuts + 1 ? 1 : hedge));
  return [withOpenCorners(garden), cuts];
}

export default {
  kind: 'growing',
  n: 'the side of the grid, where `k` is about half of that',
  most: MAX_SIDE,
  reach: 64,
  families: { 'winding paths to a gate that is out of reach': hedgedIn },
  solutions: {
    bfs: {
      time: ['n³', 'rows × columns × k'],
      space: ['n³', 'rows × columns × k'],
      hint: 'A cell and the number of cuts left are all that matters, so visit each such pair only once, in order of steps.',
    },
    'most-cuts': {
      time: ['n³', 'rows × columns × min(k, rows + columns)'],
      space: ['n³', 'rows × columns × min(k, rows + columns)'],
    },
  },
} satisfies Scaling<Args>;
