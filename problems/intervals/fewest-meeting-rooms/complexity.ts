import { staggered } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of meetings',
  most: MAX_LENGTH,
  families: {
    'long meetings that overlap': (n, random) => [random.shuffle(staggered(n, 10, 5 * n, 1000))],
    'meetings that follow one another': (n, random) => [random.shuffle(staggered(n, 10, 5, 1000))],
  },
  solutions: {
    sweep: {
      time: 'n log n',
      space: 'n',
      hint: 'Go through the day in order of time, where each start takes a room and each end frees one.',
    },
    heap: { time: 'n log n', space: 'n' },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
