import { countingFrom } from '../../kit/flat-inputs.ts';
import { treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, and h the height of the tree',
  most: MAX_NODES,
  families: treeFamilies(
    (n) => countingFrom(1000, n),
    (root): Args => [root],
  ),
  solutions: {
    bounds: {
      time: 'n',
      space: ['n', 'h'],
      hint: 'Of all the limits that its ancestors set on a node, only the tightest on each side matters.',
    },
    inorder: { time: 'n', space: ['n', 'h'] },
    'brute-force': { time: ['n²', 'n × h'], space: ['n', 'h'] },
  },
} satisfies Scaling<Args>;
