import { staggered } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of intervals',
  most: MAX_LENGTH,
  families: {
    'new intervals that fit a gap': (n) => [
      staggered(n, 8, 2),
      [8 * (n >> 1) + 4, 8 * (n >> 1) + 6],
    ],
    'new intervals that swallow half': (n) => [staggered(n, 8, 2), [2 * n + 1, 6 * n + 1]],
  },
  solutions: {
    'one-pass': {
      time: 'n',
      space: 'n',
      hint: 'The list is sorted already, so it falls into those before the new interval, those that meet it, and those after it.',
    },
    // The sorts of Python and C++ notice that all but one are in order already.
    'brute-force': { time: 'n log n', space: 'n' },
  },
} satisfies Scaling<Args>;
