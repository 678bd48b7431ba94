import { indices } from '../../kit/index.ts';
import { treeFamilies } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, and h the height of the tree',
  most: MAX_NODES,
  reach: 1600,
  families: treeFamilies(indices, (root): Args => [root]),
  solutions: {
    swap: {
      time: 'n',
      space: ['n', 'h'],
      hint: 'Every node needs just one exchange of its two links, so visit each once.',
    },
    'brute-force': { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
