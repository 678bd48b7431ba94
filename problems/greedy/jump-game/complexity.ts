import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'jumps that all fall just short': (n) => [times(n, (i) => Math.max(0, n - 2 - i))],
    'single steps': (n) => [times(n, () => 1)],
    'long jumps that reach the end': (n) => [times(n, () => n >> 2)],
  },
  solutions: {
    'farthest-reach': {
      time: 'n',
      space: '1',
      hint: 'The indices that you can reach have no gaps, so one number describes them all.',
    },
    'brute-force': { time: ['exponential', '2ⁿ'], space: 'n' },
  },
} satisfies Scaling<Args>;
