import { spread } from '../../kit/scaled.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_HEIGHT, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of walls',
  most: MAX_LENGTH,
  families: {
    'shuffled walls': (n, random) => [random.shuffle(spread(n, 1000, MAX_HEIGHT))],
    'walls that rise to the middle': (n) => [
      spread(n, 0, 2 * MAX_HEIGHT).map((far) => MAX_HEIGHT - Math.abs(MAX_HEIGHT - far)),
    ],
  },
  solutions: {
    'two-pointers': {
      time: 'n',
      space: '1',
      hint: 'Start with the widest tank, whose lower wall can do no better with any other partner.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
