import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'lists with no zero': (n) => [cycled([1, -1, -1, 1], n).with(n >> 1, -2)],
    'lists with many zeros': (n) => [cycled([2, -3, -2, 0], n)],
  },
  solutions: {
    'high-and-low': {
      time: 'n',
      space: '1',
      hint: 'Of all the products that end at an index, only the greatest and the least can matter later.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
