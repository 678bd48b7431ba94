import { type Random, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { treeOf } from '../../kit/trees.ts';
import { type Args, MAX_NODES } from './definition.ts';

const values = (n: number, random: Random): number[] => times(n, () => random.int(100, 999));

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: {
    'balanced trees': (n, random) => [treeOf(random, values(n, random), 'balanced')],
    'trees of one branch': (n, random) => [treeOf(random, values(n, random), 'zigzag')],
  },
  solutions: {
    bfs: {
      time: 'n',
      space: 'n',
      hint: 'The children of one row are the next row, so no row needs a new walk from the root.',
    },
    dfs: { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
