import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of houses',
  most: MAX_LENGTH,
  reach: 1600,
  families: {
    'ever longer rows': (n) => [cycled([400, 270, 300, 390], n)],
  },
  solutions: {
    'two-totals': {
      time: 'n',
      space: '1',
      hint: 'The best up to a house follows from the best up to each of the two before it.',
    },
    'brute-force': { time: ['exponential', '1.62ⁿ'], space: 'n' },
  },
} satisfies Scaling<Args>;
