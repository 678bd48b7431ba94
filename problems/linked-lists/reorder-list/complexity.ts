import { spread } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: {
    'ever longer lists': (n) => [spread(n, 1, MAX_VALUE)],
  },
  solutions: {
    'split-reverse-weave': {
      time: 'n',
      space: '1',
      hint: 'Only the back half is read backwards, so turn it round once, and never walk to the tail again.',
    },
    array: { time: 'n', space: 'n' },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
