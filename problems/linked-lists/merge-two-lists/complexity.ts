import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of each list',
  most: MAX_NODES,
  reach: 800,
  families: {
    'lists that take turns': (n) => [times(n, (i) => 2 * i - n), times(n, (i) => 2 * i + 1 - n)],
  },
  solutions: {
    splice: {
      time: 'n',
      space: '1',
      hint: 'Both lists are in order already, so the least value that is left is always at one of the two heads.',
    },
    // Python’s sort finds the two runs, and merges them.
    'brute-force': { time: 'n log n', space: 'n' },
  },
} satisfies Scaling<Args>;
