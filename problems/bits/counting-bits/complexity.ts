import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_N } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the last number to count',
  most: MAX_N,
  families: {
    'ever longer ranges': (n) => [n],
  },
  solutions: {
    'from-the-half': {
      time: 'n',
      space: 'n',
      hint: 'Without its last bit, a number is a smaller one whose count you know already.',
    },
    'brute-force': { time: 'n log n', space: 'n' },
  },
} satisfies Scaling<Args>;
