import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'shuffled values that all differ': (n, random) => [
      random.shuffle(times(n, (i) => 100_000 + 7 * i)),
    ],
  },
  solutions: {
    'hash-set': {
      time: 'n',
      space: 'n',
      hint: 'Remember the values that you have passed in a way that can be looked up at once.',
    },
    'brute-force': { time: 'n²', space: '1' },
  },
} satisfies Scaling<Args>;
