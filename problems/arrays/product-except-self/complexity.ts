import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'lists with no zero': (n) => [cycled([1, -1, -1, 1], n)],
  },
  solutions: {
    'prefix-suffix': {
      time: 'n',
      space: 'n',
      hint: 'Each answer is the product of all before it times the product of all after it, and each of those follows from its neighbour’s.',
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
