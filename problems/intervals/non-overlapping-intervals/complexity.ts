import { staggered } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_END, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of intervals',
  most: MAX_LENGTH - 2,
  families: {
    'shuffled intervals that only touch': (n, random) => [
      random.shuffle(staggered(n, 1, 1, -MAX_END)),
    ],
    'shuffled intervals that overlap': (n, random) => [
      random.shuffle(staggered(n, 1, 3, -MAX_END)),
    ],
  },
  solutions: {
    'earliest-end': {
      time: 'n log n',
      space: 'n',
      hint: 'The interval that ends first is always safe to keep, as it leaves the most room for the rest.',
      in: { cpp: { space: 'log n' } },
    },
    'brute-force': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<Args>;
