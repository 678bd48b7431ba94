import { chunks, indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes, in k lists of two',
  most: MAX_NODES,
  families: {
    'many short lists': (n, random) => [
      chunks(random.shuffle(indices(n)), 2).map((list) => list.toSorted((a, b) => a - b)),
    ],
  },
  solutions: {
    pairwise: {
      time: ['n log n', 'n log k'],
      space: ['n', 'k'],
      hint: 'Merge the lists in pairs, as in a knockout tournament, and each node takes part in only a few merges.',
    },
    heap: { time: ['n log n', 'n log k'], space: ['n', 'k'] },
    'brute-force': { time: ['n²', 'n × k'], space: '1' },
  },
} satisfies Scaling<Args>;
