import { cycled } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_NODES } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of the list',
  most: MAX_NODES,
  reach: 1024,
  families: {
    'removals from the middle': (n) => [cycled([1, 2, 3], n), n >> 1],
  },
  solutions: {
    'two-pointers': {
      time: 'n',
      space: '1',
      hint: 'A pointer that follows another at a fixed distance is in the right place when the leader reaches the end.',
    },
    'brute-force': { time: 'n', space: '1' },
  },
} satisfies Scaling<Args>;
