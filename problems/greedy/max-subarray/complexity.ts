import { cycled, spread } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH, MAX_VALUE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'gains that outweigh the losses': (n) => [cycled([5000, -3000, 4000, -5000], n)],
    'shuffled losses': (n, random) => [random.shuffle(spread(n, -MAX_VALUE, -1000))],
  },
  solutions: {
    'running-sum': {
      time: 'n',
      space: '1',
      hint: 'The best sum that ends at an item is that item alone, or extends the best that ends just before it.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
