import { staggered } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of meetings',
  most: MAX_LENGTH,
  families: {
    'shuffled meetings that never clash': (n, random) => [
      random.shuffle(staggered(n, 10, 5, 1000)),
    ],
  },
  solutions: {
    sort: {
      time: 'n log n',
      space: 'n',
      hint: 'In order of time, a meeting that clashes with any later one also clashes with the next.',
      in: { cpp: { space: 'log n' } },
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
