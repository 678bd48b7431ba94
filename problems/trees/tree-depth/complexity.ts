import { cycled, treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, and h the height of the tree',
  most: MAX_NODES,
  families: treeFamilies(
    (n) => cycled([1, 2, 3], n),
    (root): Args => [root],
  ),
  solutions: {
    recursive: {
      time: 'n',
      space: ['n', 'h'],
      hint: 'A tree’s depth follows from those of its two subtrees, so visit each node just once, and keep no list that must shift to give up its first item.',
    },
    levels: { time: 'n', space: ['n', 'width'] },
  },
} satisfies Scaling<Args>;
