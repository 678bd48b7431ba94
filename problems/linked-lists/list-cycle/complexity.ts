import { indices } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of nodes',
  most: MAX_NODES,
  families: {
    'lists with no cycle': (n) => [indices(n), -1],
    'lists that link back to the middle': (n) => [indices(n), n >> 1],
  },
  solutions: {
    'slow-and-fast': {
      time: 'n',
      space: '1',
      hint: 'Two pointers that move at different speeds must meet if the list goes round.',
    },
    'brute-force': { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
