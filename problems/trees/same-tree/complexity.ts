import { countingFrom } from '../../kit/flat-inputs.ts';
import { treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes in each tree, and h its height',
  most: MAX_NODES,
  reach: 1600,
  families: treeFamilies(
    (n) => countingFrom(1000, n),
    (root): Args => [root, root],
  ),
  solutions: {
    'in-step': {
      time: 'n',
      space: ['n', 'h'],
      hint: 'Walk both trees in step, and compare the nodes without writing anything down.',
    },
    'brute-force': { time: ['n²', 'n × h'], space: 'n' },
  },
} satisfies Scaling<Args>;
