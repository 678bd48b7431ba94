import { spread } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH, MAX_PRICE } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of days',
  most: MAX_LENGTH,
  families: {
    'rising prices': (n) => [spread(n, 1000, MAX_PRICE)],
    'falling prices': (n) => [spread(n, 1000, MAX_PRICE).reverse()],
    'shuffled prices': (n, random) => [random.shuffle(spread(n, 1000, MAX_PRICE))],
  },
  solutions: {
    'lowest-so-far': {
      time: 'n',
      space: '1',
      hint: 'For a sale today only the cheapest earlier day matters, and one number can keep track of that.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
