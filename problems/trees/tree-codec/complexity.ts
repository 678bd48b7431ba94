import { spread, treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: treeFamilies(
    (n) => spread(n, 300, MAX_VALUE),
    (root): Args => [root],
  ),
  solutions: {
    preorder: {
      time: 'n',
      space: 'n',
      hint: 'Collect the tokens in one list, and read them back with one moving position, so that nothing is copied or shifted for each node.',
    },
    levels: { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
