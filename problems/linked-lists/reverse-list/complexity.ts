import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: {
    'ever longer lists': (n) => [indices(n)],
  },
  solutions: {
    relink: {
      time: 'n',
      space: '1',
      hint: 'Build the answer from its back, and the nodes are wanted in just the order in which they come.',
    },
    recursive: { time: 'n', space: 'n' },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
