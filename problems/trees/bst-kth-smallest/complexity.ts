import { indices } from '../../kit/index.ts';
import { treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, and h the height of the tree',
  most: MAX_NODES,
  families: treeFamilies(indices, (root, n): Args => [root, n - (n >> 2)]),
  solutions: {
    inorder: {
      time: ['n', 'h + k'],
      space: ['n', 'h'],
      hint: 'The tree has done the sorting already, so walk it in order and count.',
    },
    // A search tree’s preorder is nearly sorted, and Python’s sort makes use of that.
    'brute-force': { time: 'n log n', space: 'n' },
  },
} satisfies Scaling<Args>;
