import { staggered } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_END } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of intervals',
  // No more fit side by side.
  most: MAX_END / 2,
  families: {
    'shuffled intervals that stay apart': (n, random) => [random.shuffle(staggered(n, 2, 1))],
    'shuffled intervals that all join up': (n, random) => [random.shuffle(staggered(n, 2, 2))],
  },
  solutions: {
    sort: {
      time: 'n log n',
      space: 'n',
      hint: 'Taken in order of their starts, an interval can only meet the last piece so far.',
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
