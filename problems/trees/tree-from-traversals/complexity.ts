import { indices } from '../../kit/index.ts';
import { treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { preorderOf, rootOf } from '../../kit/trees.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: treeFamilies(indices, (root, n): Args => [
    preorderOf(rootOf(root)).map(({ val }) => val),
    indices(n),
  ]),
  solutions: {
    'index-map': {
      time: 'n',
      space: 'n',
      hint: 'Note each value’s place in `inorder` beforehand, and pass ranges of indices in place of copies.',
    },
    'brute-force': { time: 'n²', space: 'n²' },
  },
} satisfies Scaling<Args>;
