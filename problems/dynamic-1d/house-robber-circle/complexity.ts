import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of houses',
  most: MAX_LENGTH,
  reach: 1600,
  families: {
    'ever larger circles': (n) => [cycled([400, 270, 300, 390], n)],
  },
  solutions: {
    'two-rows': {
      time: 'n',
      space: 'n',
      hint: 'Any choice leaves out the first house or the last, which leaves two rows that each take one pass.',
      in: { cpp: { space: '1' } },
    },
    'brute-force': { time: ['exponential', '1.62ⁿ'], space: 'n' },
  },
} satisfies Scaling<Args>;
