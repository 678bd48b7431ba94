import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { treeOf } from '../../kit/trees.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes in a balanced tree, whose height h is about log n',
  most: MAX_NODES,
  families: {
    // There is no chain, since on one a walk down costs as much as a search of the whole tree.
    'the two greatest values': (n, random) => [
      treeOf(random, indices(n), 'balanced'),
      n - 2,
      n - 1,
    ],
    'the two least values': (n, random) => [treeOf(random, indices(n), 'balanced'), 1, 0],
  },
  solutions: {
    'walk-down': {
      time: ['log n', 'h'],
      space: '1',
      hint: 'In a search tree one comparison tells on which side a value lies, so the other side need never be visited.',
    },
    'brute-force': { time: 'n', space: ['log n', 'h'] },
  },
} satisfies Scaling<Args>;
